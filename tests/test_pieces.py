"""Shaped pieces, standees, boards and stocks: their keys, their checks, and what a build and an export make of them."""

import json
from itertools import pairwise
from pathlib import Path

import numpy as np
import pdfplumber
import pytest
from piece_support import FLAG, around, cut_paths, lying, outline, outside_by
from PIL import Image
from sheet_support import CARDS
from support import MM, chars_by_page, codes, diagnose, run, run_json, text_in, write


def game(text):
    return write("deck.yaml", text)


def tiles(count, size="52x60mm", cut="hexagon"):
    return game(f"tokens:\n  tile: {{cut: '{cut}', size: {size}, back: none, cards: [{{name: T, copies: {count}}}]}}")


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("cut: cirle", "circle"),
        ("cut: M0 0 L9 9 L9 0 L0 9 Z", "crosses itself"),
        ("cut: M0 0 L9 0 L9 9 Z M20 0 L29 0 L29 9 Z", "several figures"),
        ("cut: M0 0 L9 0", "nothing"),
        ("cut: M0 0 L9", "path"),
        ("cut: rounded 3 furlongs", "3 furlongs"),
        ("stock: ../thick", "file's name"),
        ("stock: backs", "file's name"),
    ],
)
def test_a_wrong_cut_or_stock_is_one_error_at_its_line(keys, said):
    (fault,) = diagnose(game(f"tokens:\n  coin:\n    {keys}\n    cards: [{{name: A}}]"))
    assert (fault.code, fault.at.line) == ("wrong-value", 3) and said in f"{fault.message} {fault.hint}"


def test_a_field_called_cut_or_stock_is_still_the_users():
    write("t.yaml", "layers: [{text: '{{ cut }} {{ stock }} {{ piece }}', padding: 5mm}]")
    manifest = run_json(
        "build", game("template: t.yaml\ncards: [{id: a, cut: circle, stock: 3, piece: rook}]"), "--strict"
    )
    assert text_in(chars_by_page(CARDS), manifest["cards"][0]["front"]) == "circle3rook"


@pytest.mark.parametrize(("corner", "found"), [("1mm", ["off-card"]), ("7mm", ["safe-area"]), ("10mm", [])])
def test_the_safe_area_follows_the_outline(corner, found):
    write("t.yaml", f"layers: [{{text: Hi, x: {corner}, y: {corner}}}]")
    assert codes(game("size: 40x40mm\ncut: circle\ntemplate: t.yaml\ncards: [{id: a}]")) == found


@pytest.mark.parametrize("cut", ["circle", "hexagon", "rounded", "rectangle", "shield", FLAG])
def test_the_default_template_suits_any_shape(cut):
    full = "{name: Old Forest, text: Gain two wood., cost: 2, points: 3, art: 🌲}, {name: 森林, back_text: Felled}"
    small = "{name: '10'}, {name: Stun}, {value: 5}, {id: fire, art: 🔥}"
    decks = f"big: {{size: 60x64mm, cards: [{full}]}}, small: {{size: 22x22mm, cards: [{small}]}}"
    assert not diagnose(game(f"cut: '{cut}'\ntokens: {{{decks}}}"))


def test_a_users_own_default_template_is_kept_for_a_shape():
    write("default.yaml", "layers: [{text: 'Mine {{ name }}', align: centre, valign: middle}]")
    manifest = run_json("build", game("cut: circle\ntemplate: default\ncards: [{name: A}]"))
    assert text_in(chars_by_page(CARDS), manifest["cards"][0]["front"]) == "MineA"


def test_hexagons_lie_on_lines_that_cross_the_sheet_and_are_marked_in_three_directions():
    shapes = [lying(outline("hexagon", 52, 60), each["front"]) for each in run_json("build", tiles(9))["tokens"]]
    with pdfplumber.open(CARDS) as pdf:
        marks = np.array([line["pts"] for line in pdf.pages[0].lines if line["stroking_color"] == (0, 0, 0)]) / MM
    for shape in shapes:
        for a, b in pairwise([*shape, shape[0]]):
            knife = np.linspace(a - 12 * (b - a), b + 12 * (b - a), 800).T
            assert all(outside_by(other, *knife).min() > -0.01 for other in shapes)
            along = (b - a) / np.hypot(*(b - a))
            on_line = marks[(np.abs((marks - a) @ (along[1], -along[0])) < 0.01).all(axis=1)]
            assert ((on_line - a) @ along).min() < -1 and ((on_line - b) @ along).max() > 1


