"""Edits of the table, the photos and the design, in any order, leave a game that builds and can be stepped through."""

import base64
import io
import random
from pathlib import Path

import pytest
from cards_table_support import Table
from design_support import MISFITS, TABLE, Design, default_game, edit_at_random, files_in, gallery_game
from PIL import Image
from support import diagnose, write

from pnp.design.gallery import DESIGNS
from pnp.studio.cards.sheet import JOBS

PURPOSES = ["field", "note", *(job for job in JOBS if job not in ("copies", "art"))]  # those that take any words
TITLES = ["Mood", "Old price", "2nd", "顏色", "class", "x-y"]
STEPS = 14


def bare_table():
    return write("game/cards.csv", TABLE)


def photo(chance):
    Image.new("RGB", (1200, 900), tuple(chance.randbytes(3))).save(file := io.BytesIO(), "PNG")
    return base64.b64encode(file.getvalue()).decode()


def table_edits(table, chance, step):
    row, column = chance.randrange(len(table.cells)), chance.randrange(len(table.fields))
    title, purpose = f"{chance.choice(TITLES)} {step}", table.sheet["columns"][column]["purpose"]
    edits = [
        ("set", {"row": row, "column": column, "text": f"Fox {step}" if purpose in PURPOSES else ""}),
        ("add", {"row": row}),
        ("copy", {"row": row}),
        ("remove" if len(table.cells) > 2 else "add", {"row": row}),
        ("move", {"row": row, "before": 0}),
        ("add_column", {"title": title, "purpose": chance.choice(PURPOSES)}),
        ("add_column", {"column": column}),
        ("change_column", {"column": column, "title": title, "purpose": purpose}),
        ("change_column", {"column": column, "purpose": chance.choice(PURPOSES)}),
        ("remove_column", {"column": column}),
    ]
    return [(f"cards/{name}", {"sheet": 0, "stamps": table.stamps} | given) for name, given in edits]


def card_edits(index, chance):
    edits = [
        ("photos/put", {"name": "My photo.png", "data": photo(chance)}),
        ("photos/put_emoji", {"emoji": "🐉"}),
        ("photos/crop", {"across": 0.2, "down": 1, "zoom": 1.5}),
        ("design/choose", {"key": "template", "value": chance.choice(DESIGNS)}),
        ("design/choose", {"key": "size", "value": chance.choice(["poker", "tarot"])}),
        ("design/choose", {"key": "back", "value": chance.choice(["none", "default-back"])}),
    ]
    return [(name, {"index": index} | given) for name, given in edits]


def edit(server, chance, step):
    """Gives the notes that the page would show. An edit may be refused."""
    table = Table(server)
    index = chance.choice([card for row in table.sheet["rows"] for card in row["cards"]])
    if step % 4 == 1:
        edit_at_random(Design(server, index), chance)
        return []
    name, given = chance.choice(table_edits(table, chance, step) + card_edits(index, chance))
    answer = server.act(name, (200, 422), **given)
    assert {each["code"] for each in answer.get("diagnostics", ())} <= {"cannot-edit"}, (name, answer)
    return answer.get("notes", [])


@pytest.mark.parametrize("start", [bare_table, gallery_game, default_game])
def test_any_mix_of_edits_builds_and_each_step_can_be_undone_and_redone(studio, start):
    server, chance = studio(start()), random.Random(start.__name__)
    states = [files_in(Path("game"))]
    for step in range(STEPS):
        notes = edit(server, chance, step)
        if any("still use" in note for note in notes):
            server.act("undo")
        elif (state := files_in(Path("game"))) != states[-1]:
            states.append(state)
            assert [each for each in diagnose("game") if each.severity == "error" and each.code not in MISFITS] == []
        assert files_in(Path("game")) == states[-1]
    assert len(states) > STEPS / 2
    for action, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in expected:
            server.act(action)
            assert files_in(Path("game")) == state
