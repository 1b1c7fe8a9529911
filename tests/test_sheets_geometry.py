"""What must hold on any sheet, measured in the finished PDF."""

import json
import math
import random
from collections import Counter
from itertools import combinations, islice
from pathlib import Path

import numpy as np
import pdfplumber
import pytest
from sheet_support import CARDS, assert_spread, bounds_of, box_of, numbered_deck, strokes
from support import MM, chars_by_page, cut_out, pixels, run_json, text_in, write

import pnp
from pnp.core.geometry import Box, Size
from pnp.sheets.grid import grid_for

SLACK = 0.005  # the manifest rounds


def any_printing(seed):
    dice = random.Random(seed)
    printing = pnp.Printing(
        paper=dice.choice(["a4", "letter", "legal", "b4", "a3", (dice.uniform(205, 330), dice.uniform(260, 450))]),
        layout=("duplex", "gutterfold", "duplex", "fronts")[seed % 4],
        bleed=dice.choice([0, 0, 0.2, 0.5, 1, 2, 3, 3, dice.uniform(0, 5)]),
        margin=dice.choice([0, 4.3, 4.3, 7, dice.uniform(0, 12)]),
        marks=dice.choice(["corners", "corners", "lines"]),
        flip=dice.choice(["long", "short"]),
    )
    size = dice.choice(["63x88mm", "70x70mm", "88x63mm", f"{dice.uniform(25, 100):.1f}x{dice.uniform(25, 120):.1f}mm"])
    return printing, size, dice.randint(1, 20)


def turned_over(box, paper, about_vertical):
    return box._replace(x=paper.width - box.right) if about_vertical else box._replace(y=paper.height - box.bottom)


def assert_every_cut_is_guided(trims, marks, printable):
    """Two guides on its line, one towards each end, and both where the printer reaches."""
    marks = [mark for mark in marks if mark.grown(0.01).overlaps(printable)]
    for trim in trims:
        for x in (trim.x, trim.right):
            along = [mark for mark in marks if mark.width < SLACK and abs(mark.x - x) < 0.11]
            assert any(mark.y < trim.y for mark in along) and any(mark.bottom > trim.bottom for mark in along)
        for y in (trim.y, trim.bottom):
            along = [mark for mark in marks if mark.height < SLACK and abs(mark.y - y) < 0.11]
            assert any(mark.x < trim.x for mark in along) and any(mark.right > trim.right for mark in along)


@pytest.mark.parametrize("seed", range(60))
def test_any_sheet(seed):
    printing, size, count = any_printing(seed)
    built = pnp.build(numbered_deck(count, size), printing=printing)
    assert len(built.manifest["cards"]) == count
    assert_sheets_are_sound(built, printing)


@pytest.mark.parametrize("seed", range(32))
def test_any_sheets_of_several_decks_and_sizes(seed):
    printing, _, _ = any_printing(seed + 100)
    dice, numbers, decks, sides = random.Random(seed), iter(range(1, 1000)), {}, {}
    sizes = ["63x88mm", "70x70mm", "30x30mm", "44x68mm", f"{dice.randint(25, 90)}x{dice.randint(25, 110)}mm"]
    for deck in "abcd":
        cards = [
            {"id": f"c{n}", "name": f"c{n}", "n": n, "_side": dice.choice("xy"), "copies": dice.choice([1, 1, 2, 5])}
            for n in islice(numbers, dice.randint(1, 5))
        ]
        sides |= {card["id"]: card["_side"] for card in cards}
        decks[deck] = {"size": dice.choice(sizes), "secret": dice.random() < 0.6, "cards": cards}
    numbered_deck(0)
    write("B.yaml", 'background: "#602020"\nlayers: [{text: B, y: 35%, height: 30%, align: centre, colour: white}]')
    game = {"name": "Numbers", "template": "F.yaml", "back": "B.yaml", "decks": decks}
    built = pnp.build(write("deck.yaml", json.dumps(game)), printing=printing)
    cards = built.manifest["cards"]
    assert Counter(card["id"] for card in cards) == {c["id"]: c["copies"] for d in decks.values() for c in d["cards"]}
    assert_sheets_are_sound(built, printing, numbered_backs=False)
    for name in (name for name, deck in decks.items() if deck["secret"]):
        assert_spread([card for card in cards if card["deck"] == name], sides)
    by_size = Counter(Size(*sorted(box_of(card["front"])[2:])) for card in cards)
    assert built.manifest["sheets"] <= sum(
        math.ceil(n / grid_for(size, printing).capacity) for size, n in by_size.items()
    )


def can_be_cut_apart(boxes):
    """By cuts that each run straight across all that is left."""
    for axis in (0, 1):
        for cut in {box[axis] for box in boxes}:
            before = [box for box in boxes if box[axis] + box[axis + 2] < cut + SLACK]
            after = [box for box in boxes if box[axis] > cut - SLACK]
            if before and len(before) + len(after) == len(boxes):
                return can_be_cut_apart(before) and can_be_cut_apart(after)
    return len(boxes) < 2


