"""The calibration sheet, read as a person would from a simulated printer."""

import re
from pathlib import Path

import pdfplumber
import pytest
from sheet_support import bounds_of, box_of, numbered_deck, strokes
from support import MM, chars_by_page, run, run_json, squeezed, write

from pnp.core.geometry import Box

SHEET = "build/calibrate/calibrate.pdf"


def shows_through(box, paper, flip, drift):
    """Where something on a back page shows from the front, if the printer puts that page `drift` right and down."""
    box = box.moved(*drift)
    return box._replace(x=paper[0] - box.right) if flip == "long" else box._replace(y=paper[1] - box.bottom)


def words_in(page, box, *, sideways=False):
    chars = [char for char in page.chars if not (sideways and char["upright"])]
    return "".join(char["text"] for char in chars if box.holds(bounds_of(char), 0.3))


def read_offset(paper, flip, drift):
    """The number beside the step that lies on each long line."""
    with pdfplumber.open(SHEET) as pdf:
        front, back = pdf.pages
        lines = [shows_through(box, paper, flip, drift) for box, _ in strokes(back)]
        steps = [box for box, _ in strokes(front) if abs(box.width + box.height - 3.2) < 0.01]
        upright, level = sorted(lines, key=lambda line: line.width)
        x = min((s for s in steps if s.height and upright.grown(6).holds(s)), key=lambda s: abs(s.x - upright.x))
        y = min((s for s in steps if s.width and level.grown(6).holds(s)), key=lambda s: abs(s.y - level.y))
        assert abs(x.x - upright.x) <= 0.126 and abs(y.y - level.y) <= 0.126
        return words_in(front, Box(x.x, x.y - 0.4, 24, 4)), words_in(
            front, Box(y.x - 0.4, y.y - 23, 4, 23), sideways=True
        )


@pytest.mark.parametrize(("paper", "flip", "lang"), [("a4", "long", "en"), ("a4", "short", "zh-TW"),
                                                     ("letter", "short", "en"), ("b4", "long", "zh-TW")])  # fmt: skip
def test_the_offset_read_cancels_the_drift(paper, flip, lang):
    size = run_json("calibrate", "--paper", paper, "--flip", flip, "--lang", lang)["paper"]
    deck = numbered_deck(3)
    for drift in [(0, 0), (1.25, -0.5), (-3.1, 4.4), (5, 5), (-0.3, -5)]:
        typed = ",".join(read_offset(size, flip, drift))
        for card in run_json("build", deck, "--paper", paper, "--flip", flip, "--back-offset", typed)["cards"]:
            printed = shows_through(box_of(card["back"]), size, flip, drift)
            assert printed == pytest.approx(box_of(card["front"]), abs=0.126), (drift, typed)


@pytest.mark.parametrize("asked", ["long", "short"])
@pytest.mark.parametrize("real", ["long", "short"])
def test_the_dot_shows_in_the_ring_of_the_real_flip(asked, real):
    paper = run_json("calibrate", "--flip", asked)["paper"]
    with pdfplumber.open(SHEET) as pdf:
        (dot,) = [shows_through(bounds_of(curve), paper, real, (5, -5)) for curve in pdf.pages[1].curves]
        (ring,) = [box for box in map(bounds_of, pdf.pages[0].curves) if box.holds(dot)]
        assert words_in(pdf.pages[0], ring._replace(y=ring.bottom, height=7)) == real


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_the_ruler_and_the_margin_gauges_are_true(paper):
    width, height = run_json("calibrate", "--paper", paper)["paper"]
    with pdfplumber.open(SHEET) as pdf:
        page = pdf.pages[0]
        lines = [box for box, _ in strokes(page)]
        assert sum(abs(box.width - 100) < 0.001 for box in lines) == 1
        gauges = [box for box in lines if abs(box.width + box.height - 5) < 0.001]
        assert len(gauges) == 32
        for box in gauges:
            beside = Box(box.x - 1, box.y - 12, 7, 24) if box.width > 1 else Box(box.x - 12, box.y - 1, 24, 7)
            nearest = min(box.x, box.y, width - box.right, height - box.bottom) - 0.15
            assert float(words_in(page, beside)) == pytest.approx(nearest, abs=0.001)
        assert (page.width / MM, page.height / MM) == pytest.approx((width, height), abs=0.001)


@pytest.mark.parametrize(
    ("lang", "ends"),
    [
        ("en", ["the same way.", "and print again.", "calibrate --flip long", "has one.", "--margin out."]),
        ("zh-TW", ["方式翻面。", "後重印。", "calibrate --flip long", "負號也要記。", "可省略 --margin。"]),
    ],
)
def test_every_step_is_printed_and_its_command_works(lang, ends):
    run_json("calibrate", "--lang", lang, "--paper", "letter", "--flip", "short")
    text = "".join(char["text"] for char in chars_by_page(SHEET)[0])
    assert all(squeezed(end) in squeezed(text) for end in ends)
    command = re.search("pnp (printer .* --margin N)", text)[1].replace("X,Y", "-0.25,1").replace("N", "5")
    saved = run_json(*command.split())["settings"]
    assert saved == {"paper": [215.9, 279.4], "flip": "short", "back_offset": [-0.25, 1], "margin": 5}


def test_it_takes_the_saved_paper_and_flip_but_never_the_saved_offset():
    run_json("calibrate", "--paper", "letter", "--flip", "short", "--out", "plain.pdf")
    run_json("printer", "--paper", "letter", "--flip", "short", "--back-offset", "2,2")
    assert "From your saved printer: --paper letter --flip short\n" in run("calibrate", "--out", "here").stdout
    assert Path("here/calibrate.pdf").read_bytes() == Path("plain.pdf").read_bytes()
    assert run_json("calibrate", "--no-saved-printer")["paper"] == [210, 297]


@pytest.mark.parametrize(
    ("options", "code"), [("--paper 4x6in", "paper"), ("--lang fr", "unknown-language"), ("--out mine.pdf", "output")]
)
def test_what_it_refuses(options, code):
    mine = write("mine.pdf", "my own")
    assert [each["code"] for each in run_json("calibrate", *options.split(), status=1)["diagnostics"]] == [code]
    assert mine.read_text() == "my own" and not Path("build").exists()


def test_it_replaces_its_own_sheet():
    run_json("calibrate")
    assert run_json("calibrate", "--flip", "short")["files"] == ["calibrate.pdf"]
    assert [path.name for path in Path("build/calibrate").iterdir()] == ["calibrate.pdf"]
    assert b"/DuplexFlipShortEdge" in Path(SHEET).read_bytes()
