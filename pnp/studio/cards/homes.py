"""Where a card that is typed in YAML or JSON can be written to."""

from collections import Counter
from functools import cache, cached_property, partial
from pathlib import Path
from typing import NamedTuple

from pnp.core.diagnostics import Report, Span
from pnp.game.locate import read_spec
from pnp.game.model import Card, Game
from pnp.source import files
from pnp.source.spec import key_name
from pnp.source.tables.spellings import meaning
from pnp.studio.cards.lists import CardList
from pnp.studio.editor import Editor
from pnp.studio.splice.encoded import Encoded
from pnp.studio.splice.json_text import JsonText
from pnp.studio.splice.yaml_items import YamlItems
from pnp.studio.splice.yaml_text import YamlText

Document = YamlText | JsonText


class Home(NamedTuple):
    """A document, and the keys that lead to a card's entry in it."""

    document: Document
    keys: list[str | int]

    @property
    def is_listed(self) -> bool:
        return bool(self.keys) and isinstance(self.keys[-1], int)

    @property
    def is_change(self) -> bool:
        return self.keys[:1] == ["change"]

    def is_called_by(self, field: str) -> bool:
        """Whether that field is the entry's own key, as the name is in `{"Elf": {"cost": 1}}`."""
        if not self.keys or self.is_listed or self.is_change:
            return False
        return field not in (meaning(key) or key_name(key) for key in self.document.get(self.keys))


def as_first_typed(game: Game) -> list[Span]:
    """For each of `all_cards`, where it was before any `change` to it."""
    originals = {card.id: card.at() for card, at in game.removed}
    changed = {card.id: at for card, at in game.removed}
    return [originals[c.id] if changed.get(c.id) == c.at() else c.at() for c in game.all_cards]


class Homes:
    """It keeps one Document for each file. A place is looked up in the file as it was before the action."""

    def __init__(self, editor: Editor, lists: list[CardList]) -> None:
        self._editor, self.game, self.lists = editor, editor.game, lists
        self._own = {each.file or self.game.file for each in lists if not each.is_grid}
        self._documents: dict[Path, Document] = {}
        contents = editor.reading.files.contents
        self._before = cache(lambda file: self._open(file, contents[file]))
        self._items = cache(lambda file: YamlItems(contents[file], file, partial(editor.write, file)))
        self.first_typed, self.count = as_first_typed(self.game), len({card.id for card in self.game.all_cards})

    @cached_property
    def _sharing(self) -> Counter[Span]:
        """How many different cards each entry makes."""
        cards = {(at, card.id) for at, card in zip(self.first_typed, self.game.all_cards, strict=True)}
        return Counter(at for at, _ in cards)

    @cached_property
    def defaults(self) -> list[Span]:
        """Where the game and its base give values to whole decks."""
        with self._editor.with_changes():
            specs = [read_spec(file, Report()) for file in (self.game.file, self.game.base) if file and _is_yaml(file)]
        owners = [*specs, *(deck for spec in specs for decks in spec.sets.values() for deck in decks.values())]
        keys = ("fields", "size", "template", "back")
        return [owner.given[key].at for owner in owners for key in keys if key in owner.given]

    @cached_property
    def game_file(self) -> Document:
        text = self._editor.game_file()
        return self._documents.setdefault(text.file, text)

    def is_own(self, index: int) -> bool:
        """Whether it is typed in one of the game's own lists."""
        return self.first_typed[index].file in self._own

    def of_entry(self, index: int) -> Home | None:
        """None unless the card has an entry of its own in a file that may be written."""
        at = self.first_typed[index]
        if not self.is_own(index) or self._sharing[at] > 1:
            return None
        before = self._before(at.file)
        keys = before.keys_at(at)
        if keys is None or "combine" in keys or not isinstance(before.get(keys), dict):
            return None
        return Home(self.document(at.file), keys)

    def of_keys(self, index: int) -> Home | None:
        """As `of_entry`, but quicker, since it parses that entry alone.

        The result reaches only the entry's own keys, and holds only until another Home is asked for.
        """
        at = self.first_typed[index]
        is_alone = self.is_own(index) and self._sharing[at] == 1
        is_unopened = _is_yaml(at.file) and at.file not in self._documents
        item = self._items(at.file).item(at) if is_alone and is_unopened else None
        return Home(item, [0]) if item else self.of_entry(index)

    def of_values(self, index: int) -> Home:
        """Its own entry, or else its place under `change`."""
        card = self.game.all_cards[index]
        own = self.of_keys(index) if card.at() == self.first_typed[index] else None
        return own or self.of_change(card)

    def of_change(self, card: Card) -> Home:
        return Home(self.game_file, ["change", card.id])

    def document(self, file: Path) -> Document:
        if file not in self._documents:
            self._documents[file] = self._open(file, self._editor.read(file))
        return self._documents[file]

    def _open(self, file: Path, data: bytes) -> Document:
        if file.suffix.lower() != ".json":
            return YamlText(data, file, partial(self._editor.write, file))
        encoded = Encoded(data, file, self._editor.asked.choice.encoding)
        return JsonText(encoded.text, file, partial(self._write, encoded))

    def _write(self, encoded: Encoded, text: str) -> None:
        data, note = encoded.with_text(text)
        self._editor.write(encoded.file, data)
        if note and note not in self._editor.notes:
            self._editor.notes.append(note)


def _is_yaml(file: Path) -> bool:
    return file.suffix.lower() in files.YAML.suffixes
