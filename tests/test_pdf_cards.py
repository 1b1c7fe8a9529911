"""A PDF of cards is cut apart and laid out again."""

from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image
from pypdf.generic import DictionaryObject, TextStringObject
from pypdf.generic import NameObject as Name
from reportlab.pdfgen.canvas import Canvas
from support import MM, codes, cut_out, diagnose, pixels, run, run_json, write

from pnp.core import limits
from pnp.core.diagnostics import Report
from pnp.core.options import Choice
from pnp.pipeline.opening import read_game

BACK = (20, 20, 120)


def colour(n):
    return 250 - 20 * n, 40 + 60 * (n % 3), 15 * n


def sheet(count=11, *, marks=False, gap=0, backs=False, scanned=False):
    """Three by three on A4, not in the middle of it."""
    pdf = Canvas("in.pdf", (210 * MM, 297 * MM))
    for start in range(0, count, 9):
        for is_back in (False, True)[: 1 + backs]:
            pdf.scale(MM, MM)
            for n in range(start, min(count, start + 9)):
                x, y = 8 + n % 3 * (63 + gap), 195 - n % 9 // 3 * (88 + gap)
                pdf.setFillColorRGB(*(level / 255 for level in (BACK if is_back else colour(n))))
                pdf.rect(210 - 63 - x if is_back else x, y, 63, 88, stroke=0, fill=1)
            pdf.setLineWidth(0.1)
            for n in range(4 * (marks and not is_back)):
                x, y = 8 + 63 * n, 19 + 88 * n
                pdf.lines([(x, 12, x, 17), (x, 285, x, 290), (2, y, 6, y), (199, y, 203, y)])
            pdf.showPage()
    pdf.save()
    if scanned:
        Image.fromarray(pixels("in.pdf", 1, 8)).save("in.pdf", resolution=8 * 25.4, quality=95, subsampling=0)
    return "in.pdf"


def faces(out, manifest, bleed=0):
    pages = {}
    for box in (card[side] for card in manifest["cards"] for side in ("front", "back") if card[side]):
        if box["page"] not in pages:
            pages[box["page"]] = pixels(f"{out}/cards.pdf", box["page"])
        yield cut_out(pages[box["page"]], box, bleed=bleed).astype(int)


def assert_colours(expected, *options):
    """Each face is of one colour, right out into its bleed."""
    manifest = run_json("build", "in.pdf", "--out", "out", "--strict", "--marks", "none", *options)
    assert {tuple(sorted((card["front"]["w"], card["front"]["h"]))) for card in manifest["cards"]} == {(63, 88)}
    for face, wanted in zip(faces("out", manifest, 2), expected, strict=True):
        assert np.percentile(np.abs(face - wanted).max(axis=2), 96) < 12


@pytest.mark.parametrize("style", [{}, {"marks": True}, {"gap": 2}])
def test_a_plain_sheet_is_cut_and_its_empty_cells_are_left(style):
    sheet(**style)
    assert_colours(map(colour, range(11)), "--back", "none")


@pytest.mark.parametrize("marks", [False, True])
def test_mirrored_pages_are_backs(marks):
    sheet(marks=marks, backs=True)
    assert_colours(each for n in range(11) for each in (colour(n), BACK))
    assert "Backs were found on pages 2, 4" in run("build", "in.pdf").stdout


