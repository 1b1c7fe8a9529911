"""A template's comparison that a typo keeps from matching: `type == 'Spel'`, or a card typed `spell` among `Spell`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from pnp.core.diagnostics import Report, Span, nearest
from pnp.core.messages import msg
from pnp.game.model import Card, Game
from pnp.source.nodes import Flag
from pnp.source.spec import key_name
from pnp.template.face import Face

_CLOSE = 0.8


def check_comparisons(game: Game, printed: Mapping[Card, Sequence[Face]], lang: str, report: Report) -> None:
    wanted: dict[str, dict[str, Span]] = {}  # by field: the texts that templates look for
    for comparisons in {id(face.comparisons): face.comparisons for f in printed.values() for face in f}.values():
        for (name, text), at in comparisons:
            wanted.setdefault(game.headers.get(name, name), {}).setdefault(text, at)
    values = {card: card.values(lang) for card in game.known_cards} if wanted else {}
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
