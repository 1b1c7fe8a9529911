"""Random trees of elements: what was measured is what is placed, and no ink goes astray in silence."""

import random

import numpy as np
import pytest
from layout_support import game_with, printed, tree_of
from random_templates import random_layers
from support import MM, chars_by_page, pixels

from pnp.core.geometry import IDENTITY, Box, Size
from pnp.elements.flow import Flow
from pnp.elements.geometry import Room
from pnp.frame.bounds import bounds
from pnp.layout.solver import Layouts, Solver

SEEDS = range(8)
SIZE = "90x130mm"
SLACK = 0.03
OVERHANG = 0.35  # a letter's ink may reach a little past its line


def trees(seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        layers = random_layers(chance)
        game = game_with(layers, size=SIZE)
        yield (game, *tree_of(game))


def is_sized_by_content(element):
    """A size that is given may be too small, whatever its parent does."""
    return all(size.auto for each in element.walk() for size in (each.width, each.height) if size)


def overflows(node, way):
    return [each.element.id for each in node.walk() if getattr(each.arrangement.overflow, way, 0) >= 0.02]


@pytest.mark.parametrize("seed", SEEDS)
def test_an_element_fits_the_box_that_it_measured_without_shrinking(seed):
    checked = 0
    for _, tree, _ in trees(seed, 15):
        for element in filter(is_sized_by_content, tree.children[0].element.walk()):
            solver, room = Solver(Size(900, 900), 0, {}, Layouts()), Room(900, 900, 0)
            width = solver.width(element, room)
            box = Box(0, 0, width, solver.height(element, width, room))
            placed = solver.place(element, box, 0, IDENTITY)
            assert overflows(placed, "wide") == overflows(placed, "tall") == []
            assert {node.arrangement.shrink for node in placed.walk()} == {0}
            assert all(box.holds(node.box, SLACK) for node in placed.walk())
            checked += 1
    assert checked > 20


@pytest.mark.parametrize("seed", SEEDS)
def test_in_silence_text_stays_in_its_box_and_neighbours_stay_apart(seed):
    silent = [tree for _, tree, said in trees(seed, 25) if not said]
    assert len(silent) >= 5
    for node in (node for tree in silent for node in tree.walk()):
        if node.is_text:
            assert node.box.holds(node.on_card(bounds(node.content)), OVERHANG)
        if isinstance(node.element, Flow):
            for n, child in enumerate(node.children):
                assert not any(child.box.overlaps(other.box, SLACK) for other in node.children[:n])


@pytest.mark.parametrize("seed", SEEDS)
def test_in_silence_every_letter_is_printed_where_the_tree_says_and_can_be_seen(seed):
    silent = 0
    for game, tree, said in trees(100 + seed, 10):
        if said:
            continue
        silent, pdf = silent + 1, printed(game)
        chars, dark = chars_by_page(pdf)[0], pixels(pdf, 1, 8).max(axis=2) < 140
        texts = [node for node in tree.walk() if node.is_text]
        letters = iter(char for char in chars if char["text"].strip())
        cells = np.zeros(dark.shape, bool)
        for node in texts:
            for expected in "".join(run.text for run in node.content).replace(" ", ""):
                char = next(letters)
                x0, top, x1, bottom = (char[side] / MM for side in ("x0", "top", "x1", "bottom"))
                assert char["text"] == expected
                assert node.box.holds(Box((x0 + x1) / 2, (top + bottom) / 2, 0, 0))
                assert dark[round(top * 8) : round(bottom * 8), round(x0 * 8) : round(x1 * 8)].sum() >= 8
            ink = node.on_card(bounds(node.content)).grown(OVERHANG)
            cells[round(ink.y * 8) : round(ink.bottom * 8), round(ink.x * 8) : round(ink.right * 8)] = True
        assert next(letters, None) is None
        assert not (dark & ~cells).any()
    assert silent


def test_a_text_that_loses_ink_is_warned_of_and_one_that_keeps_it_is_not():
    """The text is printed alone and with a later shape: ink that it has only when alone was painted over."""
    chance, outcomes = random.Random(200), []
    text = {"x": 8, "y": 20, "text": "Mountain Troll", "size": 14, "height": 10}
    alone = pixels(printed(game_with([text])), 1, 8).max(axis=2) < 100
    for _ in range(24):
        box = {"x": chance.uniform(3, 45), "y": chance.uniform(8, 26), "width": chance.uniform(5, 20), "height": 10}
        look = {
            "fill": "#ffd0d0",
            "shape": chance.choice(["rect", "ellipse", "diamond"]),
            "rotate": chance.choice([0, 30]),
        }
        game = game_with([text, box | look])
        gone = alone & (pixels(printed(game, strict=False), 1, 8).max(axis=2) > 200)
        letters_lost = 13 * gone.sum() / alone.sum()
        if not 0.05 < letters_lost < 1.5:
            outcomes.append((letters_lost >= 1.5, bool(tree_of(game)[1])))
    assert set(outcomes) == {(True, True), (False, False)}