def test_hexagons_make_a_honeycomb_where_that_saves_a_sheet():
    assert run_json("build", tiles(52, "26x30mm"))["sheets"] == 1
    assert run_json("build", tiles(52, "26x30mm", "rectangle"), "--draft")["sheets"] == 2


def test_discs_leave_room_for_a_punch_even_with_no_bleed():
    first, second = (each["front"] for each in run_json("build", tiles(2, "25x25mm", "circle"), "--bleed", 0)["tokens"])
    assert second["x"] - first["x"] - 25 >= 5


@pytest.mark.parametrize(("size", "sheets", "parts"), [("400x400", 4, 6), ("380x560", 4, 4), ("280x190", 1, 1)])
def test_a_board_takes_the_fewest_sheets(size, sheets, parts):
    manifest = run_json("build", game(f"boards: {{map: {{size: {size}mm, cards: [{{name: Map}}]}}}}"), "--strict")
    assert (manifest["sheets"], len(manifest["boards"][0]["parts"]), manifest["tokens"]) == (sheets, parts, [])


def test_a_join_misses_the_text_and_each_part_says_what_it_meets():
    write("t.yaml", "layers: [{text: Harbour, size: 20pt, align: centre, valign: middle}]")
    result = run("build", game("boards: {map: {size: 300x230mm, template: t.yaml, cards: [{name: Map}]}}"))
    assert "Map is in 2 parts" in result.stdout
    parts, chars = json.loads(Path("build/deck/manifest.json").read_text())["boards"][0]["parts"], chars_by_page(CARDS)
    assert sorted(text_in(chars, part) for part in parts) == ["", "Harbour"]
    for part, words in zip(parts, ("part1meetspart2", "part2meetspart1"), strict=True):
        said = "".join(char["text"] for char in chars[part["page"] - 1]).replace(" ", "")
        assert words in said and "Plan:Map" in said


def test_a_board_that_fills_its_sheets_has_its_plan_in_a_file():
    def files(size):
        return run_json("build", game(f"boards: {{map: {{size: {size}, cards: [{{name: Map}}]}}}}"))["files"]

    plan = Path("build/deck/board-plan.pdf")
    assert plan.name in files("380x550mm")
    with pdfplumber.open(plan) as pdf:
        assert [page.extract_text().splitlines() for page in pdf.pages] == [["1 2", "3 4", "Plan: Map"]]
    assert plan.name not in files("300x230mm") and not plan.exists()


def test_the_page_behind_a_board_that_fills_its_sheet_is_not_blank():
    run("build", game("decks: {a: {cards: [{name: A}]}}\nboards: {map: {size: 380x550mm, cards: [{name: Map}]}}"))
    with pdfplumber.open(CARDS) as pdf:
        assert ["no backs" in page.extract_text() for page in pdf.pages[3::2]] == [True] * 4


def test_lists_tell_standees_and_boards_from_tokens():
    kinds = ["token", "standee", "board"]
    path = game("\n".join(f"{kind}s: {{{kind}: {{size: 40x40mm, cards: [{{name: {kind}}}]}}}}" for kind in kinds))
    assert "1 token, 1 standee and 1 board" in run("list", path).stdout
    for record in (run_json("list", path), run_json("export", path, "--to", "png")):
        assert {each["deck"]: each["kind"] for each in record["tokens"]} == {kind: kind for kind in kinds}


def test_a_token_that_is_too_large_is_told_of_boards():
    (fault,) = diagnose(game("tokens: {mat: {size: 400x400mm, cards: [{name: Mat}]}}"))
    assert fault.code == "paper" and "boards:" in fault.hint


MIXED = f"""
keywords: {{swift: "**Swift**"}}
cards: [{{name: Card, text: "*Draw* two. {{swift}}"}}]
tokens:
  coin: {{cut: circle, size: 25x25mm, stock: thick, cards: [{{id: coin, name: "1", copies: 3}}]}}
  tile: {{cut: hexagon, size: 26x30mm, stock: thick, cards: [{{id: tile, name: T}}]}}
  flag: {{cut: "{FLAG}", size: 40x30mm, cards: [{{id: flag, name: F}}]}}
standees: {{hero: {{size: 25x38mm, cards: [{{id: hero, name: Ann, back_name: Bob, copies: 2}}]}}}}
boards: {{map: {{size: 230x300mm, cards: [{{id: map, name: Map}}]}}}}
"""


