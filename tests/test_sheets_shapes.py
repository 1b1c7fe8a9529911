"""What must hold on any sheet of shaped pieces, standees and boards, measured in the finished PDF."""

import json
import random
from functools import cache
from itertools import combinations, pairwise, product

import numpy as np
import pdfplumber
import pytest
from piece_support import FLAG, around, cut_paths, lying, outline, outside_by
from sheet_support import CARDS, box_of
from support import MM, cut_out, pixels, write

import pnp
from pnp.core.geometry import Box

PER_MM = 3
BLUR = 0.55  # mm that a pixel's smoothing, and the polygon for a curve, may be out by
CUTS = ["circle", "hexagon", "hexagon", FLAG, "rounded 6mm", "rectangle"]
STRAY = 0.01  # where two paints meet, a few pixels are like a third
PAINTS = [(255, green, blue) for green in range(0, 200, 12) for blue in range(0, 200, 12) if abs(green - blue) > 30]


def any_game(seed):
    dice, paints = random.Random(seed), iter(random.Random(seed).sample(PAINTS, len(PAINTS)))
    printing = pnp.Printing(
        paper=dice.choice(["a4", "letter", "b4", (dice.uniform(205, 260), dice.uniform(260, 330))]),
        layout=("duplex", "gutterfold", "duplex", "fronts")[seed % 4],
        bleed=dice.choice([0, 1, 2, 3, 3, dice.uniform(0, 4)]),
        margin=dice.choice([0, 4.3, 4.3, 7]),
        marks=dice.choice(["corners", "corners", "lines"]),
        flip=("long", "long", "short")[seed % 3],
        cut_file=True,
    )

    def deck(name, cut, most):
        size = dice.choice([(26, 30), (52, 60), (45, 39), (25, 25), (dice.randint(16, 60), dice.randint(16, 60))])
        cards = [{"id": f"{name}{n}", "f": next(paints), "b": next(paints)} for n in range(dice.randint(1, most))]
        return {"cut": cut, "size": size, "cards": cards}

    tokens = {name: deck(name, CUTS[(seed + n * 2) % len(CUTS)], 14) for n, name in enumerate("ab")}
    return printing, tokens, {"s": deck("s", dice.choice(["rectangle", "circle", FLAG]), 3)}


def build(printing, **sets):
    for side in "fb":
        write(f"{side}.yaml", f"background: \"rgb({{{{ {side} | join(',') }}}})\"\n")
    game = {
        key: {
            name: {"template": "f.yaml", "back": "b.yaml", **deck, "size": "{}x{}mm".format(*deck["size"])}
            for name, deck in decks.items()
        }
        for key, decks in sets.items()
    }
    return pnp.build(write("deck.yaml", json.dumps(game)), printing=printing).manifest


def is_paint(part, paint):
    return np.abs(part - paint).max(axis=-1) < 5


def guide_points(page):
    """Points along every black line on the page."""
    lines = [each for each in page.lines + page.curves if each["stroke"] and each["stroking_color"] == (0, 0, 0)]
    ends = [pair for line in lines for pair in pairwise(line["pts"])]
    return np.concatenate([np.linspace(a, b, 9) for a, b in ends]).T / MM


@pytest.mark.parametrize("seed", range(12))
def test_any_sheets_of_shapes_and_standees(seed):
    printing, tokens, standees = any_game(seed)
    manifest, bleed, paper = build(printing, tokens=tokens, standees=standees), printing.bleed, printing.sheet
    specs = {card["id"]: (deck, card) for deck in (tokens | standees).values() for card in deck["cards"]}
    assert sorted(entry["id"] for entry in manifest["tokens"]) == sorted(specs)
    page = cache(lambda number: pixels(CARDS, number, PER_MM))
    with pdfplumber.open(CARDS) as pdf:
        guides = {n: guide_points(pdf.pages[n - 1]) for n in {each["front"]["page"] for each in manifest["tokens"]}}
    laid = []
    for entry in manifest["tokens"]:
        (deck, card), front, back, strip = specs[entry["id"]], entry["front"], entry["back"], entry.get("strip")
        shape = lying(outline(deck["cut"], *deck["size"]), front)
        assert Box(0, 0, *paper).grown(-printing.margin).holds(box_of(strip or front).grown(bleed), 0.005)
        assert np.ptp(shape, axis=0) == pytest.approx((front["w"], front["h"]), abs=0.01)
        reach = bleed * (2**0.5 if deck["cut"] == "rectangle" else 1) + BLUR
        nearest_guide = outside_by(shape, *guides[front["page"]]).min()
        assert nearest_guide > 0.08 or (not bleed and deck["cut"] == "rectangle" and nearest_guide > -0.005)
        part, outside = around(page(front["page"]), shape, bleed + 3, PER_MM)
        assert is_paint(part, card["f"])[outside < -BLUR].all()
        if not strip:
            assert is_paint(part, card["f"])[outside > reach].mean() < STRAY
            assert nearest_guide < 1.5
            laid.append((front["page"], shape))
        if not back:
            assert printing.layout == "fronts" and not strip
            continue
        # Where the front's own outline lands, when the sheet is turned over or folded.
        if strip or printing.layout == "gutterfold":
            assert back["page"] == front["page"]
            axis = int(abs(front["y"] - back["y"]) > 0.01)
            fold = box_of(strip)[axis] + box_of(strip)[axis + 2] / 2 if strip else paper[axis] / 2
        else:
            axis = int(printing.flip == "short")
            fold = paper[axis] / 2
        behind = shape.copy()
        behind[:, axis] = 2 * fold - shape[:, axis]
        assert behind.min(axis=0) == pytest.approx((back["x"], back["y"]), abs=0.01)
        part, outside = around(page(back["page"]), behind, bleed + 3, PER_MM)
        assert is_paint(part, card["b"])[outside < (0 if strip else bleed) - BLUR].all()
        assert strip or is_paint(part, card["b"])[outside > reach].mean() < STRAY
        if strip:  # it folds at its top, so its back is upside down
            assert (back["rotation"] - front["rotation"]) % 360 == 180 and box_of(strip).holds(box_of(back), 0.005)
            assert (front["y"] > back["y"]) if not front["rotation"] else (front["x"] < back["x"])
            laid.append((front["page"], lying(outline("rectangle", strip["w"], strip["h"]), strip | {"rotation": 0})))
    for (one_page, one), (other_page, other) in combinations(laid, 2):
        if one_page == other_page:
            assert min(outside_by(one, *other.T).min(), outside_by(other, *one.T).min()) > 2 * bleed - 0.01
    assert_cut_files_follow(manifest, specs, paper)


