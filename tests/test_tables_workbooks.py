"""XLSX workbooks, read through load_game."""

import datetime
import zipfile

import pytest
from table_files import xlsx

from pnp.core.diagnostics import Fault, Report
from pnp.game.load import load_game
from pnp.source.nodes import printed

SHEET = "xl/worksheets/sheet1.xml"
DAY = datetime.date(2025, 1, 2)


def workbook(**sheets):
    return xlsx(sheets)


def read(path):
    report, cards = Report(), ()
    try:
        cards = load_game(path, report).cards
    except Fault as fault:
        report.add(fault.diagnostic)
    return cards, report.diagnostics


@pytest.fixture
def load(tmp_path):
    def load(book, *edits):
        """Each edit replaces text in the first sheet's XML, for what openpyxl does not write."""
        path = tmp_path / "cards.xlsx"
        book.save(path)
        with zipfile.ZipFile(path) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        for old, new in edits:
            parts[SHEET] = parts[SHEET].replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
            assert old.encode() in parts[SHEET]
            parts[SHEET] = parts[SHEET].replace(old.encode(), new.encode())
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in parts.items():
                archive.writestr(name, data)
        return read(path)

    return load


def names(cards):
    return [card.name["en"] for card in cards]


def codes(said):
    return [(each.severity, each.code) for each in said]


def one_cell(value, code="General"):
    book = workbook(Cards=[["name", "cost"], ["Elf", value]])
    book.active["B2"].number_format = code
    return book


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0, "General", "0"),
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (123456789012, "General", "123456789012"),
        ("007", "@", "007"),
        ("No", "General", "No"),
        ("a_x000D_\nb", "General", "a\nb"),
        (True, "General", "TRUE"),
        (7, "000", "007"),
        (1.1, "0.00", "1.10"),
        (2.5, "0", "3"),
        (1, "+0;-0;0", "+1"),
        (0.5, "# ?/?", "1/2"),
        (0.5, "0%", "50%"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
        (2.75, "# ??/??", "2 3/4"),
        (0.5, "# ?/4", "2/4"),
        (-1, "+0;-0;0", "-1"),
        (0, '+0;-0;"free"', "free"),
        (-1200, "#,##0;(#,##0)", "(1,200)"),
        (-2.5, "General", "-2.5"),
        (1 / 3, "General", "0.3333333333"),
        (1.005, "0.00", "1.01"),
        (0.25, "#.0#", ".25"),
        (-0.004, "0.0", "0.0"),
        (12, "@", "12"),
        (5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$5.00"),
        (datetime.time(13, 5), "h:mm AM/PM", "1:05 PM"),
        (datetime.time(0, 2, 3), "mm:ss", "02:03"),
        (-3, "0;[Red]-0", "-3"),
        (3, '0" gold"', "3 gold"),
        (DAY, "m/d", "1/2"),
        (DAY, "d-mmm", "2-Jan"),
        (DAY, "[$-409]mmmm d, yyyy", "January 2, 2025"),
        (DAY, '[$-404]m"月"d"日"', "1月2日"),
        (datetime.time(1, 30), "h:mm", "1:30"),
    ],
)
def test_a_cell_is_read_as_it_is_shown(load, value, code, shown):
    cards, said = load(one_cell(value, code))
    assert (printed(cards[0].fields["cost"]), said) == (shown, ())


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (DAY, "mm-dd-yy", "2025-01-02"),  # how openpyxl names the computer's own short date
        (DAY, "[$-404]e/m/d", "2025-01-02"),
        (DAY, "[$-40C]d mmmm", "2025-01-02"),
        (3, "[DBNum1]General", "3"),
        (12345, "0.00E+00", "12345"),
        (5, '[>3]"big";0', "5"),
        (1234567, "0,", "1234567"),
        (5551234, "000-0000", "5551234"),
        (-4, "yyyy-mm-dd", "-4"),
    ],
)
def test_a_rare_or_regional_format_is_warned_of(load, value, code, shown):
    cards, said = load(one_cell(value, code))
    assert (printed(cards[0].fields["cost"]), codes(said)) == (shown, [("warning", "cell-format")])


def test_dates_from_an_old_mac(load):
    book = one_cell(DAY, "yyyy/m/d")
    book.epoch = datetime.datetime(1904, 1, 1)
    assert load(book)[0][0].fields["cost"] == "2025/1/2"


@pytest.mark.parametrize(
    ("value", "edits", "code"),
    [("#DIV/0!", [], "cell-error"), ("=1+1", [], "cell-formula"), ("=1+1", [("<v></v>", "<v>0</v>")], "cell-formula")],
)
def test_a_cell_without_a_value_is_named(load, value, edits, code):
    _, said = load(one_cell(value), *edits)
    assert (codes(said), tuple(said[0].at)[1:]) == ([("error", code)], (2, 2))
    assert "B2 of the sheet `Cards`" in said[0].message


