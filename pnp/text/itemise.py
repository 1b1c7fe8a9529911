"""Text in one style and direction is cut into runs of one script and one font, and each run is shaped."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import msgspec

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.core.patterns import lazy_pattern
from pnp.frame import Word
from pnp.text.emoji import EMOJI, asks_for_emoji
from pnp.text.fontfile import Font, Shaping
from pnp.text.fonts import FontStack

# Soft hyphens, marks of direction and variation selectors have done their work by the time that text is shaped.
UNSHAPED = lazy_pattern("[\u00ad\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufe0e\ufe0f]")
_WIDE_IN_CHINESE = "—…·‧"
_NUMBER = lazy_pattern(r"((?<![A-Za-z0-9])[-+−]?[0-9]++(?:[-–./:,+][0-9]++)*+[%+]?(?![A-Za-z]))")
_LATIN = lazy_pattern("[A-Za-zÀ-ÖØ-öø-ɏ\u0300-\u036fḀ-ỿ]+")
# Space between their letters would break the joins.
_JOINED = lazy_pattern("[\u0600-\u0a7f\u1800-\u18af\ufb50-\ufefc]")
_SHORT_DIGITS = 0.68  # ems
_TITLE_LENGTH = 80
_FONTS_TO_GET = {
    "Hani": "Noto Serif SC / Noto Serif JP",
    "Hira": "Noto Serif JP",
    "Kana": "Noto Serif JP",
    "Hang": "Noto Serif KR",
    "Arab": "Noto Naskh Arabic",
    **dict.fromkeys(("Latn", "Grek", "Cyrl", "Zinh"), "Noto Sans"),
}


class Setting(msgspec.Struct, frozen=True):
    """What the choice of fonts and glyphs depends on, for a whole paragraph."""

    stack: FontStack
    chinese: bool = False
    tall_digits: bool = False
    prefers_emoji: bool = False
    bidirectional: bool = False
    korean: bool = False  # lines break only at spaces
    vertical: bool = False
    latin: str = ""  # letters that must all come from one font
    spacing: float = 0  # ems between letters


def latin_to_keep_together(text: str, stack: FontStack, bold: bool, italic: bool) -> str:
    """The Latin letters of a title, if its font has some of them and not all."""
    if text.isascii() or len(text) > _TITLE_LENGTH:
        return ""
    letters, first = "".join(_LATIN.findall(text)), next(stack.fonts(bold, italic))
    return "" if letters.isascii() or first.has(letters) or not first.has("a") else "".join(sorted(set(letters)))


def shaped(text: str, setting: Setting, bold: bool, italic: bool, shaping: Shaping) -> Iterator[Word]:
    """In the order in which they are read. Raises a Fault, with no place, for a character that no font has."""
    runs = list(_FontChooser(setting, bold, italic).runs(text))
    for n, (run, font) in enumerate(runs):
        own = shaping._replace(spacing=0) if shaping.spacing and _JOINED.search(run) else shaping
        if shaping.rtl:
            before, after = runs[n - 1][0] if n else own.before, runs[n + 1][0] if runs[n + 1 :] else own.after
            own = own._replace(before=before[-3:], after=after[:3])
        yield font.word(run, own)


def space_after(word: str, count: int, setting: Setting, bold: bool, italic: bool, rtl: bool) -> Word:
    """From the first font; but beside a stand-in's letters or right-to-left ones, from the font of those."""
    stack, shaping = setting.stack, Shaping(rtl=rtl, spacing=setting.spacing)
    letter = "" if word.isascii() else next((c for c in word if _is_complex(c) and c.isalnum()), "")
    if letter and (rtl or stack.borrows(letter)):
        space = _FontChooser(setting, bold, italic).font_for_character(letter).word(" " * count, shaping)
        if space.glyphs[0].id:
            return space
    return next(stack.fonts(bold, italic)).word(" " * count, shaping)


