import pytest
from referees.staging import builtin, score

from pnp.core.diagnostics import Fault, InputError, Report
from pnp.referees.camelot.pile import score_pile


@pytest.mark.parametrize(
    ("pile", "totals"),
    [
        ("excalibur:? excalibur:? excalibur:3 excalibur:5", {"excalibur": 12}),
        ("grail:? grail:3", {"grail": 4}),
        ("picts:? picts:? picts:2 picts:3 picts:5", {"picts": 14}),
        ("mordred picts:5 picts:? picts:? saxons:4", {"picts": 12, "saxons": 5}),
    ],
)
def test_published_examples(pile, totals):
    assert score(pile).totals == totals


def run(quest, total):
    """Cards of one quest that come to that total."""
    values = {10: "2 3 5", 11: "2 4 5", 12: "3 4 5", 13: "4 4 5", 14: "2 3 4 5"}[total]
    return " ".join(f"{quest}:{value}" for value in values.split())


@pytest.mark.parametrize(
    ("quest", "swords"), {"picts": 1, "saxons": 1, "dragon": 2, "excalibur": 2, "grail": 3}.items()
)
def test_the_table_of_outcomes(quest, swords):
    totals = (10, 11, 12, 13, 14)
    as_main = [score(run(quest, total)).swords[:2] for total in totals]
    assert as_main == [(0, 1), (swords, 0), (swords, 0), (swords, 0), (0, swords)]
    as_other = [score(run(quest, total), final=True).swords[:2] for total in totals]
    assert as_other == [(0, 0), (0, 0), (0, 0), (0, 0), (0, swords)]


def test_four_unknowns_are_worth_four_each():
    assert score("grail:? grail:? grail:? grail:?").totals == {"grail": 16}


