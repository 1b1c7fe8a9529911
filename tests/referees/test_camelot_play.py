from collections import Counter
from random import Random

import pytest
from referees.staging import camelot, ids, match_of, script

from pnp.referees.camelot.bots import LISTEN, QUEST, Action

ELEVEN = "grail_2 grail_4 grail_5"


def swords(referee):
    return referee.public.white, referee.public.black


def take(referee, seat, action):
    script(referee.bots[seat], action=action)
    referee.turn(seat)


def offered(referee, seat):
    """Whether that player may go on a quest, whom they may accuse, and whose identity they may see. They listen."""
    seen = []
    referee.bots[seat].action = lambda quest, accuse, see: seen.append((quest, list(accuse), list(see))) or LISTEN
    referee.turn(seat)
    return seen[0]


def remembered(bot):
    return {quest: values for quest, values in bot.recall().values.items() if values}


@pytest.mark.parametrize(("players", "loyal", "traitors"), [*((n, n + 1, 1) for n in range(2, 7)), (7, 7, 2)])
def test_set_up(players, loyal, traitors):
    table = match_of("camelot", players).seat(Random(0)).table
    assert (len(table.identities), len(table.spare_identities)) == (players, 2)
    sides = Counter(card.side for card in table.identities + table.spare_identities)
    assert sides == {"loyal": loyal, "traitor": traitors}
    kinds = Counter(card.kind for card in table.deck)
    assert kinds == {"ordinary": 45, "morgan": 6, "merlin": 7, "mordred": 1, "vivien": 1}
    assert table.spare_morgans == table.knights == []


def test_the_variants_set_out_their_cards():
    table = match_of("camelot", 4, variant="AB").seat(Random(0)).table
    assert (len(table.deck), len(table.spare_morgans), len(table.knights)) == (60, 4, 9)


def test_a_solo_player_is_loyal_and_cannot_accuse():
    table = match_of("camelot", 1).seat(Random(0)).table
    assert (ids(table.identities), table.spare_identities) == ("loyal", [])
    referee = camelot("picts_2", "vivien", seats="loyal", spare="", swords=(2, 2))
    assert not referee.plays[0].mattered
    assert offered(referee, 0) == (False, [], [])


@pytest.mark.parametrize(("pile", "allowed"), [("", False), ("picts_2 mordred", False), ("mordred picts_2", True)])
def test_a_quest_needs_an_ordinary_rumor_on_top(pile, allowed):
    assert offered(camelot("picts_3", pile), 1)[0] is allowed


def test_a_quest_discards_the_pile_and_an_empty_deck_is_remade():
    referee = camelot("picts_2", ELEVEN)
    take(referee, 1, QUEST)
    assert (swords(referee), referee.table.pile, ids(referee.table.discards)) == ((3, 0), [], ELEVEN)
    referee.listen(2)
    referee.listen(0)
    assert (len(referee.table.pile), len(referee.table.deck), referee.table.discards) == (2, 2, [])


def test_with_every_rumor_on_the_pile_the_player_must_go():
    referee = camelot("", f"{ELEVEN} mordred")
    take(referee, 0, LISTEN)
    assert swords(referee) == (3, 0)


def test_accusing_needs_four_swords_and_is_once_a_game():
    assert offered(camelot("picts_2", swords=(2, 1)), 0)[1] == []
    referee = camelot("picts_2 picts_3 picts_4", swords=(2, 2))
    assert offered(referee, 0)[1] == [1, 2]
    take(referee, 0, Action("accuse", 1))
    assert swords(referee) == (2, 3)
    assert offered(referee, 0)[1] == []
    assert offered(referee, 2)[1] == [0, 1]


def test_an_unmasked_traitor_brings_a_white_sword_and_is_not_accused_again():
    referee = camelot("picts_2 picts_3 picts_4", swords=(2, 2))
    take(referee, 0, Action("accuse", 2))
    assert (swords(referee), referee.public.unmasked) == ((3, 2), {2})
    assert offered(referee, 1)[1] == [0]
    assert offered(referee, 2)[1] == [0, 1]


@pytest.mark.parametrize("pile", ["", "morgan_1"])
def test_an_unmasked_traitor_draws_two(pile):
    referee = camelot("picts_2 grail_5 dragon_3", pile)
    referee.show(2)
    referee.bots[2].keep = lambda drawn: drawn[1]
    script(referee.bots[2], claim=referee.pieces("saxons_4")[0])
    referee.listen(2)
    table = referee.table
    assert (table.pile[-1].id, ids(table.discards), ids(table.deck)) == ("grail_5", "picts_2", "dragon_3")
    assert remembered(referee.bots[0]) == ({"saxons": [4]} if pile else {"grail": [5]})


