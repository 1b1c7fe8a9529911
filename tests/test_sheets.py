"""Sheets as users ask for them."""

import re
import shutil
import subprocess

import numpy as np
import pdfplumber
import pypdf
import pytest
from PIL import Image
from sheet_support import CARDS, bounds_of, box_of, is_dashed, numbered_deck, strokes
from support import chars_by_page, pixels, run, run_json, squeezed, text_in, write

from pnp.core.geometry import PAPERS, Box

FRONT, BACK = (0x20, 0x40, 0x60), (0x60, 0x20, 0x20)


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def texts(path=CARDS):
    return [squeezed("".join(char["text"] for char in page)) for page in chars_by_page(path)]


def poppler(page, dpi):
    subprocess.run(["pdftoppm", "-r", str(dpi), "-f", str(page), "-singlefile", CARDS, "page"], check=True)
    with Image.open("page.ppm") as image:
        return np.asarray(image)


def label_boxes(page):
    """Every character on that page but the cards' own."""
    chars = chars_by_page(CARDS)[page - 1]
    return [bounds_of(char) for char in chars if char["non_stroking_color"] != (1, 1, 1)]


@pytest.mark.parametrize(("paper", "counts"), [("a4", (8, 9, 9)), ("letter", (6, 8, 9))])
def test_cards_to_a_sheet(paper, counts):
    for bleed, count in zip((3, 2, 0), counts, strict=True):
        cards = run_json("build", numbered_deck(10), "--paper", paper, "--bleed", bleed, "--strict")["cards"]
        assert sum(card["front"]["page"] == 1 for card in cards) == count