PILES = {  # the pile, its totals, white, black
    "main and other together": (f"{run('grail', 14)} {run('dragon', 12)}", {"grail": 14, "dragon": 12}, 2, 3),
    "Mordred leaves the others": ("mordred dragon:4 picts:2", {"dragon": 4, "picts": 3}, 0, 1),
    "Vivien adds nothing": (f"vivien {run('picts', 11)}", {"picts": 11}, 1, 0),
    "Morgan 1 and 2 add nothing": (f"morgan_1 morgan_2 {run('picts', 11)}", {"picts": 11}, 1, 0),
    "Morgan 3 on a failure": ("morgan_3 dragon:2 picts:2", {"dragon": 2, "picts": 2}, 0, 2),
    "Morgan 3 on each quest with swords": (
        f"morgan_3 {run('grail', 14)} picts:2 {run('dragon', 12)}",
        {"grail": 14, "picts": 2, "dragon": 12},
        3,
        4,
    ),
    "Morgan 4 on each quest present": ("morgan_4:2 picts:2 grail:4 grail:5", {"picts": 4, "grail": 11}, 3, 0),
    "Morgan 4s add up": ("morgan_4:1 morgan_4:1 morgan_4:2 picts:2", {"picts": 6}, 0, 1),
    "Morgan 5 makes 11 cost one sword": (f"morgan_5 {run('grail', 11)}", {"grail": 11}, 0, 1),
    "Morgan 5 on 12": (f"morgan_5 {run('grail', 12)}", {"grail": 12}, 3, 0),
    "Morgan 5 on 13": (f"morgan_5 {run('grail', 13)}", {"grail": 13}, 3, 0),
    "Morgan 5 on 14": (f"morgan_5 {run('grail', 14)}", {"grail": 14}, 0, 3),
    "Morgan 6": ("morgan_6 picts:? picts:? picts:? grail:? grail:?", {"picts": 3, "grail": 2}, 0, 1),
    "Morgan 7 on 13": (f"morgan_7 {run('grail', 13)}", {"grail": 13}, 3, 0),
    "Morgan 7 spares other quests": (f"morgan_7 {run('grail', 14)} picts:2", {"grail": 14, "picts": 2}, 0, 4),
    "Morgan 8 succeeds for two": ("morgan_8 picts:5 saxons:4 saxons:3", {"picts": 12, "saxons": 12}, 2, 0),
    "Morgan 8 with Morgan 5 at 11": ("morgan_8 morgan_5 picts:5 saxons:4 saxons:2", {"picts": 11, "saxons": 11}, 0, 2),
    "Morgan 8 fails for one": ("morgan_8 picts:5 saxons:5", {"picts": 10, "saxons": 10}, 0, 1),
    "Morgan 8 overruns for two": ("morgan_8 picts:5 saxons:5 picts:4", {"picts": 14, "saxons": 14}, 0, 2),
    "Morgan 8 as another quest": (
        f"morgan_8 picts:5 saxons:5 picts:4 {run('grail', 11)}",
        {"picts": 14, "saxons": 14, "grail": 11},
        3,
        2,
    ),
    "Morgan 8 as another quest, below 14": (
        f"morgan_8 picts:5 saxons:5 picts:3 {run('grail', 11)}",
        {"picts": 13, "saxons": 13, "grail": 11},
        3,
        0,
    ),
    "Morgan 8 counts ? together": ("morgan_8 picts:? saxons:? saxons:?", {"picts": 9, "saxons": 9}, 0, 1),
    "Morgan 8 takes Morgan 3 and 4 once": (
        "morgan_8 morgan_3 morgan_4:1 mordred picts:4 saxons:4",
        {"picts": 11, "saxons": 11},
        3,
        0,
    ),
    "Merlin 1": ("merlin_1 grail:5 picts:5 picts:2 saxons:4 saxons:4", {"grail": 5, "picts": 2, "saxons": 4}, 0, 1),
    "Merlin 2": ("merlin_2 picts:5 dragon:5 dragon:2 grail:4 grail:3", {"picts": 5, "dragon": 2, "grail": 3}, 0, 1),
    "Merlin 3": ("merlin_3 excalibur:5 excalibur:2 grail:4 grail:3", {"excalibur": 2, "grail": 3}, 0, 1),
    "Merlins never remove a ?": ("merlin_1 picts:? picts:? picts:? picts:2", {"picts": 9}, 0, 1),
    "Merlins' removals add up": ("merlin_2 merlin_3 merlin_4:grail " + run("grail", 14), {"grail": 2}, 0, 1),
    "Merlin 4": (f"merlin_4:dragon picts:5 {run('dragon', 14)}", {"picts": 5, "dragon": 9}, 0, 1),
    "Merlin 5 on a high total": (f"merlin_5 grail:4 {run('grail', 14)}", {"grail": 18}, 3, 0),
    "Merlin 5 on a low total": ("merlin_5 morgan_6 picts:? picts:? picts:? picts:? picts:2", {"picts": 6}, 1, 0),
    "Merlin 5 keeps the usual success": (f"merlin_5 {run('grail', 11)}", {"grail": 11}, 3, 0),
    "Merlin 5 needs exactly five": (f"merlin_5 grail:4 grail:? {run('grail', 14)}", {"grail": 19}, 0, 3),
    "Merlin 5 is for the main quest": (f"merlin_5 grail:4 {run('grail', 14)} picts:2", {"grail": 18, "picts": 2}, 0, 4),
    "Merlin 5 beats Morgan 5": (
        "merlin_5 morgan_5 morgan_6 picts:? picts:? picts:2 picts:3 picts:4",
        {"picts": 11},
        1,
        0,
    ),
    "Merlin 5 beats Morgan 7": (f"merlin_5 morgan_7 grail:4 {run('grail', 14)}", {"grail": 18}, 3, 0),
    "Merlin 5 counts what is left": (f"merlin_5 merlin_2 grail:4 grail:? {run('grail', 14)}", {"grail": 14}, 3, 0),
    "Merlin 5 counts a merged quest": (
        f"merlin_5 morgan_8 saxons:4 {run('picts', 14)}",
        {"picts": 18, "saxons": 18},
        2,
        0,
    ),
    "Merlin 6": ("grail:4 grail:5 picts:2 merlin_6:grail+2", {"grail": 11, "picts": 2}, 3, 0),
    "Merlin 6 adds nothing unless told": ("grail:4 merlin_6:grail", {"grail": 4}, 0, 1),
    "Merlin 6 on an absent quest": ("morgan_4:2 merlin_6:dragon+3", {"dragon": 3}, 0, 1),
    "removals come before the merge": ("merlin_1 morgan_8 picts:5 picts:4 saxons:2", {"picts": 4, "saxons": 4}, 0, 1),
    "Mordred does not count removed cards": ("mordred merlin_1 picts:5 picts:4", {"picts": 5}, 0, 1),
    "an emptied quest is not present": ("morgan_4:2 merlin_1 picts:5 grail:2", {"grail": 4}, 0, 1),
    "an emptied main quest fails": ("morgan_4:2 merlin_1 picts:5", {"picts": 0}, 0, 1),
}


