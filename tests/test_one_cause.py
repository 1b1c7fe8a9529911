"""A slip in one of a game's files raises no error about the others."""

import random
import re
import shutil
from pathlib import Path

import pytest
from support import ROOT, diagnose

from pnp.core.diagnostics import Report
from pnp.core.options import Choice
from pnp.pipeline.opening import open_game

SLIPS = (lambda line: " " + line, lambda line: line.replace(":", "", 1), lambda line: line.replace(":", ': "', 1))


def copied(game):
    """With its rulebook, which names most of its cards."""
    shutil.copytree(ROOT / "rule_books", "rule_books")
    return Path(shutil.copytree(ROOT / "cards" / game, f"cards/{game}")).absolute()


def key_lines(lines):
    return [number for number, line in enumerate(lines) if re.match(r" +\w+:", line)]


@pytest.mark.parametrize("game", ["sherwood", "camelot"])
def test_a_slip_in_any_file_says_nothing_of_the_others(game):
    folder, dice, noticed = copied(game), random.Random(14), 0
    for path in sorted(folder.glob("*.yaml")):
        lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
        for slip in SLIPS if key_lines(lines) else ():
            at = dice.choice(key_lines(lines))
            path.write_text("".join([*lines[:at], slip(lines[at]), *lines[at + 1 :]]), encoding="utf-8")
            with (report := Report()).catching():
                open_game(folder, Choice(), report)
            assert {each.at.file for each in report.diagnostics} <= {path}, (path.name, at + 1)
            noticed += len(report.errors)
        path.write_text("".join(lines), encoding="utf-8")
    assert noticed >= 9


@pytest.mark.parametrize(("game", "file"), [("sherwood", "roles.yaml"), ("camelot", "rumors.yaml")])
def test_nor_do_the_templates_or_the_rulebook_speak_of_the_lost_cards(game, file):
    path = copied(game) / file
    path.write_text(path.read_text(encoding="utf-8").replace("\n  name:", "\n   name:", 1), encoding="utf-8")
    said = diagnose(path.parent, lang="en", edition="colour" if game == "camelot" else None)
    assert [(each.code, each.at.file) for each in said] == [("yaml-syntax", path)]
