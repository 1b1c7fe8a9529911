"""The keys of a rules file. It is written apart from the cards, or checking them against it could not fail."""

import re
from typing import Annotated, Any, ClassVar, Self

import msgspec

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import message_of, msg
from pnp.game.languages import Localised
from pnp.source.nodes import Items, Node, Table, Text
from pnp.source.spec import Custom, Spec, about, key_name, table_of, text_of, whole_number, wrong_type

Selector = Annotated[dict[str, list[str]], about("Which cards: fields, each with a value or a list of values.")]
Where = Annotated[str | None, about("A further condition on each card's fields.")]
Sentence = Annotated[str, about("The rule in a sentence, which a diagnostic quotes.")]
Condition = Annotated[str | None, about("Applies only in set-ups where this holds.")]
_RANGE = re.compile(r"\s*([0-9]{1,6})\s*(?:[-–~]\s*([0-9]{1,6})\s*)?")


def parse_players(text: str) -> tuple[int, ...]:
    """`4`, `3-10` or `4-6, 9-10`."""
    counts: set[int] = set()
    for part in text.split(","):
        match = _RANGE.fullmatch(part)
        if not match or int(match[1]) > int(match[2] or match[1]):
            raise ValueError(msg("game.not_players", text=text))
        counts.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return tuple(sorted(counts))


def spell_players(counts: tuple[int, ...], dash: str = "–") -> str:
    """The inverse of `parse_players`."""
    starts = [n for n in counts if n - 1 not in counts]
    ends = [n for n in counts if n + 1 not in counts]
    return ", ".join(f"{a}{dash}{b}" if a < b else str(a) for a, b in zip(starts, ends, strict=True))


class Players(Custom):
    schema: ClassVar[dict[str, Any]] = {"type": ["string", "integer", "array"], "examples": ["2-5"]}

    def __init__(self, counts: tuple[int, ...]) -> None:
        self.counts = counts

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        text = ",".join(map(text_of, node)) if isinstance(node, Items) else text_of(node)
        if any(float(number) > limits.PLAYERS for number in re.findall("[0-9]+", text)):
            raise Fault("limit", msg("game.players_limit", limit=limits.PLAYERS), node.at, msg("game.use_fewer"))
        try:
            counts = parse_players(text)
        except ValueError as error:
            raise Fault("wrong-value", message_of(error), node.at, msg("game.players_hint")) from None
        return cls(counts)


class Counts(Custom):
    """Numbers of copies, nested one level for each field in `by`."""

    schema: ClassVar[dict[str, Any]] = {"type": "object"}

    def __init__(self, table: Table) -> None:
        self.table = table

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        return cls(table_of(node))

    def flat(self, depth: int) -> dict[tuple[str, ...], int]:
        level: dict[tuple[str, ...], Node] = {(): self.table}
        for _ in range(depth):
            for node in level.values():
                if isinstance(node, Text):
                    raise wrong_type(node, msg("game.counts_levels"))
            level = {(*path, key): item for path, node in level.items() for key, item in table_of(node).items()}
        return {path: whole_number(node) for path, node in level.items()}


def _fields(selector: dict[str, list[str]], condition: str | None) -> list[str]:
    """The names that decide whether a card is counted."""
    return [*selector, *re.findall(r"\w+", condition or "")]


class Bounds(Spec):
    count: Annotated[str | None, about("Exactly this many: a number or an expression.")] = None
    at_least: Annotated[str | None, about("No fewer than this.")] = None
    at_most: Annotated[str | None, about("No more than this.")] = None
    when: Condition = msgspec.field(default=None, name="if")


class Count(Bounds, kw_only=True):
    """How many of some cards there must be."""

    rule: Sentence
    cards: Selector = {}
    where: Where = None
    each: Annotated[dict[str, list[str]] | None, about("Check once for each of these cards, as `each`.")] = None
    by: Annotated[list[str], about("Fields to sort the cards by, for `counts`.")] = []
    counts: Annotated[Counts | None, about("The copies of each sort. A sort that is not listed must have none.")] = None

    @property
    def fields(self) -> list[str]:
        return _fields(self.cards, self.where) + self.by


class Setup(Spec):
    """One way to set the game up."""

    name: Annotated[Localised | None, about("What the rulebook calls it.")] = None
    players: Annotated[Players | None, about("The player counts that it is for.")] = None
    options: Annotated[dict[str, list[Any]], about("Choices that the table makes, each with its values.")] = {}


class Take(Spec):
    """Cards that move from the box to a pile."""

    cards: Selector = {}
    where: Where = None
    count: Annotated[str | None, about("How many. All that are left, if not given.")] = None
    when: Condition = msgspec.field(default=None, name="if")
    rule: Annotated[str | None, about("The rule in a sentence, if not the pile's.")] = None

    @property
    def fields(self) -> list[str]:
        return _fields(self.cards, self.where)


class Pile(Bounds, kw_only=True):
    """Cards that a set-up puts on the table."""

    rule: Sentence
    take: Annotated[list[Take], about("What it is made of, taken from the box in order.")]


class Rules(Spec):
    """What the box holds, and what each set-up needs."""

    players: Annotated[Players | None, about("The player counts that the game is for.")] = None
    box: Annotated[dict[str, Count], about("What the published box holds. Extensions are not held to it.")] = {}
    play: Annotated[dict[str, Count], about("What play needs, in every set-up.")] = {}
    setups: Annotated[dict[str, Setup], about("The ways to set up, by id.")] = {}
    piles: Annotated[dict[str, Pile], about("What a set-up takes from the box, by id.")] = {}

    @property
    def fields(self) -> set[str]:
        """Every name in them that could be a card's field."""
        names = [name for pile in self.piles.values() for take in pile.take for name in take.fields]
        for rule in (*self.box.values(), *self.play.values()):
            expressions = filter(None, (rule.when, rule.count, rule.at_least, rule.at_most))
            names += *rule.fields, *_fields(rule.each or {}, " ".join(expressions))
        return set(map(key_name, names))
