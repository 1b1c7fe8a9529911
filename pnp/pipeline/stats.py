"""How each field is spread over a deck, counting copies."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from pnp.core.diagnostics import Diagnostic, Fault, Report, did_you_mean
from pnp.core.messages import msg
from pnp.core.options import Choice
from pnp.design.columns import CATEGORIES, width_of
from pnp.game.languages import localise
from pnp.game.model import Card, Game
from pnp.game.only import field_key, number_in
from pnp.game.pieces import count_pieces
from pnp.game.select import Selection
from pnp.pipeline.opening import GameName, read_selection
from pnp.source import files
from pnp.source.nodes import printed

Values = dict[Card, list[str]]  # of one field; a list has several, and a card without the field has none
NONE = ""  # stands for the cards that have no value
_MOST_STEPS = 24  # a longer curve is shown without its gaps
_FEW = 8  # among this few cards, a field is charted even if no value repeats
_WIDEST = 14  # ems; a wider value is free text
_SEPARATOR = re.compile(r"\s*[,;|，、；]\s*(?!\d{3}\b)")
_SENTENCE = re.compile(r"\w\s+\w.*[.!?…][\"”'*]*$|[。！？]")


class Spread(NamedTuple):
    key: str
    label: str  # its column's header
    counts: dict[str, int]  # copies for each value, in order; a gap between numbers has 0, and NONE comes last
    groups: dict[str, Counter[str]]  # the same for each value of the field that it is split by
    average: float | None  # if it is a number

    @property
    def most(self) -> int:
        """The longest bar. Cards without the field get none, or they would dwarf the rest."""
        return max(copies for value, copies in self.counts.items() if value != NONE)


class Stats(NamedTuple):
    cards: int
    pieces: str  # the same in words
    fields: list[Spread]
    by: Spread | None
    not_charted: list[str]  # their labels
    diagnostics: tuple[Diagnostic, ...] = ()  # warnings

    def as_json(self) -> dict[str, Any]:
        def of(spread: Spread, counts: Mapping[str, int]) -> dict[str, int]:
            return {value: counts[value] for value in spread.counts if value != NONE and counts[value]}

        found: dict[str, Any] = {
            "cards": self.cards,
            "fields": {each.key: of(each, each.counts) for each in self.fields},
        }
        if self.by:
            split = [each for each in self.fields if each.groups]
            found["by"] = self.by.key
            found["groups"] = {
                group: {"cards": copies, "fields": {each.key: of(each, each.groups[group]) for each in split}}
                for group, copies in self.by.counts.items()
                if copies
            }
        return found


def stats(
    game: GameName,
    choice: Choice | None = None,
    *,
    by: str | None = None,
    fields: Sequence[str] = (),
    strict: bool = False,
) -> Stats:
    """Raises InputError if the files cannot be read. The rules are not checked: a miscount can be looked into."""
    choice, report = choice or Choice(), Report()
    with report.stopping():
        loaded, selection, lang = read_selection(game, choice, report)
        warnings = report.verdict(strict=strict)
        return stats_of(loaded, selection, lang, by, fields)._replace(diagnostics=warnings)


def stats_of(game: Game, selection: Selection, lang: str, by: str | None = None, fields: Sequence[str] = ()) -> Stats:
    """Tokens and boards count only where no cards are chosen. `fields` are charted whatever they hold."""
    copies = {card: count for card, count in selection.items() if not game.is_token(card)} or selection
    columns = _columns(game, copies, lang)

    def known(name: str) -> str:
        if (key := field_key(game, name)) not in columns:
            raise Fault("unknown-field", msg("stats.no_field", field=name), hint=did_you_mean(name, columns))
        return key

    def spread(key: str, groups: Values | None = None) -> Spread:
        return _spread(key, label_of(key, game), columns[key], copies, groups)

    own = [key for key in columns if key not in ("name", "text", "deck")]
    decks = ["deck"] if len({card.deck for card in copies}) > 1 else []
    keys = [*map(known, fields)] or [*decks, *(key for key in own if _is_worth_a_chart(key, columns[key], len(copies)))]
    by_key = known(by) if by else None
    spreads = [spread(key, columns[by_key] if by_key and key != by_key else None) for key in keys]
    left_out = [label_of(key, game) for key in own if key not in keys and not fields]
    pieces = count_pieces(card.form.role for card, count in copies.items() for _ in range(count))
    return Stats(sum(copies.values()), pieces, spreads, spread(by_key) if by_key else None, left_out)


def label_of(key: str, game: Game) -> str:
    """A field goes by its column's header."""
    headers = {own: header for header, own in game.columns.items()}
    ours = msg(f"stats.label_{key}") if key in ("deck", "name", "text", "art") else re.sub(r"(?<=.)_", " ", key)
    return headers.get(key) or game.labels.get(key) or ours