@pytest.mark.parametrize("morgan", [f"morgan_{n}" for n in range(1, 9)])
def test_a_morgan_silences_until_a_merlin_or_a_quest(morgan):
    assert camelot("", f"{morgan} mordred picts_2").public.silent
    assert not camelot("", f"{morgan} merlin_5").public.silent
    referee = camelot("picts_3", f"{morgan} picts_2")
    take(referee, 1, QUEST)
    assert not referee.public.silent


def test_morgan_1_hides_ordinary_rumors_and_the_true_top_card_names_the_quest():
    referee = camelot("mordred grail_5 picts_2", "grail_2 grail_4 morgan_1")
    script(referee.bots[2], claim=referee.pieces("picts_3")[0])
    referee.listen(2)
    referee.listen(2)
    assert remembered(referee.bots[0]) == {"grail": [2, 4], "picts": [3]}
    assert remembered(referee.bots[2]) == {"grail": [2, 4, 5]}
    assert "add_count" in referee.bots[0].recall().words
    take(referee, 0, QUEST)
    assert swords(referee) == (3, 0)


def test_morgan_1_and_2_outlive_the_pile_until_a_merlin():
    referee = camelot("merlin_5", "morgan_1 morgan_2 picts_2")
    assert referee.public.silent
    take(referee, 1, QUEST)
    assert set(referee.public.listening) == {"face_down", "count_aloud"}
    assert (ids(referee.table.reminders), ids(referee.table.discards)) == ("morgan_1 morgan_2", "picts_2")
    referee.listen(2)
    assert (referee.public.listening, ids(referee.table.discards)) == ({}, "picts_2 morgan_1 morgan_2")


def test_under_morgan_1_a_listener_may_say_nothing():
    referee = camelot("grail_5 picts_2", "grail_2 grail_4 morgan_1")
    script(referee.bots[2], claim=None)
    referee.listen(2)
    assert remembered(referee.bots[0]) == {"grail": [2, 4]}
    assert referee.bots[0].action(True, [], []) == LISTEN
    take(referee, 0, QUEST)
    assert swords(referee) == (3, 0)


def test_other_morgans_go_with_their_pile():
    referee = camelot(ELEVEN + " picts_3", "morgan_5 merlin_4 picts_2")
    take(referee, 1, QUEST)
    for seat in range(3):
        referee.listen(seat)
    take(referee, 0, QUEST)
    assert swords(referee) == (3, 1)


def test_morgan_7_wins_for_the_traitors_at_once():
    referee = camelot("picts_2", f"morgan_7 grail_3 {ELEVEN}", swords=(6, 0))
    take(referee, 0, QUEST)
    assert referee.winner == "traitor"


def test_merlin_4_takes_the_quest_that_was_chosen_when_it_was_drawn():
    referee = camelot(f"merlin_4 grail_4 {ELEVEN} picts_2")
    script(referee.bots[0], mark="grail")
    for _ in range(5):
        referee.listen(0)
    take(referee, 1, QUEST)
    assert swords(referee) == (0, 1)  # 15 without its 5


@pytest.mark.parametrize("pile", ["grail_3 grail_5", "grail_4 grail_4 grail_5"])
def test_merlin_6s_number_is_chosen_once_the_quest_is_added_up(pile):
    """Only 3 saves the first pile and only 0 the second, and the player remembers neither."""
    referee = camelot("merlin_6 picts_3", pile)
    referee.bots[1].clear()
    script(referee.bots[1], choose_quest="grail")
    take(referee, 1, LISTEN)
    assert swords(referee) == (3, 0)


def test_merlin_6_starts_a_quest_that_arthur_cannot_stop():
    referee = camelot("merlin_6 picts_3", "grail_4 grail_5 picts_2", knights={2: "arthur"})
    script(referee.bots[2], forbids=True)
    script(referee.bots[1], choose_quest="grail")
    take(referee, 1, LISTEN)
    assert (swords(referee), referee.table.pile, ids(referee.table.hands[2])) == ((3, 0), [], "arthur")


