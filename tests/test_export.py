"""Pictures for shops, and what every export shares."""

import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import run, run_json, write

from pnp.export import Target, export
from pnp.export.shops import shops
from pnp.pdf.raster import Renderer

RED, GREEN, BLUE, WHITE = (200, 0, 0), (0, 120, 0), (0, 0, 200), (255, 255, 255)


def game(cards="[{id: a, name: A}]", size="63x88mm", more=""):
    """Red fronts and blue backs, each with a green square of 10 mm that is 5 mm from the top left."""
    square = "layers: [{fill: '#007800', x: 5mm, y: 5mm, width: 10mm, height: 10mm}]"
    write("front.yaml", f"fields: {{tint: '#c80000'}}\nbackground: '{{{{ tint }}}}'\n{square}")
    write("back.yaml", f"background: '#0000c8'\n{square}")
    return write("game.yaml", f"name: G\nsize: {size}\ntemplate: front.yaml\nback: back.yaml\ncards: {cards}\n{more}")


def exported(source, to, *options, status=0):
    return run_json("export", source, "--to", to, "--out", "out", *options, status=status)


def picture(name):
    return np.asarray(Image.open(Path("out", name)).convert("RGB")).astype(int)


def rim(image):
    return {tuple(pixel) for edge in (image[0], image[-1], image[:, 0], image[:, -1]) for pixel in edge}


def square_in(image):
    rows, columns = np.nonzero(image[..., 1] > 60)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def contents():
    return {path.name: path.read_bytes() for path in Path("out").iterdir()}


@pytest.mark.parametrize(
    ("to", "size", "sold", "pixels"),
    [
        ("mpc", "63x88mm", (63, 88), (816, 1110)),
        ("mpc", "2.5x3.5in", (63.5, 88.9), (822, 1122)),
        ("mpc", "square", (70, 70), (899, 899)),
        ("mpc", "tarot", (69.85, 120.65), (897, 1497)),
        ("tgc", "63x88mm", (63, 88), (825, 1125)),
        ("tgc", "poker", (63.5, 88.9), (825, 1125)),
        ("tgc", "square", (70, 70), (900, 900)),
        ("tgc", "bridge", (57.15, 88.9), (750, 1125)),
        ("tgc", "mini", (44.45, 63.5), (600, 825)),
        ("tgc", "mini-euro", (44.45, 63.5), (600, 825)),
        ("tgc", "2.5x2.5in", (63.5, 63.5), (825, 825)),
        ("tgc", "56x87mm", (55.88, 87.12), (750, 1125)),
    ],
)
def test_a_shop_gets_its_exact_pixels_with_the_card_centred_and_unstretched(to, size, sold, pixels):
    (card,) = exported(game(size=size), to)["cards"]
    left, top = ((side - mm * 300 / 25.4) / 2 for side, mm in zip(pixels, sold, strict=True))
    near, far = 5 * 300 / 25.4, 15 * 300 / 25.4
    for side, colour in (("front", RED), ("back", BLUE)):
        image = picture(card[side])
        assert image.shape[1::-1] == pixels
        assert rim(image) == {colour}
        assert square_in(image) == pytest.approx((left + near, top + near, left + far, top + far), abs=1.01)
    assert Image.open(Path("out", card["front"])).info["dpi"] == pytest.approx((300, 300), abs=0.01)


@pytest.mark.parametrize(
    ("options", "pixels"),
    [
        ((), (815, 1110)),
        (("--bleed", "0"), (744, 1039)),
        (("--dpi", "72", "--bleed", "0"), (179, 249)),
        (("--dpi", "30", "--bleed", "0"), (74, 104)),
        (("--dpi", "600", "--bleed", "0.125in"), (1638, 2229)),
    ],
)
def test_png_takes_any_resolution_and_bleed_with_no_pale_edge(options, pixels):
    image = picture(exported(game(), "png", *options)["cards"][0]["front"])
    assert image.shape[1::-1] == pixels
    assert rim(image) == {RED}


