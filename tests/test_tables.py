"""CSV and TSV files as people save them, read through load_game."""

import subprocess
import sys

import pytest

from pnp.core.diagnostics import Fault, Report
from pnp.core.options import Choice
from pnp.game.load import load_game
from pnp.source.nodes import printed

CLEAN = 'name,text,copies\nÉpée,"Cut, then; thrust.",2\n蘋果,"Two\nlines",1\n'
CARDS = [("Épée", "Cut, then; thrust.", 2), ("蘋果", "Two\nlines", 1)]


class Loaded:
    def __init__(self, path, **choice):
        report, self.game = Report(), None
        try:
            self.game = load_game(path, report, Choice(**choice))
        except Fault as fault:
            report.add(fault.diagnostic)
        self.said = list(report.diagnostics)
        self.codes = [(each.severity, each.code) for each in self.said]
        self.words = " ".join(f"{each.message} {each.hint}" for each in self.said)
        cards = self.game.cards if self.game else ()
        self.cards = [(card.name["en"], card.text["en"], card.copies) for card in cards]
        self.names = [card.name["en"] for card in cards]
        self.fields = [{key: printed(value) for key, value in card.fields.items()} for card in cards]


@pytest.fixture
def load(tmp_path):
    def load(content, columns=None, encoding=None, name="cards.csv", **choice):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Loaded(path, columns=columns or {}, encoding=encoding, **choice)

    return load


def with_separator(separator):
    return CLEAN.replace(",", separator).replace(f"Cut{separator}", "Cut,")