@pytest.mark.parametrize(
    ("swaps", "after"),
    [((True, True), "traitor traitor"), ((True, False), "traitor loyal"), ((False,) * 2, "loyal loyal")],
)
def test_vivien_offers_the_spare_identities(swaps, after):
    referee = camelot("vivien", seats="loyal loyal loyal", spare="traitor traitor")
    script(referee.bots[0], partner=2, swaps=swaps[0])
    script(referee.bots[2], swaps=swaps[1])
    referee.listen(0)
    table = referee.table
    assert ids(table.identities[::2]) == after
    assert ids(table.spare_identities).count("loyal") == sum(swaps)
    assert [bot.loyal for bot in referee.bots] == [card.side == "loyal" for card in table.identities]


def test_vivien_passes_over_the_unmasked():
    for seats, drawer, expected in [
        ("loyal loyal traitor", 0, [[1]]),
        ("loyal loyal traitor", 2, []),
        ("loyal traitor", 0, []),
    ]:
        referee, asked = camelot("vivien", seats=seats), []
        referee.show(len(referee.bots) - 1)
        referee.bots[drawer].partner = lambda seats, asked=asked: asked.append(seats) or seats[0]
        referee.listen(drawer)
        assert asked == expected


@pytest.mark.parametrize(
    ("seats", "before", "after", "winner"),
    [
        ("loyal loyal", (7, 6), (7, 6), "loyal"),
        ("loyal loyal", (7, 7), (7, 7), "traitor"),
        ("loyal loyal", (3, 7), (3, 7), "traitor"),
        ("loyal traitor", (8, 3), (7, 4), "loyal"),
        ("loyal traitor", (8, 6), (7, 7), "traitor"),
        ("loyal traitor", (7, 6), (6, 7), "traitor"),
        ("loyal traitor", (7, 3), (6, 4), None),
        ("loyal traitor", (0, 7), (0, 7), "traitor"),
        ("traitor traitor", (9, 0), (7, 2), "loyal"),
        ("loyal loyal", (12, 11), (12, 11), "loyal"),
    ],
)
def test_the_end(seats, before, after, winner):
    referee = camelot(seats=seats, swords=before)
    referee.end(0)
    assert (swords(referee), referee.winner) == (after, winner)


def test_the_last_pile_is_scored_with_no_main_quest():
    referee = camelot("picts_2", f"dragon_2 dragon_3 dragon_4 dragon_5 {ELEVEN}", swords=(6, 5))
    take(referee, 0, Action("accuse", 2))
    assert (swords(referee), referee.winner) == ((7, 7), "traitor")


def test_when_play_goes_on_a_traitor_turns_no_second_sword():
    referee = camelot("picts_2", swords=(7, 0))
    referee.end(0)
    assert (swords(referee), referee.public.unmasked) == ((6, 1), {2})
    referee.public.white = 7
    referee.end(0)
    assert (swords(referee), referee.winner) == ((7, 1), "loyal")


@pytest.mark.parametrize(("pile", "willing", "added"), [(ELEVEN, True, 1), (ELEVEN, False, 0), ("picts_2", True, 0)])
def test_variant_a_may_add_a_morgan_after_a_success(pile, willing, added):
    referee = camelot("picts_3", pile)
    referee.table.spare_morgans = referee.pieces("morgan_3 morgan_6")
    script(referee.bots[1], adds_morgan=willing)
    take(referee, 1, QUEST)
    assert (len(referee.table.deck), len(referee.table.spare_morgans)) == (1 + added, 2 - added)


@pytest.mark.parametrize(("pile", "drawn"), [("picts_2", 1), (f"picts_2 picts_3 picts_4 picts_5 {ELEVEN}", 0)])
def test_variant_b_gives_a_knight_for_a_failed_main_quest(pile, drawn):
    referee = camelot("picts_3", pile)
    referee.table.knights = referee.pieces("gawain")
    script(referee.bots[1], adds_rumor=True)
    take(referee, 1, QUEST)
    assert len(referee.table.hands.get(1, [])) == drawn


def test_arthur_makes_a_player_listen():
    referee = camelot("picts_2", ELEVEN, knights={2: "arthur"})
    script(referee.bots[2], forbids=True)
    take(referee, 0, QUEST)
    table = referee.table
    assert (swords(referee), len(table.pile), table.hands[2], ids(table.spent_knights)) == ((0, 0), 4, [], "arthur")


