"""Where the open game's own file says that its cards are. A base game's lists are never among them."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnp.core.diagnostics import Fault, Report
from pnp.game.card_lists import follows_sheet_option
from pnp.game.cards import DEFAULT_TEMPLATE
from pnp.game.locate import read_spec
from pnp.game.spec import DeckSpec, GameSpec
from pnp.source import files
from pnp.source.spec import key_name
from pnp.source.tables.options import TableOptions
from pnp.studio.editor import Editor


class CardList(NamedTuple):
    owner: tuple[str, ...]  # the keys of its deck in the game file, or none for the game's own
    key: str  # `cards` or `add`
    file: Path | None  # None if the cards are typed in the game file
    options: TableOptions
    is_pulled: bool  # from an online sheet

    @property
    def deck(self) -> str:
        return key_name(self.owner[-1]) if self.owner else ""

    @property
    def is_grid(self) -> bool:
        return bool(self.file and self.file.suffix.lower() in (".csv", ".tsv", ".xlsx", ".ods"))


def own_lists(editor: Editor) -> list[CardList]:
    game, choice, found = editor.game, editor.asked.choice, []
    if not editor.is_own(game.file) or game.file.suffix.lower() not in files.CARD_LIST.suffixes:
        return []
    with editor.with_changes():
        spec = read_spec(game.file, Report())
        owners: list[tuple[tuple[str, ...], str, GameSpec | DeckSpec]] = [
            (keys, "cards", deck) for keys, deck in spec.decks_by_keys.items()
        ]
        for keys, key, owner in [*owners, ((), "cards", spec), ((), "add", spec)]:
            if (source := getattr(owner, key)) is None:
                continue
            template = choice.template or owner.template or spec.template
            options = TableOptions(
                columns={**spec.columns, **owner.columns, **choice.columns},
                encoding=choice.encoding,
                sheets=choice.sheets if follows_sheet_option(choice, owner) or not owner.sheet else [owner.sheet],
                bare=game.bare or spec.guess_columns,
                default_template=template == DEFAULT_TEMPLATE or not (template or game.bare),
            )
            with suppress(Fault):  # the tray says that the file is missing
                file = files.find(source, files.CARD_LIST) if isinstance(source, str) else None
                if not file or editor.is_own(file):
                    found.append(CardList(keys, key, file, options, bool(owner.source)))
    return found