@pytest.mark.parametrize("count", [1, 3, 10])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_part_filled_sheet_has_the_grid_of_a_full_one(count, flip):
    full = run_json("build", numbered_deck(8), "--flip", flip)["cards"]
    cards = run_json("build", numbered_deck(count), "--flip", flip)["cards"]
    for n, card in enumerate(cards):
        for side, page in (("front", 1), ("back", 2)):
            assert card[side] == full[n % 8][side] | {"page": page + 2 * (n // 8)}
            assert text_in(chars_by_page(CARDS), card[side]) == f"{side[0].upper()}{n + 1}"


@pytest.mark.parametrize(("paper", "count"), [("4x6in", 1), ("279x432mm", 20)])
@pytest.mark.parametrize("lang", ["en", "zh-TW"])
def test_odd_papers_keep_the_bleed_and_the_label_off_the_cards(paper, count, lang):
    manifest = run_json("build", numbered_deck(count), "--paper", paper, "--lang", lang, "--bleed", "2.5mm")
    for side, number, ground in (("front", 1, FRONT), ("back", 2, BACK)):
        cells = [box_of(card[side]).grown(2.5) for card in manifest["cards"] if card[side]["page"] == number]
        rows, columns = np.nonzero((pixels(CARDS, number, 10) == ground).all(axis=2))
        inked = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
        x, y = min(cell.x for cell in cells), min(cell.y for cell in cells)
        right, bottom = max(cell.right for cell in cells), max(cell.bottom for cell in cells)
        assert [n / 10 for n in inked] == pytest.approx([x, y, right, bottom], abs=0.21)
        assert not any(letter.overlaps(cell) for letter in label_boxes(number) for cell in cells)
    assert "100%" in texts()[0] and "50mm" in texts()[0]


@pytest.mark.parametrize(("game", "deck"), [("sherwood", "faction_check"), ("camelot", "knight,sword")])
def test_only_a_later_deck_has_no_blank_page(game, deck):
    manifest = run_json("build", game, "--only", deck)
    pieces = manifest["cards"] + manifest["tokens"]
    pages = len(chars_by_page(CARDS.replace("deck", game)))
    assert {piece["front"]["page"] for piece in pieces} == set(range(1, pages, 2))
    assert {piece["back"]["page"] for piece in pieces} == set(range(2, pages + 1, 2))


def test_a_sheet_with_no_backs_keeps_its_back_page_and_says_why():
    deck = numbered_deck(0, more="  - {id: a, name: a, n: 1, size: 180x255mm, back: none}\n  - {id: b, name: b, n: 2}")
    cards = run_json("build", deck)["cards"]
    assert [(card["front"]["page"], card["back"] and card["back"]["page"]) for card in cards] == [(1, None), (3, 4)]
    assert "nobacks" in texts()[1]
    behind = box_of(cards[0]["front"] | {"x": 210 - cards[0]["front"]["x"] - cards[0]["front"]["w"]})
    assert not any(bounds_of(char).overlaps(behind.grown(5)) for char in chars_by_page(CARDS)[1])
    assert "not all in pairs" in run("build", deck, "--layout", "single").stdout
    assert run_json("build", deck, "--only", "a")["sheets"] == len(texts()) == 1


@pytest.mark.parametrize(
    ("size", "options", "paper"),
    [
        ("300x300mm", "", "315x315mm"),
        ("200x280mm", "--paper letter", "legal"),
        ("120x200mm", "--layout gutterfold", "letter"),
        ("300x400mm", "--layout gutterfold --margin 0 --bleed 0", "404x606mm"),
    ],
)
def test_a_card_too_large_names_a_paper_that_does(size, options, paper):
    deck = numbered_deck(1, size)
    (error,) = run_json("build", deck, *options.split(), status=1)["diagnostics"]
    assert (error["code"], error["line"], re.search(r"--paper (\w+)", error["hint"])[1]) == ("paper", 2, paper)
    assert run_json("build", deck, *options.split(), "--paper", paper, "--strict")["sheets"] == 1


@needs("qpdf")
@needs("pdftoppm")
@pytest.mark.parametrize("paper", [*PAPERS, "4x6in", "11x8.5in"])
def test_any_paper_is_a_sound_pdf_in_two_readers(paper):
    manifest = run_json("build", numbered_deck(3), "--paper", paper)
    assert subprocess.run(["qpdf", "--check", CARDS], capture_output=True).returncode == 0
    assert manifest["paper"] == list(PAPERS.get(paper) or {"4x6in": (101.6, 152.4), "11x8.5in": (215.9, 279.4)}[paper])
    for page in (1, 2):
        ours, theirs = pixels(CARDS, page, 127 / 25.4), poppler(page, 127)
        height, width = np.minimum(ours.shape, theirs.shape)[:2]
        assert (np.abs(ours[:height, :width].astype(int) - theirs[:height, :width]) > 100).mean() < 0.01
        assert (theirs == (FRONT, BACK)[page - 1]).all(axis=2).mean() > 0.05


@needs("pdftoppm")
@pytest.mark.parametrize("bleed", [0, 3])
def test_no_hairline_shows_between_two_backs(bleed):
    back = run_json("build", numbered_deck(9), "--bleed", bleed)["cards"][0]["back"]
    for dpi in (35, 96, 150):
        page, per_mm = poppler(2, dpi), dpi / 25.4
        row = page[round((back["y"] + 2) * per_mm), round(20 * per_mm) : round(190 * per_mm)]
        assert np.abs(row.astype(int) - BACK).max() <= 2


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("", "Numbers · sheet 2 of 2 · print at 100% · flip on the long edge"),
        ("--flip short --paper letter --bleed 2", "sheet 2 of 2 · print at 100% · flip on the short edge"),
        ("--lang zh-TW", "Numbers · 第 2 張，共 2 張 · 以 100% 實際大小列印 · 雙面列印，長邊翻轉"),
        ("--layout gutterfold", "Numbers · sheet 2 of 3 · print at 100% · fold in half, glue, then cut"),
        ("--margin 7", "Numbers · sheet 2 of 2"),
        ("--paper 200x275mm --bleed 0", "Numbers · sheet 2 of 2"),  # only the part-filled sheet has room
    ],
)
def test_the_label_and_its_ruler(options, words):
    manifest = run_json("build", numbered_deck(10), *options.split())
    page = next(card["front"]["page"] for card in manifest["cards"] if card["front"]["page"] > 1)
    assert squeezed(words) in texts()[page - 1]
    printable = Box(0, 0, *manifest["paper"]).grown(-7 if "--margin" in options else -4.3)
    assert all(printable.holds(letter, 0.5) for letter in label_boxes(page))  # a letter's box has air
    with pdfplumber.open(CARDS) as pdf:
        (ruler,) = [box for box, _ in strokes(pdf.pages[page - 1]) if abs(box.width + box.height - 50) < 0.001]
    assert printable.holds(ruler, 0.001)