def test_tristan_sees_the_deck_in_order_and_still_acts():
    referee, seen = camelot("picts_2 dragon_3 grail_4", knights={1: "tristan"}), []
    script(referee.bots[1], reads_deck=True)
    referee.bots[1].read_deck = seen.extend
    take(referee, 1, LISTEN)
    assert (ids(seen), ids(referee.table.deck)) == ("grail_4 dragon_3 picts_2", "grail_4 dragon_3")


@pytest.mark.parametrize(
    ("deck", "pile", "after"),
    [
        ("picts_2 grail_2 dragon_3", "grail_4 grail_5", (3, 0)),
        ("picts_2 merlin_2 dragon_3", "grail_3 grail_4 grail_4 grail_5", (3, 0)),
        ("picts_2 merlin_4 dragon_3", "grail_3 grail_4 grail_4 grail_5", (3, 0)),
        ("picts_2 merlin_6 dragon_3", "grail_4 grail_5", (3, 0)),
        ("morgan_4 morgan_4 morgan_6", "grail_2 grail_3 grail_5", (0, 1)),
        ("morgan_4 picts_2 morgan_6", "grail_2 grail_3 grail_5", (0, 1)),
    ],
)
def test_gawain_adds_one_of_three_rumors_but_no_morgan(deck, pile, after):
    referee = camelot(f"{deck} saxons_2", pile, knights={1: "gawain"})
    script(referee.bots[1], adds_rumor=True)
    take(referee, 0, QUEST)
    assert (swords(referee), referee.flow["quests"]) == (after, 1)
    assert sorted(ids(referee.table.discards).split()) == sorted(f"{deck} {pile}".split())


def test_gawain_cannot_be_played_at_the_final_scoring():
    pile = "grail_3 grail_4 grail_4 grail_5"
    referee = camelot("merlin_2 picts_2 picts_3", pile, seats="loyal loyal", swords=(7, 5), knights={1: "gawain"})
    script(referee.bots[1], adds_rumor=True)
    referee.end(0)
    assert (swords(referee), referee.winner, ids(referee.table.hands[1])) == ((7, 8), "traitor", "gawain")


def test_galahad_shows_an_identity_to_one_player_in_place_of_an_action():
    referee = camelot("picts_2 picts_3", knights={0: "galahad"})
    assert offered(referee, 0)[2] == [1, 2]
    take(referee, 0, Action("see", 2))
    assert (referee.bots[0].sides.get(2), referee.bots[1].sides.get(2)) == ("traitor", None)
    assert (len(referee.table.pile), referee.public.unmasked, referee.table.hands[0]) == (1, set(), [])


@pytest.mark.parametrize(("accused", "after"), [(2, (4, 2)), (1, (2, 4))])
def test_percival_doubles_an_accusation(accused, after):
    referee = camelot("picts_2", swords=(2, 2), knights={1: "percival"})
    script(referee.bots[1], doubles_accusation=True)
    take(referee, 0, Action("accuse", accused))
    assert swords(referee) == after


def test_percival_is_played_before_the_identity_is_shown():
    referee, known = camelot("picts_2", swords=(2, 2), knights={1: "percival"}), []
    bot = referee.bots[1]
    bot.doubles_accusation = lambda accused: known.append(accused in bot.sides)
    take(referee, 0, Action("accuse", 2))
    assert (known, bot.sides[2]) == ([False], "traitor")


def test_percival_doubles_one_hidden_traitor():
    referee = camelot(seats="loyal traitor traitor", swords=(8, 4), knights={2: "percival"})
    script(referee.bots[2], doubles_traitor=True)
    referee.end(0)
    assert swords(referee) == (5, 7)


def test_a_card_has_had_an_effect_only_if_it_changed_the_swords():
    referee = camelot("picts_3", "mordred morgan_5 morgan_3 dragon_2 " + ELEVEN)
    take(referee, 1, QUEST)
    assert [play.id for play in referee.plays if not play.mattered] == ["mordred", "dragon_2"]


@pytest.mark.parametrize(("pile", "rate"), [("", 0.2), ("morgan_2", 0.4)])
def test_a_bot_forgets_covered_rumors_at_the_stated_rate(pile, rate):
    referee = camelot("", f"{pile} {'picts_2 ' * 2000} grail_5")
    bot = referee.bots[1]
    bot.forget = 0.2
    assert len(remembered(bot)["picts"]) == pytest.approx(2000 * (1 - rate), abs=60)
    assert remembered(bot)["grail"] == [5]
