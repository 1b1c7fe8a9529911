"""A template's condition that a typo spoils: `type == 'Spel'`, or a card typed `spell` among `Spell`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from pnp.core.diagnostics import Report, Span, nearest
from pnp.core.messages import msg
from pnp.game.model import Card, Game
from pnp.source.nodes import Flag, flag_of
from pnp.source.spec import key_name
from pnp.template.face import Face

_CLOSE = 0.8


def check_comparisons(game: Game, printed: Mapping[Card, Sequence[Face]], lang: str, report: Report) -> None:
    wanted: dict[str, dict[str, Span]] = {}  # by field: the texts that templates look for
    flags: dict[str, Span] = {}  # fields that decide a condition, and are not printed under it
    for comparisons in {id(face.comparisons): face.comparisons for f in printed.values() for face in f}.values():
        for (name, text), at in comparisons:
            if text is None:
                flags.setdefault(game.headers.get(name, name), at)
            else:
                wanted.setdefault(game.headers.get(name, name), {}).setdefault(text, at)
    values = {card: card.values(lang) for card in game.known_cards} if wanted or flags else {}
    for key, at in flags.items():
        _check_flag(key, at, {card: own[key] for card, own in values.items() if own.get(key) is not None}, report)
    for key, texts in wanted.items():
        own = {card: value for card, fields in values.items() if isinstance(value := fields.get(key), str)}
        had = Counter(own.values())
        for text, at in texts.items():
            if text not in had and (meant := _typo_of(text, had.keys() - texts.keys())):
                message = msg("fields.never_matches", key=key, value=text)
                report.warn("near-miss", message, at, msg("core.did_you_mean", name=meant))
        matched = [text for text in texts if text in had]
        typos = {value: _typo_of(value, matched, had) for value in had.keys() - texts.keys()}
        for card in printed:
            if meant := typos.get(own.get(card, "")):
                message = msg("fields.not_matched", key=key, value=own[card], meant=meant)
                report.warn("near-miss", message, card.at(key), msg("core.did_you_mean", name=meant), card.id)


def _check_flag(key: str, at: Span, values: Mapping[Card, object], report: Report) -> None:
    """Warns of a condition on a column of 1 and 0, or of yes and no with a few other words. Its `no` counts as true."""
    words = {
        card: flag_of(value) for card, value in values.items() if isinstance(value, str) and not isinstance(value, Flag)
    }
    odd = [card for card in values if words.get(card) is None and not isinstance(values[card], bool)]
    if False in words.values() and 0 < len(odd) <= len(values) / 3:
        message = msg("fields.spoilt_flag", key=key, value=values[odd[0]])
        report.warn("ambiguous-value", message, odd[0].at(key), msg("fields.spoilt_flag_hint"))
    elif all(type(value) is int for value in values.values()) and set(values.values()) == {0, 1}:
        report.warn("ambiguous-value", msg("fields.zero_flag", key=key), at, msg("fields.zero_flag_hint", key=key))


def _typo_of(text: str, others: Iterable[str], counts: Mapping[str, int] | None = None) -> str | None:
    """With `counts`, a spelling that several cards share is taken for a value of its own."""
    others = sorted(others)
    if same := next((other for other in others if key_name(other) == key_name(text)), None):
        return same
    if isinstance(text, Flag) or len(text) < 4 or (counts and counts[text] > 1):
        return None
    close = nearest(text, others, _CLOSE)
    # `Tier 1` is no typo for `Tier 2`, nor `Uncommon` for `Common`.
    return close if close and _stem(close) != _stem(text) and abs(len(close) - len(text)) < 2 else None


def _stem(text: str) -> str:
    return re.sub(r"\d+|\b(?:[IVX]+|\w)\b|[+*]", "", text).strip()
