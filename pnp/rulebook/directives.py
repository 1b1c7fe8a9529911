"""Fenced blocks of YAML that draw on the game."""

import re
from collections.abc import Iterator, Sequence

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import joined, listed, msg
from pnp.frame import Frame
from pnp.game.languages import localise
from pnp.game.model import Card
from pnp.rulebook.diagram import WIDTH, Diagram, DiagramItem
from pnp.rulebook.figures import CardList, CardRows, Entry, Fan
from pnp.rulebook.inlines import InlineReader
from pnp.rulebook.prose import Prose
from pnp.rulebook.slices import Block, Words
from pnp.rulebook.spec import CardsSpec, DiagramSpec, FanSpec, ListSpec, OriginsSpec, TableSpec, ThingSpec
from pnp.rulebook.tables import TextTable
from pnp.source.expressions import Scope, evaluate
from pnp.source.nodes import printed, where
from pnp.text.markup import Inline

_MOST_ACROSS = 12
_NUMERIC = re.compile(r"[-–+\d\s.,%]*")
_ORIGIN_WORDS = ("name", "text", "copies", "inferred", "reconstructed")


class Directives:
    def __init__(self, reader: InlineReader, report: Report) -> None:
        self._reader, self._data, self._report = reader, reader.data, report
        self._listed: set[str] = set()

    def cards(self, spec: CardsSpec) -> Iterator[Block]:
        data = self._data
        if not 1 <= spec.across <= _MOST_ACROSS:
            raise Fault(
                "wrong-value",
                msg("rulebook.across"),
                spec.given["across"].at,
                msg("rulebook.across_hint", most=_MOST_ACROSS),
            )
        if spec.pile:
            for seating, scope in data.setups(spec.setups, spec.only_asked):
                fans = [
                    self._fan([card], spec.label, scope | data.values(card) | {"copies": count}, spec)
                    for card, count in data.dealt(seating, spec.pile).items()
                ]
                yield from self._rows(fans, spec, scope)
            return
        fans = []
        for shown in spec.show:
            with self._report.catching():
                own = FanSpec(cards=[shown]) if isinstance(shown, str) else shown
                if cards := [data.one(pick) for pick in own.cards[: limits.REPEATS]]:
                    scope = data.card_scope([each for each in data.game.cards if each.id == cards[-1].id] or cards[-1:])
                    fans.append(self._fan(cards, own.label or spec.label, scope, spec, own.side))
        if spec.cards is not None or spec.where or "show" not in spec.given:
            for copies in data.matching(spec.cards or {}, spec.where):
                fans.append(self._fan(copies[:1], spec.label, data.card_scope(copies), spec))
        yield from self._rows(fans, spec, data.scope)

    def listing(self, spec: ListSpec) -> Iterator[Block]:
        data, reader = self._data, self._reader
        notes = {}
        for card_id, note in spec.notes.items():
            with self._report.catching():
                notes[data.one(card_id).id] = note
        found = data.matching(spec.cards, spec.where)
        found = [copies for copies in found if not (spec.rest and copies[0].id in self._listed)]
        if found and spec.title:
            yield Prose(reader.typed(spec.title, data.scope, bold=True))
        self._listed.update(copies[0].id for copies in found)
        yield CardList([self._entry(copies, notes.get(copies[0].id), spec) for copies in found])

    def table(self, spec: TableSpec) -> Iterator[Block]:
        data, reader = self._data, self._reader
        if spec.setups:
            scopes = [scope for _, scope in data.setups(spec.setups, spec.only_asked)]
        else:
            scopes = [data.card_scope(copies) for copies in data.matching(spec.cards, spec.where)]
        cells = [(reader.parse(cell), where(cell) or spec.at) for cell in spec.columns.values()]
        filled = dict.fromkeys(tuple(tuple(reader.inlines(*cell, scope)) for cell in cells) for scope in scopes)
        rows = [[reader.words(text, at) for text, (_, at) in zip(row, cells, strict=True)] for row in filled]
        if rows and cells:
            head = [reader.typed(heading, data.scope, bold=True) for heading in spec.columns]
            numeric = (all(_NUMERIC.fullmatch(cell.plain) for cell in column) for column in zip(*rows, strict=True))
            yield TextTable(head, rows, [0.5 if each else 0 for each in numeric])

    def diagram(self, spec: DiagramSpec) -> Iterator[Block]:
        height = self._number(spec.height, 5, 3 * WIDTH)
        items: list[DiagramItem] = []
        for each in spec.place:
            with self._report.catching():
                items += self._items(each, height)
        yield Diagram(items, height, spec.table, self._label(spec.caption, self._data.scope), spec.at)

    def origins(self, spec: OriginsSpec) -> Iterator[Block]:
        data, lang = self._data, self._data.lang

        def word(key: str) -> str:
            return spec.words.get(key) or (
                msg(f"rulebook.origin_{key}").in_language(lang) if key in _ORIGIN_WORDS else key
            )

        alike: dict[str, list[Card]] = {}
        for card in data.game.cards:
            origin = localise(card.fields.get("origin"), lang)
            fields: dict[str, list[str]] = {}
            for field, value in origin.items() if isinstance(origin, dict) else ():
                fields.setdefault(word(printed(value)), []).append(word(field))
            lines = (msg("rulebook.origin_line", origin=how, fields=listed(what)) for how, what in fields.items())
            said = joined(*lines, between="\n").in_language(lang)
            if origin:
                alike.setdefault(said or word(printed(origin)), []).append(card)
        if alike:
            head = [each.in_language(lang) for each in (msg("rulebook.cards_heading"), msg("rulebook.origin_heading"))]
            rows = [head, *([data.names(cards), said] for said, cards in alike.items())]
            first, *rest = [[self._reader.words(self._reader.markup(text), spec.at) for text in row] for row in rows]
            yield TextTable(first, rest, (0, 0))

    def _entry(self, copies: Sequence[Card], note: str | None, spec: ListSpec) -> Entry:
        data, reader, card = self._data, self._reader, copies[0]
        scope = data.card_scope(copies)
        texts = dict.fromkeys(data.values(each)["text"] for each in copies)
        blocks = [Prose(reader.words(reader.markup(text), card.at("text"))) for text in texts if text]
        # A note was written for the card as it was, and may be wrong for what an extension made of it.
        if note and not self._rewritten(card):
            remark = reader.inlines(reader.parse(note), at := where(note) or spec.at, scope)
            blocks.append(Prose(reader.words([self._quiet(each) for each in remark], at)))
        return Entry(data.sources.fronts[card], self._entry_name(card, scope, spec), blocks)

    def _rewritten(self, card: Card) -> bool:
        earlier = (old for old, _ in self._data.game.removed if old.id == card.id)
        return any(old.text.texts != card.text.texts for old in earlier)

    def _quiet(self, inline: Inline) -> Inline:
        italic = not self._data.is_chinese  # which has none
        return inline._replace(italic=italic, colour=inline.colour or self._reader.colours.quiet)

    def _entry_name(self, card: Card, scope: Scope, spec: ListSpec) -> Words:
        reader, accent = self._reader, self._reader.colours.accent
        name = [each._replace(bold=True, colour=accent) for each in reader.markup(scope["name"])]
        name.append(Inline(f"  ×{scope['copies']}"))
        if spec.detail:
            name += Inline("  "), *reader.inlines(reader.parse(spec.detail), where(spec.detail) or spec.at, scope)
        if card.new:
            name.append(Inline(msg("rulebook.extension").in_language(self._data.lang), colour=accent))
        return reader.words(name, card.at("name"))

    def _label(self, text: str | None, scope: Scope) -> Words | None:
        return self._reader.typed(text, scope) if text else None

    def _back(self, card: Card) -> Frame:
        return self._data.sources.backs.get(card) or Frame(
            card.size, (), cut=card.form.cut and card.form.cut.outline(card.size, True)
        )

    def _fan(self, cards: Sequence[Card], label: str | None, scope: Scope, spec: CardsSpec, side: str = "front") -> Fan:
        faces = [self._back(card) if side == "back" else self._data.sources.fronts[card] for card in cards]
        faces = [self._back(cards[0]), *faces] if side == "both" else faces
        return Fan(faces, self._label(label, scope), spec.fan, cards[0].form.role == "board")

    def _rows(self, fans: Sequence[Fan], spec: CardsSpec, scope: Scope) -> list[Block]:
        """A board gets a row of its own, since at its scale a card would be a speck."""
        small = [fan for fan in fans if not fan.is_board]
        groups = [([fan], 1) for fan in fans if fan.is_board] + [(small, spec.across)] * bool(small)
        caption = self._label(spec.caption, scope) if fans else None
        return [CardRows(*group, caption if group is groups[-1] else None, spec.at) for group in groups]

    def _number(self, source: str, least: float, most: float) -> float:
        plain = re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]+)?", source)
        value = float(source) if plain else evaluate(source, self._data.scope)
        if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
            message = msg("rulebook.not_in_range", text=source, least=least, most=most)
            raise Fault("wrong-value", message, where(source), msg("rulebook.diagram_hint"))
        return value

    def _items(self, spec: ThingSpec, height: float) -> list[DiagramItem]:
        number, card = self._number, self._data.one(spec.card) if spec.card else None
        if len(spec.to) not in (0, 2):
            raise Fault("wrong-value", msg("rulebook.to"), spec.given["to"].at, msg("rulebook.to_hint"))
        face = (self._data.sources.fronts[card] if spec.side == "front" else self._back(card)) if card else None
        # A sideways front is wider than its card, and is drawn to the scale of the others.
        wider = face.size.width / self._back(card).size.width if card and face else 1
        item = DiagramItem(
            number(spec.x, 0, WIDTH),
            number(spec.y, 0, height),
            number(spec.width, 1, WIDTH) * wider,
            face,
            empty=spec.side == "outline",
            stack=int(number(spec.stack, 1, 10)),
            turn=number(spec.turn, -360, 360),
            words=self._label(spec.label, self._data.scope),
            to=(number(spec.to[0], 0, WIDTH), number(spec.to[1], 0, height)) if spec.to else None,
        )
        seats = int(number(spec.around, 0, limits.PLAYERS))
        return [item._replace(seat=360 * n / seats) for n in range(seats)]
