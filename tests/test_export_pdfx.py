"""The PDF/X-1a file for DriveThruCards."""

import io
from pathlib import Path

import numpy as np
import pdfplumber
import pypdf
import pytest
from pdf_objects import objects_in
from PIL import Image, ImageCms
from pypdf.generic import ContentStream
from support import MM, pixels, run_json, squeezed, write

from pnp import Choice, InputError
from pnp.export import Target, export
from pnp.export.inks import inks_for
from pnp.export.shops import shops
from pnp.frame import Colour

PRESS = shops()["drivethru"].press


@pytest.fixture(scope="module")
def sherwood(tmp_path_factory):
    choice = Choice(only="robin,guard:2,gunpowder:1", lang="en")
    result = export("sherwood", "drivethru", choice, out=tmp_path_factory.mktemp("pdfx"), strict=True)
    return result.folder / result.record["files"][0], result.record["cards"]


def one_card(layers, size="poker"):
    write("front.yaml", f"background: white\nlayers: {layers}")
    source = write("game.yaml", f"name: G\nsize: {size}\ntemplate: front.yaml\ncards: [{{name: A, back: none}}]")
    result = export(source, "drivethru")
    return result.folder / result.record["files"][0], [each.code for each in result.diagnostics]


def inks_of(page):
    (image,) = page.images
    width, height = image["srcsize"]
    return np.frombuffer(image["stream"].get_data(), np.uint8).reshape(height, width, 4)


def text_of(page):
    return squeezed("".join(char["text"] for char in page.chars))


def test_each_copy_has_two_pages_with_its_back_first(sherwood):
    path, cards = sherwood
    with pdfplumber.open(path) as pdf:
        names = [card["name"] for card in cards for _ in range(card["copies"])]
        assert len(pdf.pages) == 2 * len(names) == 8
        for name, back, front in zip(names, pdf.pages[::2], pdf.pages[1::2], strict=True):
            assert squeezed(name) in text_of(front) and not back.chars
        role, *_, item = backs = [inks_of(page).tobytes() for page in pdf.pages[::2]]
    assert backs == [role, role, role, item] and role != item
    assert [page for card in cards for page in range(card["pages"][0], card["pages"][1] + 1)] == list(range(1, 9))


