"""What the command line says, in which language, and which of the user's files it leaves alone."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from support import ROOT, run, run_json, write

from pnp.cli import console, saved_printer
from pnp.cli.app import COMMANDS
from pnp.core.messages import CATALOGUES

CHINESE = re.compile("[一-鿿]")
ENGLISH_PROSE = re.compile(r"\b[a-z]{2,} [a-z]{2,} [a-z]{2,}\b")
MISSPELT = "carsd: cards.csv\ncards: [{name: Apple}]"


def prose_in(text):
    """English sentences, outside of quoted names, commands and lines of a file."""
    return ENGLISH_PROSE.findall(re.sub(r"`.*?`|\bpnp [a-z].*|\d \| .*", "", text))


@pytest.mark.parametrize(
    ("surroundings", "option", "chinese"),
    [
        ({}, [], False),
        ({}, ["--lang", "zh-TW"], True),
        ({}, ["--lang=zh_tw"], True),
        ({"PNP_LANG": "zh-TW"}, [], True),
        ({"LC_ALL": "zh_HK.UTF-8"}, [], True),
        ({"LC_ALL": "zh_CN.UTF-8"}, [], False),
        ({"LC_ALL": "zh_TW.UTF-8", "PNP_LANG": "en"}, [], False),
        ({"PNP_LANG": "zh-TW"}, ["--lang", "en"], False),
        ({"PNP_LANG": "zh-TW"}, ["--lang", "fr"], True),
    ],
)
def test_diagnostics_follow_the_option_then_pnp_lang_then_the_system(surroundings, option, chinese, monkeypatch):
    for key, value in surroundings.items():
        monkeypatch.setenv(key, value)
    result = run("validate", write("game.yaml", MISSPELT), *option, "--json")
    [said] = json.loads(result.stdout)["diagnostics"]
    assert (said["severity"], said["code"], said["line"]) == ("error", "unknown-key", 1)
    assert said["hint"] == ("是不是要寫 `cards`？" if chinese else "did you mean `cards`?")
    assert f"error[unknown-key]: {said['message']}" in result.stderr and said["hint"] in result.stderr
    assert result.stderr.endswith("1 個錯誤。\n" if chinese else "1 error.\n")
    assert result.stdout.isascii()


@pytest.mark.parametrize(
    "command",
    [
        "build game.yaml --box --manual-duplex",
        "build game.yaml --paper napkin",
        "build game.yaml --bleed 99",
        "build game.yaml --papre a4",
        "build",
        "validate game.yaml",
        "validate miscounted.yaml",
        "list game.yaml",
        "new deck more.yaml",
        "new deck game.yaml",
        "new dekc more.yaml",
        "schema rules",
        "printer --paper letter",
        "calibrate",
        "--help",
        *(f"{name} --help" for name in COMMANDS),
    ],
)
def test_a_command_speaks_chinese_throughout(command, monkeypatch):
    game = "cards: [{name: A, cost: 1}]\nrules: {players: 2, box: {a: {rule: A, cards: {cost: 1}, count: %d}}}"
    write("game.yaml", game % 1)
    write("miscounted.yaml", game % 2)
    monkeypatch.setenv("PNP_LANG", "zh-TW")
    monkeypatch.setattr(console, "_PATIENCE", 0)
    said = run(*command.split()).output
    assert CHINESE.search(said) and prose_in(said) == []


def test_a_third_language_is_only_a_new_folder(tmp_path):
    """The catalogues are found beside the module, so this runs on a copy of the package."""
    shutil.copytree(ROOT / "pnp", "pnp", ignore=shutil.ignore_patterns("__pycache__"))
    french = shutil.copytree(CATALOGUES / "en", tmp_path / "pnp/core/messages/fr") / "help.toml"
    french.write_text(french.read_text("utf-8").replace("Leave the rulebook out.", "Sans les règles."), "utf-8")
    command = [sys.executable, "-m", "pnp", "build", "--help", "--lang", "fr-CA"]
    assert "Sans les règles." in subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


@pytest.mark.parametrize(
    ("text", "underline"),
    [
        (MISSPELT, "^^^^^"),
        ("cards: [{name: 蘋果, copies: 很多}]", " " * 29 + "^^^^"),
        ("size:\n  - 63\n  - 88\ncards: [{name: A}]", "  ^^^^"),
    ],
)
def test_a_span_is_underlined_to_its_end_or_to_that_of_its_first_line(text, underline):
    assert f"\n      | {underline}\n" in run("validate", write("game.yaml", text)).stderr


def test_a_place_in_a_workbook_names_its_sheet():
    book = openpyxl.Workbook()
    book.active.title = "Spells"
    for row in (["name", "copies"], ["Zap", 2], ["Fizz", -1]):
        book.active.append(row)
    book.save("cards.xlsx")
    assert "--> cards.xlsx:3:2, in the sheet `Spells`" in run("validate", "cards.xlsx").stderr


def test_options_stand_in_for_game_keys():
    built = run_json("build", write("cards.csv", "name\nApple"), "--size", "50x70mm", "--template", "default")
    assert sorted(built["cards"][0]["front"][side] for side in "wh") == [50, 70]


def test_with_adds_an_optional_deck():
    game = write("game.yaml", "decks: {a: {cards: [{name: A}]}, aid: {optional: true, cards: [{name: B}]}}")
    assert [[card["name"] for card in run_json("list", game, *more)["cards"]] for more in ([], ["--with", "aid"])] == [
        ["A"],
        ["A", "B"],
    ]


@pytest.mark.parametrize("options", ["--only apple", "--changed", "--only apple --json"])
def test_a_partial_build_says_which_earlier_files_it_removed(options):
    write("rules.md", "## Playing\n\nDraw.")
    run("build", write("game.yaml", "rulebook: rules.md\ncards: [{name: Apple}]"))
    result = run(
        "build", write("game.yaml", "rulebook: rules.md\ncards: [{name: Apple, text: New.}]"), *options.split()
    )
    assert re.search("Removed.*: rulebook.pdf", result.stderr if "--json" in options else result.stdout)
    assert not Path("build/game/rulebook.pdf").exists()


@pytest.mark.parametrize(
    ("command", "again", "name"),
    [
        ("calibrate", "calibrate --paper letter", "build/calibrate/calibrate.pdf"),
        ("schema", "schema", "schemas/rules.schema.json"),
        ("schema", "new deck more.yaml", "schemas/game.schema.json"),
    ],
)
def test_a_file_is_replaced_only_while_it_is_as_pnp_left_it(command, again, name):
    assert run(*command.split()).exit_code == run(*command.split()).exit_code == 0
    Path(name).write_bytes(edited := Path(name).read_bytes() + b"\n")
    before = sorted(Path().rglob("*"))
    result = run(*again.split())
    assert (result.exit_code, Path(name).read_bytes(), sorted(Path().rglob("*"))) == (1, edited, before)
    assert Path(name).name in result.stderr


@pytest.mark.parametrize("option", ["--margin=5mm", "--forget"])
def test_an_edited_saved_printer_is_kept_under_another_name(option):
    file = saved_printer.path()
    for paper in ("letter", "a3"):
        run("printer", "--paper", paper)
    assert list(file.parent.iterdir()) == [file]
    file.write_bytes(edited := file.read_bytes() + b"# the one upstairs\n")
    kept = file.with_name("printer.edited.yaml")
    assert str(kept) in run("printer", option).stdout
    assert kept.read_bytes() == edited
    assert run_json("printer")["settings"].keys() == (set() if option == "--forget" else {"paper", "margin"})
