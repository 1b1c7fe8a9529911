"""Photos on cards: what is stored, and what is printed."""

import base64
import io
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image, PngImagePlugin
from playwright.sync_api import expect
from support import cut_out, pixels, run_json, write

from pnp.core.diagnostics import Report
from pnp.core.options import Choice
from pnp.pipeline.opening import read_game
from pnp.template.theme import Theme
from pnp.text.fonts import styled

RED, LIME, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
PLACE = b"Tintagel"
XMP = (
    b"<x:xmpmeta xmlns:x='adobe:ns:meta/'><exif:GPSAreaInformation>" + PLACE + b"</exif:GPSAreaInformation></x:xmpmeta>"
)
OWN_TEMPLATE = """
    layers:
      - {text: "{{ name }}", y: 5mm, x: 5mm, right: 5mm, height: 10mm}
      - {picture: "{{ portrait }}", y: 30mm, width: 40mm, height: 40mm, focus: top}  # the sitter
    fields: {portrait: ~}
"""


def stripes(kind="PNG", sideways=False, **options):
    """Red, lime and blue from left to right, when it is upright."""
    image = Image.new("RGB", (3, 1))
    image.putdata([RED, LIME, BLUE])
    image = image.resize((2400, 1600), Image.Resampling.NEAREST)
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = PLACE.decode()
    if sideways:
        image, exif[ExifTags.Base.Orientation] = image.transpose(Image.Transpose.ROTATE_90), 6
    (text := PngImagePlugin.PngInfo()).add_itxt("XML:com.adobe.xmp", XMP.decode())
    image.save(saved := io.BytesIO(), kind, exif=exif.tobytes(), xmp=XMP, pnginfo=text, **options)
    return saved.getvalue()


def put(server, data, name="Holiday Snap.png", index=0, status=200):
    return server.act("photos/put", status, index=index, name=name, data=base64.b64encode(data).decode())


def printed_stripes(game, *options):
    """Those that fill much of the first card of the finished PDF."""
    report = run_json("build", game, "--out", "out", "--strict", *options)
    front = report["cards"][0]["front"]
    card = cut_out(pixels("out/cards.pdf", front["page"]), front).astype(int)
    return {colour for colour in (RED, LIME, BLUE) if (np.abs(card - colour).max(axis=2) < 30).mean() > 0.02}


@pytest.mark.parametrize("sideways", [False, True])
@pytest.mark.parametrize(
    ("kind", "options"), [("JPEG", {}), ("JPEG", {"progressive": True}), ("PNG", {}), ("WEBP", {"method": 0})]
)
def test_a_photo_is_stored_with_its_pixels_and_without_its_position(studio, picnic, kind, options, sideways):
    sent = stripes(kind, sideways, **options)
    assert sent.count(PLACE) == 2
    put(studio(picnic), sent + PLACE)  # as a phone appends a film
    (path,) = Path("picnic/card-photos").iterdir()
    with Image.open(path) as kept, Image.open(io.BytesIO(sent)) as original:
        assert PLACE not in path.read_bytes()
        assert Image.registered_extensions()[path.suffix] == kind
        assert dict(kept.getexif()) == ({ExifTags.Base.Orientation: 6} if sideways else {})
        assert kept.tobytes() == original.tobytes()


@pytest.mark.parametrize("template", ["auto", "trading", "tarot", "default", "picture", "own.yaml"])
def test_a_photo_is_printed_upright_and_as_it_was_cropped(studio, template):
    write("deck/own.yaml", OWN_TEMPLATE)
    write("deck/tables/cards.csv", "name\nApple\n")
    game = write("deck/game.yaml", f"cards: tables/cards.csv\ntemplate: {template}\n")
    put(server := studio(game), stripes("JPEG", sideways=True))
    server.act("photos/crop", index=0, across=1, down=0.5, zoom=2.2)
    assert server.act("photos/show", index=0)["result"]["crop"]["focus"] == [1, 0.5, 2.2]
    assert printed_stripes(game) == {BLUE}
    assert "# the sitter" in Path("deck/own.yaml").read_text()


def test_a_photo_on_a_built_in_game_makes_an_extension_and_is_one_step(studio, documents):
    server = studio("camelot")
    index = next(card["index"] for card in server.events().until()["cards"] if card["id"] == "morgan_5")
    assert list(server.act("photos/show", index=index)["result"]["fields"]) == ["art", "emblem"]
    put(server, stripes(), index=index)
    server.act("photos/crop", index=index, across=0, down=0, zoom=2)
    assert printed_stripes(documents / "my-camelot", "--only", "morgan_5") == {RED}
    server.act("undo")
    server.act("undo")
    assert not list(documents.rglob("*.*"))


