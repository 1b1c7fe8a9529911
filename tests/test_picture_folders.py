"""A folder of finished faces is a game."""

from pathlib import Path

import pytest
from PIL import Image
from support import codes, cut_out, diagnose, pixels, run, run_json, write

from pnp.game.picture_names import read_name

RED, GREEN, BLUE, GREY = (200, 0, 0), (0, 160, 0), (0, 0, 200), (90, 90, 90)


def folder(names, size=(630, 880)):
    for name in names:
        (path := Path("deck", name)).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", size, names[name] if isinstance(names, dict) else RED).save(path)
    return "deck"


def printed(game, *options):
    """The colours of each copy's two sides, from the PDF."""
    cards = run_json("build", game, "--out", "out", "--strict", *options)["cards"]

    def colour(box):
        return box and tuple(cut_out(pixels("out/cards.pdf", box["page"], 1), box, 1)[30, 30])

    return [(colour(card["front"]), colour(card["back"])) for card in cards]


@pytest.mark.parametrize(
    ("stem", "card", "side", "copies"),
    [
        *((stem, "elf", None, 3) for stem in ("elf x3", "elf_X3", "3x elf", "elf-3x", "elf (3)", "elf（x3）", "elf×3")),
        *((stem, stem, None, None) for stem in ("Phoenix2", "a 750x1050", "elf@2x", "2 x 4", "Backpack", "War (1812)")),
        *((stem, "elf", "front", 3) for stem in ("elf[face,3]", "elf-x3-front", "elf-front x3")),
        *((stem, "elf", "back", None) for stem in ("elf[back]", "elf_back", "back-elf", "elfBack", "elf (back)")),
        ("精靈x3", "精靈", None, 3),
        ("牌背", "", "back", None),
    ],
)
def test_names(stem, card, side, copies):
    name = read_name(stem)
    assert (name.card, name.side, name.copies) == (card, side, copies)


def test_copies_order_and_backs_reach_the_paper_and_survive_an_export():
    game = folder({"c10.png": RED, "c2 x2.png": GREEN, "c10-back.png": GREY, "Back.png": BLUE, "more/a.png": GREY})
    expected = [(GREEN, BLUE), (GREEN, BLUE), (RED, GREY), (GREY, BLUE)]
    assert printed(game) == expected
    assert [card["deck"] for card in run_json("list", game)["cards"]] == ["cards"] * 3 + ["more"]
    assert run("export", game, "--to", "png", "--out", "exported").exit_code == 0
    assert printed("exported") == expected


def test_fronts_and_backs_in_folders_of_their_own():
    game = folder({"fronts/1.png": RED, "fronts/2.png": GREEN, "backs/1.png": BLUE, "backs/2.png": GREY})
    assert printed(game) == [(RED, BLUE), (GREEN, GREY)]


def test_a_back_that_the_option_names_is_no_face():
    assert printed(folder({"a.png": RED, "cover.png": BLUE}), "--back", "cover.png") == [(RED, BLUE)]


def test_numbered_files_are_not_copies():
    game = folder(["card (1).png", "card (2).png", "card (3).png", "Fall Back.png", "back.png"])
    write("deck/notes.txt", "to do")
    said = run("build", game, "--strict").stdout
    assert ("4 cards" in said, "numbered files" in said, "notes.txt" in said) == (True, True, True)


@pytest.mark.parametrize(
    ("names", "code", "named"),
    [
        (["a.png", "b.gif"], "picture-unused", "b.gif"),
        (["a.png", "a.jpg"], "picture-unused", "a.jpg"),
        (["a.png", "back.png", "back2.png"], "picture-unused", "back2.png"),
        (["a.png", "blue_back.png"], "picture-name", "blue_back.png"),
        (["a.png", "a-back.png", "b.png"], "picture-name", "b.png"),
    ],
)
def test_a_doubtful_file_is_named(names, code, named):
    assert [(each.code, each.at.file.name) for each in diagnose(folder(names))] == [(code, named)]


@pytest.mark.parametrize(
    ("picture", "size"), [((822, 1122), [63, 88]), ((898, 1488), [70, 120]), ((900, 900), [70, 70])]
)
def test_the_size_follows_the_pictures(picture, size):
    box = run_json("build", folder(["a.png"], picture), "--strict")["cards"][0]["front"]
    assert sorted([box["w"], box["h"]]) == size


def test_a_table_beside_pictures_is_still_the_game():
    folder(["a.png", "b.png"])
    write("deck/cards.csv", "name,text\nElf,Hides\n")
    assert [card["name"] for card in run_json("list", "deck")["cards"]] == ["Elf"]


def test_a_damaged_picture_is_an_error():
    folder(["a.png"])
    write("deck/b.png", "no picture")
    assert codes("deck") == ["picture-unreadable"]