def test_boxes_and_keys(sherwood):
    assert sherwood[0].read_bytes().startswith(b"%PDF-1.4")
    pdf = pypdf.PdfReader(sherwood[0], strict=True)
    for page in pdf.pages:
        assert page["/MediaBox"] == page["/BleedBox"] == [0, 0, 2.75 * 72, 3.75 * 72]
        assert page["/TrimBox"] == [9, 9, 189, 261]
    info = pdf.metadata
    assert (info["/GTS_PDFXVersion"], info["/Title"], info["/Trapped"]) == ("PDF/X-1a:2003", "Sherwood", "/False")
    assert info["/CreationDate"].startswith("D:") and info["/ModDate"].startswith("D:")
    assert len(pdf.trailer["/ID"]) == 2 and not pdf.is_encrypted
    (intent,) = pdf.root_object["/OutputIntents"]
    icc = intent["/DestOutputProfile"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"], icc["/N"]) == ("/GTS_PDFX", "FOGRA39", 4)
    profile = ImageCms.getOpenProfile(io.BytesIO(icc.get_data())).profile
    assert (profile.device_class, profile.xcolor_space, bool(intent["/Info"])) == ("prtr", "CMYK", True)


def assert_fit_for_a_press(path):
    pdf = pypdf.PdfReader(path)
    found = objects_in(pdf)
    for word in ("RGB", "ICCBased", "/SMask", "/Group", "/ExtGState", "/Annots", "Action", "/Shading", "/Pattern"):
        assert word not in str(found)
    assert {each["/ColorSpace"] for each in found if each.get("/Subtype") == "/Image"} == {"/DeviceCMYK"}
    streams = [page["/Contents"] for page in pdf.pages] + [each for each in found if each.get("/Subtype") == "/Form"]
    operators = {operator for each in streams for _, operator in ContentStream(each, pdf).operations}
    assert b"k" in operators and not operators & {b"rg", b"RG", b"cs", b"CS", b"gs"}
    fonts = [each for each in found if each.get("/Type") == "/FontDescriptor"]
    assert fonts and all("/FontFile2" in font for font in fonts)


def test_nothing_is_rgb_or_see_through_and_fonts_are_embedded(sherwood):
    assert_fit_for_a_press(sherwood[0])


def test_the_readme_says_that_the_profile_is_not_the_shops(sherwood):
    assert "FOGRA39, but the shop's help names SWOP" in (sherwood[0].parent / "README.txt").read_text("utf-8")


def test_the_users_own_profile_is_used_and_embedded(monkeypatch):
    own = PRESS.icc.read_bytes().replace(b"FOGRA39", b"MYPRESS")
    Path("press.icc").write_bytes(own)
    opened, real = [], ImageCms.getOpenProfile
    monkeypatch.setattr(ImageCms, "getOpenProfile", lambda file: opened.append(file.getvalue()) or real(file))
    result = export(write("game.yaml", "cards: [{name: A}]"), Target("drivethru", profile="press.icc"))
    (intent,) = pypdf.PdfReader(result.folder / result.record["files"][0]).root_object["/OutputIntents"]
    assert set(opened) == {intent["/DestOutputProfile"].get_data()} == {own} != {PRESS.icc.read_bytes()}
    assert intent["/OutputConditionIdentifier"] == "Custom" and "/RegistryName" not in intent
    assert "Colours are converted with press.icc, to at most 240% ink." in result.advice


@pytest.mark.parametrize(
    ("name", "code"), [("srgb.icc", "file-kind"), ("cut.icc", "file-kind"), ("nowhere.icc", "file-missing")]
)
def test_a_profile_that_is_not_a_presss_is_refused(name, code):
    Path("srgb.icc").write_bytes(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    Path("cut.icc").write_bytes(PRESS.icc.read_bytes()[:2000])
    with pytest.raises(InputError) as raised:
        export(write("game.yaml", "cards: [{name: A}]"), Target("drivethru", profile=name))
    assert [each.code for each in raised.value.diagnostics] == [code] and not Path("build").exists()


def test_a_drawing_in_black_on_white_is_k_alone():
    path, _ = one_card("[{x: 9mm, y: 9mm, width: 20mm, height: 20mm, stroke: black, stroke_width: 1mm}]")
    with pdfplumber.open(path) as pdf:
        assert list(inks_of(pdf.pages[1]).max(axis=(0, 1))) == [0, 0, 0, 255]


def test_ink_is_within_the_limit_and_black_text_is_k_alone(sherwood):
    with pdfplumber.open(sherwood[0]) as pdf:
        assert 230 < max(inks_of(page).sum(axis=2).max() for page in pdf.pages) / 2.55 <= 240
        assert all(inks_of(page).shape == (1125, 825, 4) for page in pdf.pages)
        chars = [char for page in pdf.pages for char in page.chars]
    assert max(sum(char["non_stroking_color"]) for char in chars) <= 2.4
    assert {char["non_stroking_color"] for char in chars if "Regular" in char["fontname"]} == {(0, 0, 0, 1)}
    assert min(min(c["x0"], 198 - c["x1"], c["top"], 270 - c["bottom"]) for c in chars) >= 18


def test_it_looks_like_the_card(sherwood):
    (card,) = run_json("export", "sherwood", "--to", "png", "--only", "robin", "--out", "out")["cards"]
    page = next(each for each in sherwood[1] if each["id"] == "robin")["pages"][1]
    printed, drawn = Image.fromarray(pixels(sherwood[0], page)), Image.open(Path("out", card["front"]))
    small = [np.asarray(image.resize((20, 28), Image.Resampling.BOX)).astype(int) for image in (printed, drawn)]
    assert np.abs(small[0] - small[1]).mean() < 14


def test_no_colour_passes_the_limit_and_light_ones_follow_the_profile():
    random = np.random.default_rng(1)
    colours = np.concatenate([random.integers(0, top, (1, 200_000, 3), np.uint8) for top in (256, 60)], axis=1)
    colours[0, :2] = (255, 255, 255), (0, 0, 0)
    image = Image.fromarray(colours)
    ours = np.asarray(image.filter(inks_for(PRESS).table))[0].astype(int)
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    plain = ImageCms.profileToProfile(
        image, ImageCms.createProfile("sRGB"), str(PRESS.icc), intent, "CMYK", flags=flags
    )
    plain = np.asarray(plain)[0].astype(int)
    assert plain.sum(axis=1).max() > 290 * 2.55 and ours.sum(axis=1).max() <= 240 * 2.55
    assert ours[0].sum() == 0 and ours[1][3] > 245
    assert np.abs(ours - plain)[plain.sum(axis=1) < 200 * 2.55].mean() < 1


def test_grey_text_is_a_tint_of_k_and_coloured_text_keeps_its_colour():
    of_text = inks_for(PRESS).of_text
    assert of_text(Colour(0x1C / 255, 0x17 / 255, 0x14 / 255)) == (0, 0, 0, 1)
    assert of_text(Colour(1, 1, 1)) == (0, 0, 0, 0)
    assert of_text(Colour(0.5, 0.5, 0.5)) == (0, 0, 0, pytest.approx(0.62, abs=0.05))
    cyan, magenta, yellow, _ = of_text(Colour(0.8, 0, 0))
    assert cyan < 0.2 and min(magenta, yellow) > 0.9


def test_text_inside_a_later_border_stays_text_and_is_not_in_the_picture():
    path, codes = one_card("[{text: Plain, x: 9mm, y: 9mm, colour: black}, {x: 5mm, y: 5mm, stroke: black}]")
    with pdfplumber.open(path) as pdf:
        assert (text_of(pdf.pages[1]), codes) == ("Plain", [])
        assert not inks_of(pdf.pages[1])[120:-60, 120:-60].any()
        assert not inks_of(pdf.pages[0]).any()


@pytest.mark.parametrize("cover", ["white", "'#ffffff80'"])
def test_text_under_something_stays_under_it(cover):
    texts = "{text: Under, x: 9mm, y: 9mm, height: 9mm}, {text: Clear, x: 9mm, y: 50mm, height: 9mm}"
    path, codes = one_card(f"[{texts}, {{fill: {cover}, y: 0mm, height: 30mm}}]")
    with pdfplumber.open(path) as pdf:
        assert (text_of(pdf.pages[1]), codes[-1]) == ("Clear", "text-flattened")
        assert inks_of(pdf.pages[1]).any() == (cover != "white")


def test_see_through_text_goes_into_the_picture():
    path, _ = one_card("[{text: Faint, x: 9mm, y: 9mm, colour: '#00000080'}]")
    with pdfplumber.open(path) as pdf:
        assert not pdf.pages[1].chars and inks_of(pdf.pages[1]).any()
    assert b"ExtGState" not in path.read_bytes()


def test_a_wide_card_turns_its_text_with_its_picture():
    path, _ = one_card("[{text: Wide, fill: yellow, x: 5mm, y: 5mm, width: 20mm, height: 8mm}]", size="88x63mm")
    with pdfplumber.open(path) as pdf:
        page = pdf.pages[1]
        rows, columns = (found * 72 / 300 for found in np.nonzero(inks_of(page)[..., 2] > 128))
        assert (page.width, page.height, text_of(page)) == (198, 270, "Wide")
        assert (columns.max(), rows.min()) == pytest.approx((189 - 5 * MM, 9 + 5 * MM), abs=0.6)
        assert all(columns.min() < (char["x0"] + char["x1"]) / 2 < columns.max() for char in page.chars)
        assert all(rows.min() < (char["top"] + char["bottom"]) / 2 < rows.max() for char in page.chars)


def test_gradients_opacity_and_masks_go_into_the_picture():
    write("dot.svg", '<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>')
    layers = """[
        {fill: {gradient: [cyan, yellow], angle: 0}, y: 0mm, height: 20mm},
        {opacity: 0.5, y: 25mm, height: 10mm, layers: [{text: Faint, colour: red, x: 9mm, size: 20pt}]},
        {picture: dot.svg, tint: blue, x: 9mm, y: 40mm, width: 10mm, height: 10mm},
        {text: Plain, x: 9mm, y: 60mm, height: 9mm, colour: black}]"""
    path, _ = one_card(layers)
    assert_fit_for_a_press(path)
    with pdfplumber.open(path) as pdf:
        inks, per_mm = inks_of(pdf.pages[1])[37:, 37:], 300 / 25.4
        assert text_of(pdf.pages[1]) == "Plain"
    assert inks[100, 0, 0] > 100 > inks[100, 740, 0] and inks[100, 740, 2] > 200 > inks[100, 0, 2]
    assert 100 < inks[round(25 * per_mm) : round(35 * per_mm), :, 1].max() < 190
    assert inks[round(45 * per_mm), round(14 * per_mm), 0] > 180 and not inks[round(40.5 * per_mm), 112].any()


def test_decorated_text_stays_text():
    path, codes = one_card("[{text: '<u>gypsy</u> <s>old</s> 🐉', x: 9mm, y: 9mm, height: 9mm, colour: black}]")
    assert_fit_for_a_press(path)
    assert codes == []


@pytest.mark.parametrize(("later", "renders"), [("stroke: black", False), ("fill: '#ffffff10'", True)])
def test_a_face_is_rendered_for_its_text_only_if_something_may_cover_it(later, renders):
    write("front.yaml", f"layers: [{{text: Plain, x: 9mm, y: 9mm}}, {{x: 5mm, y: 5mm, {later}}}]")
    source, steps = write("game.yaml", "template: front.yaml\ncards: [{name: A, back: none}]"), set()
    export(source, "drivethru", progress=lambda doing, *_: steps.add(doing))
    assert ("Checking text" in steps) == renders
