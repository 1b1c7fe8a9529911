import subprocess
import sys
from pathlib import Path

import pytest
from referees.staging import builtin, extension, morgan, score

from pnp.core.diagnostics import Report
from pnp.referees import check_effects
from pnp.referees.camelot import effects as camelot_effects
from pnp.referees.camelot.pile import score_pile
from pnp.referees.sherwood import effects as sherwood_effects


def faults(game):
    check_effects(game, report := Report())
    return report.diagnostics


@pytest.mark.parametrize("name", ["camelot", "sherwood"])
def test_the_built_in_effects_are_known(name):
    assert faults(builtin(name)) == ()


@pytest.mark.parametrize(
    ("effect", "pile", "totals", "swords"),
    [
        ("{success: [11, 12]}", "grail:4 grail:4 grail:5", {"grail": 13}, (0, 1, False)),
        ("{success: [11, 12]}", "grail:2 grail:4 grail:5", {"grail": 11}, (3, 0, False)),
        ("{success: [11, 12]}", "morgan_5 grail:2 grail:4 grail:5", {"grail": 11}, (0, 1, False)),
        ("{success: 14}", "grail:2 grail:3 grail:4 grail:5", {"grail": 14}, (3, 0, False)),
        ("{add: -2}", "picts:5 grail:5", {"picts": 3, "grail": 3}, (0, 1, False)),
        ("{add_to: {Grail: +6, dragon: 20}}", "picts:5 grail:5", {"picts": 5, "grail": 11}, (3, 0, False)),
        ("{unknown_worth: 0}", "grail:? grail:?", {"grail": 0}, (0, 1, False)),
        ("{unknown_worth: 5}", "morgan_6 grail:?", {"grail": 1}, (0, 1, False)),
        ("{traitors_win_at: 12}", "grail:3 grail:4 grail:5", {"grail": 12}, (0, 1, True)),
        ("{success_cards: 1, extra-swords: 2}", "dragon:2", {"dragon": 2}, (4, 0, False)),
        ("{remove_highest: grail, add_count: grail}", "grail:2 grail:3 grail:5", {"grail": 7}, (0, 1, False)),
        (
            "{merge: [saxons, grail]}",
            "morgan_8 picts:4 grail:4 picts:3",
            {"picts": 11, "saxons": 11, "grail": 11},
            (5, 0, False),
        ),
    ],
)
def test_a_custom_morgan_combines_words(tmp_path, effect, pile, totals, swords):
    scored = score(f"fog {pile}", extension(tmp_path, morgan(effect)))
    assert (scored.totals, scored.swords) == (totals, swords)


def test_the_referee_goes_by_effect_and_not_by_id(tmp_path):
    game = extension(tmp_path, "extends: camelot\nchange: {mordred: {effect: {add: 7}}}")
    assert score("mordred picts:2 grail:4", game).totals == {"picts": 9, "grail": 11}


def test_morgan_4_plays_the_number_that_it_prints(tmp_path):
    game = extension(tmp_path, "extends: camelot\nchange: {morgan_4: {bonus: 3}}")
    assert score("morgan_4 picts:2", game).totals == {"picts": 5}


@pytest.mark.parametrize(
    ("effect", "code", "hint"),
    [
        ("{sucess: [11]}", "unknown-effect", "did you mean `success`?"),
        ("{knight: read_deck}", "unknown-effect", "choose from: remove_highest"),
        ("Everybody sings.", "wrong-type", "go in `text`"),
        ("{success: [eleven]}", "wrong-type", "a whole number"),
        ("{success: []}", "wrong-value", "in brackets"),
        ("{extra_swords: 1000000}", "wrong-value", "from 1 to 99"),
        ("{merge: [picts, picts]}", "wrong-value", "in brackets"),
        ("{add_to: {grale: 1}}", "wrong-value", "did you mean `grail`?"),
        ("{add_to: 3}", "wrong-type", "key: value"),
        ("{add: bonus}", "missing-key", "bonus: 1"),
        ("{mark_quest: maybe}", "wrong-type", "true or false"),
        ("{add: 1, Add: 2}", "duplicate-key", "remove one"),
    ],
)
def test_an_effect_that_cannot_be_played_is_reported_at_its_line(tmp_path, effect, code, hint):
    (found,) = faults(extension(tmp_path, morgan(effect)))
    assert (found.severity, found.code, found.at.file.name, found.at.line) == ("error", code, "mine.yaml", 7)
    assert hint in found.hint
    assert found.cards == ("fog",)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("extends: sherwood\nchange: {lantern: {effect: {steal: 1}}}", "unknown-effect"),
        ("extends: sherwood\nchange: {ribbon: {effect: {unmask: john}}}", "wrong-value"),
        ("extends: sherwood\nchange: {lantern: {effect: {instead: {mix: 2}}}}", "missing-key"),
        ("extends: sherwood\nchange: {ribbon: {effect: {instead: {instead: {mix: 2}}}}}", "unknown-effect"),
        ("extends: sherwood\nchange: {cloak: {effect: {mix: 1}}}", "wrong-value"),
        ("extends: sherwood\nchange: {guard: {effect: {peek: 1}}}", "unknown-effect"),
        ("extends: camelot\nchange: {picts_2: {effect: {add: 1}}}", "unknown-effect"),
        ("extends: camelot\nreferee: camelto", "referee"),
    ],
)
def test_other_faults_of_effects(tmp_path, text, code):
    assert [(each.code, each.at.line) for each in faults(extension(tmp_path, text))] == [(code, 2)]


def test_a_card_with_no_effect_is_scored_as_a_blank(tmp_path):
    scored = score_pile(extension(tmp_path, morgan(None)), ["fog", "grail:2", "grail:4", "grail:5"], Report())
    assert (scored.score.white, scored.blanks) == (3, ["fog"])
    assert scored.steps[0] == "Fog has no `effect`, and is played as a blank."


@pytest.mark.parametrize(
    ("change", "codes"),
    [("text: Only 13.", ["old-effect"]), ("text: Only 13., effect: {success: 13}", []), ("name: Mist", [])],
)
def test_new_text_with_an_old_effect_is_a_warning(tmp_path, change, codes):
    game = extension(tmp_path, f"extends: camelot\nchange: {{morgan_5: {{{change}}}}}")
    score_pile(game, ["picts:2"], report := Report())
    assert [each.code for each in report.diagnostics] == codes


def test_checking_effects_loads_no_bots():
    code = """
import sys
from pnp.core.diagnostics import Report
from pnp.game.load import load_game
from pnp.referees import check_effects
for name in ("camelot", "sherwood"):
    check_effects(load_game(name, Report()), Report())
print(*sorted({name.rpartition(".")[2] for name in sys.modules if name.startswith("pnp.referees.")}))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["camelot", "effects", "menu", "sherwood", "vocabulary"]


def test_the_manual_lists_every_word():
    manual = (Path(__file__).parents[2] / "docs" / "referees.md").read_text(encoding="utf-8")
    mordred = next(card for card in builtin("camelot").cards if card.id == "mordred")
    words = [*camelot_effects.vocabulary(mordred, str, Report()), *sherwood_effects.vocabulary(builtin("sherwood"))]
    words = [f"`{word}: " for word in [*words, "instead"]] + [f"`knight: {power}`" for power in camelot_effects.POWERS]
    assert [word for word in words if word not in manual] == []
