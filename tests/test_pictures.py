"""Pictures as cameras and paint programs save them, seen in the finished PDF."""

import random
from pathlib import Path

import numpy as np
import pdfplumber
import pypdf
import pytest
from pdf_objects import objects_in
from PIL import ExifTags, Image
from support import diagnose, pixels, write

import pnp

RED, GREEN, BLUE, YELLOW, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (255, 255, 255)
PDF = "build/game/cards.pdf"


def quarters(size=(630, 880)):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize(size, Image.Resampling.NEAREST)


def game_of(art, more=""):
    return write("game.yaml", f"template: picture\nback: none\ncards:\n  - art: '{art}'\n    {more}")


def card(art, more=""):
    """With its bleed, at 4 pixels to the millimetre."""
    pnp.build(game_of(art, more), printing=pnp.Printing(layout="single"), strict=True)
    return pixels(PDF, 1).astype(int)


def images_in(path):
    return [each for each in objects_in(pypdf.PdfReader(path)) if each.get("/Subtype") == "/Image"]


def corners(face):
    return np.array([face[y, x] for y in (90, 290) for x in (70, 210)])


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.png", "RGB"), ("a.png", "P"), ("a.png", "RGBA"), ("a.jpg", "RGB"), ("a.jpeg", "CMYK"), ("a.webp", "RGB")],
)
def test_formats(name, mode):
    quarters().convert(mode).save(name)
    assert corners(card(name)) == pytest.approx(np.array([RED, GREEN, BLUE, YELLOW]), abs=12)


@pytest.mark.parametrize(
    ("orientation", "stored"),
    [
        (3, Image.Transpose.ROTATE_180),
        (6, Image.Transpose.ROTATE_90),
        (8, Image.Transpose.ROTATE_270),
        (2, Image.Transpose.FLIP_LEFT_RIGHT),
    ],
)
@pytest.mark.parametrize("size", [(630, 880), (1890, 2640)])
def test_a_phones_rotation(orientation, stored, size):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = orientation
    quarters(size).transpose(stored).save("a.jpg", exif=exif)
    assert corners(card("a.jpg")) == pytest.approx(np.array([RED, GREEN, BLUE, YELLOW]), abs=12)


def test_16_bit_grey():
    Image.fromarray(np.full((880, 630), 0x4000, np.uint16)).save("a.png")
    assert corners(card("a.png")) == pytest.approx(64, abs=2)


def test_transparency_shows_what_is_behind():
    image = quarters().convert("RGBA")
    image.paste((0, 0, 0, 0), (0, 0, 315, 440))
    image.save("a.png")
    assert corners(card("a.png")) == pytest.approx(np.array([WHITE, GREEN, BLUE, YELLOW]), abs=3)


@pytest.mark.parametrize("typed", [r"art\My 蘋果.PNG", "ART/my 蘋果.png", "art/my 蘋果"])
def test_names_as_typed_on_windows(typed):
    Path("art").mkdir()
    quarters().save("art/my 蘋果.png")
    assert tuple(corners(card(typed))[0]) == RED


def test_a_near_miss_is_suggested():
    quarters().save("apple.png")
    (error,) = diagnose(game_of("aple.png"))
    assert (error.code, error.at.line, error.hint) == ("file-missing", 4, "did you mean `apple.png`?")


def test_a_picture_without_bleed_keeps_its_trim_and_its_edges_are_extended():
    image = Image.new("RGB", (630, 880), RED)
    image.paste(BLUE, (50, 50, 580, 830))
    image.save("a.png")
    row = card("a.png")[190]
    assert [tuple(row[x]) for x in (0, 11, 12, 30, 34)] == [RED, RED, RED, RED, BLUE]


def test_a_picture_with_its_own_bleed_loses_it_to_the_knife():
    image = Image.new("RGB", (690, 940), RED)
    image.paste(BLUE, (30, 30, 660, 910))
    image.save("a.png")
    row = card("a.png", "art_bleed: 3mm")[190]
    assert [tuple(row[x]) for x in (0, 10, 14)] == [RED, RED, BLUE]


def test_an_svg_stays_vector_with_its_gradient_clip_and_opacity():
    write(
        "a.svg",
        """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">
        <linearGradient id="g"><stop stop-color="#f00"/><stop offset="1" stop-color="#00f"/></linearGradient>
        <clipPath id="c"><rect width="63" height="44"/></clipPath>
        <rect width="63" height="88" fill="url(#g)" clip-path="url(#c)"/>
        <rect y="44" width="30" height="44" opacity=".5"/></svg>""",
    )
    expected = np.array([(196, 0, 59), (55, 0, 200), (128, 128, 128), WHITE])
    assert corners(card("a.svg")) == pytest.approx(expected, abs=6)
    with pdfplumber.open(PDF) as pdf:
        assert pdf.pages[0].images == []


def test_a_photo_is_stored_once_at_print_resolution():
    noise = Image.frombytes("RGB", (63, 88), random.Random(0).randbytes(63 * 88 * 3))
    noise.resize((2520, 3520)).save("a.jpg")
    Path("b.jpg").write_bytes(Path("a.jpg").read_bytes())
    pnp.build(write("game.yaml", "template: picture\nback: a.jpg\ncards: [{art: a.jpg, copies: 20}, {art: b.jpg}]"))
    (image,) = images_in(PDF)
    assert image["/Width"] == pytest.approx(63 / 25.4 * 300, abs=2)


def test_copies_add_only_their_pages():
    sizes = []
    for copies in (8, 800):
        pnp.build(write("game.yaml", f"cards: [{{name: Apple, text: {'Draw a card. ' * 12}, copies: {copies}}}]"))
        sizes.append(Path(PDF).stat().st_size)
    assert (sizes[1] - sizes[0]) / 198 < 1000