def test_a_photograph_keeps_its_detail_at_a_higher_resolution():
    stripes = np.tile(np.array([0, 0, 255, 255], np.uint8), (2079, 372))
    Image.fromarray(stripes).save("stripes.png")
    record = exported(game("[{name: A, back: stripes.png}]"), "png", "--dpi", "600", "--bleed", "0")
    assert picture(record["cards"][0]["back"]).std() > 80


def test_every_product_has_bleed_and_stands_upright():
    for shop in shops().values():
        for product in shop.products:
            assert product.mm.width <= product.mm.height
            assert shop.product_for(product.mm) == product
            across, down = ((n * 25.4 / shop.dpi - mm) / 2 for n, mm in zip(product.pixels, product.mm, strict=True))
            assert 2.9 < across < 4.1 and 2.9 < down < 4.1
            assert not shop.press or across == pytest.approx(down)


def test_a_wide_card_is_turned_so_that_both_tops_lie_on_one_edge():
    (card,) = exported(game(size="88x63mm"), "mpc")["cards"]
    front, back = picture(card["front"]), picture(card["back"])
    assert front.shape == back.shape == (1110, 816, 3)
    assert square_in(np.rot90(front)) == pytest.approx((94, 95, 212, 213), abs=1.5)
    assert square_in(np.rot90(back, -1)) == pytest.approx((94, 95, 212, 213), abs=1.5)


def test_a_sideways_card_lies_in_its_deck_like_the_others():
    source = game("[{id: a, name: A}, {id: b, name: B, size: 88x63mm}]")
    upright, sideways = exported(source, "mpc")["cards"]
    assert (picture(upright["back"]) == picture(sideways["back"])).all()
    assert square_in(np.rot90(picture(sideways["front"]), -1)) == pytest.approx((94, 95, 212, 213), abs=1.5)
    upright, sideways = exported(source, "tts")["cards"]
    assert upright["front"] == sideways["front"]


def test_camelot_is_two_orders_and_its_tokens_are_said_to_be_left_out():
    only = "loyal,picts_4,arthur,sword"
    result = run("export", "camelot", "--to", "tgc", "--only", only, "--strict")
    assert result.exit_code == 0, result.stderr
    assert sorted(os.listdir("build/camelot-tgc"))[:6] == [
        f"{stem}-{side}.png"
        for stem in ("001-identity-loyal-x7", "002-knight-arthur-x3", "003-rumor-picts_4-x2")
        for side in ("back", "front")
    ]
    note = Path("build/camelot-tgc/README.txt").read_text(encoding="utf-8-sig")
    for text in (result.stdout, note):
        assert "Order 10 cards of Euro Poker (63 × 88 mm), from the files numbered 001–002." in text
        assert "Order 2 cards of Euro Square (70 × 70 mm), from the files numbered 003." in text
        assert "Left out: 16 tokens" in text and "--only sword" in text
    assert re.search(r"7 × Loyal .* 001-identity-loyal-x7-front.png", note)


def test_the_note_is_in_the_decks_language_and_owns_up_to_a_guess():
    record = exported("camelot", "mpc", "--only", "picts_4,sword", "--lang", "zh-TW")
    note = Path("out/README.txt").read_text(encoding="utf-8-sig")
    assert "請訂購 2 張 Square" in note and "899 × 899 像素未經證實" in note
    assert [(each["id"], each["copies"]) for each in record["left_out"]] == [("sword", 16)]


def test_png_has_tokens_too_and_a_shop_refuses_tokens_alone():
    (token,) = exported("camelot", "png", "--only", "sword", "--bleed", "0")["tokens"]
    assert picture(token["back"]).shape == (354, 354, 3)
    assert exported("camelot", "mpc", "--only", "sword", status=1)["diagnostics"][0]["code"] == "only"


