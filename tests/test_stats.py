"""`pnp stats`, and comparisons in `--only`."""

import pytest
from support import run, run_json, write

from pnp.cli.console import width_of
from pnp.game.only import number_in

TABLE = """Name,Mana Cost,type,faction,tags,flavour,text,copies
Ant,1,Creature,森林,"small, swarm",It never rests.,Dig.,4
Bee,2,Creature,森林,"small, flying",Hear it hum.,Sting.,2
Bolt,2,Spell,Fire,,Look up now!,Burn.,3
Ox,5,Creature,Fire,slow,It pulls the cart.,Pull.,1
Zap,X,Spell,Fire,,All at once.,Zap.,1
Ward,10,Relic,,,Nobody may pass.,Stop.,1
"""


@pytest.fixture(autouse=True)
def table(own_surroundings):
    write("cards.csv", TABLE)


def test_copies_are_counted_with_numbers_in_order_and_lists_split():
    found = run_json("stats", "cards.csv")
    assert found == {
        "cards": 12,
        "fields": {
            "cost": {"1": 4, "2": 5, "5": 1, "10": 1, "X": 1},
            "type": {"Creature": 7, "Spell": 4, "Relic": 1},
            "faction": {"森林": 6, "Fire": 5},
            "tags": {"small": 6, "swarm": 4, "flying": 2, "slow": 1},
        },
    }
    assert list(found["fields"]["cost"]) == ["1", "2", "5", "10", "X"]


def test_a_number_may_have_a_comma_or_a_unit():
    write("cards.csv", "name;cost;price\nA;1,5;1,000\nB;2,5;$5\nC;1;2,500.5\nD;-1;900 €\n")
    assert run_json("stats", "cards.csv")["fields"]["cost"] == {"-1": 1, "1": 1, "1,5": 1, "2,5": 1}
    for only, names in {"cost>1": "AB", "cost<=1.5": "ACD", "price>950": "AC", "price<$950": "BD"}.items():
        assert "".join(run_json("stats", "cards.csv", "--only", only, "--field", "name")["fields"]["name"]) == names


def test_numbers_as_spreadsheets_write_them():
    typed = ["１．５", "1 200", "1\u202f200,5", "1.200,5", "1.200.000", "1.200", "0,125", "1,2,3", "1 2"]
    assert [*map(number_in, typed)] == [1.5, 1200, 1200.5, 1200.5, 1200000, 1.2, 0.125, None, None]


def test_a_curve_shows_its_gaps():
    said = run("stats", "cards.csv", "--only", "cost<=5", "--field", "Mana Cost").stdout
    assert said.endswith("Mana Cost (average 1.9)\n  1  4 ████\n  2  5 █████\n  3  0\n  4  0\n  5  1 █\n")


def test_one_field_by_another_lines_up_in_chinese():
    groups = run_json("stats", "cards.csv", "--by", "faction")["groups"]
    assert (groups["Fire"]["cards"], groups["Fire"]["fields"]["type"]) == (5, {"Creature": 1, "Spell": 4})
    *_, head, creature, _, relic = run(
        "stats", "cards.csv", "--by", "faction", "--field", "type", "--lang", "zh-TW"
    ).stdout.splitlines()
    assert width_of(head.partition("Fire")[0]) == creature.index("1") and "（無）" in head and relic.endswith("1 █")
    assert "`faction`" in run_json("stats", "cards.csv", "--by", "factoin", status=1)["diagnostics"][0]["hint"]


def test_unique_fields_and_tokens_are_left_out_and_lists_and_maps_are_read():
    cards = [f"{{name: C{n}, code: K{n}, tags: [a, a, b], stats: {{hp: {n % 2}}}}}" for n in range(10)]
    game = write("game.yaml", f"cards: [{', '.join(cards)}]\ntokens: {{coin: {{cards: [{{name: One, copies: 9}}]}}}}")
    assert run_json("stats", game) == {
        "cards": 10,
        "fields": {"tags": {"a": 10, "b": 10}, "stats.hp": {"0": 5, "1": 5}},
    }
    assert run("stats", game).stdout.endswith("unless --field names them: code.\n")
    assert run_json("stats", game, "--only", "coin")["cards"] == 9


@pytest.mark.parametrize(
    ("only", "expected"),
    [
        ("cost>2", "ox ward"),
        ("Mana Cost >= 5", "ox ward"),
        ("cost<2:1", "ant"),
        ("cost≤2", "ant bee bolt"),
        ("cost!=2", "ant ox zap ward"),
        ("faction!=fire", "ant bee ward"),
        ("name!=B*", "ant ox zap ward"),
        ("copies>2,type=relic", "ant bolt ward"),
    ],
)
def test_comparisons(only, expected):
    ids = dict.fromkeys(card["id"] for card in run_json("list", "cards.csv", "--only", only)["cards"])
    assert " ".join(ids) == expected


def test_a_sign_in_an_id_a_field_or_a_value_keeps_its_meaning():
    game = write("game.yaml", "cards: [{id: 'a>1', name: A, a: 0}, {id: b, name: B, a: 2, 'hit!': 1, rule: '>=3'}]")
    for only, card in (("a>1", "a>1"), ("hit!=1", "b"), ("rule=>=3", "b")):
        assert [each["id"] for each in run_json("list", game, "--only", only)["cards"]] == [card]


@pytest.mark.parametrize(
    ("only", "said"),
    [
        ("cost>", "needs a field before `>` and a value after it"),
        ("cots>3", "did you mean `cost`"),
        ("cost>big", "`big`, which is not a number"),
        ("type>3", "`type` holds none"),
        ("cost>10", "`cost` runs from 1 to 10"),
        ("cost=>3", "did you mean `cost>=3`"),
        ("type!=spel", "did you mean `Spell`"),
        ("Mana Cost=7", "choose from: 1, 2, 5, X, 10"),
        ("cost", "with the quotes"),
    ],
)
def test_a_comparison_that_cannot_be_made(only, said):
    (fault,) = run_json("build", "cards.csv", "--only", only, status=1)["diagnostics"]
    assert fault["code"] == "only" and said in f"{fault['message']} {fault['hint']}"