@pytest.mark.parametrize(("pile", "totals", "white", "black"), PILES.values(), ids=PILES)
def test_specials_and_rulings(pile, totals, white, black):
    scored = score(pile)
    assert (scored.totals, scored.swords) == (totals, (white, black, False))


def test_morgan_7_ends_the_game_unless_the_scoring_is_final():
    assert score(f"morgan_7 {run('picts', 14)}").fatal
    assert score(f"morgan_7 {run('picts', 14)}", final=True).swords == (0, 1, False)


def test_steps_follow_the_rulebooks_order_however_the_pile_lies():
    pile = "morgan_3 morgan_5 morgan_4:1 mordred morgan_6 morgan_8 merlin_1 picts:5 picts:4 saxons:? saxons:?"
    assert score_pile(builtin("camelot"), [*pile.split(), "merlin_6:picts+2"], Report()).steps == [
        "Picts and Saxons (main quest): 5, 4, ?, ?",
        "  Morgan 8 makes them one quest, worth 2 swords.",
        "  Merlin 1 removes the 5 of Picts.",
        "  Morgan 6 makes each ? worth 1.",
        "  4 + 1 + 1 = 6.",
        "  Mordred adds 3, which makes 9.",
        "  Morgan 4 adds 1, which makes 10.",
        "  Merlin 6 adds 2, which makes 12.",
        "  Morgan 5 lets it succeed only on 12, 13.",
        "  A total of 12 succeeds: 2 white.",
        "  Morgan 3 brings 1 more white.",
        "Swords in all: 3 white, 0 black.",
    ]


@pytest.mark.parametrize("pile", [each[0] for each in PILES.values()] + [f"morgan_7 {run('picts', 14)}"])
def test_every_step_is_also_worded_in_chinese(pile):
    english, chinese = (score_pile(builtin("camelot"), pile.split(), Report(), lang=lang) for lang in ("en", "zh-TW"))
    assert len(chinese.steps) == len(english.steps)
    assert not any(letter.isascii() and letter.isalpha() for step in chinese.steps for letter in step)


@pytest.mark.parametrize("word", ["picts:?", "picts:x", "picts_x", "PICTS:?", "picts：？"])
def test_ways_to_type_a_card(word):
    assert score(f"picts:4 {word}").totals == {"picts": 5}


def test_the_main_quest_can_be_named_after_gawain():
    assert score(f"{run('grail', 11)} picts:2", main="grail").swords == (3, 0, False)


@pytest.mark.parametrize(
    ("pile", "code", "hint"),
    [
        ("pict:5", "unknown-card", "did you mean `picts`?"),
        ("picts:9", "unknown-card", "picts:?, picts:2"),
        ("picts", "unknown-card", "picts:5"),
        ("arthur picts:2", "unknown-card", "mordred"),
        ("morgan_4 picts:2", "pile", "morgan_4:1 or morgan_4:2"),
        ("morgan_4:3 picts:2", "pile", "morgan_4:1 or morgan_4:2"),
        ("mordred:2 picts:2", "pile", "just `mordred`"),
        ("merlin_4 picts:2", "pile", "merlin_4:picts"),
        ("merlin_6:grale+1", "pile", "did you mean `grail`?"),
        ("merlin_6:grail+4", "pile", "0, 1, 2, 3"),
    ],
)
def test_a_mistyped_card_is_explained(pile, code, hint):
    with pytest.raises(InputError) as caught:
        score(pile)
    (found,) = caught.value.diagnostics
    assert found.code == code
    assert hint in found.hint


@pytest.mark.parametrize("pile", ["", "picts:5 mordred"])
def test_no_quest_without_an_ordinary_rumor_on_top(pile):
    with pytest.raises(Fault, match="nobody can go on a quest"):
        score(pile)
    assert score(pile, final=True).swords == (0, 0, False)


def test_more_copies_than_the_box_has_is_a_warning():
    score_pile(builtin("camelot"), ["picts:5", "picts_5"], report := Report())
    assert [(each.severity, each.message) for each in report.diagnostics] == [
        ("warning", "the pile has 2 of Picts 5, but the box has only 1")
    ]