SAME_AS_CLEAN = {
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no final line break": CLEAN.rstrip(),
    "tabs": with_separator("\t"),
    "semicolons": with_separator(";"),
    "bars": with_separator("|"),
    "sep line": "sep=;\r\n" + with_separator(";"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "utf-16": with_separator("\t").encode("utf-16"),
    "title": "My deck, second draft\n\n" + CLEAN,
    "padded title": "My deck;;\n;;\n" + with_separator(";"),
    "title that is a header word": "Title\nCard\n" + CLEAN,
    "empty rows": "\n\n" + CLEAN.replace(",2\n", ",2\n\n,,\n , ,\n") + ",,\n\n",
    "spaces": CLEAN.replace("name,text,copies", " name , text ,copies ").replace('Épée,"', ' Épée , "'),
    "space after a quote": CLEAN.replace('.",2', '." ,2'),
    "empty columns": ',name,,text,copies,\n,Épée,,"Cut, then; thrust.",2,\n,蘋果,,"Two\nlines",1,,,\n',
}


@pytest.mark.parametrize("name", ["cards.csv", "CARDS.TSV"])
@pytest.mark.parametrize("kind", SAME_AS_CLEAN)
def test_same_as_the_clean_file(load, kind, name):
    got = load(SAME_AS_CLEAN[kind], name=name)
    assert (got.cards, got.fields, got.said, got.game.columns) == (CARDS, [{}, {}], [], {})


@pytest.mark.parametrize(
    ("word", "codec", "label"),
    [(word, "cp1252", "Windows-1252") for word in ("Épée", "Pokémon", "Größe", "Äpfel", "Don’t", "5€ ½ × 3 • …")]
    + [(word, "cp950", "Big5") for word in ("蘋果", "長劍", "許功蓋", "裏面的龍")],
)
def test_legacy_encodings_are_read_with_a_warning(load, word, codec, label):
    data = f"name\n{word}".encode(codec)
    got = load(data)
    assert (got.names, got.codes) == ([word], [("warning", "encoding")])
    assert label in got.words and "--encoding" in got.words and word in got.words
    told = load(data, encoding=label)
    assert (told.names, told.said) == ([word], [])


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("word", ["★", "é", "★→♠♂×½☆♣♥♦" * 300, "⚔️🔥🔥", "Ã©", "ÀÉÎÕÜàéîõü", "Їжак Ωμέγα 蘋果"])
def test_unicode_is_never_doubted(load, word, codec):
    got = load(f"name\n{word}".encode(codec))
    assert (got.names, got.said) == ([word], [])


@pytest.mark.parametrize("encoding", ["klingon", "hex", "utf-8", "ascii"])
def test_a_wrong_encoding_is_an_error(load, encoding):
    assert load("name\nÉpée".encode("cp1252"), encoding=encoding).codes == [("error", "encoding")]


def test_other_encodings_by_name(load):
    assert load("名称\n苹果".encode("gbk"), encoding="gbk").names == ["苹果"]
    assert load("name\nÉpée".encode("utf-16-be"), encoding="utf-16-be").names == ["Épée"]


def test_a_wrong_guess_is_never_silent(load):
    got = load("name\n苹果".encode("gbk"))
    assert got.codes == [("warning", "encoding")] and got.names[0] in got.words


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "no-cards"),
        (b"name,text\n,\n", "no-cards"),
        (b"PK\x03\x04\0\0", "file-kind"),
        (bytes(range(256)), "encoding"),
        (b"name\n" + b"a\n" * 50_001, "limit"),
        (b"name" + b",a" * 1_001, "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_no_table_of_cards(load, content, code):
    assert load(content).codes == [("error", code)]


def test_commas_in_a_single_column_are_text(load):
    got = load('name\nSmith, John\n"Doe, Jane"\nA; B | C\n')
    assert (got.names, got.said) == (["Smith, John", "Doe, Jane", "A; B | C"], [])


@pytest.mark.parametrize("separator", ",\t")
def test_quotation_marks_within_text_are_kept(load, separator):
    got = load('name,text\nElf,"Run!" she said\nOrc,A 5" blade\n'.replace(",", separator))
    assert (got.cards, got.said) == ([("Elf", '"Run!" she said', 1), ("Orc", 'A 5" blade', 1)], [])


@pytest.mark.parametrize("rest", ["", "\n", "\nOrc,Hits\n", '\nOrc,"Hits"\nImp,Flies\n'])
def test_an_unclosed_quote_names_the_row_where_it_opens(load, rest):
    got = load('name,text\nAnt,"a\nb"\nElf,"Runs' + rest)
    assert (got.codes, got.said[0].at.line) == ([("error", "table-quote")], 3)


def test_a_row_longer_than_the_header(load):
    got = load("name,text\nElf,Run, then hide\nOrc\n")
    assert (got.codes, got.said[0].at.line) == ([("error", "row-too-long")], 2)
    assert "then hide" in got.words


def test_rows_are_numbered_as_in_a_spreadsheet(load):
    got = load('sep=,\nMy deck\n\nname,text,copies\nElf,"a\nb",1\nOrc,c,many\n')
    assert tuple(got.said[0].at)[1:] == (5, 3)


@pytest.mark.parametrize(
    "header",
    [
        "Card Name,Main Text,Qty,Image",
        "TITLE,DESCRIPTION,QUANTITY,PICTURE",
        "名稱,效果,數量,圖片",
        "Card,Effect:,Count,Img",
    ],
)
def test_usual_spellings(load, header):
    got = load(f"{header}\nElf,Runs,3,elf.png\n")
    assert (got.cards, got.game.cards[0].art, got.said) == ([("Elf", "Runs", 3)], "elf.png", [])
    assert got.game.columns == dict(zip(header.split(","), ["name", "text", "copies", "art"], strict=True))


@pytest.mark.parametrize(
    "header",
    ["name,cost,type,flavour,power", "Name,Mana Cost,Card Type,Flavor Text,POWER", "名稱 Name,費用,類型,風味,力量"],
)
def test_fields_that_the_default_template_shows(load, header):
    assert load(f"{header}\nElf,0,Unit,Shh,2").fields == [{"cost": "0", "type": "Unit", "flavour": "Shh", "power": "2"}]


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("name,name.zh-TW", {}),
        ("Card Name.en,名稱.zh_tw", {}),
        ("Title,name.zh-TW", {}),
        ("Name (en),Name (zh-TW)", {}),
        ("Hero,Hero.zh-TW", {"name": "hero"}),
        ("name_en,name_zh", {"name.en": "name_en", "name.zh-TW": "name_zh"}),
    ],
)
def test_translations(load, header, columns):
    got = load(f"{header}\nApple,蘋果", columns)
    assert (got.names, got.game.cards[0].name["zh-TW"], got.fields, got.said) == (["Apple"], "蘋果", [{}], [])


