"""Boxes that once went wrong, read from the finished PDF."""

import numpy as np
import pytest
from layout_support import game_with, picture_of, printed, said, tree_of, words_of
from support import chars_by_page, diagnose, write

PANEL = {"x": 5, "y": 5, "right": 5, "bottom": 5}


def is_red(picture):
    return (picture == (255, 0, 0)).all(axis=2)


def test_a_bar_of_no_height_draws_nothing():
    bars = [{"width": 10, "height": height, "fill": "red"} for height in ("0mm", "20mm")]
    picture = picture_of([{"x": 5, "y": 5, "height": 40, "valign": "bottom", "row": bars}])
    assert (picture[:, :56] == 255).all()
    assert is_red(picture).sum() == pytest.approx(40 * 80, rel=0.05)


def test_the_offsets_of_layers_are_measured():
    column = [{"layers": [{"y": 10, "height": 8, "text": "a"}]}, {"text": "b"}]
    words = words_of(game_with([PANEL | {"column": column}]))
    assert words["b"]["top"] - words["a"]["top"] == pytest.approx(8, abs=0.01)


def test_a_layers_margins_are_measured_both_ways():
    inner = {"x": 3, "right": 4, "y": 1, "bottom": 2, "text": "Elf", "line_height": 1, "size": "5mm"}
    tree, _ = tree_of(game_with([{"x": 5, "y": 5, "width": "auto", "height": "auto", "layers": [inner]}]))
    (outer,), (text,) = tree.children, tree.children[0].children
    assert (outer.box.width - text.box.width, outer.box.height, text.box.height) == pytest.approx((7, 8, 5))


def test_a_tall_child_that_a_later_box_would_paint_over_is_an_overflow():
    tall = {"id": "tall", "height": 20, "text": "one\ntwo\nthree\nfour\nfive"}
    column = [{"height": 20}, {"height": 4, "row": [tall]}, {"id": "bar", "height": 10, "fill": "red"}]
    (found,) = diagnose(game_with([PANEL | {"column": column}]))
    assert (found.severity, found.code) == ("error", "overflow")
    assert all(part in found.message for part in ("`tall`", "`bar`", "16.0 mm"))


def test_a_badge_may_hang_out_of_its_row_where_nothing_is():
    badge = {"width": 10, "height": 10, "fill": "gold", "text": "3"}
    rows = [{"height": 10}, {"height": 6, "row": [badge]}, {"height": 10}]
    assert said([PANEL | {"column": rows}]) == []
    rows[2] |= {"fill": "red"}
    assert said([PANEL | {"column": rows}]) == [("warning", "overlap")]
    badge["allow"] = "overlap"
    assert said([PANEL | {"column": rows}]) == []


@pytest.mark.parametrize("degrees", [90, 270])
def test_a_turned_text_is_measured_as_it_lies(degrees):
    row = [{"text": "Artifact", "rotate": degrees, "size": "5mm", "line_height": 1}, {"width": "1fr", "fill": "red"}]
    across = is_red(picture_of([PANEL | {"row": row}])).any(axis=0)
    assert np.flatnonzero(across)[0] / 4 == pytest.approx(10, abs=0.3)


def test_a_turned_text_in_a_column_is_as_tall_as_it_is_long():
    flat = words_of(game_with([PANEL | {"text": "Artifact"}]))["Artifact"]
    down = is_red(picture_of([PANEL | {"column": [{"text": "Artifact", "rotate": 90}, {"height": 5, "fill": "red"}]}]))
    assert np.flatnonzero(down.any(axis=1))[0] / 4 == pytest.approx(5 + flat["x1"] - flat["x0"], abs=0.3)


@pytest.mark.parametrize(("shares", "height"), [("spare", 45), ("equal", 40)])
def test_two_shares_of_a_column(shares, height):
    column = [{"height": "1fr", "fill": "red", "column": [{"height": 10}]}, {"height": "1fr"}]
    assert is_red(picture_of([PANEL | {"shares": shares, "column": column}])).any(axis=1).sum() / 4 == pytest.approx(
        height, abs=0.5
    )


