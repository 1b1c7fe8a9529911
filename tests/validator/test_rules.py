"""Composition against the rules: the built-in games, extensions of them, and a designer's own rules."""

from collections import Counter

import pytest
from support import copy_game, write

import pnp
from pnp.core.diagnostics import Report
from pnp.game.load import load_game
from pnp.game.setups import Dealer, seatings

CARDS = "cards:\n- {name: A, kind: x, copies: 2}\n- {name: B, kind: y}\nrules:\n"


def dealt(name, pile, field):
    """For each set-up, how many cards with each value go to that pile."""
    game = load_game(name, Report())
    for seating in seatings(game):
        takes = [taken for taken in Dealer(game).deal(seating) if taken.pile == pile]
        yield seating, Counter(c.fields[field] for taken in takes for c, n in taken.cards.items() for _ in range(n))


def test_camelots_identities():
    found = {
        seating.players: (sides["loyal"], sides["traitor"]) for seating, sides in dealt("camelot", "identities", "side")
    }
    assert found == {1: (0, 0), 2: (3, 1), 3: (4, 1), 4: (5, 1), 5: (6, 1), 6: (7, 1), 7: (7, 2)}


def test_camelots_deck_of_60():
    for _, kinds in dealt("camelot", "rumor_deck", "kind"):
        assert kinds == {"ordinary": 45, "mordred": 1, "vivien": 1, "morgan": 6, "merlin": 7}


def test_sherwoods_roles():
    counts = {}
    for (setup, players, options), roles in dealt("sherwood", "roles", "role"):
        counts.setdefault(setup, set()).add(players)
        named = {"three": [], "basic": ["alwin"], "companions": ["alwin", "gisborne", options["companion"]]}[setup]
        named += ["robin", *["villager"] * options["villagers"]]
        assert roles == Counter(named + ["guard"] * (players - len(named)))
    assert counts == {"three": {3}, "basic": {4, 5, 6, 9, 10}, "companions": {6, 7, 8, 9, 10}}


@pytest.mark.parametrize(
    ("game", "first", "cards"),
    [("camelot", 1, [73, 77, 78, 79, 80, 81, 82]), ("sherwood", 3, [23, 34, 39, 47, 50, 55, 62, 67])],
)
def test_the_cards_that_each_count_can_use(game, first, cards):
    counts = range(first, first + len(cards))
    assert [len(pnp.list_cards(game, pnp.Choice(players=players)).cards) for players in counts] == cards


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("camelot", "add: [{id: fog, like: morgan_5, copies: 5}, {id: mist, like: merlin_1}]"),
        ("camelot", "remove: [morgan_1, morgan_4]"),
        ("camelot", "change: {vivien: {name: The Lady}, morgan_4: {copies: 1}}"),
        ("camelot", "change: {traitor: {copies: 3}}\nrules: {play: {traitors: {count: 3}}}"),
        ("camelot", "change: {traitor: {copies: 3}}\nrules: {play: {traitors: off}, box: {swords: off}}"),
        ("sherwood", "add: [{id: horn, like: lantern}]\nremove: [hound]"),
        ("sherwood", "change: {guard: {copies: 4}}\nrules: {players: 3-6}"),
    ],
)
def test_an_extension_is_not_held_to_the_retail_box(counted, game, change):
    assert counted(f"extends: {game}\n{change}") == []


@pytest.mark.parametrize(
    ("game", "change", "line", "rule"),
    [
        ("camelot", "remove:\n- morgan_1\n- morgan_2\n- morgan_4", 5, "at least six Morgans, since six are drawn"),
        ("camelot", "remove: [morgan_4, morgan_1]\nchange:\n  morgan_2: {copies: 0}\n  morgan_3: {name: X}", 4, "six"),
        ("camelot", "change:\n  traitor:\n    name: Spy\n    copies: 3", 5, "exactly two Traitors"),
        ("camelot", "add:\n- id: spy\n  like: traitor\nchange: {traitor: {name: X}}", 3, "exactly two Traitors"),
        ("camelot", "change:\n  loyal:\n    name: X\n    side: traitor", 5, "exactly two Traitors"),
        ("camelot", "change:\n  loyal:\n    name: X\n    copies: 6", 5, "seven use 7"),
        ("camelot", "change:\n  picts_5:\n    name: X\n    value: 6", 5, "nine values"),
        ("camelot", "remove: [picts_5]", 2, "nine values"),
        ("camelot", "remove: [vivien]", 2, "a deck of 60"),
        ("sherwood", "remove: [robin]", 2, "exactly one Robin"),
        ("sherwood", "add: [{id: twin, like: robin}]", 2, "exactly one Robin"),
        ("sherwood", "remove: [marian]", 2, "Marian or Tuck"),
        ("sherwood", "change:\n  marian:\n    name: X\n    side: lord", 5, "on Robin’s"),
        ("sherwood", "change: {guard: {copies: 7}}", 2, "Guard"),
        ("sherwood", "remove:\n- gunpowder\n- hound", 3, "exactly once"),
        ("sherwood", "change:\n  tax_chest:\n    name: X\n    min_players: 5", 5, "exactly once"),
        ("sherwood", "add: [{id: t, like: target_gunpowder, item: lantern}]", 2, "exactly once"),
        ("sherwood", "add: [{id: t, like: target_gunpowder, item: lanturn}]", 2, "exactly once"),
        ("sherwood", "remove: [lantern, longbow, purse, cloak, hound, ale]", 2, "at least one turn"),
        ("sherwood", "remove: [check_lord]", 2, "faction check"),
    ],
)
def test_an_extension_is_held_to_what_play_needs(counted, game, change, line, rule):
    [error] = counted(write("mine.yaml", f"extends: {game}\n{change}"))
    assert (error.severity, error.at.file.name, error.at.line) == ("error", "mine.yaml", line)
    assert rule in error.message.partition("The rule: “")[2]