@pytest.mark.parametrize(
    ("header", "advice"),
    [
        ("name,abilities,description", "--column text=abilities"),
        ("name_zh,text,cost", "--column name=name_zh"),
        ("name,text_en,text_zh", "--column text=text_en"),
        ("Monster Name,text,cost", '--column "name=Monster Name"'),
        ("id,Hero,7", "--column name=Hero"),
        ("Apple,Draw two,3", "--column name=A"),
        ("Haste,Effect,3", "--column name=A"),
    ],
)
def test_pnp_asks_where_the_default_template_would_lose_a_column(load, header, advice):
    got = load(f"{header}\nElf,a,2\n", template="default")
    assert got.codes == [("error", "table-columns")]
    assert all(word in got.words for word in [*header.split(","), advice, "columns:"])


def test_choosing_a_column(load):
    table = "name,Abilities,description\nElf,Runs,Tall\n"
    got = load(table, {"text": "abilities"})
    assert (got.cards, got.fields, got.said) == ([("Elf", "Runs", 1)], [{"description": "Tall"}], [])
    assert got.game.columns == {"Abilities": "text"}
    assert load("cards: cards.csv\ncolumns: {text: description}", name="game.yaml").cards == [("Elf", "Tall", 1)]
    assert "did you mean `Abilities`" in load(table, {"text": "abilites"}).words
    assert load("name,text,notes\nElf,a,b", {"text": "notes"}).fields == [{"text_column": "a"}]
    assert load("rank,suit\nAce,♠", {"name": "rank", "rank": "rank"}).fields == [{"rank": "Ace", "suit": "♠"}]


def test_columns_by_letter_keep_the_first_row(load):
    got = load("Elf;Runs;3\nOrc;Hits;1\n", {"name": "A", "text": "b", "copies": "C"})
    assert (got.cards, got.said) == ([("Elf", "Runs", 3), ("Orc", "Hits", 1)], [])


def test_the_exact_name_wins_and_the_rest_are_plain_fields(load):
    got = load("name,title,text,description,draw_count,height\nElf,Sir,Runs,Tall,4,120\n")
    assert (got.cards, got.game.cards[0].size) == ([("Elf", "Runs", 1)], (63, 88))
    assert got.fields == [{"title": "Sir", "description": "Tall", "draw_count": "4", "height": "120"}]


def test_a_card_may_be_named_like_a_header(load):
    got = load("name,type\nTitle,Effect\nPower,Rule\n")
    assert (got.names, got.said) == (["Title", "Power"], [])


def test_tables_without_names(load):
    got = load("Image,Qty\none.png,2\ntwo.png,1\n")
    assert ([(card.id, card.art) for card in got.game.cards], got.said) == (
        [("one", "one.png"), ("two", "two.png")],
        [],
    )
    assert load("text\nWhy, though?\nSay your name\n").cards == [("", "Why, though?", 1), ("", "Say your name", 1)]


def test_duplicate_and_blank_headers(load):
    assert load("name,Cost,cost\nElf,1,2", template="default").codes == [("error", "duplicate-column")]
    got = load("name,Cost,cost\nElf,1,2")
    assert (got.fields, got.codes) == ([{"cost": "1", "cost_c": "2"}], [("warning", "duplicate-column")])
    assert load("name,hp,hp\nElf,,2").fields == [{"hp": "2"}]
    got = load("name,,text\nElf,rare,Runs")
    assert (got.fields, got.codes) == ([{"column_b": "rare"}], [("warning", "no-header")])


def test_rows_that_are_left_out_are_named(load):
    got = load("name,text\nElf,Runs\nName,Text\nOrc,Hits")
    assert (got.names, got.codes, got.said[0].at.line) == (["Elf", "Orc"], [("warning", "row-skipped")], 3)
    got = load("Elf,Runs\nname,text\nOrc,Hits")
    assert (got.names, got.codes, got.said[0].at.line) == (["Orc"], [("warning", "row-skipped")], 1)
    assert load("name,text,cost\nElf,Runs,1\n\nname,cost,text\nOrc,1,Hits").codes == [("error", "second-header")]


