"""Tables as people save them, through `pnp build` and onto the cards."""

from pathlib import Path

import openpyxl
import pytest
from support import chars_by_page, run, run_json, squeezed, text_in

CLEAN = "name,text,copies\nÉpée,Cuts.,2\n蘋果,Heals.,1\n"


def table(content):
    Path("cards.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    return "cards.csv"


def faces(game, *options):
    cards = run_json("build", game, *options)["cards"]
    pages = chars_by_page("build/cards/cards.pdf")
    return [text_in(pages, card["front"]) for card in cards]


def said(game, *options, status=0):
    """Each diagnostic as its severity, code and row; and all their words."""
    found = run_json("validate", game, *options, status=status)["diagnostics"]
    assert run("build", game, *options).exit_code == status
    words = " ".join(f"{each['message']} {each['hint']}" for each in found)
    return [(each["severity"], each["code"], each["line"]) for each in found], words


def test_every_way_of_saving_gives_the_same_pdf():
    assert faces(table(CLEAN)) == ["ÉpéeCuts.", "ÉpéeCuts.", "蘋果Heals."]
    clean = Path("build/cards/cards.pdf").read_bytes()
    for content in (
        "\ufeff" + CLEAN.replace("\n", "\r\n").rstrip(),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "My deck,,\n\n" + CLEAN.replace("name,text", " name , text ").replace("2\n", "2\n,,\n\n"),
    ):
        result = run("build", table(content), "--strict")
        assert (result.exit_code, Path("build/cards/cards.pdf").read_bytes() == clean) == (0, True)


@pytest.mark.parametrize(("name", "encoding"), [("Épée", "Windows-1252"), ("蘋果", "Big5")])
def test_an_old_encoding(name, encoding):
    found, words = said(game := table(f"name\n{name}".encode(encoding)))
    assert (found, faces(game)) == ([("warning", "encoding", None)], [name])
    assert encoding in words and "--encoding" in words
    assert faces(game, "--encoding", encoding, "--strict") == [name]


@pytest.mark.parametrize("header", ["Card Name,Main Text,Qty", "TITLE,DESCRIPTION,QUANTITY", "名稱,效果,數量"])
def test_the_summary_says_which_column_became_which(header):
    name, text, copies = header.split(",")
    result = run("build", game := table(f"{header}\nElf,Runs.,2"))
    assert f"Columns: {name} → name, {text} → text, {copies} → copies." in result.stdout
    assert faces(game) == ["ElfRuns."] * 2


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("name,abilities,description\nElf,Runs.,Tall", ["text=abilities"]),
        ("name_zh,text\nElf,Runs.", ["name=name_zh"]),
        ("Elf,Runs.", ["name=A", "text=B"]),
    ],
)
def test_choosing_columns(content, options):
    found, words = said(game := table(content), "--template=default", status=1)
    assert found == [("error", "table-columns", 1)]
    assert all(each in words for each in (*content.split("\n")[0].split(","), f"--column {options[0]}", "columns:"))
    assert faces(game, "--template=default", *(f"--column={each}" for each in options)) == ["ElfRuns."]


def test_numbers_are_shown_and_the_other_columns_are_named_in_one_warning():
    game = table("My deck\nname,cost,power,type,draw_count,height,_note\nElf,0,7,Unit,4,120,x\nOrc,2,3,Unit,,90,")
    found, words = said(game, "--template=default")
    assert (found, "does not print `draw_count`, `height` " in words) == ([("warning", "unprinted-field", 2)], True)
    elf, _ = faces(game, "--template=default")
    assert all(each in elf for each in ("0", "7", "Elf", "Unit")) and "120" not in elf
    assert {card["front"]["w"] * card["front"]["h"] for card in run_json("build", game)["cards"]} == {63 * 88}


@pytest.mark.parametrize(("header", "meant"), [("copys", "copies"), ("Quanity", "copies"), ("Descripton", "text")])
def test_a_misspelt_header(header, meant):
    found, words = said(table(f"name,{header}\nElf,\nOrc,3"), *["--template=default"] * (meant == "text"))
    assert (found, f"did you mean `{meant}`?" in words) == ([("warning", "near-miss", 1)], True)


def test_copies_and_headings():
    assert faces(table("name,text,copies\nA,a,0\nB,b,3.0\nC,c, 3 \nD,d,"), "--strict") == ["Bb"] * 3 + ["Cc"] * 3 + [
        "Dd"
    ]
    assert said(table("name,text,copies\nSPELLS\nA,a,1\nB,b,2"))[0] == [("warning", "row-skipped", 2)]


def test_ids():
    found, words = said(table("id,name\n1,Elf\n1,Orc"), status=1)
    assert (found, "row 2" in words and "row 3" in words) == ([("error", "duplicate-id", 3)], True)
    game = table("name\nTax+\nTax-\nTax+")
    ids = [card["id"] for card in run_json("build", game)["cards"]]
    assert [faces(game, "--only", each) for each in ids] == [["Tax+"], ["Tax-"], ["Tax+"]]


@pytest.mark.parametrize("game", ["cards.csv", "cards.yaml", "cards.xlsx"])
def test_values_are_printed_as_typed(game):
    values = ["007", "1/2", "+1", "No", "1.10", "n/a", "0"]
    table("name,text,cost\n" + "".join(f"{each},{each},{each}\n" for each in values))
    Path("cards.yaml").write_text("".join(f"- {{name: {each}, text: {each}, cost: {each}}}\n" for each in values))
    book = openpyxl.Workbook()
    book.active.append(["name", "text", "cost"])
    cells = [(7, "000"), (0.5, "# ?/?"), (1, "+0"), ("No", "@"), (1.1, "0.00"), ("n/a", "General"), (0, "General")]
    for row, (value, code) in enumerate(cells, 2):
        for column in (1, 2, 3):
            book.active.cell(row, column, value).number_format = code
    book.save("cards.xlsx")
    assert faces(game, "--strict", "--template=default") == [squeezed(each * 3) for each in values]


def test_a_cell_with_an_error_is_named():
    found, words = said(table("name,cost\nElf,#DIV/0!"), status=1)
    assert (found, "cell B2" in words) == ([("error", "cell-error", 2)], True)


def test_web_addresses():
    for game in ("https://sheets.invalid/spreadsheets/d/abc/edit", table("name,art\nElf,https://art.invalid/elf.png")):
        found, words = said(game, status=1)
        assert (found[0][1], "no network" in words and "give the name of" in words) == ("no-network", True)


def test_a_print_fault_is_at_the_row_that_a_spreadsheet_shows():
    game = table('My deck\n\nname,text\nElf,"One\nTwo\nThree"\nOrc,ก\n')
    assert said(game, status=1)[0] == [("error", "missing-glyph", 5)]
    assert "cards.csv:5:2" in run("build", game).stderr