@pytest.mark.parametrize("bleed", [0, 3])
def test_guides_lie_beside_the_cards_of_a_part_filled_sheet(bleed):
    trim = box_of(run_json("build", numbered_deck(1), "--bleed", bleed)["cards"][0]["front"])
    with pdfplumber.open(CARDS) as pdf:
        marks = [box for box, _ in strokes(pdf.pages[0]) if box.bottom > trim.y - 0.01]
    assert len(marks) >= 6 and all(trim.grown(bleed + 6.5).holds(mark) for mark in marks)


def test_ticks_show_on_a_dark_bleed():
    trim = box_of(run_json("build", numbered_deck(8))["cards"][3]["front"])
    across = pixels(CARDS, 1, 12)[round((trim.y - 2) * 12), round((trim.x - 1) * 12) : round((trim.x + 1) * 12)]
    assert across.min(axis=1).max() > 200 and across.max(axis=1).min() < 60


def test_marks_none_and_the_fold():
    def lines(*options):
        run_json("build", numbered_deck(4), *options)
        with pdfplumber.open(CARDS) as pdf:
            return [(box, is_dashed(line)) for box, line in strokes(pdf.pages[0]) if box.bottom > 10]

    assert lines("--marks", "none") == []
    (fold,) = [box for box, dashed in lines("--layout", "gutterfold") if dashed]
    assert (fold.x, fold.width, fold.bottom) == pytest.approx((105, 0, 297), abs=0.001)


def test_cards_that_leave_no_room_for_guides_are_warned_of():
    assert "warning[no-guides]" in run("build", numbered_deck(9), "--bleed", 0, "--margin", 10.2).stderr
    said = run("build", numbered_deck(1), "--bleed", 0, "--paper", "71.6x96.6mm").stderr
    assert "a larger --paper" in said and "--bleed 1mm" not in said  # with which the card would not fit


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_back_offset_moves_the_backs_alone(flip):
    def build(*options):
        card = run_json("build", numbered_deck(1), "--flip", flip, *options)["cards"][0]
        letters = [next(char for char in page if char["text"] in "FB") for page in chars_by_page(CARDS)]
        return np.array([box_of(card["front"]), box_of(card["back"]), *map(bounds_of, letters)])[:, :2]

    moved = build("--back-offset", "-1.5,2") - build()
    assert moved == pytest.approx(np.array([[0, 0], [-1.5, 2]] * 2), abs=0.002)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--layout fronts --back-offset 1,0", "warning[unused-option]"),
        ("--layout gutterfold --back-offset 1,0", "warning[unused-option]"),
        ("--layout single --back-offset 0,1", "warning[unused-option]"),
        ("--bleed 2 --back-offset 3,0", "warning[back-offset]"),
        ("--bleed 2 --back-offset 7,0", "error[paper]"),
    ],
)
def test_an_offset_that_cannot_work_says_so(options, said):
    assert said in run("build", numbered_deck(9), *options.split()).stderr


@pytest.mark.parametrize(("option", "order"), [("--manual-duplex", [1, 3, 5]), ("--reverse-backs", [5, 3, 1])])
def test_fronts_and_backs_as_two_files(option, order):
    said = run("build", numbered_deck(17), option).stdout
    assert f"its {'first' if order[0] == 1 else 'last'} sheet goes in first" in said
    whole = texts()
    assert texts("build/deck/cards-fronts.pdf") == whole[::2]
    assert texts("build/deck/cards-backs.pdf") == [whole[n] for n in order]
    assert run("build", "deck.yaml", option, "--layout", "fronts").exit_code == 2


@pytest.mark.parametrize(
    ("options", "duplex"),
    [("", "/DuplexFlipLongEdge"), ("--flip short", "/DuplexFlipShortEdge"), ("--layout gutterfold", "/Simplex")],
)
def test_the_print_dialog_is_told(options, duplex):
    run_json("build", write("deck.yaml", "cards: [{name: Apple}]"), *options.split())
    preferences = pypdf.PdfReader(CARDS).root_object["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == ("/None", duplex)


def test_the_summary_counts_what_there_is_and_what_would_save_paper():
    assert run("build", "camelot", "--only", "sword").stdout.startswith("Camelot: 16 tokens on 1 sheet of A4.")
    said = run("build", numbered_deck(9), "--paper", "8.5x11in").stdout
    assert "9 cards on 2 sheets of Letter." in said and "To save paper: --bleed 0 needs 1 sheet;" in said