def test_copies(load):
    got = load("name,text,copies\nA,a,0\nB,b,3.0\nC,c, 3 \nD,d,\nE,e,３\n")
    assert ({name: n for name, _, n in got.cards if n}, got.said) == ({"B": 3, "C": 3, "D": 1, "E": 3}, [])


@pytest.mark.parametrize(
    ("row", "code"), [("SPELLS,", "likely-heading"), ("Total,5", "likely-heading"), (",5", "blank-row")]
)
def test_rows_that_look_like_no_card(load, row, code):
    got = load(f"name,copies\nElf,2\nOrc,3\n{row}\n")
    assert (got.names, got.codes, got.said[0].at.line) == (["Elf", "Orc"], [("warning", "row-skipped")], 4)
    assert "`cards: cards.csv` keeps" in got.words
    got = load("cards: cards.csv", name="game.yaml")
    assert (len(got.cards), got.codes, got.said[0].at.line) == (3, [("warning", code)], 4)


def test_ids(load):
    got = load("id,name\n1,Elf\n1,Orc")
    assert (got.game.cards[0].id, got.codes) == ("1", [("error", "duplicate-id")])
    assert "row 2" in got.words and "row 3" in got.words
    ids = [card.id for card in load("name\nTax+\nTax-\nElf\nElf").game.cards]
    assert len(set(ids)) == 4
    assert [card.id for card in load("name\nTax-\nTax+").game.cards] == [ids[1], ids[0]]


@pytest.mark.parametrize("value", ["007", "1/2", "+1", "No", "1.10", "n/a", "0", "null", "~", "true", "=1+1", "# 1"])
def test_values_stay_as_typed(load, value):
    got = load(f"name,text,cost\n{value},{value},{value}")
    assert (got.cards, got.fields) == ([(value, value, 1)], [{"cost": value}])


def test_what_a_spreadsheet_leaves_in_a_csv(load):
    assert load('name,code\nBond,="007"').fields == [{"code": "007"}]
    got = load("name,cost\nElf,#DIV/0!")
    assert got.codes == [("error", "cell-error")] and "B2" in got.words
    assert load("name,copies\nElf,#DIV/0!").codes == [("error", "cell-error")]


def test_a_size_that_is_the_designers_own(load):
    table = "Name,Size\nOgre,Huge\nImp,Tiny\n"
    assert (load(table).fields[0], load(table).said) == ({"size_column": "Huge"}, [])
    got = load(table, template="default")
    assert (got.fields[0], got.codes) == ({"size_column": "Huge"}, [("warning", "column-clash")])
    assert "--column my_size=Size" in got.words
    got = load(table, {"creature_size": "Size"})
    assert (got.fields[0], got.game.cards[0].size, got.said) == ({"creature_size": "Huge"}, (63, 88), [])
    assert load("name,size\nOgre,tarot").game.cards[0].size == (70, 120)
    assert load("name,size\nOgre,Huge\nImp,Mini", template="default").codes == [("error", "column-clash")]


@pytest.mark.parametrize("table", ["name,Back\nA,un\nB,deux\nC,trois", "name,Illustration\nElf,an elf up a tree"])
def test_words_where_pnp_expects_a_file(load, table):
    assert load(table, template="default").codes == [("error", "column-clash")]


def test_a_web_address_is_not_fetched():
    got = Loaded("https://sheets.invalid/spreadsheets/d/abc/edit")
    assert got.codes == [("error", "no-network")] and "pnp pull" in got.words


def test_a_long_table_is_read_without_openpyxl(tmp_path):
    (tmp_path / "cards.csv").write_text("name,text\n" + "".join(f"Card {n},Text\n" for n in range(6700)))
    code = (
        "import sys; from pnp.core.diagnostics import Report; from pnp.game.load import load_game;"
        "print(len(load_game(sys.argv[1], Report()).cards), 'openpyxl' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path / "cards.csv"]).split() == [b"6700", b"False"]
