"""Text that is crossed, hidden or too faint is a warning that names both elements. A sound design is none."""

import pytest
from layout_support import game_with, said
from PIL import Image
from support import codes, diagnose, write

LONG = "When this creature attacks, each opponent discards a card and you draw two. " * 3
TITLE = {"id": "title", "x": 5, "y": 5, "width": 50, "height": 10, "size": 16, "text": "Mountain Troll"}
RULES = {"id": "rules", "x": 5, "y": 50, "width": 50, "height": 35, "size": 10, "text": "{{ text }}"}
FRAME = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 90">'
    + '<path d="M2 2h56v86H2z" fill="none" stroke="red"/></svg>'
)


def warned(code, template, *cards, **keys):
    (found,) = diagnose(game_with(template, *cards, **keys))
    assert (found.severity, found.code, found.at.file.name) == ("warning", code, "face.yaml")
    return found


def halves(name, top, bottom):
    image = Image.new("RGB", (720, 1080), top)
    image.paste(bottom, (0, 540, 720, 1080))
    image.save(name)
    return name


def test_a_long_text_that_runs_into_the_flavour_line():
    flavour = {"id": "flavour", "x": 5, "y": 70, "width": 50, "height": 8, "text": "It was a very quiet mountain."}
    found = warned("overlap", [RULES, flavour], {"id": "long", "text": LONG}, {"id": "short", "text": "Flying"})
    assert ("`rules`" in found.message, "`flavour`" in found.message, found.cards) == (True, True, ("long",))


@pytest.mark.parametrize("y", [49.6, 49.8, 50, 50.2])
def test_a_line_that_is_wedged_between_two_others(y):
    rules = {"x": 5, "y": 40, "width": 50, "text": "many words " * 14}
    warned("overlap", [rules, {"x": 5, "y": y, "text": "Flavour words here"}])


def test_a_name_under_a_later_picture():
    picture = {"id": "art", "x": 0, "y": 6, "height": 40, "picture": halves("art.png", "navy", "teal")}
    assert warned("overlap", [TITLE, picture]).message == "some of the text of `title` is hidden under `art`"


def test_a_last_line_under_a_corner_badge():
    badge = {"right": 4, "y": 62, "width": 14, "height": 14, "shape": "ellipse", "fill": "gold"}
    found = warned("overlap", [RULES, badge], {"text": LONG})
    assert "`rules`" in found.message and "the shape on line" in found.message


@pytest.mark.parametrize(
    "later",
    [
        {"x": 45, "y": 5, "width": 10, "height": 10, "fill": "gold"},  # in its box, past its last letter
        {"x": 4, "y": 4, "width": 52, "height": 12, "stroke": "red", "radius": 3},
        {"picture": "frame.svg"},
        {"fill": "#ffffff30"},
        {"x": 5, "y": 8, "width": 40, "height": 0.2, "fill": "red"},  # a line through it
        {"x": 5, "y": 11, "width": 50, "height": 8, "text": "Giant"},
        {"x": 0, "y": 0, "width": 9, "height": 9, "shape": "M0 0H100L0 100Z", "fill": "red"},
        {"x": 5, "y": 5, "width": 20, "height": 10, "fill": "red", "allow": "overlap"},
    ],
)
def test_boxes_that_overlap_where_their_ink_does_not_are_sound(later):
    write("frame.svg", FRAME)
    assert said([TITLE, later]) == []


def test_small_letters_may_tuck_under_the_arm_of_a_large_one():
    large = {"x": 5, "y": 5, "width": 50, "height": 50, "size": 90, "text": "7", "font": "label"}
    assert said([large, {"x": 5.5, "y": 23, "width": 6, "height": 5, "text": "of", "size": 8}]) == []


def test_copies_stacked_for_an_outline_are_sound():
    shifts = [(-0.3, -0.3), (0.3, -0.3), (-0.3, 0.3), (0.3, 0.3)]
    copies = [TITLE | {"id": None, "x": 5 + x, "y": 5 + y, "colour": "black"} for x, y in shifts]
    assert said([*copies, TITLE | {"colour": "white"}]) == []


def test_a_turned_text_is_checked_where_it_lies():
    spine = {
        "id": "spine",
        "x": 5,
        "y": 5,
        "width": 8,
        "height": 80,
        "rotate": 90,
        "size": 16,
        "text": "Mountain Troll",
    }
    assert said([spine, {"x": 5, "y": 60, "width": 20, "height": 20, "fill": "red"}]) == []
    assert said([spine, {"x": 5, "y": 10, "width": 20, "height": 20, "fill": "red"}]) == [("warning", "overlap")]


@pytest.mark.parametrize(
    ("behind", "keys", "against"),
    [
        ([], {"colour": "white"}, "the white paper"),
        ([], {"colour": "#00000010"}, "the white paper"),
        ([], {"opacity": 0.1}, "the white paper"),
        ([], {"fill": "black"}, "its own fill"),
        ([{"id": "panel", "fill": "navy", "x": 2, "right": 2}], {}, "`panel`"),
        ([{"id": "half", "fill": "black", "x": 20}], {}, "`half`"),
        ([{"id": "dusk", "fill": {"gradient": ["black 30%", "white"]}}], {}, "`dusk`"),
        ([{"id": "art", "picture": "art.png"}], {}, "`art`"),
    ],
)
def test_text_that_is_lost_against_what_is_really_behind_it(behind, keys, against):
    halves("art.png", "#101820", "white")
    assert warned("low-contrast", [*behind, TITLE | keys]).message == f"`title` is too faint to read against {against}"
    assert said([*behind, TITLE | keys | {"allow": "faint"}]) == []


@pytest.mark.parametrize(
    ("behind", "keys"),
    [
        ([{"picture": "art.png"}], {"colour": "white"}),
        ([{"picture": "art.png"}], {"y": 60}),
        ([{"picture": "art.png"}, {"height": 20, "y": 0, "fill": "#ffffffc0"}], {}),
        ([{"fill": "black"}, {"x": 3, "y": 3, "right": 3, "height": 14, "fill": "white", "shape": "ribbon"}], {}),
        ([{"fill": "black"}, {"picture": "frame.svg"}], {"colour": "gold"}),
        ([], {"colour": "#c99a3a"}),
    ],
)
def test_text_that_stands_out_is_sound(behind, keys):
    halves("art.png", "#101820", "white")
    write("frame.svg", FRAME)
    assert said([*behind, TITLE | keys]) == []


def test_black_paper_in_the_default_template_is_one_warning_for_all_cards():
    cards = "[{name: Elf, text: Runs.}, {name: Orc, text: Bites.}]"
    game = write("game.yaml", f"theme: {{colours: {{paper: black}}}}\nback: none\ncards: {cards}")
    assert [(each.code, each.cards) for each in diagnose(game)] == [("low-contrast", ("elf", "orc"))]


def test_a_face_with_an_error_gets_no_more():
    layers = [{"picture": "missing.png"}, TITLE | {"colour": "white"}]
    assert codes(game_with(layers)) == ["file-missing"]


def test_text_over_an_outlined_text_is_one_warning():
    outlined = TITLE | {"id": "under", "colour": "white", "outline": {"colour": "black", "width": 1}}
    assert said([outlined, TITLE | {"text": "Another name"}]) == [("warning", "overlap")]