def test_an_equal_share_is_never_less_than_its_content():
    column = [{"height": "1fr", "column": [{"height": 60}]}, {"height": "1fr"}, {"height": "3fr"}]
    tree, _ = tree_of(game_with([PANEL | {"shares": "equal", "column": column}]))
    assert [node.box.height for node in tree.children[0].children] == pytest.approx([60, 5, 15])


@pytest.mark.parametrize(
    ("typed", "padding", "codes"),
    [
        ("1,5mm", (1.5,) * 4, []),
        ("1,5 2,5", (1.5, 2.5) * 2, []),
        ("1mm,5mm", (1, 5) * 2, []),
        ("1, 5", (1, 5) * 2, []),
        ("1,2,3,4", (1, 2, 3, 4), []),
        ([1, "2mm"], (1, 2) * 2, []),
        ("1,5", (1, 5) * 2, ["ambiguous-value"]),
    ],
)
def test_a_comma_in_a_padding(typed, padding, codes):
    tree, found = tree_of(game_with([{"padding": typed}]))
    assert (tree.children[0].element.padding, [each.code for each in found]) == (padding, codes)


@pytest.mark.parametrize(
    ("place", "x", "width"),
    [
        ({"x": "50% - 5mm", "width": "25%+1cm"}, 25, 25),
        ({"x": "-2mm + 10%", "width": "300px"}, 4, 25.4),
        ({"x": 0, "width": "10% - 20mm"}, 0, 0),
    ],
)
def test_lengths_may_be_mixed_or_in_pixels(place, x, width):
    box = tree_of(game_with([place]))[0].children[0].box
    assert (box.x, box.width) == pytest.approx((x, width))


def test_a_template_says_how_large_a_pixel_is():
    assert tree_of(game_with("dpi: 600\nlayers: [{width: 300px}]"))[0].children[0].box.width == pytest.approx(12.7)


def test_a_list_of_sizes_gives_a_deck_few():
    cards = [{"text": " ".join(["word"] * count)} for count in range(1, 50, 3)]
    text = {"x": 5, "y": 5, "width": 50, "height": 27, "text": "{{ text }}", "size": [14, 11, 8]}
    sizes = [round(page[0]["size"], 1) for page in chars_by_page(printed(game_with([text], *cards)))]
    assert (set(sizes), sizes) == ({14, 11, 8}, sorted(sizes, reverse=True))


def test_a_grid_has_equal_cells_and_aligns_its_last_row():
    grid = {"across": 3, "gap": 1, "align": "centre", "grid": [{"repeat": 5, "fill": "red"}]}
    tree, _ = tree_of(game_with([{"x": 5, "y": 5, "width": 32, "height": 21} | grid]))
    corners = [(5, 5), (16, 5), (27, 5), (10.5, 16), (21.5, 16)]
    assert [tuple(node.box) for node in tree.children[0].children] == [(*each, 10, 10) for each in corners]


def test_a_node_knows_its_element_its_ink_and_where_it_was_typed():
    game = game_with("layers:\n  - {id: name, x: 5, y: 5, width: 50, height: 30, text: '{{ name }}'}\n")
    (node,) = tree_of(game)[0].children
    word, origin = words_of(game)["Elf"], node.element.origin
    assert (node.element.id, origin.file.name, origin.line, origin.column, origin.end) == (
        "name",
        "face.yaml",
        2,
        5,
        (2, 70),
    )
    assert (node.ink.x, node.ink.right) == pytest.approx((word["x0"], word["x1"]), abs=0.05)
    assert node.element.at.file.name == "game.yaml"


def test_an_icon_in_current_colour_takes_the_colour_of_text():
    write(
        "dot.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="currentColor"/></svg>',
    )
    picture = picture_of(
        [{"colour": "red", "layers": [{"icon": "dot", "width": 10, "height": 10}]}], icons={"dot": "dot.svg"}
    )
    assert is_red(picture).sum() == pytest.approx(1600, rel=0.1)
