"""Seeded games of every set-up, checked after each turn."""

from collections import Counter
from random import Random
from runpy import run_path

import pytest
from referees.staging import builtin, extension, match_of
from support import ROOT

from pnp.game.setups import seatings
from pnp.referees.camelot.bots import LISTEN, QUEST, Action
from pnp.referees.outcome import PlayOptions, Trace

GAMES = 12
MOST_TURNS = 2000


def every(game):
    name = lambda seating: "-".join(map(str, seating.scope.values()))  # noqa: E731
    return pytest.mark.parametrize("seating", seatings(builtin(game)), ids=name)


def watched(referee, check):
    """Plays the game, with that check after each turn and at the end."""
    turn = referee.turn

    def checked_turn(seat):
        turn(seat)
        assert sum(referee.turns) < MOST_TURNS
        check()

    referee.turn = checked_turn
    outcome = referee.play()
    check()
    return outcome


def camelot_cards(table):
    heaps = [table.deck, table.discards, table.spare_morgans, table.identities, table.spare_identities]
    heaps += [
        table.reminders,
        table.knights,
        table.spent_knights,
        *table.hands.values(),
        [laid.card for laid in table.pile],
    ]
    return Counter(card for heap in heaps for card in heap)


def make_reckless(bot, chance):
    """Any legal choice, so as to reach what a sensible bot avoids."""

    def action(can_quest, can_accuse, can_see):
        others = [Action("accuse", seat) for seat in can_accuse] + [Action("see", seat) for seat in can_see]
        return chance.choice([LISTEN] * 12 + [QUEST] * can_quest + others)

    bot.action = action
    bot.best = lambda options, tally, main: chance.choice(options)
    for question in (
        "swaps",
        "forbids",
        "reads_deck",
        "adds_rumor",
        "doubles_accusation",
        "doubles_traitor",
        "adds_morgan",
    ):
        setattr(bot, question, lambda *_: chance.random() < 0.5)


def play_camelot(match, seed):
    referee = match.seat(Random(seed))
    if seed % 2:
        for bot in referee.bots:
            make_reckless(bot, Random(seed + bot.seat))
    before = camelot_cards(referee.table)
    assert set(before.values()) == {1}

    def check():
        assert camelot_cards(referee.table) == before
        assert min(referee.public.white, referee.public.black) >= 0

    outcome = watched(referee, check)
    white, black = referee.public.white, referee.public.black
    if outcome.winner == "loyal":
        assert white >= 7 and white > black
    else:
        assert outcome.flow["sudden_end"] or (black >= 7 and black >= white)


@every("camelot")
def test_camelot_ends_and_keeps_every_card(seating):
    match = match_of("camelot", seating.players, **seating.options)
    for seed in range(GAMES):
        play_camelot(match, seed)


def test_camelot_ends_even_if_nobody_remembers_anything_or_is_made_to_go(tmp_path):
    rules = "rules: {piles: {rumor_deck: {at_least: 50}}}"
    game = extension(tmp_path, f"extends: camelot\nremove: [merlin_6]\n{rules}")
    match = match_of(game, 3, PlayOptions(forget=1), variant="AB")
    for seed in range(0, GAMES, 2):
        play_camelot(match, seed)


def play_sherwood(match, seed):
    referee = match.seat(Random(seed))
    table = referee.table

    def cards():
        heaps = [table.deck, table.discards, table.hands, table.roles, table.spare_guards, table.discarded_roles]
        heaps.append([each.item for each in table.protections.values()])
        return Counter(card for heap in heaps for card in heap if card)

    before = cards()
    assert set(before.values()) == {1}

    def check():
        assert cards() == before
        assert table.target not in table.discards
        for belief in (bot.belief for bot in referee.bots):  # no bot ever rules out the truth
            assert belief.deck if table.target in table.deck else belief.hands[table.hands.index(table.target)]
        assert all(table.hands) or not table.deck

    return watched(referee, check)


@every("sherwood")
@pytest.mark.parametrize("short", [False, True])
def test_sherwood_ends_keeps_every_card_and_gives_everybody_two_turns(seating, short):
    match = match_of("sherwood", seating.players, PlayOptions(short=short), setup=seating.setup, **seating.options)
    for seed in range(GAMES):
        assert min(play_sherwood(match, seed).turns) >= 2


def test_sherwood_keeps_its_cards_under_combined_effects(tmp_path):
    moves = "discard: 9, pass: right, swap: others, mix: 9, take: either"
    effect = f"{{{moves}, look: both_ways, ask: item, peek: 5, unmask: robin, protect: all}}"
    card = f"{{id: storm, like: lantern, name: Storm, copies: 4, effect: {effect}}}"
    game = extension(tmp_path, f"extends: sherwood\nadd: [{card}]")
    for players in (3, 6):
        match = match_of(game, players)
        assert any(play.id == "storm" for seed in range(50) for play in list(play_sherwood(match, seed).plays))


@pytest.mark.parametrize("players", range(3, 11))
def test_every_item_can_matter_at_every_count(players):
    dealt, mattered = set(), set()
    for seating in seatings(builtin("sherwood"), [players]):
        match = match_of("sherwood", players, setup=seating.setup, **seating.options)
        dealt |= {card.id for card in match.cards}
        mattered |= {play.id for seed in range(30) for play in match.play(Random(seed)).plays if play.mattered}
    assert mattered == dealt


found_rate = run_path(str(ROOT / "benchmarks" / "simulate.py"))["found_rate"]


@pytest.mark.parametrize("players", range(3, 11))
def test_the_target_can_be_found_or_stay_hidden_and_both_sides_moves_matter(players):
    match = match_of("sherwood", players)
    rate = found_rate(match, 300)
    assert 0.55 <= rate <= 0.85
    assert found_rate(match, 200, "robin") < rate - 0.05
    assert found_rate(match, 100, "lord") > rate + 0.05


@pytest.mark.parametrize("players", [3, 6, 10])
def test_no_item_is_a_blank_in_the_basic_set_up(players):
    match = match_of("sherwood", players, **{"setup": "basic"} if players > 3 else {})
    mattered = {play.id for seed in range(30) for play in match.play(Random(seed)).plays if play.mattered}
    assert mattered == {card.id for card in match.cards}


@pytest.mark.parametrize(("game", "options"), [("camelot", {"variant": "AB"}), ("sherwood", {"villagers": 2})])
def test_tracing_a_game_does_not_change_it(game, options):
    match = match_of(game, 7, **options)
    for seed in range(30):
        told, untold = match.play(Random(seed), Trace([])), match.play(Random(seed))
        assert (told.winner, told.turns, told.flow) == (untold.winner, untold.turns, untold.flow)
