from collections import Counter
from random import Random

import pytest
from referees.staging import builtin, ids, match_of, script, sherwood

from pnp.game.setups import seatings
from pnp.referees.outcome import PlayOptions

SEATINGS = seatings(builtin("sherwood"))
HANDS = "lantern tax_chest purse ale"
COMPANIONS = "alwin robin gisborne {} guard guard"
SIX_HANDS = HANDS + " hound cloak"


def play(referee, seat, *picks):
    """That player draws, plays the card drawn, and picks those players. Returns those whom they could pick."""
    bot, could = referee.bots[seat], []
    bot.choose_item = lambda playable, last_turn: playable[-1]
    bot.pick = lambda word, seats, count: could.extend(sorted(seats)) or list(picks or seats[:count])
    referee.turn(seat)
    return could


def knows(referee):
    """Those who are sure of where the target is."""
    holder = referee.table.hands.index(referee.table.target)
    return [bot.seat for bot in referee.bots if bot.belief.chance(holder) == 1]


def chances(bot):
    return pytest.approx([bot.belief.chance(seat) for seat in range(len(bot.belief.hands))])


@pytest.mark.parametrize("seating", SEATINGS, ids=lambda each: "-".join(map(str, each.scope.values())))
def test_every_set_up(seating):
    players, villagers, companion = seating.players, seating.options["villagers"], seating.options["companion"]
    named = {"three": ["robin"], "basic": ["robin", "alwin"], "companions": ["robin", "alwin", "gisborne", companion]}
    roles = [*named[seating.setup], *["villager"] * villagers]
    match, targets = match_of("sherwood", players, setup=seating.setup, **seating.options), set()
    for seed in range(20):
        table = match.seat(Random(seed)).table
        assert Counter(role.id for role in table.roles) == Counter(roles + ["guard"] * (players - len(roles)))
        assert (len(table.hands), len(table.hands + table.deck)) == (players, 4 * players + 5)
        assert {"gunpowder", "muster_order"} <= set(ids(table.hands).split())
        assert len(table.spare_guards) == villagers
        targets.add(table.target.id)
    assert targets == {"gunpowder", "muster_order", "tax_chest"}


def test_the_usual_set_up_has_companions_from_seven():
    with_gisborne = [n for n in range(3, 11) if "gisborne" in ids(match_of("sherwood", n).seat(Random(0)).table.roles)]
    assert with_gisborne == [7, 8, 9, 10]


def test_any_seat_may_start_or_hold_the_target():
    match = match_of("sherwood", 4)
    games = [match.seat(Random(seed)) for seed in range(1200)]
    holders = [ids(game.table.hands).split().index("gunpowder") for game in games]
    for seats in (holders, [game.first for game in games]):
        assert [seats.count(seat) / len(seats) for seat in range(4)] == pytest.approx([0.25] * 4, abs=0.07)


def test_the_target_does_not_change_the_deal():
    """The Tax Chest is one of 19 items for the two places that are dealt at random, whether it is the target or not."""
    match = match_of("sherwood", 4)
    tables = [match.seat(Random(seed)).table for seed in range(1200)]
    dealt = [table.target in table.hands for table in tables if table.target.id == "tax_chest"]
    assert sum(dealt) / len(dealt) == pytest.approx(2 / 19, abs=0.05)


def test_a_target_in_the_deck_is_drawn_before_night_and_only_its_drawer_knows():
    referee = sherwood("lantern purse ale hound", "helmet tax_chest")
    play(referee, 0)
    referee.bots[1].pick = lambda word, seats, count: []
    referee.turn(1)
    assert (ids(referee.table.hands), knows(referee)) == ("lantern tax_chest ale hound", [1])
    assert chances(referee.bots[2]) == [3 / 7, 3 / 7, 0, 1 / 7]


def test_a_short_game_leaves_out_the_items_of_absent_roles():
    table = match_of("sherwood", 8, PlayOptions(short=True), companion="tuck").seat(Random(0)).table
    assert sorted(item.id for item in table.hands + table.deck if item.mark) == ["abbey_wine", "signet_ring"]


@pytest.mark.parametrize(("companion", "seen"), [("marian", {1: [3]}), ("tuck", {1: [3], 3: [0, 1]}), ("villager", {})])
def test_the_secret_meeting(companion, seen):
    referee = sherwood(SIX_HANDS, roles=COMPANIONS.format(companion))
    referee.meeting()
    learnt = {bot.seat: sorted(set(bot.sides) - {bot.seat}) for bot in referee.bots}
    assert {seat: others for seat, others in learnt.items() if others} == seen