def assert_sheets_are_sound(built, printing, numbered_backs=True):
    cards, paper, bleed = built.manifest["cards"], printing.sheet, printing.bleed
    printable = Box(0, 0, *paper).grown(-printing.margin)
    with pdfplumber.open(CARDS) as pdf:
        chars = [page.chars for page in pdf.pages]
        for number, page in enumerate(pdf.pages, 1):
            fronts, backs = (
                [box_of(card[side]) for card in cards if card[side] and card[side]["page"] == number]
                for side in ("front", "back")
            )
            trims = fronts + backs
            assert trims and all(printable.holds(trim.grown(bleed), SLACK) for trim in trims)
            assert not any(a.grown(bleed).overlaps(b.grown(bleed), SLACK) for a, b in combinations(trims, 2))
            assert can_be_cut_apart(fronts)
            painted = [bounds_of(rect) for rect in page.rects]
            assert all(any(trim.grown(bleed).holds(rect, SLACK) for trim in trims) for rect in painted)
            assert all(any(rect.holds(trim.grown(bleed), SLACK) for rect in painted) for trim in trims)
            inked = [box.grown(0.09 if line["stroking_color"] != (1, 1, 1) else 0.01) for box, line in strokes(page)]
            assert not any(mark.overlaps(trim, SLACK) for mark in inked for trim in trims)
            assert fronts or not inked
            if "no-guides" not in [each.code for each in built.diagnostics]:
                assert_every_cut_is_guided(fronts, [box for box, _ in strokes(page)], printable)
    for card in cards:
        front, back, n = card["front"], card["back"], card["id"][1:]
        assert text_in(chars, front) == f"F{n}"  # and so no label
        if printing.layout == "fronts":
            assert back is None
            continue
        assert text_in(chars, back) == (f"B{n}" if numbered_backs else "B")
        if printing.layout == "duplex":
            assert front["page"] % 2 and back["page"] == front["page"] + 1
            about_vertical = printing.flip == "long"
        else:
            assert back["page"] == front["page"]
            about_vertical = abs(front["y"] - back["y"]) < SLACK
        assert turned_over(box_of(back), paper, about_vertical) == pytest.approx(box_of(front), abs=SLACK)


def unlike(a, b):
    """The share of pixels that differ plainly. Two renderings of one face differ a little along its edges."""
    return (np.abs(a.astype(int) - b).max(axis=2) > 100).mean()


@pytest.mark.parametrize(
    ("options", "turn_over", "rotation"),
    [
        ("--bleed 2", np.fliplr, 0),
        ("--bleed 3", np.fliplr, 90),
        ("--bleed 0 --flip short", np.flipud, 0),
        ("--bleed 3 --flip short", np.flipud, 90),
        ("--layout gutterfold", np.fliplr, 90),
        ("--layout gutterfold --paper 150x280mm --margin 1", np.fliplr, 0),
        ("--layout gutterfold --paper 145x200mm", np.flipud, 0),
        ("--layout gutterfold --paper 110x160mm", np.flipud, 90),
    ],
)
def test_a_sheet_turned_over_shows_each_cards_own_back_upright(options, turn_over, rotation):
    """Where the manifest says that the backs are plays no part."""
    deck = numbered_deck(11)
    run_json("build", deck, "--layout", "single", "--bleed", 0, "--out", "alone")
    alone = [pixels("alone/cards.pdf", 2 * n + 2)[:352, :252] for n in range(11)]
    for n, card in enumerate(run_json("build", deck, *options.split())["cards"]):
        front = card["front"]
        assert front["rotation"] == rotation
        behind = turn_over(pixels(CARDS, front["page"] + ("gutterfold" not in options)))
        seen = np.fliplr(cut_out(behind, front))  # cut with the front, then turned like a book's page
        assert unlike(seen, alone[n]) < 0.015
        assert min(unlike(seen, other) for other in alone if other is not alone[n]) > 0.015
        assert unlike(seen, np.rot90(alone[n], 2)) > 0.05 and unlike(seen, np.fliplr(alone[n])) > 0.05


@pytest.mark.parametrize("bleed", [0, 2, 3])
@pytest.mark.parametrize("size", ["63x88mm", "poker"])
def test_a_single_page_is_one_face_with_its_boxes(size, bleed):
    manifest = run_json("build", numbered_deck(2, size), "--layout", "single", "--bleed", bleed)
    width, height = (63, 88) if size == "63x88mm" else (63.5, 88.9)
    with pdfplumber.open(CARDS) as pdf:
        assert ["".join(char["text"] for char in page.chars) for page in pdf.pages] == ["F1", "B1", "F2", "B2"]
        for page in pdf.pages:
            boxes = {key: [n / MM for n in page.page_obj.attrs[key]] for key in ("MediaBox", "BleedBox", "TrimBox")}
            whole = pytest.approx([0, 0, width + 2 * bleed, height + 2 * bleed], abs=0.001)
            assert boxes["MediaBox"] == whole and boxes["BleedBox"] == whole and not page.lines
            assert boxes["TrimBox"] == pytest.approx([bleed, bleed, bleed + width, bleed + height], abs=0.001)
    assert (pixels(CARDS, 1)[[0, -2]][:, [0, -2]] == (0x20, 0x40, 0x60)).all()
    assert text_in(chars_by_page(CARDS), manifest["cards"][1]["back"]) == "B2"
    assert b"/Duplex" not in Path(CARDS).read_bytes()