def test_the_hint_for_turning_a_rule_off_works(counted):
    text = "extends: camelot\nremove: [vivien]\n"
    assert counted(text + counted(text)[0].hint.split("`")[1]) == []


def test_player_counts(counted):
    text = "extends: sherwood\nchange: {guard: {copies: 5}}"
    assert "with 9–10 players" in counted(text).words
    assert counted(text, players=8) == []
    assert counted(text, players=11).codes == ["players"]


@pytest.mark.parametrize(
    ("change", "code", "advice"),
    [
        ("add: [{name: X}]", "missing-key", "`like:`"),
        ("add: [{name: X, deck: rumour}]", "unknown-deck", "did you mean `rumor`?"),
        ("add: [{name: X, deck: rumor, kind: morgna}]", "near-miss", "did you mean `morgan`?"),
        ("add: [{id: vivien, like: vivien}]", "duplicate-id", "of rumors.yaml"),
        ("remove: [traiter]\nadd: [{id: spy, like: traitor, copies: 2}]", "unknown-card", "did you mean `traitor`?"),
        ("change: {morgan_4: {copies: 5}}", "per-copy", "lists 3"),
        ("rules: {play: {traitor: {count: 3}}}", "unknown-key", "did you mean `traitors`?"),
    ],
)
def test_slips_in_an_extension(counted, change, code, advice):
    got = counted(f"extends: camelot\n{change}")
    assert got.lines == [(code, 2)]
    assert advice in got.words


def test_a_word_where_the_rules_need_a_number_is_the_cards_fault(counted):
    got = counted("extends: sherwood\nadd: [{id: horn, like: lantern, min_players: five}]")
    assert got.places == [("wrong-type", "game.yaml:2")]


@pytest.mark.parametrize(
    "other", ["icons: nowhere", "size: pocker", "nmae: X", "remove: [viven]", "add: [{id: fog, like: morgan_55}]"]
)
def test_another_error_does_not_switch_the_rules_off(counted, other):
    got = counted(f"extends: camelot\n{other}\nchange: {{traitor: {{copies: 3}}}}")
    assert ([line for _, line in got.lines], got.codes[1]) == ([2, 3], "play-count")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("copies: 3", "copies: three", "wrong-type"),
        ("id: tristan", "id: arthur", "duplicate-id"),
        ("- id: galahad", "- id: [galahad", "yaml-syntax"),
    ],
)
def test_a_card_that_cannot_be_read_is_not_missed_as_well(counted, old, new, code):
    folder = copy_game("camelot")
    for name, edit in (("knights.yaml", (old, new)), ("identities.yaml", ("copies: 7", "copies: 8"))):
        write(folder / name, (folder / name).read_text(encoding="utf-8").replace(*edit))
    assert [(each.code, each.at.file.stem) for each in counted(folder)] == [
        ("box-count", "identities"),
        (code, "knights"),
    ]


def test_two_faults_under_one_rule_are_two_errors(counted):
    folder = copy_game("camelot")
    text = (folder / "knights.yaml").read_text(encoding="utf-8")
    write(folder / "knights.yaml", text.replace("copies: 2", "copies: 1"))
    assert counted(folder).codes == ["box-count", "box-count"]


@pytest.mark.parametrize(
    ("rules", "code", "advice"),
    [
        ("box: {a: {rule: Four., count: 4}}", "box-count", "there are 3 cards, and there must be exactly 4"),
        ("play: {a: {rule: Few., cards: {kind: x}, at_most: 1}}", "play-count", "take 1 away"),
        ("{players: 2-4, piles: {hand: {rule: One., take: [{count: players}]}}}", "setup-count", "with 4 players"),
        ("box: {a: {count: 3}}", "missing-key", "no `rule`"),
        ("box: {a: {rule: R}}", "missing-key", "`at_least`"),
        ("box: {a: {rul: R, count: 3}}", "unknown-key", "did you mean `rule`?"),
        ("box: {a: {rule: R, card: {kind: x}, count: 2}}", "unknown-key", "did you mean `cards`?"),
        ("box: {a: {rule: R, cards: {knd: x}, at_most: 2}}", "unknown-field", "did you mean `kind`?"),
        ("box: {a: {rule: R, cards: {kind: z}, at_most: 2}}", "near-miss", "no card has the kind `z`"),
        ("box: {a: {rule: R, where: kind = 'x', count: 2}}", "expression", "`==`"),
        ("box: {a: {rule: R, where: kind == x, count: 2}}", "unknown-field", "in quotes"),
        ("piles: {hand: {rule: R, take: [{count: 1}]}}", "missing-key", "how many can play"),
        ("{players: 2, piles: {hand: {rule: R, take: {count: 1}}}}", "wrong-type", "a list"),
        ("{players: 2-4, setups: {a: {players: 2-3}}}", "wrong-value", "no set-up is for 4 players"),
        ("{players: 2, setups: {a: {}, b: {players: 7}}}", "wrong-value", "for 7 players"),
        ("{players: 2, setups: {a: {options: {long: []}}}}", "wrong-value", "never dealt"),
    ],
)
def test_a_designers_own_rules(counted, rules, code, advice):
    got = counted(f"{CARDS}  {rules}")
    assert got.codes == [code]
    assert advice in got.words