def worded_sheets(pages):
    """Each page is a list of cards, and each card a list of lines."""
    pdf = Canvas("in.pdf", (210 * MM, 297 * MM))
    for cards in pages:
        for n, lines in enumerate(cards):
            x, y = (10.5 + n % 3 * 63) * MM, (192.5 - n // 3 * 88) * MM
            pdf.rect(x, y, 63 * MM, 88 * MM)
            for place, line in enumerate(lines):
                pdf.drawCentredString(x + 31 * MM, y + 50 * MM - 14 * place, line)
        pdf.showPage()
    pdf.save()
    return "in.pdf"


WORDS = ["ant", "badger", "cormorant", "dog", "eel", "fox", "gnu", "hen", "iguana", "jay", "kingfisher", "lynx"]
TERMS = [[word.upper()] for word in WORDS]
MEANINGS = [[f"A {word} is an animal", "that lives " + word * 2, word] for word in WORDS]


@pytest.mark.parametrize("pages", [[TERMS[:9], MEANINGS[:9]], [TERMS[:9], TERMS[3:], TERMS[9:], TERMS[:3]]])
def test_backs_that_all_differ_are_a_warning_whose_hint_works(pages):
    (warning,) = diagnose(worded_sheets(pages))
    assert "may be backs" in warning.message and "--back-pages long" in warning.hint
    cards = run_json("build", "in.pdf", "--back-pages", "long", "--strict")["cards"]
    assert len(cards) == sum(map(len, pages[::2]))


def test_two_full_pages_of_faces_are_sound():
    assert codes(worded_sheets([TERMS[:5] + MEANINGS[:4], TERMS[5:9] + MEANINGS[4:9]])) == []


def test_a_scan_is_cut_at_its_gaps_or_asks_for_a_grid():
    sheet(9, gap=2, scanned=True)
    assert_colours(map(colour, range(9)), "--back", "none")
    assert codes(sheet(9, scanned=True)) == ["pdf-grid"]
    assert_colours(map(colour, range(9)), "--back", "none", "--grid", "3x3")
    assert codes("in.pdf", grid=(2, 4)) == ["pdf-cut"]


@pytest.mark.parametrize(
    "options",
    ["", "--flip short", "--bleed 0", "--marks lines", "--marks none", "--layout gutterfold", "--layout single"],
)
def test_pnps_own_sheets_come_back_as_they_were(options):
    cards = "".join(f"  - {{name: Card {n}, text: {'Word ' * 9 * n}}}\n" for n in range(1, 6))
    first = run_json("build", write("game.yaml", f"cards:\n{cards}"), "--out", "first", *options.split())
    again = run_json("build", "first/cards.pdf", "--out", "again", "--strict", *options.split())
    for old, new in zip(faces("first", first), faces("again", again), strict=True):
        assert np.abs(old - new).mean() < 2


@pytest.mark.parametrize(("options", "said"), [("fronts", "No backs"), ("gutterfold --marks none", "across the fold")])
def test_a_fold_is_found_only_where_there_is_one(options, said):
    game = write("game.yaml", "cards:\n" + "".join(f"  - {{name: {'W' * n}}}\n" for n in range(1, 11)))
    run_json("build", game, "--out", "first", "--layout", *options.split())
    report = Report()
    game = read_game("first/cards.pdf", report, Choice())
    assert (len(game.cards), said in game.remarks[-1], report.diagnostics) == (10, True, ())


def test_the_source_is_never_replaced():
    run_json("build", sheet(), "--out", "out")
    assert "would replace" in run("build", "out/cards.pdf", "--out", "out").stderr


def test_a_page_of_rules_is_named_and_nothing_active_is_copied():
    rules = Canvas("rules.pdf")
    rules.drawString(99, 700, "Shuffle the cards.")
    rules.save()
    pdf = pypdf.PdfWriter(clone_from=sheet(3))
    pdf.append("rules.pdf")
    script = {Name("/S"): Name("/JavaScript"), Name("/JS"): TextStringObject("app.alert('hello')")}
    pdf.pages[0]["/Resources"][Name("/Extra")] = pdf.root_object[Name("/OpenAction")] = DictionaryObject(script)
    pdf.add_attachment("notes.txt", b"hello")
    pdf.add_uri(0, "https://example.invalid", (0, 0, 600, 800))
    pdf.write("in.pdf")
    result = run("build", "in.pdf", "--out", "out")
    assert ("3 cards" in result.stdout, "page 2" in result.stderr) == (True, True)
    assert codes("in.pdf", grid=(3, 3)) == ["pdf-cut"]
    assert not any(word in Path("out/cards.pdf").read_bytes() for word in (b"/JavaScript", b"/URI", b"/EmbeddedFile"))


def test_a_damaged_encrypted_or_huge_file_is_refused(monkeypatch):
    pdf = pypdf.PdfWriter(clone_from=sheet())
    pdf.encrypt("secret")
    pdf.write("locked.pdf")
    Path("half.pdf").write_bytes(Path("in.pdf").read_bytes()[:700])
    assert [codes(name) for name in ("locked.pdf", "half.pdf", write("text.pdf", "no"))] == [["pdf-unreadable"]] * 3
    monkeypatch.setattr(limits, "PDF_CONTENT_BYTES", 300)
    assert codes("in.pdf") == ["limit"]


def test_list_and_export_take_a_pdf():
    assert [card["id"] for card in run_json("list", sheet(2))["cards"]] == ["p1-1", "p1-2"]
    assert run("export", "in.pdf", "--to", "png", "--out", "png").exit_code == 0
    assert Image.open(sorted(Path("png").glob("*front.png"))[1]).getpixel((99, 99)) == colour(1)
    assert run("list", "in.pdf", "--grid", "0x3").exit_code == 2


@pytest.mark.parametrize(("inset", "grid"), [(3, None), (0, (3, 2))])
def test_frames_inside_white_cards_and_a_grid_that_is_overruled_are_not_cut_in_silence(inset, grid):

    page = Canvas("framed.pdf", (210 * MM, 297 * MM))
    for n in range(9):
        x, y = 10.5 + n % 3 * 63, 16.5 + n // 3 * 88
        page.rect((x + inset) * MM, (y + inset) * MM, (63 - 2 * inset) * MM, (88 - 2 * inset) * MM)
        page.drawString((x + 20) * MM, (y + 40) * MM, f"Card {n}")
    page.save()
    assert "pdf-cut" in codes("framed.pdf", grid=grid)