def test_a_card_without_a_back_gets_a_white_one_only_at_a_shop():
    source = game("[{name: A, back: none}]")
    assert exported(source, "png")["cards"][0]["back"] is None
    assert (picture(exported(source, "tgc")["cards"][0]["back"]) == WHITE).all()


def test_a_size_that_is_not_sold_is_an_error_whose_hint_works():
    source = game("[{id: a, name: A}, {id: big, name: B, size: 100x100mm}, {id: c, name: C}]")
    (error,) = exported(source, "mpc", "--draft", status=1)["diagnostics"]
    assert error["code"] == "shop-size" and error["line"] == 5
    assert all(part in error["message"] for part in ("`big`", "100 × 100 mm", "63 × 88 mm", "70 × 70 mm"))
    assert not Path("out").exists()
    only = re.search(r"`--only (\S+)`", error["hint"])[1]
    assert [card["id"] for card in exported(source, "mpc", "--only", only)["cards"]] == ["a", "c"]


@pytest.mark.parametrize(
    ("only", "hint"),
    [("*", "`--only identity,knight`"), ("loyal,rumor", "`--only loyal`"), ("rumor", "one of those sizes")],
)
def test_camelots_rumors_are_sent_to_a_shop_that_has_their_size(only, hint):
    (error,) = exported("camelot", "drivethru", "--only", only, status=1)["diagnostics"]
    assert hint in error["hint"] and "`--to mpc` or `--to tgc`" in error["hint"]


def test_text_is_held_to_the_shops_own_safe_area():
    source = game(size="poker")
    write("front.yaml", "safe: 1mm\nlayers: [{text: Hello, x: 2mm, y: 20mm, align: left}]")
    assert exported(source, "png", "--strict")["cards"]
    (error,) = exported(source, "tgc", "--strict", status=1)["diagnostics"]
    assert error["code"] == "safe-area" and "1.2 mm" in error["message"] and error["file"].endswith("front.yaml")


def test_any_id_gives_a_name_that_is_safe_everywhere():
    ids = ["../../up", "a/b", "a\\\\b", "con", 'q?*<>|\\"', "摩根", "हिन्दी", "長" * 200, "...", "😀"]
    source = game("[" + ", ".join(f'{{id: "{each}", name: N}}' for each in ids) + "]")
    before = set(os.listdir())
    record = exported(source, "png", "--dpi", "30")
    assert set(os.listdir()) - before == {"out"}
    assert set(os.listdir("out")) == {*record["files"], "export.json"}
    assert len(record["files"]) == 2 * len(ids) + 1
    for name in record["files"]:
        assert not re.search(r'[<>:"/\\|?*\s]|\.\.', name) and len(name.encode()) < 140
    assert "摩根" in record["cards"][5]["front"] and "हिन्दी" in record["cards"][6]["front"]


def test_no_export_leaves_files_among_those_of_the_next():
    source, mine = game("[{id: a, name: A}, {id: b, name: B}]"), write("out/mine.png", "mine")
    for to, *options in [("mpc",), ("png", "--only", "b"), ("tts",), ("drivethru",), ("tgc", "--only", "a")]:
        record = exported(source, to, *options)
        assert set(os.listdir("out")) == {*record["files"], "export.json", "mine.png"}
    assert mine.read_text() == "mine"


def test_pictures_whose_record_was_deleted_do_not_mix_either():
    source = game("[{id: a, name: A}, {id: b, name: B}]")
    exported(source, "png", "--dpi", "30")
    Path("out/export.json").unlink()
    Path("out/README.txt").unlink()
    (error,) = exported(source, "png", "--only", "a", status=1)["diagnostics"]
    assert error["code"] == "output" and "002-" in error["message"]


def test_a_users_file_is_not_overwritten():
    write("out/README.txt", "mine")
    assert exported(game(), "png", status=1)["diagnostics"][0]["code"] == "output"
    assert contents() == {"README.txt": b"mine"}


