"""The words of a changed card, before and after."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from pnp.pipeline.printed.record import Entry

_WORD = re.compile(r"\s+|(?:(?![\u3040-\u9fff])[\w'’])+|.")  # each Chinese or Japanese character is one
Marked = list[tuple[str, bool]]  # a text in parts, each with whether it differs


class Rewording(NamedTuple):
    field: str | None  # None for all the words of one side, where no field explains the difference
    side: Literal["front", "back"] | None
    old: str
    new: str

    def marked(self) -> tuple[Marked, Marked]:
        old, new = split_words(self.old), split_words(self.new)
        before, after = Marked(), Marked()
        for tag, a, b, c, d in SequenceMatcher(None, old, new, autojunk=len(new) > 2000).get_opcodes():
            differs = tag != "equal" or (bool(before) and b < len(old) and "".join(old[a:b]).isspace())
            for parts, words in ((before, old[a:b]), (after, new[c:d])):
                start = parts.pop()[0] if parts and parts[-1][1] == differs else ""
                parts += [(text, differs)] if (text := start + "".join(words)) else []
        return before, after


def split_words(text: str) -> list[str]:
    """With the spaces and the punctuation between them."""
    return _WORD.findall(text)


def rewordings(old: Entry, new: Entry) -> list[Rewording]:
    """The fields that differ. If none does, the printed words may still, as after a keyword was reworded."""
    keys = [key for key in new.fields | old.fields if old.fields.get(key) != new.fields.get(key)]
    fields = [Rewording(key, None, old.fields.get(key, ""), new.fields.get(key, "")) for key in keys]
    return fields or list(_reworded_sides(old, new))


def _reworded_sides(old: Entry, new: Entry) -> Iterator[Rewording]:
    names: tuple[Literal["front", "back"], ...] = ("front", "back")
    for name, before, after in zip(names, old.sides, new.sides, strict=False):
        if "".join(before.words.split()) != "".join(after.words.split()):
            yield Rewording(None, name, before.words, after.words)
