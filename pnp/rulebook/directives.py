"""Fenced blocks of YAML that draw on the game."""

import re
from collections.abc import Iterator, Sequence

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report
from pnp.core.phrases import is_chinese, phrase
from pnp.frame import Frame
from pnp.game.languages import localise
from pnp.game.model import Card
from pnp.rulebook.diagram import WIDTH, Diagram, Thing
from pnp.rulebook.figures import CardList, Entry, Fan, Gallery
from pnp.rulebook.prose import Prose
from pnp.rulebook.slices import Block, Words
from pnp.rulebook.spec import CardsSpec, DiagramSpec, FanSpec, ListSpec, OriginsSpec, TableSpec, ThingSpec
from pnp.rulebook.tables import Grid
from pnp.rulebook.writer import Writer
from pnp.source.expressions import Scope, evaluate
from pnp.source.nodes import printed, where
from pnp.text.markup import Inline

_MOST_ACROSS = 12
_NUMERIC = re.compile(r"[-–+\d\s.,%]*")
_ORIGIN_WORDS = {"name": "名稱", "text": "內文", "copies": "張數", "inferred": "推定", "reconstructed": "自行補完"}


class Directives:
    def __init__(self, writer: Writer, report: Report) -> None:
        self._writer, self._facts, self._report = writer, writer.facts, report
        self._listed: set[str] = set()

    def cards(self, spec: CardsSpec) -> Iterator[Block]:
        facts = self._facts
        if not 1 <= spec.across <= _MOST_ACROSS:
            raise Fault(
                "wrong-value", "that is no number of pictures for a row", spec.given["across"].at, "use 1 to 12"
            )
        if spec.pile:
            for seating, scope in facts.setups(spec.setups, spec.only_asked):
                fans = [
                    self._fan([card], spec.label, scope | facts.values(card) | {"copies": count}, spec)
                    for card, count in facts.dealt(seating, spec.pile).items()
                ]
                yield from self._gallery(fans, spec, scope)
            return
        fans = []
        for shown in spec.show:
            with self._report.catching():
                own = FanSpec(cards=[shown]) if isinstance(shown, str) else shown
                if cards := [facts.one(pick) for pick in own.cards[: limits.REPEATS]]:
                    scope = facts.card_scope(
                        [each for each in facts.game.cards if each.id == cards[-1].id] or cards[-1:]
                    )
                    fans.append(self._fan(cards, own.label or spec.label, scope, spec, own.side))
        if spec.cards is not None or spec.where or "show" not in spec.given:
            for copies in facts.matching(spec.cards or {}, spec.where):
                fans.append(self._fan(copies[:1], spec.label, facts.card_scope(copies), spec))
        yield from self._gallery(fans, spec, facts.scope)

    def listing(self, spec: ListSpec) -> Iterator[Block]:
        facts, writer = self._facts, self._writer
        notes = {}
        for card_id, note in spec.notes.items():
            with self._report.catching():
                notes[facts.one(card_id).id] = note
        found = facts.matching(spec.cards, spec.where)
        found = [copies for copies in found if not (spec.rest and copies[0].id in self._listed)]
        if found and spec.title:
            yield Prose(writer.typed(spec.title, facts.scope, bold=True))
        self._listed.update(copies[0].id for copies in found)
        yield CardList([self._entry(copies, notes.get(copies[0].id), spec) for copies in found])

    def table(self, spec: TableSpec) -> Iterator[Block]:
        facts, writer = self._facts, self._writer
        if spec.setups:
            scopes = [scope for _, scope in facts.setups(spec.setups, spec.only_asked)]
        else:
            scopes = [facts.card_scope(copies) for copies in facts.matching(spec.cards, spec.where)]
        cells = [(writer.parse(cell), where(cell) or spec.at) for cell in spec.columns.values()]
        filled = dict.fromkeys(tuple(tuple(writer.inlines(*cell, scope)) for cell in cells) for scope in scopes)
        rows = [[writer.words(text, at) for text, (_, at) in zip(row, cells, strict=True)] for row in filled]
        if rows and cells:
            head = [writer.typed(heading, facts.scope, bold=True) for heading in spec.columns]
            numeric = (all(_NUMERIC.fullmatch(cell.plain) for cell in column) for column in zip(*rows, strict=True))
            yield Grid(head, rows, [0.5 if each else 0 for each in numeric])

    def diagram(self, spec: DiagramSpec) -> Iterator[Block]:
        height = self._number(spec.height, 5, 3 * WIDTH)
        things: list[Thing] = []
        for each in spec.place:
            with self._report.catching():
                things += self._things(each, height)
        yield Diagram(things, height, spec.table, self._label(spec.caption, self._facts.scope), spec.at)

    def origins(self, spec: OriginsSpec) -> Iterator[Block]:
        facts, lang = self._facts, self._facts.lang

        def word(key: str) -> str:
            return spec.words.get(key) or phrase(lang, key, _ORIGIN_WORDS.get(key, key))

        alike: dict[str, list[Card]] = {}
        for card in facts.game.cards:
            origin = localise(card.fields.get("origin"), lang)
            fields: dict[str, list[str]] = {}
            for field, value in origin.items() if isinstance(origin, dict) else ():
                fields.setdefault(word(printed(value)), []).append(word(field))
            comma, colon = phrase(lang, ", ", "、"), phrase(lang, ": ", "：")
            said = "\n".join(f"**{how}**{colon}{comma.join(what)}" for how, what in fields.items())
            if origin:
                alike.setdefault(said or word(printed(origin)), []).append(card)
        if alike:
            head = [phrase(lang, "**Cards**", "**卡牌**"), phrase(lang, "**Origin**", "**來源**")]
            rows = [head, *([facts.names(cards), said] for said, cards in alike.items())]
            first, *rest = [[self._writer.words(self._writer.markup(text), spec.at) for text in row] for row in rows]
            yield Grid(first, rest, (0, 0))

    def _entry(self, copies: Sequence[Card], note: str | None, spec: ListSpec) -> Entry:
        facts, writer, card = self._facts, self._writer, copies[0]
        scope = facts.card_scope(copies)
        texts = dict.fromkeys(facts.values(each)["text"] for each in copies)
        blocks = [Prose(writer.words(writer.markup(text), card.at("text"))) for text in texts if text]
        # A note was written for the card as it was, and may be wrong for what an extension made of it.
        if note and not self._rewritten(card):
            remark = writer.inlines(writer.parse(note), at := where(note) or spec.at, scope)
            blocks.append(Prose(writer.words([self._quiet(each) for each in remark], at)))
        return Entry(facts.sources.fronts[card], self._entry_name(card, scope, spec), blocks)

    def _rewritten(self, card: Card) -> bool:
        earlier = (old for old, _ in self._facts.game.removed if old.id == card.id)
        return any(old.text.texts != card.text.texts for old in earlier)

    def _quiet(self, inline: Inline) -> Inline:
        italic = not is_chinese(self._facts.lang)  # which has none
        return inline._replace(italic=italic, colour=inline.colour or self._writer.colours.quiet)

    def _entry_name(self, card: Card, scope: Scope, spec: ListSpec) -> Words:
        writer, accent = self._writer, self._writer.colours.accent
        name = [each._replace(bold=True, colour=accent) for each in writer.markup(scope["name"])]
        name.append(Inline(f"  ×{scope['copies']}"))
        if spec.detail:
            name += Inline("  "), *writer.inlines(writer.parse(spec.detail), where(spec.detail) or spec.at, scope)
        if card.new:
            name.append(Inline(phrase(self._facts.lang, "  (extension)", "（擴充）"), colour=accent))
        return writer.words(name, card.at("name"))

    def _label(self, text: str | None, scope: Scope) -> Words | None:
        return self._writer.typed(text, scope) if text else None

    def _back(self, card: Card) -> Frame:
        return self._facts.sources.backs.get(card) or Frame(card.size, ())

    def _fan(self, cards: Sequence[Card], label: str | None, scope: Scope, spec: CardsSpec, side: str = "front") -> Fan:
        faces = [self._back(card) if side == "back" else self._facts.sources.fronts[card] for card in cards]
        return Fan([self._back(cards[0]), *faces] if side == "both" else faces, self._label(label, scope), spec.fan)

    def _gallery(self, fans: Sequence[Fan], spec: CardsSpec, scope: Scope) -> list[Block]:
        return [Gallery(fans, spec.across, self._label(spec.caption, scope), spec.at)] if fans else []

    def _number(self, source: str, least: float, most: float) -> float:
        plain = re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]+)?", source)
        value = float(source) if plain else evaluate(source, self._facts.scope)
        if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
            message = f"`{source}` is not a number from {least:g} to {most:g}"
            raise Fault("wrong-value", message, where(source), "a diagram is 100 wide, and measured from its top left")
        return value

    def _things(self, spec: ThingSpec, height: float) -> list[Thing]:
        number, card = self._number, self._facts.one(spec.card) if spec.card else None
        if len(spec.to) not in (0, 2):
            raise Fault("wrong-value", "`to` needs an x and a y", spec.given["to"].at, "write `to: [40, 12]`")
        thing = Thing(
            number(spec.x, 0, WIDTH),
            number(spec.y, 0, height),
            number(spec.width, 1, WIDTH),
            (self._facts.sources.fronts[card] if spec.side == "front" else self._back(card)) if card else None,
            empty=spec.side == "outline",
            stack=int(number(spec.stack, 1, 10)),
            turn=number(spec.turn, -360, 360),
            words=self._label(spec.label, self._facts.scope),
            to=(number(spec.to[0], 0, WIDTH), number(spec.to[1], 0, height)) if spec.to else None,
        )
        seats = int(number(spec.around, 0, limits.PLAYERS))
        return [thing._replace(seat=360 * n / seats) for n in range(seats)]
