"""Lays a game's files one over another. An extension is one more layer of the same keys."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report, Span, did_you_mean, nearest
from pnp.core.language import language_tag
from pnp.core.messages import listed, msg
from pnp.game import entries
from pnp.game.amend import amended, read_rules
from pnp.game.card_lists import CardLists, in_deck
from pnp.game.cards import AUTO_TEMPLATE, DEFAULT_TEMPLATE, counts_stand, languages_of, make_cards, original_language
from pnp.game.entries import given, id_of
from pnp.game.fields import with_flags, yes_or_no_fields
from pnp.game.languages import ANY, Localised
from pnp.game.lookups import lookup_values, merged_rows, read_lookup
from pnp.game.model import MAIN_DECK, Card, Deck, Edition, Game
from pnp.game.pictures import card_pictures, pictures_in
from pnp.game.pieces import USUAL_BACKS, Form
from pnp.game.spec import FORMAT, DeckSpec, GameSpec, ThemeSpec
from pnp.game.unreadable_cards import UnreadableCards, known_of
from pnp.source import files
from pnp.source.nodes import Table, Text, is_empty, where
from pnp.source.spec import key_name, table_of, text_of
from pnp.source.yamlfile import read_yaml

STANDARD_EDITION = "standard"
_LOOK = ("size", "template", "back")


@dataclass
class GameBuilder:
    """A game while its files are being laid one over another, from its base to its last extension."""

    report: Report
    lists: CardLists
    unreadable_cards: list[UnreadableCards]
    keys: dict[str, Any] = field(default_factory=dict)  # each simple key's value in the last file that gives it
    decks: dict[str, Deck] = field(default_factory=dict)
    defaults: dict[str, dict[str, Any]] = field(default_factory=dict)  # by deck; the game's own are under ANY
    entries: list[Table] = field(default_factory=list)
    new: set[str] = field(default_factory=set)
    removed: dict[str, tuple[Table, Span]] = field(default_factory=dict)
    art: dict[str, Path] = field(default_factory=dict)
    art_folders: list[Path] = field(default_factory=list)
    icons: dict[str, Path] = field(default_factory=dict)
    editions: dict[str, Edition] = field(default_factory=dict)
    rules: Table | None = None
    form: Form = field(default_factory=Form)  # by the game's own keys
    optional: set[str] = field(default_factory=set)  # ids of the cards that are printed only on request
    lookups: dict[str, Table] = field(default_factory=dict)

    def lay_lookups(self, spec: GameSpec) -> None:
        """Before any cards are read, since a workbook's sheet that is a lookup is no deck."""
        for name, node in spec.lookups.items():
            with self.report.catching():
                self.lookups.setdefault(key_name(name), Table(node.at))
                rows, sheet = read_lookup(name, node, spec.cards, self.lists.choice.encoding, self.report)
                self.lookups[key_name(name)] = merged_rows(self.lookups[key_name(name)], rows)
                self.lists.lookup_sheets += [sheet] if sheet else []

    def lay(self, spec: GameSpec, options: dict[str, Text]) -> None:
        if spec.format > FORMAT:
            message = msg("game.format", found=spec.format, known=FORMAT)
            raise Fault("format", message, spec.given["format"].at, msg("game.upgrade"))
        for key in ("name", "languages", "own_fields", "rulebook", "referee", "date"):
            self.keys[key] = getattr(spec, key) or self.keys.get(key)
        for key in ("fonts", "words", "replace"):
            self.keys[key] = self.keys.get(key, {}) | getattr(spec, key)
        keywords = {files.fold(name): text for name, text in spec.keywords.items()}
        self.keys["keywords"] = self.keys.get("keywords", {}) | keywords
        for step in (self.lay_editions, self.lay_icons, self.lay_art, self.lay_rules):
            with self.report.catching():
                step(spec)
        self.lay_theme(options.get("theme"))
        self.lay_cards(spec, {key: options[key] for key in _LOOK if key in options})

    def lay_theme(self, theme: str | ThemeSpec | None) -> None:
        themes = (theme,) if theme else ()
        self.keys["themes"] = self.keys.get("themes", ()) + themes
        self.editions = {key: replace(old, themes=old.themes + themes) for key, old in self.editions.items()}

    def lay_editions(self, spec: GameSpec) -> None:
        self.lay_theme(spec.theme)
        for name, own in spec.editions.items():
            key = name.lower()
            old = self.editions.get(key) or Edition(key, Localised({ANY: name}), self.keys["themes"])
            art = self.art_in(own.art_folder) if own.art_folder else old.art
            self.editions[key] = Edition(
                key, own.name or old.name, old.themes + ((own.theme,) if own.theme else ()), art
            )

    def lay_icons(self, spec: GameSpec) -> None:
        if isinstance(spec.icons, str):
            self.icons |= pictures_in(files.find_folder(spec.icons))
        else:
            for name, file in (spec.icons or {}).items():
                with self.report.catching():
                    self.icons[files.fold(name)] = files.find(file, files.PICTURE)

    def lay_art(self, spec: GameSpec) -> None:
        if spec.art_folder:
            self.art |= self.art_in(spec.art_folder)

    def art_in(self, name: str) -> dict[str, Path]:
        self.art_folders.append(folder := files.find_folder(name))
        return card_pictures(folder)

    def lay_rules(self, spec: GameSpec) -> None:
        rules = spec.rules
        if isinstance(rules, Text):
            rules = read_yaml(files.find(rules, files.YAML), self.report, rules.at)
        if spec.extends and self.rules:
            self.rules = Table(self.rules.at, {key: node for key, node in self.rules.items() if key != "box"})
        if rules is not None:
            self.rules = amended(self.rules, table_of(rules), self.report) if self.rules else table_of(rules)

    def lay_cards(self, spec: GameSpec, options: dict[str, Text]) -> None:
        typed, template = list[Table](), options.get("template") or spec.template
        self.form = self.form.with_keys(spec.cut, spec.stock)
        for role, decks in spec.sets.items():
            for name, deck in decks.items():
                old = self.decks.get(key_name(name)) or Deck(key_name(name), Localised({ANY: name}), form=Form(role))
                secret = deck.secret if "secret" in deck.given else old.secret
                optional = deck.optional if "optional" in deck.given else old.optional
                form = old.form.with_keys(deck.cut, deck.stock)
                self.decks[old.id] = replace(
                    old, name=deck.name or old.name, secret=secret, optional=optional, form=form
                )
                usual = {"back": Text(USUAL_BACKS[role], deck.at)} if role in USUAL_BACKS else {}
                self.defaults.setdefault(old.id, usual).update(self.own_defaults(deck))
                own = self.read(deck.cards, spec, deck, deck.template or template, old.id)
                typed += in_deck(own, Text(old.id, deck.at), self.report)
                if len(typed) > limits.CARDS:
                    raise entries.too_many_cards(typed[-1])
        typed += self.read(spec.cards, spec, spec, template) + self.read(spec.add, spec, spec, template)
        # The base's cards are changed first, so that a card that is like one of them gets its new values.
        inherited = set(map(id_of, self.entries)) - set(map(entries.clean_id, spec.remove))
        early = [name for name in spec.change if entries.clean_id(name) in inherited]
        self.new = set()
        self.change(spec, early)
        # A card may be like one that the same file removes, and may take its id.
        models = [self.with_art(entry) for entry in self.entries]
        typed = entries.with_likes(typed, models, self.keys["own_fields"] or (), self.unreadable_cards, self.report)
        self.remove(spec)
        kept = [entry for entry in entries.with_ids(typed, self.entries, self.report) if self.put_in_deck(entry, spec)]
        if len(kept) < len(typed):
            places = set(map(id, kept))
            self.unreadable_cards += (known_of(entry) for entry in typed if id(entry) not in places)
        self.entries += kept
        self.new |= set(map(id_of, kept)) if spec.extends else set()
        self.change(spec, [name for name in spec.change if name not in early])
        # What a later extension adds to an optional deck is printed in any case.
        marked = {key_name(name) for decks in spec.sets.values() for name, deck in decks.items() if deck.optional}
        self.optional -= set(map(id_of, kept))
        self.optional |= {id_of(entry) for entry in self.entries if _deck_of(entry) in marked}
        if not spec.extends:
            self.defaults[ANY] = self.own_defaults(spec) | options
            return
        # An extension's size and back match a box that the user owns, so they apply to whole decks.
        touched = {_deck_of(entry) for entry in self.entries if id_of(entry) in self.new}
        for deck_id in touched or [key for key, deck in self.decks.items() if not (deck.tokens or deck.optional)]:
            self.defaults.setdefault(deck_id, {}).update(self.own_defaults(spec) | options)

    def own_defaults(self, spec: GameSpec | DeckSpec) -> Table:
        defaults = entries.tidy(Table(spec.at, spec.fields), self.report)
        defaults.update({key: spec.given[key] for key in _LOOK if getattr(spec, key)})
        return defaults

    def read(
        self, source: Any, game: GameSpec, owner: GameSpec | DeckSpec, template: str | None, deck: str = ""
    ) -> list[Table]:
        found, before = [], self.report.error_count
        default = template == DEFAULT_TEMPLATE or not (template or self.lists.bare)
        with self.report.catching():
            found = self.lists.read(source, game, owner, default)
        if self.report.error_count > before:
            self.unreadable_cards.append({"deck": deck} if deck else {})
        return found

    def with_art(self, entry: Table) -> Table:
        picture = self.art.get(id_of(entry))
        return Table(entry.at, {"art": Text(str(picture), entry.at), **entry}) if picture else entry

    def put_in_deck(self, entry: Table, spec: GameSpec) -> bool:
        """Gives the entry a deck, or reports why it has none."""
        with self.report.catching():
            if not given(entry, "deck"):
                usual = [key for key, deck in self.decks.items() if not deck.optional]
                if spec.extends and len(usual) > 1:
                    hint = msg("game.in_no_deck_hint", decks=listed(self.decks))
                    raise Fault("missing-key", msg("game.in_no_deck", id=id_of(entry)), entry.at, hint)
                entry["deck"] = Text(next(iter(usual), MAIN_DECK) if spec.extends else MAIN_DECK, entry.at)
            name = text_of(entry["deck"])
            if key_name(name) not in self.decks and spec.extends:
                raise Fault("unknown-deck", msg("game.no_deck", name=name), name.at, did_you_mean(name, self.decks))
            if key_name(name) not in self.decks and (close := nearest(name, spec.decks, 0.75)):
                self.report.warn(
                    "near-miss", msg("game.new_deck", name=name), name.at, msg("core.did_you_mean", name=close)
                )
            self.decks.setdefault(key_name(name), Deck(key_name(name), Localised({ANY: name})))
            return True
        return False

    def named(self, name: str, by_id: dict[str, Table]) -> str | None:
        with self.report.catching():
            return entries.known_id(name, by_id)
        self.unreadable_cards.append(entries.deck_meant(name, by_id))
        return None

    def remove(self, spec: GameSpec) -> None:
        by_id = {id_of(entry): entry for entry in self.entries}
        for name in spec.remove:
            if card_id := self.named(name, by_id):
                self.removed[card_id] = by_id.pop(card_id), where(name) or spec.at
        self.entries = list(by_id.values())

    def change(self, spec: GameSpec, names: list[str]) -> None:
        by_id = {id_of(entry): entry for entry in self.entries}
        for name in names:
            if not (card_id := self.named(name, by_id)):
                continue
            with self.report.catching():
                keys = entries.tidy(spec.change[name].table, self.report)
                for key in keys.keys() & {"id", "like", "combine"}:
                    hint = msg("game.cannot_change_hint")
                    raise Fault("wrong-value", msg("game.cannot_change", key=key), keys[key].at, hint)
                if self.put_in_deck(changed := entries.overlaid(by_id[card_id], keys), spec):
                    self.removed.setdefault(card_id, (by_id[card_id], keys.at))
                    by_id[card_id] = changed
                    self.new.add(card_id)
        self.entries = list(by_id.values())

    def cards(self, entry: Table, languages: tuple[str, ...], report: Report) -> list[Card]:
        defaults = Table(entry.at, self.defaults[ANY] | self.defaults.get(_deck_of(entry), {}))
        template = AUTO_TEMPLATE if self.lists.bare else DEFAULT_TEMPLATE
        form = self.decks[_deck_of(entry)].form.over(self.form)
        return make_cards(entry, defaults, self.art, languages, id_of(entry) in self.new, form, report, template)

    def game(self, game_id: str, paths: list[Path]) -> Game:
        promised = tuple(filter(None, map(self.language, self.keys["languages"] or ())))
        name = self.keys["name"] or Localised({ANY: game_id})
        found = [*filter(None, name.texts), *(tag for entry in self.entries for tag in languages_of(entry))]
        languages = tuple(dict.fromkeys([*(promised or original_language(self.entries)), *found]))
        cards: list[Card] = []
        total = 0
        order = {deck: place for place, deck in enumerate(self.decks)}
        for entry in sorted(self.entries, key=lambda entry: order[_deck_of(entry)]):
            made, before = [], self.report.error_count
            with self.report.catching():
                cards += (made := self.cards(entry, languages, self.report))
                total += sum(card.copies for card in made)
            if self.report.error_count > before and not (made and counts_stand(entry)):
                self.unreadable_cards.append(known_of(entry))
            if total > limits.CARDS:
                raise entries.too_many_cards(entry)
        if flags := yes_or_no_fields(card.fields for card in cards):
            cards = [replace(card, fields=with_flags(card.fields, flags)) for card in cards]
        standard = Edition(STANDARD_EDITION, Localised({}), self.keys["themes"])
        return Game(
            id=game_id,
            file=paths[0],
            name=name,
            languages=languages,
            promised_languages=promised,
            editions=self.editions or {standard.id: standard},
            decks=self.decks,
            cards=tuple(card for card in cards if not self.is_optional(card)),
            optional_cards=tuple(filter(self.is_optional, cards)),
            keywords=self.keys["keywords"],
            replace={mark: "" if is_empty(text) else text for mark, text in self.keys["replace"].items() if mark},
            lookups={name: lookup_values(rows, languages, self.report) for name, rows in self.lookups.items()},
            date=self.keys["date"] and self.keys["date"].date,
            bare=self.lists.bare,
            fonts=self.keys["fonts"],
            icons=self.icons,
            words=self.keys["words"],
            own_fields=tuple(self.keys["own_fields"] or ()),
            rules=read_rules(self.rules, self.report) if self.rules else None,
            rulebook=self.keys["rulebook"],
            referee=self.keys["referee"],
            folders=tuple(dict.fromkeys(path.parent for path in paths)),
            base=paths[1] if len(paths) > 1 else None,
            removed=tuple(self.removed_cards(languages)),
            columns={header: key for header, key in self.lists.headers if header.lower() != key.lower()},
            labels={key_name(key): header for header, key in self.lists.headers},
            empty_columns=tuple(self.lists.empty_columns),
            remarks=tuple(dict.fromkeys(self.lists.remarks)),
            unreadable_cards=tuple(self.unreadable_cards),
        )

    def is_optional(self, card: Card) -> bool:
        return card.id in self.optional and self.decks[card.deck].optional

    def removed_cards(self, languages: tuple[str, ...]) -> Iterator[tuple[Card, Span]]:
        for entry, at in self.removed.values():
            with (ignored := Report()).catching():
                yield from ((replace(card, new=False), at) for card in self.cards(entry, languages, ignored))

    def language(self, text: str) -> str | None:
        if not (tag := language_tag(text)):
            self.report.error(
                "unknown-language", msg("game.not_a_language", text=text), where(text), msg("game.write_tag")
            )
        return tag


def _deck_of(entry: Table) -> str:
    return key_name(str(entry["deck"]))
