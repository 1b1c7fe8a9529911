from random import Random

import pytest
from referees.staging import builtin, extension, ids, match_of, morgan

from pnp.core.diagnostics import Fault, Report
from pnp.referees.outcome import PlayOptions
from pnp.referees.report import as_json, as_lines
from pnp.referees.simulation import Plan, Results, simulate


def results(game, **plan):
    return as_json(simulate(game, Plan(**{"games": 60, **plan}), Report()))


@pytest.mark.parametrize("name", ["camelot", "sherwood"])
def test_the_seed_decides_the_report(name):
    first, again, other = (results(builtin(name), seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert first["cards"] != other["cards"]
    assert (sum(first["wins"].values()), first["blanks"]) == (60, [])


def test_forgetting_costs_the_loyal():
    sharp, vague = (
        results(builtin("camelot"), players=1, games=100, play_options=PlayOptions(forget=f)) for f in (0, 0.5)
    )
    assert sharp["win_rates"]["loyal"]["low"] > vague["win_rates"]["loyal"]["high"]


def series(**wins):
    return Results(None, None, [side for side, count in wins.items() for _ in range(count)])


def test_wilsons_interval():
    assert series(loyal=50, traitor=50).win_rate("loyal") == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert series(traitor=10).win_rate("loyal") == pytest.approx((0, 0, 0.2775), abs=1e-4)


def test_the_interval_of_a_change_counts_only_games_that_differ():
    # 10 of 100 games are gained and none is lost: 10/102 ± 1.96 √(11 - 100/102) / 102.
    change = series(loyal=60, traitor=40).change(series(loyal=50, traitor=50), "loyal")
    assert change == pytest.approx((0.1, 0.0372, 0.1589), abs=1e-4)


def test_a_ruinous_morgan_shows_against_the_base_on_the_same_seeds(tmp_path):
    found = results(extension(tmp_path, morgan("{traitors_win_at: 1}")), games=150, seed=3)
    assert found["base"]["wins"] == results(builtin("camelot"), games=150, seed=3)["wins"]
    assert found["change"]["loyal"]["high"] < -0.1
    assert found["change"]["loyal"]["value"] == round(
        (found["wins"]["loyal"] - found["base"]["wins"]["loyal"]) / 150, 4
    )
    assert found["cards"]["fog"]["had_effect"] > 0
    assert "fog" not in found["base"]["cards"]


def test_a_new_morgan_leaves_the_rest_of_the_deal_alone(tmp_path):
    own, base = match_of(extension(tmp_path, morgan("{add: 1}")), 5), match_of("camelot", 5)
    drawn = 0
    for seed in range(200):
        new, old = own.seat(Random(seed)).table, base.seat(Random(seed)).table
        assert ids(new.identities) == ids(old.identities)
        if "fog" in ids(new.deck):
            drawn += 1
            new.deck, old.deck = ([card for card in each.deck if card.kind != "morgan"] for each in (new, old))
        assert ids(new.deck) == ids(old.deck)
    assert drawn / 200 == pytest.approx(6 / 11, abs=0.1)


def test_morgans_lie_anywhere_in_the_deck():
    match = match_of("camelot", 5)
    decks = [match.seat(Random(seed)).table.deck for seed in range(200)]
    places = [place for deck in decks for place, card in enumerate(deck) if card.kind == "morgan"]
    assert sum(places) / len(places) == pytest.approx(29.5, abs=1.5)


@pytest.mark.parametrize(("base", "card"), [("camelot", "vivien"), ("sherwood", "lantern")])
def test_a_new_name_changes_nothing(tmp_path, base, card):
    found = results(extension(tmp_path, f"extends: {base}\nchange: {{{card}: {{name: Other}}}}"))
    assert (found["flow"], found["cards"]) == (found["base"]["flow"], found["base"]["cards"])
    assert {change["value"] for change in found["change"].values()} == {0}


@pytest.mark.parametrize("text", [morgan(None), "extends: sherwood\nadd: [{id: fog, like: lantern, name: Fog}]"])
def test_a_card_with_no_effect_is_played_as_a_blank_and_the_report_says_so(tmp_path, text):
    simulation = simulate(extension(tmp_path, text), Plan(games=40), Report())
    found = as_json(simulation)
    assert (found["blanks"], found["cards"]["fog"]["had_effect"]) == (["fog"], 0)
    assert found["cards"]["fog"]["played"] > 0
    assert "`fog` has no `effect`, and is played as a blank." in as_lines(simulation)


def test_a_set_up_that_the_base_lacks_has_no_comparison(tmp_path):
    rules = "{setups: {table: {options: {variant: [none, C]}}}}"
    game = extension(tmp_path, f"extends: camelot\nrules: {rules}")
    assert simulate(game, Plan(games=2, options={"variant": "C"}), report := Report()).base is None
    assert [each.severity for each in report.diagnostics] == ["warning"]


@pytest.mark.parametrize(
    ("name", "plan", "message"),
    [
        ("camelot", Plan(8), "is for 1 to 7 players, not 8"),
        ("camelot", Plan(options={"villagers": "1"}), "has no option `villagers`"),
        ("camelot", Plan(play_options=PlayOptions(short=True)), "`--short` means nothing"),
        ("camelot", Plan(games=10**9), "past the limit"),
        ("sherwood", Plan(7, options={"setup": "basic"}), "no set-up for 7 has setup `basic`"),
        ("sherwood", Plan(play_options=PlayOptions(forget=0.1)), "`--forget` means nothing"),
    ],
)
def test_a_plan_that_cannot_be_played(name, plan, message):
    with pytest.raises(Fault, match=message):
        simulate(builtin(name), plan, Report())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: Picnic\ncards: [{name: Apple}]", "Picnic has no referee"),
        ("extends: camelot\nrules: {piles: {rumor_deck: off}}", "needs a pile `rumor_deck`"),
        ("extends: camelot\nrules: {piles: {identities: off}}", "needs a pile `identities`"),
        ("extends: sherwood\nremove: [tax_chest]", "names an item that is always in play"),
        ("extends: sherwood\nchange: {guard: {side: sheriff}}", "`lord` or `robin`"),
    ],
)
def test_a_game_that_the_referee_cannot_play(tmp_path, text, message):
    with pytest.raises(Fault, match=message):
        results(extension(tmp_path, text))