@pytest.mark.parametrize("to", ["png", "mpc", "drivethru", "tts"])
def test_the_same_input_gives_the_same_bytes_and_a_fault_leaves_them(to, monkeypatch):
    monkeypatch.setenv("PNP_CACHE", "off")  # or one run would copy from another
    source = write("game.yaml", "name: G\ncards: [{id: a, name: A, text: Short.}]")
    exported(source, to)
    first = contents()
    exported(source, to)
    assert contents() == first
    write("game.yaml", f"name: G\ncards: [{{id: a, name: A, text: {'Far too long. ' * 300}}}]")
    assert [each["code"] for each in exported(source, to, status=1)["diagnostics"]] == ["overflow"]
    assert contents() == first
    assert "Marked as drafts: a." in run("export", source, "--to", to, "--draft").stdout


def test_the_rules_are_checked_on_the_whole_box():
    source = write("more.yaml", "extends: camelot\nremove: [traitor]")
    built = run_json("validate", source, "--only", "loyal", status=1)["diagnostics"]
    found = exported(source, "mpc", "--only", "loyal", status=1)["diagnostics"]
    assert {each["code"] for each in found} == {each["code"] for each in built}


@pytest.mark.parametrize(
    "options",
    [
        "",
        "--to pdf",
        "--to png --dpi 0",
        "--to png --dpi 99999",
        "--to png --bleed -1",
        "--to png --bleed wide",
        "--to mpc --dpi 600",
        "--to tgc --bleed 0",
        "--to png --host-url https://example.com",
        "--to tts --host-url example.com/cards",
        "--to tts --host-url https://example.com/cards?dl=1",
    ],
)
def test_a_wrong_option_is_a_usage_error(options):
    assert run("export", "camelot", *options.split()).exit_code == 2
    assert not Path("build").exists()


def test_too_many_pixels_are_refused():
    (error,) = exported(game(size="500x500mm"), "png", "--dpi", "2400", status=1)["diagnostics"]
    assert error["code"] == "limit"


def test_each_distinct_face_is_rendered_once_with_progress(monkeypatch):
    source = game("[{name: A, copies: 5}, {name: B}, {name: C, tint: black}]")
    render, pages, steps = Renderer.at_size, Counter(), []
    monkeypatch.setattr(Renderer, "at_size", lambda *args: pages.update([args[1]]) or render(*args))
    result = export(source, Target("png", dpi=50), progress=lambda *step: steps.append(step))
    assert len(result.record["files"]) == 7
    assert pages == {0: 1, 1: 1, 2: 1}
    assert [step[1:] for step in steps if step[0] == "Rendering cards"] == [(1, 3), (2, 3), (3, 3)]


@pytest.mark.parametrize("to", ["mpc", "drivethru"])
def test_a_plain_script_renders_in_processes_and_gets_what_one_process_does(to, monkeypatch):
    source = game("[" + ", ".join(f"{{name: C{n}, tint: '#{n}00000'}}" for n in range(10)) + "]")
    script = f"""
        import multiprocessing, loky
        from pnp.export import export
        multiprocessing.set_start_method("spawn")
        loky.cpu_count = lambda: 2
        children = set()
        export("game.yaml", "{to}", out="out", progress=lambda *_: children.update(multiprocessing.active_children()))
        print(len(children), len(multiprocessing.active_children()))
    """
    done = subprocess.run([sys.executable, write("script.py", script)], capture_output=True, text=True, check=True)
    assert (done.stdout.split(), done.stderr) == (["2", "0"], "")
    in_processes = contents()
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")
    exported(source, to)
    assert contents() == in_processes


def test_the_files_that_are_removed_are_named():
    source = game("[{id: a, name: A}, {id: b, name: B}]")
    exported(source, "png", "--dpi", "30")
    said = run("export", source, "--to", "png", "--dpi", "30", "--only", "a", "--out", "out").stdout
    assert re.search("Removed.*002-cards-b-x1-back.png, 002-cards-b-x1-front.png", said)
