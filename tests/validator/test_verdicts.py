"""How diagnostics are shown, and what `--json`, `--strict` and `--draft` make of them."""

from pathlib import Path

import pytest
from support import chars_by_page, run, run_json, text_in, write

WARNED = "cards:\n  - name: A\n    copys: 2\n"
FAULTY = "cards:\n  - name: Fine\n  - name: Long\n    text: " + "word " * 400 + "\n  - {name: Bare, art: gone.png}"
MISCOUNTED = (
    "cards:\n  - name: 蘋果\n    copies: 2\nrules:\n  box:\n    apples: {rule: There are three apples., count: 3}\n"
)


def test_a_diagnostic_looks_like_a_compilers():
    result = run("validate", write("game.yaml", MISCOUNTED))
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.splitlines() == [
        "error[box-count]: there are 2 cards, and there must be exactly 3. The rule: “There are three apples.”",
        "  --> game.yaml:3:13",
        "    3 |     copies: 2",
        "      |             ^",
        "  = add 1; or, if the game is meant to differ, change the rule on line 6 of game.yaml",
        "",
        "1 error.",
    ]


def test_the_caret_allows_for_wide_characters():
    lines = run("validate", write("game.yaml", "cards: [{name: 蘋果, copies: x}]")).stderr.splitlines()
    assert lines[3].index("^") == lines[2].index("x") + 2


def test_the_other_cards_that_a_line_spoils_are_named():
    result = run("validate", write("game.yaml", "fields: {text: ก}\ncards: [{name: A}, {name: B}]"))
    assert "on `a`" in result.stderr and "likewise `b`" in result.stderr


@pytest.mark.parametrize("command", ["validate", "build"])
def test_json_on_failure(command):
    got = run_json(command, path := write("game.yaml", MISCOUNTED), status=1)
    [error] = got["diagnostics"]
    assert got["ok"] is False and "three apples" in error["message"] and error["hint"]
    where = error["severity"], error["code"], error["file"], error["line"], error["column"]
    assert where == ("error", "box-count", str(path), 3, 13)
    assert not Path("build").exists()


def test_a_warning_passes_unless_strict():
    got = run_json("validate", path := write("game.yaml", WARNED))
    assert (got["ok"], [each["severity"] for each in got["diagnostics"]]) == (True, ["warning"])
    for command in ("validate", "build"):
        got = run_json(command, path, "--strict", status=1)
        assert (got["ok"], [each["severity"] for each in got["diagnostics"]]) == (False, ["error"])
    assert not Path("build").exists()


def test_a_draft_marks_just_the_faulty_cards():
    path = write("game.yaml", FAULTY)
    assert (run("build", path).exit_code, run("validate", path, "--draft").exit_code) == (1, 0)
    cards = run_json("build", path, "--draft")["cards"]
    pages = chars_by_page("build/game/cards.pdf")
    assert {card["id"]: "DRAFT" in text_in(pages, card["front"]) for card in cards} == {
        "fine": False,
        "long": True,
        "bare": True,
    }


@pytest.mark.parametrize("text", [MISCOUNTED, "cards: [{name: A, copies: x}]", "cards: [{name: A, template: gone}]"])
def test_a_draft_does_not_forgive_a_wrong_deck(text):
    assert run("build", write("game.yaml", text), "--draft").exit_code == 1


def test_the_last_good_output_stays():
    run_json("build", write("game.yaml", WARNED))
    before = {path: path.read_bytes() for path in Path("build/game").iterdir()}
    run_json("build", write("game.yaml", FAULTY), status=1)
    assert {path: path.read_bytes() for path in Path("build/game").iterdir()} == before


def test_success_says_what_was_proven():
    result = run("validate", "sherwood", "--players", "6", "--lang", "en", "--edition", "lineart", "--no-rulebook")
    rows = [line.split()[:4] for line in result.stdout.splitlines()[:3]]
    assert rows == [["set-up", "players", "variants", "roles"], ["basic", "6", "3", "6"], ["companions", "6", "6", "6"]]
    assert "47 pieces" in result.stdout and not Path("build").exists()


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--paper", "4x6in"],
        ["--paper", "50x50mm"],
        ["--paper", "70x95mm", "--layout", "gutterfold"],
        ["--layout", "single", "--bleed", "0"],
        ["--margin", "90mm"],
        ["--back-offset", "19,19"],
        ["--only", "a:2"],
        ["--players", "2"],
        ["--edition", "gone"],
        ["--out", "game.yaml"],
        ["--out", "game.yaml/in"],
        ["--out", "taken"],
        ["--manual-duplex", "--out", "."],
    ],
    ids=" ".join,
)
def test_validate_and_build_agree(options):
    path = write("game.yaml", "cards: [{name: A}]")
    write("taken/cards.pdf", "the user's own")
    assert run("validate", path, *options).exit_code == run("build", path, *options).exit_code