def _columns(game: Game, copies: Selection, lang: str) -> dict[str, Values]:
    columns: dict[str, Values] = {}
    for card in copies:
        own = {"deck": game.decks[card.deck].name[lang] or card.deck, "name": card.name, "text": card.text}
        for key, value in _flattened(own | dict(card.fields)):
            texts = (" ".join(printed(localise(each, lang)).split()) for each in value)
            if kept := [*dict.fromkeys(filter(None, texts))]:
                columns.setdefault(key, {})[card] = kept
    return {key: _as_lists(values) for key, values in columns.items()}


def _flattened(fields: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, list[Any]]]:
    for key, value in fields.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value if isinstance(value, list) else [value]


def _as_lists(values: Values) -> Values:
    """Splits cells such as `flying, haste` into lists, if their parts also occur in other cells."""
    parts = {text: [*filter(None, _SEPARATOR.split(text))] for texts in values.values() for text in texts}
    uses = Counter(part for each in parts.values() for part in set(each))
    has_lists = any(len(each) > 1 and number_in(text) is None for text, each in parts.items())  # `1,5` is a number
    if not has_lists or max(uses.values(), default=0) < 2 or any(map(_is_prose, uses)):
        return values
    return {card: [*dict.fromkeys(part for text in texts for part in parts[text])] for card, texts in values.items()}


def _is_prose(text: str) -> bool:
    return width_of(text) > _WIDEST or bool(_SENTENCE.search(text))


def _is_worth_a_chart(key: str, values: Values, cards: int) -> bool:
    uses = Counter(text for texts in values.values() for text in texts)
    if key in CATEGORIES:
        return True
    if "." in key and 2 * len(values) < cards:  # a map such as `effect` has other keys on each card
        return False
    if 2 * sum(_is_prose(text) or text.lower().endswith(files.PICTURE.suffixes) for text in uses) >= len(uses):
        return False
    return max(uses.values()) > 1 or len(values) <= (_MOST_STEPS if _numbers(uses) else _FEW)


def _numbers(texts: Mapping[str, int]) -> dict[str, float]:
    """The values that are numbers, or nothing unless at least half are. The others, such as `X`, are charted last."""
    numbers = {text: number for text in texts if (number := number_in(text)) is not None}
    return numbers if 2 * len(numbers) >= len(texts) else {}


def _spread(key: str, label: str, values: Values, copies: Selection, by: Values | None) -> Spread:
    counts, groups = Counter[str](), dict[str, Counter[str]]()
    for card, count in copies.items():
        own = dict.fromkeys(values.get(card, [NONE]), count)
        counts.update(own)
        for group in by.get(card, [NONE]) if by else ():
            groups.setdefault(group, Counter()).update(own)
    without = counts.pop(NONE, 0)
    numbers = _numbers(counts)
    average = fmean(numbers.values(), [counts[text] for text in numbers]) if numbers else None
    numbers |= {str(gap): gap for gap in _gaps(set(numbers.values()))}
    order = sorted({**counts, **numbers}, key=lambda text: (numbers.get(text, math.inf), -counts[text]))
    ordered = {text: counts[text] for text in order} | ({NONE: without} if without else {})
    return Spread(key, label, ordered, groups, average)


def _gaps(numbers: set[float]) -> list[int]:
    """The whole numbers that a curve skips, in steps of 1 or, as with 100, 200 and 400, in its own steps."""
    whole = sorted(int(number) for number in numbers if number.is_integer())
    if len(whole) < max(2, len(numbers)):
        return []
    step = 1 if whole[-1] - whole[0] <= _MOST_STEPS else math.gcd(*(number - whole[0] for number in whole))
    steps = range(whole[0], whole[-1], step)
    return [number for number in steps if number not in numbers] if len(steps) <= _MOST_STEPS else []