def test_the_target_cannot_be_played():
    referee = sherwood(HANDS, "hound")
    referee.bots[1].choose_item = lambda playable, last_turn: playable[0]
    referee.turn(1)
    assert (ids(referee.table.hands), ids(referee.table.discards)) == (HANDS, "hound")


def test_the_turn_that_empties_the_deck_is_the_last():
    assert sherwood("lantern tax_chest lantern lantern", "lantern " * 6).play().turns == [2, 2, 1, 1]


def test_longbow():
    referee = sherwood(HANDS, "longbow hound cloak")
    assert play(referee, 0, 2) == [0, 1, 2, 3]
    assert (ids(referee.table.hands), ids(referee.table.discards)) == ("lantern tax_chest hound ale", "purse longbow")


def test_a_holder_who_must_discard_the_target_shows_it_and_draws_nothing():
    referee = sherwood(HANDS, "longbow hound")
    play(referee, 0, 1)
    assert (ids(referee.table.hands), ids(referee.table.deck), knows(referee)) == (HANDS, "hound", [0, 1, 2, 3])


def test_gunpowder_draws_in_turn_order_from_its_player():
    referee = sherwood(HANDS, "gunpowder hound cloak shield")
    play(referee, 2, 0, 3)
    assert ids(referee.table.hands) == "cloak tax_chest purse hound"


def test_a_short_deck_leaves_a_hand_empty_at_night():
    referee, choices = sherwood(HANDS, "gunpowder hound"), []
    play(referee, 2, 0, 3)
    assert (ids(referee.table.hands), ids(referee.table.discards)) == (
        "- tax_chest purse hound",
        "ale lantern gunpowder",
    )
    referee.bots[1].steal = lambda seats, advice: choices.extend(seats) or 1
    assert referee.play().flow["empty_hand"]
    assert choices == [1, 2, 3]


def test_muster_order_passes_left():
    referee = sherwood(HANDS, "muster_order")
    play(referee, 0)
    assert (ids(referee.table.hands), knows(referee)) == ("ale lantern tax_chest purse", [1, 2])


@pytest.mark.parametrize(
    ("guard", "after"), [("decree", "ale lantern purse tax_chest"), ("shield", "ale lantern tax_chest purse")]
)
def test_muster_order_skips_only_the_decree(guard, after):
    referee = sherwood(HANDS, f"{guard} muster_order")
    play(referee, 2)
    play(referee, 3)
    assert ids(referee.table.hands) == after


@pytest.mark.parametrize(("deck", "after"), [("ale hound cloak", "cloak ale hound"), ("ale", "ale"), ("", "")])
def test_peek_reorders_as_much_as_there_is(deck, after):
    referee = sherwood("lantern gunpowder purse ale", f"tax_chest {deck}", target="gunpowder", tax_chest={"peek": 2})
    referee.bots[0].reorder = lambda top: top[::-1]
    play(referee, 0)
    assert ids(referee.table.deck) == after


PICKING = ["lantern", "purse", "cloak", "hound", "ale", "watchword", "abbey_wine", "ribbon", "signet_ring"]


@pytest.mark.parametrize("item", ["longbow", "gunpowder", *PICKING])
@pytest.mark.parametrize("guard", ["helmet", "armour", "shield", "decree"])
def test_what_a_protection_guards_against(guard, item):
    referee = sherwood(
        f"{SIX_HANDS} ale", f"{guard} {item} ale ale", roles="alwin robin guard villager tuck marian gisborne"
    )
    play(referee, 2)
    assert (2 in play(referee, 3)) == (guard != "decree" and item in PICKING)


def test_a_protection_stays_until_its_players_next_turn_or_the_night():
    referee = sherwood(HANDS, "helmet shield lantern longbow ale")
    play(referee, 0)
    play(referee, 1)
    assert referee.table.discards == []
    play(referee, 0)
    assert (ids(referee.table.discards), play(referee, 2, 0)) == ("helmet lantern", [0, 2, 3])
    referee.theft()
    assert referee.table.discards[-1].id == "shield"


def test_with_everyone_else_protected_a_player_does_what_they_can():
    for item, after in [("gunpowder", "lantern tax_chest hound"), ("cloak", "lantern tax_chest purse")]:
        referee = sherwood("lantern tax_chest purse", f"decree decree {item} hound", roles="robin guard guard")
        for seat in range(3):
            play(referee, seat)
        assert ids(referee.table.hands) == after


def test_lantern_shows_one_player_one_hand():
    referee = sherwood(HANDS, "lantern lantern")
    assert play(referee, 1, 2) == [0, 2, 3]
    assert knows(referee) == [1]
    play(referee, 3, 1)
    assert knows(referee) == [1, 3]