def test_a_stock_has_files_of_its_own():
    manifest = run_json("build", game(MIXED), "--cut-file", "--manual-duplex", "--strict")
    assert {name for name in manifest["files"] if "thick" in name} == {
        *("cards-thick.pdf", "cards-thick-fronts.pdf", "cards-thick-backs.pdf", "cut-thick-01.svg")
    }
    assert manifest["sheets"] == sum(name.endswith(".svg") for name in manifest["files"])
    said = {
        entry["id"]: [text_in(pages, entry[side]) for side in ("front", "back")]
        for entry in manifest["tokens"]
        for pages in [chars_by_page(f"build/deck/{entry.get('file', 'cards.pdf')}")]
    }
    assert said == {"coin": ["1", ""], "tile": ["T", ""], "flag": ["F", ""], "hero": ["Ann", "Bob"]}
    run_json("build", "deck.yaml")
    assert not list(Path("build/deck").glob("*.svg"))


def test_a_cut_file_rounds_the_corners_of_cards_alone():
    deck = game("cards: [{name: A}]\ntokens: {chit: {size: 50x50mm, cards: [{name: B}]}}")
    manifest = run_json("build", deck, "--cut-file")
    for path, key, gap in zip(cut_paths("build/deck/cut-01.svg")[1], ("tokens", "cards"), (0, 3), strict=True):
        box = manifest[key][0]["front"]
        assert np.hypot(*(path - (box["x"], box["y"])).T).min() == pytest.approx(gap, abs=0.01)


def test_a_rulebook_shows_a_board_large_and_does_not_shrink_cards_to_its_scale():
    write("book.md", "# Book\n\n## Parts\n\n```cards\nshow: [card, map]\n```\n")
    run_json("build", game(f"{MIXED}rulebook: book.md"), "--strict")
    with pdfplumber.open("build/deck/rulebook.pdf") as pdf:
        edges = [each for each in pdf.pages[0].curves if each["stroke"] and each["height"] > 25 * MM]
    widths = {round(each["width"] / each["height"], 2): each["width"] / MM for each in edges[::-1]}
    assert widths[round(230 / 300, 2)] > 60 and widths[round(63 / 88, 2)] > 18


def test_the_box_is_sized_without_the_board():
    assert "The box leaves out what is too large for it: map." in run("build", game(MIXED), "--box").stdout
    assert len(chars_by_page("build/deck/box.pdf")) == 1


@pytest.mark.parametrize(("options", "kept"), [((), 0), (("--bleed", "2"), 2)])
def test_a_png_is_clear_outside_the_cut(options, kept):
    record = run_json("export", game(MIXED), "--to", "png", "--dpi", 127, "--only", "flag,card", "--out", "o", *options)
    assert Image.open(Path("o", record["cards"][0]["front"])).mode == "RGB"
    for side, mirror in (("front", 1), ("back", -1)):
        picture = np.array(Image.open(Path("o", record["tokens"][0][side])))
        shape = outline(FLAG, 40, 30) * (mirror, 1) + np.array(picture.shape[1::-1]) / 10
        part, outside = around(picture, shape, 9, 5)
        assert (part[outside < kept - 0.2, 3] == 255).all() and not part[outside > kept + 0.2, 3].any()


def test_tabletop_simulator_gets_shapes_standees_boards_and_text():
    run_json("export", game(MIXED), "--to", "tts", "--out", "o")
    objects = json.loads(Path("o/deck-tts.json").read_text())["ObjectStates"]
    pieces = {each["Nickname"]: each for top in objects for each in top.get("ContainedObjects", [top])}
    assert pieces["Card"]["Description"] == "Draw two. Swift"
    assert [pieces[name]["CustomImage"]["CustomTile"]["Type"] for name in ("Map", "T", "1")] == [0, 1, 2]
    assert [name for name, each in pieces.items() if each.get("Locked")] == ["Map"]
    assert (pieces["F"]["Name"], pieces["Ann"]["Name"]) == ("Custom_Token", "Figurine_Custom")
    token = Image.open(pieces["F"]["CustomImage"]["ImageURL"].removeprefix("file:///"))
    assert token.getchannel("A").getextrema() == (0, 255)
    assert len({(each["Transform"]["posX"], each["Transform"]["posZ"]) for each in objects}) == len(objects) == 7


def test_a_shop_is_not_sent_cards_that_it_would_cut_square():
    deck = game("decks: {a: {cards: [{name: A}]}, b: {cut: circle, size: 70x70mm, cards: [{id: b, name: B}]}}")
    assert [entry["id"] for entry in run_json("export", deck, "--to", "mpc")["left_out"]] == ["b"]
