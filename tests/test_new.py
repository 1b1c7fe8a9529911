"""`pnp new`."""

import json
import re
from pathlib import Path

import jsonschema
import numpy as np
import pytest
import yaml
from PIL import Image
from support import chars_by_page, cut_out, pixels, run, run_json, shared_build, squeezed, text_in, write

from pnp.core import bundled

STARTS = [
    ["morgan", "my morgans.yaml"],
    ["morgan", "morgans"],
    ["deck", "deep/down/picnic.yml"],
    ["deck", "cards.csv"],
    ["game", "遊戲"],
    *(["game", "copy", "--from", name] for name in bundled.game_names()),
]


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize("arguments", STARTS, ids=" ".join)
def test_a_starter_builds_as_it_is_and_is_valid_by_the_schema_that_it_names(arguments):
    result = run("new", *arguments)
    assert result.exit_code == 0 and arguments[1] in result.stdout.splitlines()[-1]
    for path in Path().rglob("*.y*ml"):
        schema = re.match(r"# yaml-language-server: \$schema=(\S+)\n", path.read_text(encoding="utf-8"))[1]
        jsonschema.validate(yaml.safe_load(path.read_bytes()), json.loads((path.parent / schema).read_bytes()))
    assert run_json("build", arguments[1], "--strict")["cards"]


def test_a_new_game_has_its_own_fonts_and_rulebook():
    run("new", "game", "mine")
    assert {"AlegreyaSans-Regular.ttf", "AlegreyaSans-OFL.txt"} <= {path.name for path in Path("mine/fonts").iterdir()}
    assert "rulebook.pdf" in run_json("build", "mine")["files"]


@pytest.mark.parametrize("name", bundled.game_names())
def test_a_copy_prints_what_the_built_in_game_does_and_is_whole(name):
    run("new", "game", "copy", "--from", name)
    assert "../" not in Path("copy/game.yaml").read_text(encoding="utf-8")
    copy, (folder, original) = run_json("build", "copy", "--box", "--strict"), shared_build(name)
    assert "rulebook.pdf" in copy["files"]
    assert (copy["cards"], copy["files"]) == (original["cards"], original["files"])
    for file in copy["files"][:-1]:
        assert np.allclose(pixels(f"build/copy/{file}", 1), pixels(folder / file, 1), atol=2)


def test_a_copys_template_is_its_own():
    run("new", "game", "copy", "--from", "sherwood")
    template = Path("copy/templates/window.yaml")
    template.write_text(template.read_text(encoding="utf-8").replace("{{ name }}", "{{ name }}!"), encoding="utf-8")
    card = run_json("build", "copy", "--only", "robin")["cards"][0]
    assert "RobinHood!" in text_in(chars_by_page("build/copy/cards.pdf"), card["front"])


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["morgan", "taken.yaml"], 1),
        (["game", "full"], 1),
        (["deck", "full"], 1),
        (["game", "full/notes.txt"], 1),
        (["deck", "taken.yaml/deck.yaml"], 1),
        (["game", "game.yaml"], 1),
        (["morgan", "morgans.csv"], 1),
        (["game", "copy", "--from", "sherwod"], 1),
        (["game", "copy.yaml", "--from", "sherwood"], 1),
        (["deck", "deck.yaml", "--from", "sherwood"], 2),
        (["dekc", "deck.yaml"], 2),
    ],
)
def test_what_cannot_be_done_writes_nothing(arguments, status):
    write("taken.yaml", "mine")
    write("full/notes.txt", "mine")
    before = everything()
    assert run("new", *arguments).exit_code == status
    assert everything() == before


def test_an_empty_folder_will_do_and_two_starters_share_their_schemas():
    assert run("new", "game", ".").exit_code == run("new", "deck", "other.yaml").exit_code == 0
    assert run_json("validate", ".", "--strict")["ok"]


def test_a_full_disk_leaves_no_half_of_a_game(monkeypatch):
    real = Path.write_bytes

    def write_bytes(path, data):
        if path.name == "rules.yaml":
            raise OSError(28, "No space left on device")
        return real(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    assert run("new", "game", "games/mine").exit_code == 1
    assert everything() == {}


@pytest.mark.parametrize("edition", ["colour", "lineart"])
@pytest.mark.parametrize("line", ["", "emblem: my-picture.png", "art: my-picture.png"])
def test_a_new_morgan_cannot_be_told_by_its_back_size_or_edge(line, edition):
    run("new", "morgan", "mine.yaml")
    Image.new("RGB", (600, 600), "lime").save("my-picture.png")
    text = Path("mine.yaml").read_text(encoding="utf-8")
    write("mine.yaml", text.replace(f"# {line}", line) if line else text)
    options = "--edition", edition, "--layout", "single", "--strict"
    new = run_json("build", "mine.yaml", "--only", "new", *options)["cards"]
    old = run_json("build", "camelot", "--only", "picts_5", *options)["cards"]
    assert [card["name"] for card in new] == ["Morgan's Whisper", "Morgan's Bargain"]
    assert squeezed("on 11 or 13 only") in text_in(chars_by_page("build/mine/cards.pdf"), new[0]["front"])

    def face(folder, box):
        return cut_out(pixels(f"build/{folder}/cards.pdf", box["page"]), box, bleed=2).astype(int)

    assert np.allclose(face("mine", new[0]["back"]), face("camelot", old[0]["back"]), atol=2)
    mine, theirs = face("mine", new[0]["front"]), face("camelot", old[0]["front"])
    assert (mine == (0, 255, 0)).all(axis=2).any() == bool(line)
    mine[16:-16, 16:-16] = theirs[16:-16, 16:-16] = 0  # all but 2 mm to each side of the cut
    assert np.allclose(mine, theirs, atol=2)