def assert_cut_files_follow(manifest, specs, paper):
    for sheet, number in enumerate(sorted({entry["front"]["page"] for entry in manifest["tokens"]}), 1):
        root, paths = cut_paths(f"build/deck/cut-{sheet:02}.svg")
        assert [float(n) for n in root.get("viewBox").split()] == pytest.approx([0, 0, *paper], abs=0.001)
        assert [float(root.get(side).removesuffix("mm")) for side in ("width", "height")] == pytest.approx(
            paper, abs=0.001
        )
        entries = [entry for entry in manifest["tokens"] if entry["front"]["page"] == number]
        assert len(paths) == len(entries)
        for entry in entries:
            deck, box = specs[entry["id"]][0], box_of(entry.get("strip") or entry["front"])
            (path,) = (each for each in paths if np.allclose([*each.min(0), *np.ptp(each, axis=0)], box, atol=0.02))
            shape = lying(outline(deck["cut"], *deck["size"]), entry["front"])
            if "strip" in entry:
                assert outside_by(path, *shape.T).max() < 0.05
            else:
                assert np.abs(outside_by(shape, *path.T)).max() < 0.1


def unlike(a, b):
    return (np.abs(a.astype(int) - b).max(axis=2) > 40).mean()


@pytest.mark.parametrize("seed", range(8))
def test_any_board_is_its_parts_put_together(seed):
    dice, (printing, tokens, _) = random.Random(seed), any_game(seed + 50)
    size, two_sided = (dice.randint(150, 480), dice.randint(290, 480)), seed % 3 != 1
    squares = [
        {"x": x, "y": y, "width": 23, "height": 23, "fill": f"#{dice.getrandbits(24):06x}"}
        for x, y in product(range(0, size[0] - 23, 37), range(0, size[1] - 23, 37))
    ]
    write("map.yaml", json.dumps({"background": "#204060", "layers": squares}))
    board = {
        "size": size,
        "template": "map.yaml",
        "back": "map.yaml" if two_sided else "none",
        "cards": [{"id": "map"}],
    }
    build(pnp.Printing(layout="single", bleed=0), boards={"map": board})
    whole = pixels(CARDS, 1, 2)
    manifest = build(printing, tokens={"a": tokens["a"]}, boards={"map": board})
    (entry,), page = manifest["boards"], cache(lambda number: pixels(CARDS, number, 2))
    assert (entry["id"], entry["size"]) == ("map", list(size))
    covered = []
    for part in entry["parts"]:
        sides = (part["h"], part["w"]) if part["rotation"] % 180 else (part["w"], part["h"])
        covered.append(on_board := Box(part["left"], part["top"], *sides))
        faces = [(part, on_board.x)] + ([(part["back"], size[0] - on_board.right)] if part["back"] else [])
        assert len(faces) == 1 + (two_sided and printing.layout != "fronts")
        for box, left in faces:
            seen = cut_out(page(box["page"]), box, 2)[2:-2, 2:-2]
            wanted = whole[round(on_board.y * 2) + 2 :, round(left * 2) + 2 :][: seen.shape[0], : seen.shape[1]]
            assert unlike(seen, wanted) < 0.06 < unlike(np.rot90(seen, 2), wanted)
    assert all(Box(0, 0, *size).holds(each, 0.002) for each in covered)
    assert not any(a.overlaps(b, 0.002) for a, b in combinations(covered, 2))
    assert sum(each.width * each.height for each in covered) == pytest.approx(size[0] * size[1], rel=1e-4)
    fronts = [*entry["parts"], *(each["front"] for each in manifest["tokens"])]
    for part, other in product(entry["parts"], fronts):
        if part is not other and part["page"] == other["page"]:
            assert not box_of(part).grown(2 * printing.bleed).overlaps(box_of(other), 0.005)
    with pdfplumber.open(CARDS) as pdf:
        for part in entry["parts"]:
            sheet, trim = pdf.pages[part["page"] - 1], box_of(part)
            assert Box(0, 0, *printing.sheet).grown(-printing.margin).holds(trim.grown(printing.bleed), 0.005)
            middles = np.array([((c["x0"] + c["x1"]) / 2, (c["top"] + c["bottom"]) / 2) for c in sheet.chars]).T / MM
            shape = lying(outline("rectangle", part["w"], part["h"]), part | {"rotation": 0})
            assert outside_by(shape, *guide_points(sheet)).min() > 0.08
            assert 0.5 < outside_by(shape, *middles).min() < printing.bleed + 3  # what it meets is said just outside it