def test_a_formula_gives_its_saved_value(load):
    cards, said = load(one_cell("=1+1"), ("<v></v>", "<v>2</v>"))
    assert (cards[0].fields, said) == ({"cost": 2}, ())
    cards, said = load(one_cell('=""'), ('r="B2"', 'r="B2" t="str"'))
    assert (cards[0].fields, said) == ({}, ())
    book = one_cell("=1-1")
    book.calculation.fullCalcOnLoad = False
    cards, said = load(book, ("<v></v>", "<v>0</v>"))
    assert (cards[0].fields, said) == ({"cost": 0}, ())


def test_each_sheet_is_a_deck_and_the_others_are_named(load, tmp_path):
    book = workbook(
        Notes=[["Remember the milk"], ["#REF!"]],
        Heroes=[["My heroes"], [], [None, "Card Name", "Qty"], [None, "Elf", 2]],
        Items=[["名稱"], ["劍"]],
        Changes=[["Version", "Description"], [1, "First draft"]],
        Old=[["name"], ["Imp"]],
        Empty=[],
    )
    book["Old"].sheet_state = "hidden"
    cards, said = load(book)
    assert [(card.deck, card.name["en"], card.copies) for card in cards] == [("heroes", "Elf", 2), ("items", "劍", 1)]
    assert codes(said) == [("warning", "sheet-skipped")] * 2
    assert [each.message.split("`")[1::2][:2] for each in said] == [["Old"], ["Notes", "Changes"]]
    game = tmp_path / "game.yaml"
    game.write_text("cards: cards.xlsx\nsheet: old")
    cards, said = read(game)
    assert (names(cards), said) == (["Imp"], ())
    game.write_text("cards: cards.xlsx\nsheet: Heros")
    _, said = read(game)
    assert (codes(said), said[0].at.line, said[0].hint) == ([("error", "unknown-sheet")], 2, "did you mean `Heroes`?")


def test_merged_cells(load):
    book = workbook(Cards=[["My deck"], ["type", "name"], ["Unit", "Elf"], [None, "Orc"], [None, "Imp"]])
    book.active.merge_cells("A1:B1")
    book.active.merge_cells("A3:A4")
    cards, said = load(book)
    assert ([card.fields.get("type") for card in cards], said) == (["Unit", "Unit", None], ())


def test_a_header_of_two_rows(load):
    book = workbook(Cards=[["name", "text", "Stats"], [None, None, "atk", "def"], ["Elf", "Runs", 1, 2]])
    for cells in ("A1:A2", "B1:B2", "C1:D1"):
        book.active.merge_cells(cells)
    cards, _ = load(book)
    assert (names(cards), cards[0].fields) == (["Elf"], {"attack": 1, "defence": 2})


def test_hidden_rows_are_printed_with_a_warning(load):
    book = workbook(Cards=[["name"], ["Elf"], ["Orc"]])
    book.active.row_dimensions[3].hidden = True
    cards, said = load(book)
    assert (names(cards), codes(said), said[0].at.line) == (["Elf", "Orc"], [("warning", "hidden-rows")], 3)


@pytest.mark.parametrize("size", ["A1:XFD1048576", "A1:A1"])
def test_the_size_that_a_sheet_claims_is_ignored(load, size):
    merge = '</sheetData><mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>'
    cards, said = load(one_cell(1), ("A1:B2", size), ("</sheetData>", merge))
    assert (cards[0].fields, said) == ({"cost": 1}, ())


def test_limits(load):
    assert codes(load(one_cell(1), ("</sheetData>", " " * 50_000_000 + "</sheetData>"))[1]) == [("error", "limit")]
    assert codes(load(one_cell(1), ('r="B2"', 'r="XFD2"'))[1]) == [("error", "limit")]


def test_pictures_inside_a_workbook_are_warned_of(tmp_path):
    one_cell(1).save(path := tmp_path / "cards.xlsx")
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("xl/media/image1.png", b"picture")
    assert codes(read(path)[1]) == [("warning", "workbook-pictures")]


@pytest.mark.parametrize("data", [b"", b"name\nElf\n", b"\xd0\xcf\x11\xe0 old", b"PK\x05\x06" + bytes(18)])
def test_a_file_that_is_no_workbook(tmp_path, data):
    (path := tmp_path / "cards.xlsx").write_bytes(data)
    assert codes(read(path)[1]) == [("error", "file-kind")]


def test_a_damaged_sheet(load):
    assert codes(load(one_cell(1), ("</sheetData>", ""))[1]) == [("error", "file-kind")]
