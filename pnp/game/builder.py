"""Makes one Game from a game file and its extensions. Each file's keys go over those of the file before it."""

from dataclasses import replace
from pathlib import Path

from pnp.core.diagnostics import Fault, Report
from pnp.core.language import language_tag
from pnp.core.messages import msg
from pnp.game.amend import amended, read_rules
from pnp.game.card_lists import CardLists
from pnp.game.cards import languages_of, original_language
from pnp.game.deck_builder import DeckBuilder
from pnp.game.languages import ANY, Localised
from pnp.game.lookups import lookup_values, merged_rows, read_lookup
from pnp.game.model import Edition, Game
from pnp.game.pictures import card_pictures, pictures_in
from pnp.game.spec import FORMAT, GameSpec, ThemeSpec
from pnp.game.unreadable_cards import UnreadableCards
from pnp.source import files
from pnp.source.nodes import Table, Text, is_empty, where
from pnp.source.spec import key_name, table_of
from pnp.source.yamlfile import read_yaml

STANDARD_EDITION = "standard"


class GameBuilder:
    """Is given each file in turn, from the base game to the last extension."""

    def __init__(self, report: Report, lists: CardLists, unreadable_cards: list[UnreadableCards]) -> None:
        self.report, self.lists = report, lists
        self.deck_builder = DeckBuilder(report, lists, unreadable_cards)
        self.specs: list[GameSpec] = []
        self.own_fields: list[str] = []
        self.themes: tuple[str | ThemeSpec, ...] = ()
        self.editions: dict[str, Edition] = {}
        self.art_folders: list[Path] = []
        self.icons: dict[str, Path] = {}
        self.rules: Table | None = None
        self.lookups: dict[str, Table] = {}

    def add_lookups(self, spec: GameSpec) -> None:
        """Comes before any cards are read, since a workbook's sheet that holds a lookup is not a deck."""
        for name, node in spec.lookups.items():
            with self.report.catching():
                earlier = self.lookups.setdefault(key_name(name), Table(node.at))
                rows, sheet = read_lookup(name, node, spec.cards, self.lists.choice.encoding, self.report)
                self.lookups[key_name(name)] = merged_rows(earlier, rows)
                if sheet:
                    self.lists.lookup_sheets.append(sheet)

    def add(self, spec: GameSpec, options: dict[str, Text]) -> None:
        """`options` are those of the command line, which go over the file's own keys."""
        if spec.format > FORMAT:
            message = msg("game.format", found=spec.format, known=FORMAT)
            raise Fault("format", message, spec.given["format"].at, msg("game.upgrade"))
        self.specs.append(spec)
        self.own_fields = spec.own_fields or self.own_fields
        self._add_theme(spec.theme)
        for step in (self._add_editions, self._add_icons, self._add_art, self._add_rules):
            with self.report.catching():
                step(spec)
        self._add_theme(options.get("theme"))
        self.deck_builder.add(spec, options, self.own_fields)

    def game(self, game_id: str, paths: list[Path]) -> Game:
        """`paths` has the game's own file, and then those that it extends."""
        specs, lists, decks = self.specs, self.lists, self.deck_builder
        newest_first = specs[::-1]
        name = next((spec.name for spec in newest_first if spec.name), Localised({ANY: game_id}))
        promised = self._language_tags(next((spec.languages for spec in newest_first if spec.languages), []))
        found = [*filter(None, name.texts), *(tag for entry in decks.entries for tag in languages_of(entry))]
        languages = tuple(dict.fromkeys([*(promised or original_language(decks.entries)), *found]))
        cards = decks.cards(languages)
        return Game(
            id=game_id,
            file=paths[0],
            name=name,
            languages=languages,
            promised_languages=promised,
            editions=self.editions or {STANDARD_EDITION: Edition(STANDARD_EDITION, Localised({}), self.themes)},
            decks=decks.decks,
            cards=tuple(card for card in cards if not decks.is_optional(card)),
            optional_cards=tuple(filter(decks.is_optional, cards)),
            keywords={files.fold(key): text for spec in specs for key, text in spec.keywords.items()},
            replace={
                mark: "" if is_empty(text) else text for spec in specs for mark, text in spec.replace.items() if mark
            },
            lookups={key: lookup_values(rows, languages, self.report) for key, rows in self.lookups.items()},
            date=next((spec.date.date for spec in newest_first if spec.date), None),
            bare=lists.bare,
            fonts={key: font for spec in specs for key, font in spec.fonts.items()},
            icons=self.icons,
            words={key: text for spec in specs for key, text in spec.words.items()},
            own_fields=tuple(self.own_fields),
            rules=read_rules(self.rules, self.report) if self.rules else None,
            rulebook=next((spec.rulebook for spec in newest_first if spec.rulebook), None),
            referee=next((spec.referee for spec in newest_first if spec.referee), None),
            folders=tuple(dict.fromkeys(path.parent for path in paths)),
            base=paths[1] if len(paths) > 1 else None,
            removed=tuple(decks.removed_cards(languages)),
            columns={header: key for header, key in lists.headers if header.lower() != key.lower()},
            labels={key_name(key): header for header, key in lists.headers},
            empty_columns=tuple(lists.empty_columns),
            remarks=tuple(dict.fromkeys(lists.remarks)),
            unreadable_cards=tuple(decks.unreadable_cards),
        )

    def _add_theme(self, theme: str | ThemeSpec | None) -> None:
        if theme:
            self.themes += (theme,)
            self.editions = {key: replace(old, themes=(*old.themes, theme)) for key, old in self.editions.items()}

    def _add_editions(self, spec: GameSpec) -> None:
        for name, own in spec.editions.items():
            key = name.lower()
            old = self.editions.get(key) or Edition(key, Localised({ANY: name}), self.themes)
            art = self._art_in(own.art_folder) if own.art_folder else old.art
            themes = (*old.themes, own.theme) if own.theme else old.themes
            self.editions[key] = Edition(key, own.name or old.name, themes, art)

    def _add_icons(self, spec: GameSpec) -> None:
        if isinstance(spec.icons, str):
            self.icons |= pictures_in(files.find_folder(spec.icons))
        else:
            for name, file in (spec.icons or {}).items():
                with self.report.catching():
                    self.icons[files.fold(name)] = files.find(file, files.PICTURE)

    def _add_art(self, spec: GameSpec) -> None:
        if spec.art_folder:
            self.deck_builder.art |= self._art_in(spec.art_folder)

    def _art_in(self, name: str) -> dict[str, Path]:
        self.art_folders.append(folder := files.find_folder(name))
        return card_pictures(folder)

    def _add_rules(self, spec: GameSpec) -> None:
        rules = spec.rules
        if isinstance(rules, Text):
            rules = read_yaml(files.find(rules, files.YAML), self.report, rules.at)
        if spec.extends and self.rules:  # an extension changes what the box holds
            self.rules = Table(self.rules.at, {key: node for key, node in self.rules.items() if key != "box"})
        if rules is not None:
            self.rules = amended(self.rules, table_of(rules), self.report) if self.rules else table_of(rules)

    def _language_tags(self, texts: list[str]) -> tuple[str, ...]:
        for text in texts:
            if not language_tag(text):
                message = msg("game.not_a_language", text=text)
                self.report.error("unknown-language", message, where(text), msg("game.write_tag"))
        return tuple(filter(None, map(language_tag, texts)))