def test_a_new_photo_overwrites_nothing_and_starts_without_the_last_crop(studio, picnic):
    put(server := studio(picnic), stripes())
    server.act("photos/crop", index=0, across=0, down=0, zoom=2)
    first = Path("picnic/card-photos/holiday-snap.png").read_bytes()
    put(server, stripes(sideways=True))
    put(server, stripes(), index=1)
    assert {path.name: path.read_bytes() == first for path in Path("picnic/card-photos").iterdir()} == {
        "holiday-snap.png": True,
        "holiday-snap-2.png": False,
    }
    assert server.act("photos/show", index=0)["result"]["crop"]["focus"] == [0.5, 0.5, 1]


def huge():
    Image.new("1", (12000, 11000)).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("IMG_1.jpg", lambda: b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
        ("cut.jpg", lambda: stripes("JPEG")[:9000], "damaged"),
        ("empty.png", bytes, "damaged"),
        ("drawing.svg", lambda: b"<svg", "not valid SVG"),
        ("huge.png", huge, "megapixels"),
    ],
)
def test_a_file_that_cannot_be_printed_is_refused_and_nothing_changes(studio, picnic, name, data, said):
    before = picnic.read_bytes()
    (fault,) = put(studio(picnic), data(), name, status=422)["diagnostics"]
    assert name in fault["message"] and said in fault["message"]
    assert [path.read_bytes() for path in Path("picnic").rglob("*")] == [before]


def test_a_template_with_no_picture_says_so(studio):
    write("deck/words.yaml", 'layers: [{text: "{{ name }}", x: 5mm, y: 5mm}]\n')
    game = write("deck/game.yaml", "template: words.yaml\ncards: [{name: Apple}]\n")
    assert "no place for a picture" in put(studio(game), stripes(), status=422)["diagnostics"][0]["message"]
    assert not Path("deck/card-photos").exists()


def test_every_emoji_that_is_offered_can_be_printed(studio, picnic):
    groups = studio(picnic).act("photos/emoji")["result"]
    offered = [each for group in groups.values() for each, _, _ in group]
    assert len(set(offered)) == len(offered) > 1000
    assert ["🐉", "dragon", "龍"] in groups["games"]
    game = read_game(str(picnic), Report(), Choice())
    font = styled(Theme(game, game.edition(None), Report()).text_context.emoji, False, False)
    assert [each for each in offered if not font.has(each)] == []


def drop(page, selector, name, data):
    files = page.evaluate_handle(
        """([name, data]) => {
            const files = new DataTransfer();
            files.items.add(new File([Uint8Array.from(atob(data), (each) => each.charCodeAt(0))], name));
            return files;
        }""",
        [name, base64.b64encode(data).decode()],
    )
    page.locator(selector).first.dispatch_event("drop", {"dataTransfer": files})


def test_a_photo_is_dropped_dragged_and_zoomed(page, picnic):
    page.show(picnic, command="studio")
    drop(page, "[data-index='0']", "IMG_1.heic", b"\0\0\0\x18ftypheic" + bytes(40))
    expect(page.locator("#photo .faults")).to_contain_text("HEIC")
    page.locator("#photo input[type=file]").set_input_files(
        {"name": "snap.png", "mimeType": "image/png", "buffer": stripes()}
    )
    face = page.locator("#photo .movable")
    expect(face).to_be_focused()
    for _ in range(12):
        page.keyboard.press("+")
    box = face.bounding_box()
    page.mouse.move(box["x"] + 10, box["y"] + box["height"] / 3)
    page.mouse.down()
    page.mouse.move(box["x"] + 2 * box["width"], box["y"] + box["height"] / 3, steps=4)
    page.mouse.up()
    drawn = "(canvas) => [...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 3, 1, 1).data]"
    assert face.locator("canvas").evaluate(drawn)[:3] == pytest.approx(RED, abs=12)
    expect(face.locator("canvas")).to_be_hidden()
    assert printed_stripes(picnic) == {RED}
    page.get_by_text("Use an emoji").click()
    page.get_by_label("Search icons and emoji").fill("fox")
    page.keyboard.press("Enter")
    expect(page.locator("#picker")).to_be_hidden()
    expect(page.locator("#photo-cropper")).to_have_attribute("aria-busy", "false")
    assert "art: 🦊" in picnic.read_text(encoding="utf-8")
