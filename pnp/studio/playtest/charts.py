"""The deck's statistics, as the page draws them."""

from collections import Counter

from pnp.core.diagnostics import Report
from pnp.core.messages import translated
from pnp.design.looks import looks_for
from pnp.game.select import select
from pnp.pipeline.stats import Spread, stats_of
from pnp.preview.image_store import Json
from pnp.studio.action import Arguments
from pnp.studio.editor import Editor

_PLAIN_HUES = 3  # where those start that suggest no fire, water or forest
_MOST_GROUPS = 10  # that colours can tell apart


class Split(Arguments):
    by: str = ""


def stats(editor: Editor, given: Split) -> Json:
    """If an edit has taken away the field that the charts were split `by`, they are no longer split."""
    game, lang, choice, language = editor.game, editor.reading.lang, editor.asked.choice, editor.asked.language
    selection = select(game, choice.player_counts, choice.only_items, Report(), choice.with_decks)
    found = stats_of(game, selection, lang)
    splits = {
        each.key: translated(each.label, language) for each in found.fields if 1 < len(_used(each)) <= _MOST_GROUPS
    }
    if given.by in splits:
        found = stats_of(game, selection, lang, given.by)
    groups = _used(found.by) if found.by else []

    def chart(spread: Spread) -> Json:
        own = spread.groups or {group: Counter({group: spread.counts[group]}) for group in groups}
        bars = [
            {"value": value, "copies": copies, "parts": [own[group][value] for group in groups]}
            for value, copies in spread.counts.items()
        ]
        return {
            "label": translated(spread.label, language),
            "most": spread.most,
            "average": spread.average,
            "bars": bars,
        }

    return {
        "pieces": translated(found.pieces, language),
        "splits": list(splits.items()),
        "by": found.by.key if found.by else "",
        "groups": [
            [group, look["colour"] if group else "none"] for group, look in looks_for(groups, _PLAIN_HUES).items()
        ],
        "charts": [chart(spread) for spread in found.fields],
    }


def _used(spread: Spread) -> list[str]:
    return [value for value, copies in spread.counts.items() if copies]
