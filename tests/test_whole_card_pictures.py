"""A picture that is a whole card, as shops and other programs make them."""

import pytest
from PIL import Image, ImageDraw
from support import diagnose, pixels, run, write

import pnp

RED, BLUE, GREEN = (200, 0, 0), (0, 0, 200), (0, 160, 0)


def card(size, inset=0):
    """Red, in blue bleed, with a green square in the top left corner of its trim."""
    image = Image.new("RGB", size, BLUE)
    ImageDraw.Draw(image).rectangle((inset, inset, size[0] - inset - 1, size[1] - inset - 1), RED)
    ImageDraw.Draw(image).rectangle((inset, inset, inset + 120, inset + 120), GREEN)
    image.save("art.png")


def built(keys="", game=""):
    game = write("game.yaml", f"{game}\nback: none\ncards: [{{art: art.png{keys}}}]")
    result = pnp.build(game, printing=pnp.Printing(layout="single"), out="out", strict=True)
    page = pixels("out/cards.pdf", 1, 10)
    return result, lambda x, y: pytest.approx(tuple(page[round((y + 3) * 10), round((x + 3) * 10)]), abs=12)


@pytest.mark.parametrize("game", ["", "template: picture"])
@pytest.mark.parametrize(
    ("size", "bleed"), [((816, 1110), 36), ((822, 1122), 36), ((825, 1125), 37), ((1632, 2220), 72)]
)
def test_its_own_bleed_is_recognised(size, bleed, game):
    card(size, bleed)
    result, at = built(game=game)
    assert (at(0.5, 44), at(62.5, 44), at(31, 87.5), at(-0.6, 44), at(31, 88.6)) == (RED, RED, RED, BLUE, BLUE)
    assert len(result.notes) == 1 and "3 mm of bleed" in result.notes[0]


def test_the_summary_says_so_and_its_hint_turns_that_off():
    card((816, 1110), 36)
    assert "`art_bleed: 0` turns that off" in run("build", write("game.yaml", "cards: [{art: art.png}]")).stdout
    result, at = built(", art_bleed: 0")
    assert (at(31, 1), result.notes) == (BLUE, ())


def test_a_square_cards_bleed_is_told_from_its_size():
    card((900, 900), 37)
    _, at = built(game="size: square")
    assert (at(0.5, 35), at(-0.6, 35)) == (RED, BLUE)


@pytest.mark.parametrize("size", [(744, 1039), (750, 1050), (900, 1200)])
def test_a_picture_with_no_bleed_is_left_alone(size):
    card(size)
    assert built()[0].notes == ()


def test_a_landscape_picture_is_turned_with_its_top_to_the_left():
    card((1039, 744))
    result, at = built()
    assert (at(2, 86), at(2, 2), at(61, 86), len(result.notes)) == (GREEN, RED, RED, 1)


@pytest.mark.parametrize("cure", [1, 3])
def test_a_heavy_crop_warns_and_each_hint_cures_it(cure):
    card((1200, 1200))
    (found,) = diagnose(write("game.yaml", "back: none\ncards: [{art: art.png}]"))
    assert (found.code, "28%" in found.message) == ("picture-cropped", True)
    assert built(", " + found.hint.split("`")[cure])[0].diagnostics == ()


def test_round_corners_are_filled_with_the_border():
    image = Image.new("RGBA", (744, 1039))
    ImageDraw.Draw(image).rounded_rectangle((0, 0, 743, 1038), 36, RED)
    image.save("art.png")
    _, at = built()
    assert (at(0.1, 0.1), at(-0.3, -0.3), at(62.9, 87.9)) == (RED, RED, RED)


def test_a_black_icon_is_whole_on_a_light_ground():
    image = Image.new("RGBA", (900, 900))
    ImageDraw.Draw(image).ellipse((0, 0, 899, 899), outline="black", width=90)
    image.save("art.png")
    _, at = built()
    paper, black = (251, 246, 233), (0, 0, 0)
    assert (at(31.5, 44), at(5, 44), at(9, 44), at(54, 44), at(58, 44)) == (paper, paper, black, black, paper)


@pytest.mark.parametrize(("size", "codes"), [((1200, 1200), []), ((3600, 1200), ["picture-cropped"])])
def test_a_back_may_be_cropped_further_before_it_warns(size, codes):
    card(size)
    assert [each.code for each in diagnose(write("game.yaml", "back: art.png\ncards: [{name: Elf}]"))] == codes