def test_ale_shows_both_hands():
    referee = sherwood(HANDS, "ale")
    assert play(referee, 1, 2) == [0, 2, 3]
    assert knows(referee) == [1, 2]


def test_an_open_swap():
    referee = sherwood(HANDS, "purse", purse={"swap": "self"})
    assert play(referee, 0, 1) == [1, 2, 3]
    assert ids(referee.table.hands) == "tax_chest lantern purse ale"


@pytest.mark.parametrize(("swaps", "after"), [(True, "tax_chest lantern purse ale"), (False, HANDS)])
def test_only_the_two_know_whether_the_purse_was_a_feint(swaps, after):
    referee = sherwood(HANDS, "longbow purse")
    play(referee, 3, 1)
    script(referee.bots[0], takes=swaps)
    assert play(referee, 0, 1) == [1, 2, 3]
    assert (ids(referee.table.hands), knows(referee)) == (after, [0, 1])
    assert chances(referee.bots[2]) == [0.5, 0.5, 0, 0]


def test_the_cloak_mixes_three_items_in_any_order_and_nobody_sees():
    orders = set()
    for seed in range(40):
        referee = sherwood(HANDS, "longbow cloak")
        referee.table.rng = Random(seed)
        play(referee, 3, 1)
        assert play(referee, 0, 0, 1, 2) == [0, 1, 2, 3]
        assert all(chances(bot) == [1 / 3, 1 / 3, 1 / 3, 0] for bot in referee.bots)
        orders.add(ids(referee.table.hands))
    assert len(orders) == 6 and all(order.endswith(" ale") for order in orders)


def test_a_mixed_item_is_picked_up_on_its_holders_turn_or_when_they_are_picked():
    referee = sherwood(HANDS, "cloak helmet lantern")
    play(referee, 3, 0, 1, 2)
    play(referee, 0)
    play(referee, 3, 1)
    assert [bot.belief.chance(bot.seat) in (0, 1) for bot in referee.bots[:3]] == [True, True, False]


def test_the_lords_side_mixes_the_target_and_keeps_open_searches_off_it():
    referee = sherwood(HANDS, "longbow")
    play(referee, 2, 1)
    guard, robin = referee.bots[3], referee.bots[1]
    for _ in range(20):
        assert guard.pick("mix", range(4), 2) == [1, 3]
        assert 1 not in guard.pick("discard", range(4), 2) + robin.pick("mix", range(4), 3)


@pytest.mark.parametrize(("seat", "best"), [(0, "cloak"), (1, "lantern")])
def test_a_bot_saves_its_best_item_for_its_last_turn(seat, best):
    referee = sherwood("cloak lantern tax_chest ale")
    early, last = (referee.bots[seat].choose_item(referee.table.hands[:2], last_turn) for last_turn in (False, True))
    assert last.id == best != early.id


def test_an_open_swap_of_two_others():
    referee = sherwood(HANDS, "cloak", cloak={"swap": "others"})
    assert play(referee, 0, 1, 3) == [1, 2, 3]
    assert (ids(referee.table.hands), knows(referee)) == ("lantern ale purse tax_chest", [1, 3])


@pytest.mark.parametrize(
    ("named", "asked", "answer", "sure"),
    [
        ("tax_chest", 1, "Yes", [0, 1, 2, 3]),
        ("tax_chest", 2, "No", [1]),
        ("purse", 2, "Yes", [1]),
        ("ale", 1, "No", [1]),
    ],
)
def test_hound_gets_a_true_answer_and_no_more(named, asked, answer, sure):
    referee = sherwood(HANDS, "hound")
    script(referee.bots[0], name_item=named)
    play(referee, 0, asked)
    assert referee.trace.lines[-1].endswith(f"? {answer}.")
    assert knows(referee) == sure


@pytest.mark.parametrize(("item", "role"), [("abbey_wine", "tuck"), ("ribbon", "marian"), ("signet_ring", "gisborne")])
def test_an_item_that_singles_out_a_role(item, role):
    referee = sherwood(HANDS, f"{item} {item}", roles=f"alwin robin {role} guard")
    play(referee, 0, 1)
    assert referee.table.public.shown == {}
    play(referee, 0, 2)
    assert referee.table.public.shown == {2: role}


@pytest.mark.parametrize(("seat", "other"), [(0, 3), (3, 2)])
def test_differing_colours_conscript_a_villager(seat, other):
    referee = sherwood(HANDS, "watchword watchword", roles="alwin robin guard villager")
    play(referee, seat, other)
    assert (ids(referee.table.roles), ids(referee.table.discarded_roles)) == ("alwin robin guard guard", "villager")
    assert referee.bots[3].side == "lord"
    play(referee, 0, 2)  # no Villager is left, so it forces a discard
    assert ids(referee.table.discards) == "watchword purse watchword"


