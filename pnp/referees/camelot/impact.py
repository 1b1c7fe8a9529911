"""Which cards of a scored pile had an effect."""

from collections.abc import Collection, Iterable

from pnp.referees.camelot.cards import PileCard
from pnp.referees.camelot.scoring import Score, Tally

_MAIN_ONLY = ("add_to_main", "success_cards", "success", "traitors_win_at")
_BY_QUEST = ("remove_highest", "add_count", "add_to")
_NO_SWORDS = (0, 0, False)


def mark_impact(pile: Iterable[PileCard], tally: Tally, score: Score) -> None:
    """An ordinary rumor had an effect if its quest brought swords, and a special one if it changed them."""
    swords = {quest: result.swords for result in score.results for quest in result.quests}
    for laid in pile:
        if laid.card.quest:
            laid.mattered = swords.get(laid.card.quest, _NO_SWORDS) != _NO_SWORDS
        elif laid.words and not laid.mattered:
            laid.mattered = _changes(laid, tally.without(laid.card), score)


def _changes(special: PileCard, without: Tally, score: Score) -> bool:
    (word, value), *more = special.words
    if more or word not in _MAIN_ONLY + _BY_QUEST:
        return without.score(score.main).swords != score.swords
    # Most specials reach a quest or two, and it is quicker to add up only those again.
    reach: Collection[str] = value if word in _BY_QUEST else [score.main] if score.main else []
    for quest in reach:
        before = next((result for result in score.results if quest in result.quests), None)
        main = before is not None and score.main in before.quests
        if without.result(quest, main).swords != (before.swords if before else _NO_SWORDS):
            return True
    return False
