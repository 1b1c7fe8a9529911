"""Pictures as cameras and paint programs save them, seen in the finished PDF."""

import io
import random
from pathlib import Path

import numpy as np
import pdfplumber
import pypdf
import pytest
from pdf_objects import objects_in
from PIL import ExifTags, Image, ImageDraw, PngImagePlugin
from support import diagnose, pixels, run_json, write

import pnp
from pnp.core import bundled
from pnp.core.diagnostics import Report
from pnp.core.geometry import Box, Size
from pnp.frame import Colour, Frame, Picture, Shape, rectangle
from pnp.pdf.writer import write_pdf
from pnp.pictures.cache import PictureCache
from pnp.pictures.edges import with_edges_filled
from pnp.pictures.ground import on_ground
from pnp.pictures.tone import tone_of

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


@pytest.mark.parametrize("dpi", [100, 600])
def test_dpi_is_the_most_that_is_kept(dpi):
    quarters((2520, 3520)).save("a.jpg")
    run_json("build", game_of("a.jpg"), "--dpi", dpi)
    (image,) = images_in(PDF)
    assert image["/Width"] == pytest.approx(63 / 25.4 * dpi, abs=2)


def test_a_default_card_has_no_transparency():
    pnp.build(write("game.yaml", "cards: [{name: Apple, text: Draw.}, {name: Pear, ground: maroon}]"))
    found = str(objects_in(pypdf.PdfReader(PDF)))
    assert [word for word in ("/CA", "/ca", "/SMask", "/Transparency") if word in found] == []


def test_copies_add_only_their_pages():
    sizes = []
    for copies in (8, 800):
        pnp.build(write("game.yaml", f"cards: [{{name: Apple, text: {'Draw a card. ' * 12}, copies: {copies}}}]"))
        sizes.append(Path(PDF).stat().st_size)
    assert (sizes[1] - sizes[0]) / 198 < 1000


def tagged(image, name, how):
    """Saved on its side, with an orientation of 6 somewhere other than its usual place."""
    sideways, info = image.transpose(Image.Transpose.ROTATE_90), PngImagePlugin.PngInfo()
    (exif := Image.Exif())[ExifTags.Base.Orientation] = 6
    xmp = '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:Description tiff:Orientation="6"/></x:xmpmeta>'
    if how == "xmp":
        info.add_itxt("XML:com.adobe.xmp", xmp)
    elif how == "text":
        info.add_text("Raw profile type exif", f"\nexif\n{len(exif.tobytes())}\n{exif.tobytes().hex()}")
    sideways.save(name, xmp=xmp.encode(), pnginfo=info)
    if how == "last":
        data, chunk = Path(name).read_bytes(), io.BytesIO()
        PngImagePlugin.putchunk(chunk, b"eXIf", exif.tobytes()[6:])
        Path(name).write_bytes(data[:-12] + chunk.getvalue() + data[-12:])


@pytest.mark.parametrize(
    ("name", "how"), [("a.jpg", "xmp"), ("a.webp", "xmp"), ("a.png", "xmp"), ("a.png", "text"), ("a.png", "last")]
)
@pytest.mark.parametrize("inside_a_drawing", [False, True])
def test_an_orientation_outside_the_exif_data(name, how, inside_a_drawing):
    image = quarters()
    image.paste(WHITE, (0, 0, 630, 100))
    tagged(image, name, how)
    write("a.svg", f'<svg viewBox="0 0 63 88"><image width="63" height="88" href="{name}"/></svg>')
    face = card("a.svg" if inside_a_drawing else name)
    assert corners(face) == pytest.approx(np.array([RED, GREEN, BLUE, YELLOW]), abs=12)
    assert face[[48, 56], 70] == pytest.approx(np.array([WHITE, RED]), abs=12)


def printed(art):
    """At one pixel for each of 630 × 880."""
    page = Frame(Size(63, 88), (Picture(art, Box(0, 0, 63, 88)),))
    Path("a.pdf").write_bytes(write_pdf([page]))
    return pixels("a.pdf", 1, 10)[:879, :629].astype(int)


def art_of(name):
    return PictureCache(Report()).open(Path(name).absolute())