@pytest.mark.parametrize(
    ("seat", "other", "learnt"), [(1, 3, "robin"), (2, 3, "robin"), (0, 1, "robin"), (1, 0, "lord")]
)
def test_any_other_check_only_tells_the_two(seat, other, learnt):
    referee = sherwood(HANDS, "watchword", roles="alwin robin villager villager")
    play(referee, seat, other)
    assert referee.table.discarded_roles == []
    assert referee.bots[seat].sides[other] == learnt
    assert [bot.seat for bot in referee.bots if len(bot.sides) > 1] == sorted([seat, other])


@pytest.mark.parametrize(
    ("item", "discarded"), [("watchword", 1), ("abbey_wine", 2), ("ribbon", 2), ("signet_ring", 0)]
)
def test_a_marked_item_does_something_else_without_its_role(item, discarded):
    referee = sherwood("lantern purse ale tax_chest", f"{item} hound hound")
    play(referee, 0)
    assert (len(referee.table.discards) - 1, referee.plays[0].mattered) == (discarded, True)
    assert all(len(bot.sides) == 1 for bot in referee.bots)


def test_a_plain_check_does_nothing_without_a_villager():
    referee = sherwood(HANDS, "watchword", watchword={"check": "faction"})
    assert (play(referee, 0), referee.plays[0].mattered) == ([], False)


@pytest.mark.parametrize(("marian", "robin", "found"), [(1, 0, True), (3, 1, True), (0, 2, False)])
def test_either_marian_or_robin_may_find_the_target(marian, robin, found):
    referee, choices = sherwood(SIX_HANDS, roles=COMPANIONS.format("marian")), []
    script(referee.bots[3], steal=marian)
    referee.bots[1].steal = lambda seats, advice: choices.extend(seats) or robin
    assert referee.theft() is found
    assert choices == [seat for seat in range(6) if seat != marian]


def test_the_lords_side_loses_when_marian_finds_the_target_and_robin_misses():
    referee = sherwood(SIX_HANDS, roles=COMPANIONS.format("marian"))
    script(referee.bots[3], steal=1)
    script(referee.bots[0], suspect=2)
    assert referee.play().winner == "robin"
    texts = {card.id: card.text["en"] for card in builtin("sherwood").cards}
    assert all("if the target is not found, or Robin is caught" in texts[role] for role in ("alwin", "guard"))


def test_tuck_advises_and_only_robin_turns_an_item():
    referee = sherwood("lantern purse ale tax_chest hound cloak", roles=COMPANIONS.format("tuck"))
    assert referee.theft()  # only Tuck, who holds it, knows where it is
    script(referee.bots[1], steal=0)
    assert not referee.theft()


@pytest.mark.parametrize(
    ("stolen", "picks", "shows", "winner"),
    [
        (0, [], True, "lord"),
        (1, [1], True, "lord"),
        (1, [2], True, "robin"),
        (1, [4], False, "robin"),
        (1, [4, 1], True, "lord"),
        (1, [3, 5], True, "robin"),
    ],
)
def test_alwins_pick_and_gisbornes_second_try(stolen, picks, shows, winner):
    referee, choices = sherwood(SIX_HANDS, roles=COMPANIONS.format("tuck")), []
    script(referee.bots[1], steal=stolen)
    script(referee.bots[2], second_try=shows)
    referee.bots[0].suspect = lambda seats: choices.append(list(seats)) or picks[len(choices) - 1]
    assert referee.play().winner == winner
    assert choices == [[1, 2, 3, 4, 5], [seat for seat in (1, 3, 4, 5) if seat not in picks[:1]]][: len(picks)]


def test_without_gisborne_alwin_has_one_pick():
    referee = sherwood(HANDS)
    script(referee.bots[0], suspect=2)
    assert referee.play().winner == "robin"


@pytest.mark.parametrize(
    ("rounds", "winner"), [([(1, 0, 0)], "lord"), ([(1, 0, 1)], "robin"), ([(1, 2, 0), (2, 0, 1), (2, 0, 0)], "lord")]
)
def test_three_players_point_until_two_agree(rounds, winner):
    referee = sherwood("tax_chest lantern purse", roles="robin guard guard")
    for bot, fingers in zip(referee.bots, zip(*rounds, strict=True), strict=True):
        bot.suspect = lambda seats, left=list(fingers): seats[seats.index(left.pop(0))]
    assert referee.play().winner == winner
    assert sum("they point" in line for line in referee.trace.lines) == len(rounds)
