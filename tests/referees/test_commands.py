import json
import os
import re
import subprocess
import sys

import pytest
from referees.staging import morgan
from typer.testing import CliRunner

from pnp.cli.app import app


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PNP_LANG", "en")
    return tmp_path


def pnp(line, status=0):
    done = CliRunner().invoke(app, line.split(), catch_exceptions=False)
    assert done.exit_code == status, done.stderr
    return done


def result(line, status=0):
    return json.loads(pnp(f"{line} --json", status).stdout)


def test_score_as_json():
    found = result("score camelot picts:5 picts:? mordred saxons:4")
    assert (found["main"], found["totals"]) == ("saxons", {"saxons": 5, "picts": 8})
    assert (found["white"], found["black"], found["traitors_win"]) == (0, 1, False)


def test_score_with_choices():
    found = result("score camelot morgan_4:2 merlin_4:picts picts:5 picts:2 grail:4 grail:3 merlin_6:grail+2")
    assert (found["main"], found["totals"], found["white"]) == ("grail", {"grail": 11, "picts": 4}, 3)


def test_score_final_and_main():
    assert result("score camelot picts:2 mordred --final")["main"] is None
    assert result("score camelot picts:2 grail:2 --main picts")["main"] == "picts"


def test_score_explains_in_the_language_asked_for():
    assert pnp("score camelot grail:? grail:3").stdout.splitlines() == [
        "Grail (main quest): ?, 3",
        "  Each ? is worth 1, the number of ? cards.",
        "  1 + 3 = 4.",
        "  A total of 4 fails: 1 black.",
        "Swords in all: 0 white, 1 black.",
    ]
    assert pnp("score camelot grail:? grail:3 --lang zh-TW").stdout.startswith("尋找聖杯（主要任務）：?、3\n")


def test_a_warning_goes_to_standard_error_and_strict_makes_it_an_error():
    assert "the box has only 1" in pnp("score camelot picts:5 picts:5").stderr
    assert result("score camelot picts:5 picts:5 --strict", 1)["ok"] is False


def test_simulate_as_json():
    found = result("simulate sherwood --players 8 --games 20 --seed 4 --companion tuck --villagers 1 --short")
    assert (found["games"], found["seed"], found["players"], found["setup"]) == (20, 4, 8, "companions")
    assert found["options"] == {"villagers": 1, "companion": "tuck", "short": True}
    assert found["wins"]["lord"] + found["wins"]["robin"] == 20
    assert "abbey_wine" in found["cards"]
    assert "ribbon" not in found["cards"]


def test_simulate_compares_an_extension_and_names_its_blanks(folder):
    (folder / "fog.yaml").write_text(morgan(None))
    text = pnp("simulate fog.yaml --games 20 --variant ab").stdout
    for words in ("variant AB", "95% interval", "base game", "arthur", "`fog` has no `effect`", "no playtest"):
        assert words in text


@pytest.mark.parametrize(("game", "turn"), [("camelot", "Player 1 listens"), ("sherwood", "Night falls")])
def test_trace_tells_the_game_that_is_counted(game, turn):
    found = result(f"simulate {game} --trace --seed 5")
    lines = pnp(f"simulate {game} --trace --seed 5").stdout.splitlines()
    assert (lines, found["games"]) == (found["trace"], 1)
    assert any(line.startswith(turn) for line in lines)
    first_side_won = lines[-1] in ("The loyal win.", "The lord's side wins.")
    assert next(iter(found["wins"].values())) == first_side_won


@pytest.mark.parametrize("line", ["camelot --variant AB", "sherwood --players 9 --villagers 2"])
def test_the_trace_and_the_report_are_in_the_language_asked_for(line, monkeypatch):
    english = result(f"simulate {line} --trace")["trace"]
    for seed in range(5):
        chinese = result(f"simulate {line} --trace --seed {seed} --lang zh-TW")["trace"]
        assert not re.search("[A-Za-z]", "".join(chinese))
        assert seed or len(chinese) == len(english)
    monkeypatch.setenv("PNP_LANG", "zh-TW")
    report = pnp(f"simulate {line} --games 5").stdout
    assert "95% 信賴區間" in report and "模擬不等於實際試玩" in report


@pytest.mark.parametrize("line", ["camelot --variant AB", "sherwood --players 9 --villagers 2"])
def test_the_same_seed_gives_the_same_bytes_in_any_process(line):
    command = [sys.executable, "-m", "pnp", "simulate", *line.split(), "--games", "30", "--trace", "--json"]
    first, second = (
        subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": salt}, capture_output=True, check=True).stdout
        for salt in "12"
    )
    assert first == second
    assert json.loads(first)["games"] == 30


@pytest.mark.parametrize("line", ["score fog.yaml picts:2", "simulate fog.yaml", "validate fog.yaml --only new"])
def test_an_unknown_effect_stops_the_command(folder, line):
    (folder / "fog.yaml").write_text(morgan("{sucess: [11]}"))
    found = [each for each in result(line, 1)["diagnostics"] if each["code"] == "unknown-effect"]
    assert [(each["line"], each["hint"]) for each in found] == [(7, "did you mean `success`?")]


def test_a_deck_that_breaks_the_rules_is_not_played(folder):
    (folder / "thin.yaml").write_text("extends: camelot\nchange: {traitor: {copies: 3}}")
    assert "exactly two Traitors" in pnp("simulate thin.yaml", 1).stderr


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("score camelot pict:5", "unknown-card"),
        ("score camelot picts:5 mordred", "pile"),
        ("score camelot", "pile"),
        ("score camelot picts:5 --lang fr", "unknown-language"),
        ("score sherwood lantern", "referee"),
        ("simulate sherwood --players 11", "players"),
        ("simulate sherwood --variant A", "setup"),
        ("simulate camelot --games 99999999", "limit"),
    ],
)
def test_bad_input(line, code):
    found = result(line, 1)
    assert (found["ok"], [each["code"] for each in found["diagnostics"]]) == (False, [code])


@pytest.mark.parametrize(
    "line",
    [
        "simulate camelot --games 0",
        "simulate camelot --forget 2",
        "simulate camelot --forget nan",
        "simulate camelot --players 3-5",
        "score camelot picts:2 --final --main picts",
    ],
)
def test_wrong_use(line):
    assert pnp(line, 2).stdout == ""