def bordered(radius=0, edge=0, outside=(0, 0, 0, 0)):
    """A yellow card in a blue border, with smoothed edges."""
    image, outline = Image.new("RGBA", (1260, 1760), outside), (2 * edge, 2 * edge, 1259 - 2 * edge, 1759 - 2 * edge)
    ImageDraw.Draw(image).rounded_rectangle(outline, 2 * radius, BLUE)
    image.paste(YELLOW, (100, 100, 1160, 1660))
    return image.reduce(2)


@pytest.mark.parametrize(
    ("name", "image"),
    [
        ("a.png", bordered(radius=30)),
        ("a.png", bordered(radius=60, edge=1)),
        ("a.png", bordered(edge=2, outside=WHITE)),
        ("a.jpg", bordered(edge=2, outside=WHITE).convert("RGB")),
        ("a.jpg", bordered(radius=30, outside=WHITE).convert("CMYK")),
        ("a.svg", None),
    ],
)
def test_round_corners_and_a_thin_white_edge_become_the_border(name, image):
    if image:
        image.save(name, quality=95, subsampling=0)
    else:
        shapes = (
            '<rect width="63" height="88" rx="3" fill="blue"/><rect x="5" y="5" width="53" height="78" fill="#ff0"/>'
        )
        write(name, f'<svg viewBox="0 0 63 88">{shapes}</svg>')
    assert printed(art_of(name))[0, 0] == pytest.approx(WHITE, abs=12)
    face = printed(with_edges_filled(art_of(name)))
    assert np.abs(face[54:826, 54:576] - YELLOW).max() <= 25
    face[46:834, 46:584] = BLUE
    assert np.abs(face - BLUE).max() <= 25


def test_the_corners_of_a_coarse_jpeg_leave_no_white_streaks():
    bordered(radius=32, edge=2, outside=WHITE).convert("RGB").save("a.jpg", quality=75)
    face = printed(with_edges_filled(art_of("a.jpg")))
    face[40:840, 40:590] = BLUE
    assert face[..., :2].max() < 90


def disc():
    image = Image.new("RGBA", (630, 880))
    ImageDraw.Draw(image).ellipse((0, 0, 629, 879), BLUE)
    return image


@pytest.mark.parametrize(
    "image", [bordered(), bordered(edge=20, outside=WHITE), disc(), Image.new("RGB", (630, 880), WHITE)]
)
def test_a_white_border_or_a_shape_that_is_meant_is_left_alone(image):
    image.save("a.png")
    assert (printed(with_edges_filled(art_of("a.png"))) == printed(art_of("a.png"))).all()


def test_the_tone_of_icons_and_photos():
    write("icon.svg", '<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="4"/></svg>')
    write("white.svg", '<svg viewBox="0 0 10 7"><rect width="10" height="7" fill="white"/></svg>')
    Image.new("L", (90, 60), 64).save("grey.jpg")
    disc().save("disc.png")
    tones = [tone_of(art_of(name)) for name in ("icon.svg", "white.svg", "grey.jpg", "disc.png")]
    assert [each.darkness for each in tones] == pytest.approx([1, 0, 0.75, 0.89], abs=0.02)
    assert [each.transparent for each in tones] == [True, False, False, True]


def test_the_opaque_lattice_looks_like_the_see_through_one():
    lattice, ground, faces = art_of(bundled.ART / "lattice.svg"), Colour(0.09, 0.31, 0.36), []
    for art in (lattice, on_ground(lattice, ground)):
        box = Box(0, 0, 60, 60)
        Path("a.pdf").write_bytes(write_pdf([Frame(Size(60, 60), (Shape(rectangle(box), ground), Picture(art, box)))]))
        faces.append(pixels("a.pdf", 1, 10).astype(int))
    assert np.abs(faces[0] - faces[1]).max() <= 3 < np.ptp(faces[1][..., 0])
    assert "/CA" not in str(objects_in(pypdf.PdfReader("a.pdf")))


def test_line_art_has_no_colour_in_it():
    built = pnp.build("sherwood", pnp.Choice(only="robin,guard:1", edition="lineart"), pnp.Printing(layout="single"))
    for page in (1, 2, 3):
        face = pixels(built.folder / "cards.pdf", page, 12).astype(int)
        assert (np.ptp(face, axis=2).max(), face.min()) == (0, 0)
