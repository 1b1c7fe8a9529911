"""The tuck box, folded up from the lines in its PDF."""

import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pdfplumber
import pytest
from PIL import Image
from sheet_support import bounds_of, is_dashed, numbered_deck, strokes
from support import MM, build_for, chars_by_page, pixels, run, run_json, squeezed, write

from pnp.core.geometry import Box

BOX = "build/deck/box.pdf"


def inside(outline, x, y):
    """Whether a ray from the point crosses the outline an odd number of times."""
    edges = zip(outline, [*outline[1:], outline[0]], strict=True)
    return sum((b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in edges) % 2 == 1


def read_part(page):
    """Its cut line and its folds, turned so that the walls stand side by side, from the glue tab."""
    cut = [curve for curve in page.curves if curve["stroke"] and not curve["fill"]]
    cut = max(cut, key=lambda curve: curve["width"] * curve["height"])
    outline = [(x / MM, y / MM) for x, y in cut["pts"]]
    dashed = [(box, line["dash"]) for box, line in strokes(page) if is_dashed(line)]
    folds = [box for box, dash in dashed if dash == dashed[-1][1]]  # they lie over any dashes in the art
    if folds[0].width > 1:  # the tab's own fold comes first
        outline, folds = [(y, -x) for x, y in outline], [Box(f.y, -f.right, f.height, f.width) for f in folds]
    return outline, folds, bounds_of(cut)


def fold_up(pages):
    """Checks that it closes, and returns its width, height and depth."""
    walls, lids, dust_flaps, tabs, notches = [], [], [], [], 0
    for page in pages:
        outline, folds, _ = read_part(page)
        creases = sorted(fold for fold in folds if fold.height > 1)
        top, height = creases[0].y, creases[0].height
        assert all((crease.y, crease.height) == pytest.approx((top, height), abs=0.01) for crease in creases)
        xs = [crease.x for crease in creases] + [max(x for x, _ in outline)]
        tabs.append(xs[0] - min(x for x, _ in outline))
        for left, right in pairwise(xs):
            middle = (left + right) / 2
            assert inside(outline, middle, top + height / 2)
            for end, edge, outward in (("top", top, -1), ("bottom", top + height, 1)):
                hinges = [f for f in folds if f.x < middle < f.right and (f.y - edge) * outward > -0.01]
                hinges.sort(key=lambda hinge: abs(hinge.y - edge))
                reach = max(n for n in range(400) if not n or inside(outline, middle, edge + outward * (n - 0.01)))
                if hinges:
                    assert (hinges[0].x, hinges[0].right, hinges[0].y) == pytest.approx((left, right, edge), abs=0.01)
                if len(hinges) == 2:
                    depth = abs(hinges[1].y - edge)
                    lids.append((end, len(walls), depth, reach - depth, hinges[1].width))
                elif hinges:
                    dust_flaps.append((len(walls), reach))
                else:
                    assert reach == 0
                    notches += not inside(outline, middle, edge - outward * 2)
            walls.append((right - left, height))
    # Each wall turns a right angle from the last, and the fourth must end where the first began.
    ends = np.cumsum([wall * 1j**n for n, (wall, _) in enumerate(walls)])
    assert len(walls) == 4 and abs(ends[-1]) < 0.01 and np.ptp([height for _, height in walls]) < 0.01
    (width, height), (depth, _) = walls[:2]
    assert sorted(lid[0] for lid in lids) == ["bottom", "top"] and notches == 1
    for _, wall, across, tuck, tuck_width in lids:
        assert wall % 2 == 0 and across == pytest.approx(depth, abs=0.01)
        assert 5 < tuck < height / 2 and width - 2 < tuck_width < width
    assert sorted(wall for wall, _ in dust_flaps) == [1, 1, 3, 3]
    assert all(5 < reach <= width / 2 for _, reach in dust_flaps) and all(5 < tab < depth for tab in tabs)
    return width, height, depth


def measure(path, margin=4.3):
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            printable = Box(0, 0, page.width / MM, page.height / MM).grown(-margin)
            assert printable.holds(read_part(page)[2].grown(1.5), 0.01)
        return fold_up(pdf.pages), len(pdf.pages)


def words(path):
    return squeezed("".join(char["text"] for page in chars_by_page(path) for char in page)).lower()


@pytest.mark.parametrize(
    ("count", "size", "options", "deck", "parts"),
    [
        (52, "poker", "", (63.5, 88.9, 15.6), 1),
        (52, "88x63mm", "--card-thickness 0.4", (63, 88, 20.8), 1),
        (52, "63x88mm", "--sleeved --paper letter", (67, 92, 28.6), 1),
        (60, "tarot", "--card-thickness 1mm", (70, 120, 60), 2),
        (30, "mini", "--paper 4x6in --margin 3", (41, 63, 9), 2),
    ],
)
def test_it_closes_snugly_around_the_deck(count, size, options, deck, parts):
    assert "box.pdf" in run_json("build", numbered_deck(count, size), "--box", *options.split())["files"]
    box, pages = measure(BOX, 3 if "--margin" in options else 4.3)
    assert pages == parts and all(1 <= room - needed <= 2 for room, needed in zip(box, deck, strict=True))


@pytest.mark.parametrize(("paper", "lang"), [("a4", "en"), ("letter", "zh-TW")])
@pytest.mark.parametrize("sleeved", [False, True])
@pytest.mark.parametrize("game", ["sherwood", "camelot"])
def test_the_built_in_games_fit_their_boxes(game, sleeved, paper, lang):
    if sleeved:
        options = "--paper", paper, "--lang", lang, "--box", "--no-rulebook", "--strict", "--sleeved"
        folder, manifest = f"build/{game}", run_json("build", game, *options)
    else:
        folder, manifest = build_for(game, None, paper)
    (width, height, depth), _ = measure(f"{folder}/box.pdf")
    for card in manifest["cards"]:
        short, long = sorted(card["front"][side] + 3 * sleeved for side in "wh")
        assert width > short and height > long
    stack = len(manifest["cards"]) * (0.55 if sleeved else 0.3) + len(manifest["tokens"]) / 4 * 0.3
    assert stack + 1 < depth < stack + 5
    name = {"en": game, "zh-TW": {"sherwood": "謝伍德", "camelot": "圓桌武士"}[game]}[lang]
    assert words(f"{folder}/box.pdf").count(name) >= 5  # the front, both sides and both lids


def test_a_few_cards_still_get_walls_that_can_be_folded():
    run_json("build", numbered_deck(1), "--box")
    assert measure(BOX)[0] == pytest.approx((64.5, 89.5, 8), abs=0.01)


@pytest.mark.parametrize("size", ["8x8mm", "10x150mm", "30x30mm"])
def test_odd_cards_get_a_box_too(size):
    write("blank.yaml", "background: navy\nlayers: []")
    deck = write("deck.yaml", f"{{size: {size}, template: blank.yaml, back: none, cards: [{{name: a, copies: 3}}]}}")
    assert "box.pdf" in run_json("build", deck, "--box")["files"]


def test_a_deck_too_thick_is_told_what_would_fit():
    def build(copies, *options, status=0):
        deck = write("deck.yaml", f"cards: [{{name: Apple, copies: {copies}}}]")
        return run_json("build", deck, "--box", "--card-thickness", 2, *options, status=status)

    (error,) = build(80, status=1)["diagnostics"]
    paper, most = re.search(r"--paper (\w+), .* up to (\d+) cards", error["hint"]).groups()
    assert error["code"] == "paper" and not Path("build").exists()
    build(int(most) + 1, status=1)
    for copies, options in ((most, ()), (80, ("--paper", paper))):
        build(copies, *options)
        assert measure(BOX)[0][2] > 2 * int(copies)


def share_of(colour):
    return (np.abs(pixels(BOX, 1, 2).astype(int) - colour).max(axis=2) < 12).mean()


def test_it_wears_the_cover_or_else_a_back():
    deck = numbered_deck(20, more='theme: {colours: {banner: "#00ffff"}, fonts: {title: Alegreya Sans}}')
    run_json("build", deck, "--box")
    assert "b1" in words(BOX) and share_of((0x60, 0x20, 0x20)) > 0.1 and share_of((0, 255, 255)) > 0.005
    assert not any("Cinzel" in char["fontname"] for char in chars_by_page(BOX)[0])
    Path("art").mkdir()
    Image.new("RGB", (600, 600), (0, 255, 0)).save("art/Cover.png")
    run_json("build", deck, "--box", "--strict")
    assert "b1" not in words(BOX) and share_of((0, 255, 0)) > 0.04
    Image.new("RGB", (60, 60)).save("art/Cover.png")
    assert "warning[low-resolution]" in run("build", deck, "--box").stderr
    write("art/Cover.png", "no picture")
    assert "Cover.png" in run_json("build", deck, "--box", status=1)["diagnostics"][0]["message"]


@pytest.mark.parametrize(
    ("name", "template", "arched"), [("window", "layers: []", False), ("mine", "extends: window", True)]
)
def test_the_cover_is_in_an_arch_if_the_cards_have_one_whatever_their_template_is_called(name, template, arched):
    write(f"{name}.yaml", template)
    Path("art").mkdir()
    Image.new("RGB", (600, 600), (0, 255, 0)).save("art/cover.png")
    run_json("build", write("deck.yaml", f"template: {name}\ncards: [{{name: Apple}}]"), "--box")
    rows, columns = np.nonzero((pixels(BOX, 1, 2) == (0, 255, 0)).all(axis=2))
    assert (len(rows) < 0.9 * (np.ptp(rows) + 1) * (np.ptp(columns) + 1)) == arched


@pytest.mark.parametrize(("name", "said"), [("Long name " * 40, "warning[box-title]"), ("Fruit \u0378", "deck.yaml:1")])
def test_a_name_that_cannot_be_set_says_so(name, said):
    assert said in run("build", write("deck.yaml", f"name: {name}\ncards: [{{name: Apple}}]"), "--box").stderr


def test_the_summary():
    deck = numbered_deck(2)
    assert "unsleeved, at 0.3 mm a card" in run("build", deck, "--box").stdout
    assert "add --box" in run("build", deck, "--sleeved").stdout and not Path(BOX).exists()