class _FontChooser:
    def __init__(self, setting: Setting, bold: bool, italic: bool) -> None:
        self._setting, self._stack, self._style = setting, setting.stack, (bold, italic)

    def runs(self, text: str) -> Iterator[tuple[str, Font]]:
        for script in _by_script(text):
            for font, same in groupby(self._clusters(script), lambda pair: pair[1]):
                yield "".join([cluster for cluster, _ in same]), font

    def _clusters(self, text: str) -> Iterator[tuple[str, Font]]:
        for n, part in enumerate([text] if text.isascii() else EMOJI.split(text)):
            if n % 2 and (font := self._emoji_font(part)):
                yield part, font
                continue
            part = UNSHAPED.sub("", part)
            for m, run in enumerate(_NUMBER.split(part) if self._setting.tall_digits else [part]):
                if m % 2 and (font := self._tall_digits(run)):
                    yield run, font
                elif run:
                    yield from self._text(run)

    def _text(self, text: str) -> Iterator[tuple[str, Font]]:
        """Each run of letters comes whole from one font if any has it, so that a word does not change face halfway."""
        first, setting = next(self._stack.fonts(*self._style)), self._setting
        if text.isascii() and text.isprintable() and not setting.latin and first.has(text):
            yield text, first
            return
        for letters, same in groupby(text, lambda c: unicodedata.category(c)[0] in "LM" or c in "\u200c\u200d"):
            run = "".join(same)
            if letters and (font := self._font_for(run) or self._stand_in_for_word(run)):
                yield run, font
            else:
                yield from ((character, self.font_for_character(character)) for character in run)

    def _font_for(self, text: str) -> Font | None:
        latin = self._setting.latin
        with_title = latin and (_LATIN.match(text) or (text.isascii() and not self._setting.chinese))
        font = self._stack.font_for(latin + text, *self._style) if with_title else None
        return font or self._stack.font_for(text, *self._style)

    def font_for_character(self, character: str) -> Font:
        needs = character + "。" if self._setting.chinese and character in _WIDE_IN_CHINESE else character
        if unicodedata.category(character) != "Cc" and (font := self._font_for(needs) or self._stand_in(character)):
            return font
        raise _missing(character)

    def _stand_in_for_word(self, word: str) -> Font | None:
        return None if all(map(self._font_for, word)) else self._stand_in(word)

    def _stand_in(self, text: str) -> Font | None:
        family = self._stack.context.stand_in(text)
        return family and self._stack.styled(family, *self._style)

    def _tall_digits(self, number: str) -> Font | None:
        own = self._stack.font_for("0", *self._style)
        if own and own.word("0").above >= _SHORT_DIGITS:
            return None
        han = self._stack.font_for("一", *self._style)
        return han if han and han.has(number) else None

    def _emoji_font(self, cluster: str) -> Font | None:
        """None for a sign that is better set as text."""
        as_text = self._stack.font_for(cluster, *self._style)
        if as_text and not (self._setting.prefers_emoji and asks_for_emoji(cluster)):
            return None
        font = self._stack.styled(self._stack.context.emoji, False, False)
        return font if font.has(cluster) else None


def needs_emoji_font(text: str, stack: FontStack) -> bool:
    """Whether it has an emoji that no text font has."""
    clusters = () if text.isascii() else set(EMOJI.findall(text))
    return any(asks_for_emoji(cluster) and not stack.font_for(cluster, False, False) for cluster in clusters)


def _by_script(text: str) -> list[str]:
    """Signs and marks, which belong to no script, go with the letters before them."""
    if text.isascii() or not any(map(_is_complex, text)):
        return [text]
    runs, current = [""], None
    for character in text:
        if (script := script_of(character)) not in ("Zyyy", "Zinh", "Zzzz", current):
            runs += [""] * bool(current)
            current = script
        runs[-1] += character
    return runs


def _is_complex(c: str) -> bool:
    """Whether it is in a script past Latin, Greek and Cyrillic."""
    return (
        "\u0590" <= c <= "\u1dff"
        or "\u3040" <= c <= "\ud7ff"
        or "\ufb1d" <= c <= "\ufefc"
        or "\U00010000" <= c <= "\U0001efff"
    )


@lru_cache(maxsize=4096)
def script_of(character: str) -> str:
    """Its ISO 15924 code."""
    if "\u4e00" <= character <= "\u9fff":  # the usual cases need not wait for the tables to load
        return "Hani"
    if character in "、。，！？：；（）「」":
        return "Zyyy"
    from fontTools.unicodedata import script

    return str(script(character))


def font_to_get(character: str) -> str | None:
    """A free font that has the character. None has a control character, or knows what a private one means."""
    from fontTools.unicodedata import script_name

    script, category = script_of(character), unicodedata.category(character)
    if script == "Zzzz" or category == "Cc":
        return None
    if script == "Zyyy":
        return "Noto Sans Math" if category in ("Sm", "Lu", "Ll") else "Noto Sans Symbols 2"
    return _FONTS_TO_GET.get(script) or f"Noto Sans {script_name(script)}"


def _missing(character: str) -> Fault:
    shown = f"`{character}` " if character.isprintable() else ""
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    font = font_to_get(character)
    hint = msg("text.get_font", font=font) if font else msg("text.missing_glyph_hint")
    return Fault("missing-glyph", msg("text.missing_glyph", shown=shown, name=name), hint=hint)
