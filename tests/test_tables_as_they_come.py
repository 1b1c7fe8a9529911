"""Tables that were not made for pnp: other formats, languages and tools, and a designer's working rows and sheets."""

import random
import re
import shlex
import zipfile
from pathlib import Path

import pytest
from support import chars_by_page, run_json, text_in, write
from table_files import ods_table, save, save_ods

from pnp.core.diagnostics import Fault, Report
from pnp.core.options import Choice
from pnp.game.load import load_game
from pnp.source.nodes import printed

FORMATS = ["csv", "tsv", "xlsx", "ods", "json", "yaml"]
WORKBOOKS = ["xlsx", "ods"]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'


class Read:
    def __init__(self, source, **choice):
        self.path = source if isinstance(source, Path) else write("cards.csv", source)
        report, self.game, self.choice = Report(), None, choice
        try:
            self.game = load_game(self.path, report, Choice(**choice))
        except Fault as fault:
            report.add(fault.diagnostic)
        self.all = self.game.cards if self.game else ()
        self.cards = [(card.name["en"], card.text["en"], card.copies) for card in self.all]
        self.names = [card.name["en"] for card in self.all]
        self.fields = [{key: printed(value) for key, value in card.fields.items()} for card in self.all]
        self.said = report.diagnostics
        self.codes = [each.code for each in self.said]

    def following(self, which=0):
        """With the options in the first hint, as a shell would pass them."""
        words = shlex.split(re.findall(r"`(--\w+ [^`]+)`", self.said[0].hint)[which])
        pairs = list(zip(words[::2], words[1::2], strict=True))
        columns = dict(value.split("=", 1) for option, value in pairs if option == "--column")
        sheets = [value for option, value in pairs if option == "--sheet"]
        return Read(self.path, columns=columns, sheets=sheets, **self.choice)

    def following_the_key(self):
        key = re.search(r"`(columns: [^`]+)`", self.said[0].hint)[1]
        return Read(write("game.yaml", f"cards: {self.path.name}\n{key}"))


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_gives_the_same_cards(suffix):
    got = Read(
        save(suffix, [["Titre", "Effet", "Quantité", "code"], ["Épée", "Coupe,\n*net*", 2, "007"], ["蘋果", "<x>", 1]])
    )
    assert (got.cards, got.fields) == ([("Épée", "Coupe,\n*net*", 2), ("蘋果", "<x>", 1)], [{"code": "007"}, {}])
    assert (got.said, got.game.bare, got.game.labels["name"]) == ((), True, "Titre")


@pytest.mark.parametrize(
    "header", ["Card Quantity", "# Cards", "Copies in Deck", "Anzahl", "Cantidad", "@count", "Ilość w talii", "枚数"]
)
def test_other_words_for_copies(header):
    got = Read(f"name,{header}\nElf,3\nOrc,x2")
    assert (got.cards, got.said) == ([("Elf", "", 3), ("Orc", "", 2)], ())
    assert Read(write("game.yaml", "cards: cards.csv")).cards == got.cards


@pytest.mark.parametrize("headers", ["#,cost", "Number,cost", "Qty,Count", "Copies (2P),Copies (4P)", "Anzahl,# Cards"])
def test_doubtful_copies_are_one_each_and_either_hint_settles_it(headers):
    got = Read(f"name,{headers}\nElf,3,4\nOrc,2,2")
    assert ([each.severity for each in got.said], got.cards) == (["warning"], [("Elf", "", 1), ("Orc", "", 1)])
    for chosen in (got.following(), got.following_the_key()):
        assert (chosen.cards, chosen.said) == ([("Elf", "", 3), ("Orc", "", 2)], ())
    assert (got.following(1).cards, got.following(1).said) == (got.cards, ())


@pytest.mark.parametrize(
    "table", ["#,name\n1,A\n2,B\n3,C", "name,Draw Count\nA,2\nB,1\nC,2", "name,Anzahl\nA,viele\nB,keine\nC,"]
)
def test_numbers_that_are_no_copies(table):
    got = Read(table)
    assert (got.cards, got.said) == ([(name, "", 1) for name in "ABC"], ())


@pytest.mark.parametrize(
    "table",
    [
        "Sankari,Voima,Mitä tekee\nElf,1,Draw two cards.\nOrc,2,Lose a turn.",
        "Ref;Héros;Pouvoir\nC01;Elf;Draw two cards.\nC02;Orc;Lose a turn.",
        "Mazo,Nombre del Perfil,Habilidad Especial\nA,Elf,Draw two cards.\nA,Orc,Lose a turn.",
        "Название,Описание\nElf,Draw two cards.\nOrc,Lose a turn.",
        "Monster Name,text_en,text_fr\nElf,Draw two cards.,Piochez.\nOrc,Lose a turn.,Passez.",
        "Hero,text,Template,Notes\nElf,Draw two cards.,basic.html,Too strong.\nOrc,Lose a turn.,gold,",
    ],
)
def test_a_columns_job_is_told_by_its_header_or_its_values(table):
    got = Read(table)
    assert (got.cards, got.said) == ([("Elf", "Draw two cards.", 1), ("Orc", "Lose a turn.", 1)], ())
    assert {card.template for card in got.all} <= {"default", "auto"}


def test_odd_values_under_a_word_for_copies_are_never_passed_over():
    assert Read("name,Anzahl\nA,2\nB,about 2\nC,1").codes == ["wrong-type"]
    assert Read("name,Anzahl\nA,2-4\nB,1-2").codes == ["table-columns"]


def test_a_game_file_and_the_default_template_guess_nothing_that_they_did_not_need():
    write("cards.csv", "name,story\nElf,Lives in a tree.")
    for got in (Read(write("game.yaml", "cards: cards.csv")), Read(Path("cards.csv"), template="default")):
        assert (got.cards, got.fields) == ([("Elf", "", 1)], [{"story": "Lives in a tree."}])


def test_pnps_own_fields_are_never_guessed_at():
    got = Read("Name,back_text,Topic\nElf,It lives up in a tree.,Lore")
    assert (got.cards, got.fields) == ([("Elf", "", 1)], [{"back_text": "It lives up in a tree.", "topic": "Lore"}])


def test_one_of_several_numbered_columns_is_no_name():
    got = Read("Description,Option1,Option2\nA storm comes.,Hide,Run\nA wolf howls.,Fight,Flee")
    assert (got.names, got.fields[0]) == (["", ""], {"option1": "Hide", "option2": "Run"})


def test_two_texts_are_both_kept():
    got = Read("name,Ability,Description\nElf,Runs.,Tall.")
    assert (got.fields, got.said) == ([{"ability": "Runs.", "description": "Tall."}], ())
    assert "`Ability`, `Description` could each be the text" in got.game.remarks[0]


def test_cards_of_nothing_but_numbers():
    got = Read("Level,Ruby,Onyx\nONE,0,3\nONE,2,1\nTWO,1,1")
    assert (len(got.fields), got.fields[0], got.said) == (3, {"level": "ONE", "ruby": "0", "onyx": "3"}, ())


@pytest.mark.parametrize("header", ["Front,Back", "Question,Answer", "Term,Definition", "Frage,Antwort", "問題,答案"])
def test_flash_cards(header):
    got = Read(f"{header}\ncat,chat\ndog,chien")
    assert (got.names, got.fields, got.said) == (["cat", "dog"], [{"back_text": "chat"}, {"back_text": "chien"}], ())


def test_a_flash_cards_sides_reach_the_paper():
    table = write("cards.csv", "Quantity,Front,Back\n2,What is 2 + 2?,4\n1,Who wrote it?,Nobody")
    cards = run_json("build", table, "--strict")["cards"]
    pages = chars_by_page("build/cards/cards.pdf")
    sides = [(text_in(pages, card["front"]), text_in(pages, card["back"])) for card in cards]
    assert sides == [("Whatis2+2?", "4")] * 2 + [("Whowroteit?", "Nobody")]


def test_pictures_are_files_that_exist_or_emoji():
    for name in ("elf.svg", "back.svg", "assets/images/orc.svg"):
        write(name, SVG)
    got = Read("Quantity,Front,Back\n2,elf.svg,back.svg")
    assert ([(card.art, card.back, card.copies) for card in got.all], got.said) == ([("elf.svg", "back.svg", 2)], ())
    assert Read("name,Soubor\nOrc,orc.svg").all[0].art == "assets/images/orc.svg"
    assert [card.art for card in Read("Animal,Face\nDog,🐶\nCat,🐱").all] == ["🐶", "🐱"]
    got = Read("name,Illustration\nElf,an elf up a tree")
    assert (got.fields, got.said) == ([{"illustration": "an elf up a tree"}], ())
    got = Read("name,Image\nElf,https://art.invalid/elf.png")
    assert (got.codes, got.following().said, got.following().all[0].art) == (["column-clash"], (), None)


def test_other_tools_marks():
    got = Read('name,text\nElf,"Pay {{WATER}}{{WATER}}.%n{{ name }} gains [coin]."\nOrc,[coin]%n[Action] {{ 7*7 }}')
    marks = {"{{WATER}}": "<b>[WATER]</b>", "%n": "\n", "{{ name }}": "{name}", "[coin]": "<b>[coin]</b>"}
    assert (got.game.replace, got.said) == (marks, ())
    assert Read(got.path, template="default").game.replace == Read("name,text\nElf,[sic]").game.replace == {}


@pytest.mark.parametrize(
    ("table", "which", "choice"),
    [
        ("Hero,Does\nElf,Runs", 0, {}),
        ("Elf,Runs", 1, {}),
        ('Say "hi" $,Does: {a}\nElf,Runs', 0, {}),
        ("name,Rules: text,Card Effect\nElf,Runs,Tall", 0, {"template": "default"}),
        ("Monster Name,text\nElf,Runs", 0, {"template": "default"}),
        ("name,text,Size\nElf,Runs,Huge", 0, {"template": "default"}),
        ("name,text,Back\nElf,Runs,It is so.", 0, {"template": "default"}),
        ("name,text,Back\nElf,Runs,It is so.", 1, {"template": "default"}),
    ],
)
def test_a_hint_about_columns_leads_to_the_right_deck(table, which, choice):
    got = Read(table, **choice)
    for chosen in [
        got.following(which),
        *([got.following_the_key()] if got.codes == ["table-columns"] and not which else []),
    ]:
        assert (chosen.cards, chosen.said) == ([("Elf", "Runs", 1)], ())


def test_a_headerless_list_keeps_its_first_card():
    got = Read("Dog,🐶\nCat,🐱").following(1)
    assert ([(card.name["en"], card.art) for card in got.all], got.said) == ([("Dog", "🐶"), ("Cat", "🐱")], ())


@pytest.mark.parametrize("suffix", ["csv", *WORKBOOKS])
@pytest.mark.parametrize("above", [True, False])
def test_a_header_on_two_rows_is_joined(suffix, above):
    upper, lower = (["Name"], [None]) if above else ([None], ["Name"])
    got = Read(
        save(suffix, [[*upper, "Day", None, "Night", None], [*lower, "Min", "Max", "Min", "Max"], ["Elf", 1, 2, 3, 4]])
    )
    assert (got.names, got.fields, got.said) == (
        ["Elf"],
        [{"day_min": "1", "day_max": "2", "night_min": "3", "night_max": "4"}],
        (),
    )


@pytest.mark.parametrize(
    "second",
    [
        "\nItem,Weight,Price\nRope,1,2\nLamp,2,3",
        "\nEvent,Outcome,Turns\nStorm,Lose a turn.,2\nSun,Gain one.,3",
        "\nLocation,Effect\nMarsh,Lose a turn.",
        "\nTitre,Effet,Type\nRope,Ties.,Tool",
        "Item,Price,Effect\nRope,1,Ties.\nLamp,2,Glows.",
    ],
)
def test_a_second_table_is_one_error(second):
    got = Read(f"name,text,cost\nElf,Runs.,1\nOrc,Hits.,2\n{second}")
    assert (got.names, got.codes) == (["Elf", "Orc"], ["second-header"])


@pytest.mark.parametrize(
    "second",
    [
        "\nWeather,Consequence\nStorm,Lose a turn.\nSun,Gain one.",
        "\nSää,Seuraus,Kesto\nStorm,Lose a turn.,2",
        "\n天候,後果\n暴風,暫停一回合。",
        "Gizmo,Heft,Worth\nRope,1,2\nLamp,2,3",
    ],
)
def test_a_second_table_with_unknown_words_is_a_warning_whose_hint_works(second):
    got = Read(f"name,text,cost\nElf,Runs.,1\nOrc,Hits.,2\n{second}")
    assert [(each.code, each.at.line) for each in got.said] == [("likely-heading", 4 + second.startswith("\n"))]
    row, _, rest = second.strip().partition("\n")
    assert Read(f"name,text,cost\n{row}\nElf,Runs.,1\nOrc,Hits.,2\n\n{rest}").said == ()


@pytest.mark.parametrize("row", ["Bolt,Zap,Free", "Bird,Flying,1", "Bolt,Zaps all.,Many"])
def test_a_card_with_short_words_is_no_header(row):
    assert Read(f"name,text,cost\nElf,Runs.,1\n\n{row}\nOrc,Hits.,2\nImp,Flies.,3").said == ()


@pytest.mark.parametrize(
    "rows",
    [
        "1,Elf,Runs.,2\n2,Orc,Hits.,3\n" + "".join(f"{n},,,\n" for n in range(3, 103)),
        "1,Elf,Runs.,2\n2,Orc,Hits.,3\n3,,,1\n4,,,1",
        "1,Elf,Runs.,2\n2,Orc,Hits.,3\n,,,5",
        "1,Elf,Runs.,2\n2,Orc,Hits.,3\nSumme,,,5",
        ",Heroes,,\n1,Elf,Runs.,2\n--- Foes ---,,,\n2,Orc,Hits.,3",
    ],
)
def test_rows_that_are_no_cards_are_left_out_with_one_warning(rows):
    got = Read(f"no,name,text,copies\n{rows}")
    assert (got.cards, got.codes) == ([("Elf", "Runs.", 2), ("Orc", "Hits.", 3)], ["row-skipped"])
    key = re.search("`(cards: .*?)`", got.said[0].hint)[1]
    assert len(Read(write("game.yaml", key)).cards) == len(rows.split("\n")) - rows.endswith("\n")


def test_a_card_with_only_a_name_stays_a_card():
    assert Read("name,text\nGold,\nElf,Runs.\nSilver,\nOrc,Hits.").names == ["Gold", "Elf", "Silver", "Orc"]
    assert Read("name,text,cost\nGold,,\nElf,Runs.,1\nOrc,Hits.,2").names == ["Gold", "Elf", "Orc"]
    assert Read("name,text,cost\nHeroes\nElf,Runs.,1\nFoes\nOrc,Hits.,2").names == ["Elf", "Orc"]
    assert Read("name,text,copies\nHeroes,,1\nElf,Runs.,2").said == ()


@pytest.mark.parametrize("mark", ["#", "//", "/*", "<!--"])
def test_a_row_that_starts_as_a_comment_does(mark):
    got = Read(f"name\n{mark}Elf\n#1 Fan\nOrc")
    assert (got.names, got.codes, got.said[0].at.line) == ([f"{mark}Elf", "#1 Fan", "Orc"], ["likely-heading"], 2)
    escaped = got.said[0].hint.split("`")[1]
    got = Read(f"name\n{escaped}Elf\nOrc")
    assert (got.names, got.said) == ([f"{mark}Elf", "Orc"], ())
    assert Read(f"tribe,name\n{mark}Wood,Elf\nHill,Orc").codes == ["likely-heading"]
    got = Read(f"tribe,name\n{escaped}Wood,Elf\n#aa3300,Orc")
    assert (got.fields[0], got.said) == ({"tribe": f"{mark}Wood"}, ())


@pytest.mark.parametrize("suffix", WORKBOOKS)
def test_formatting_within_a_cell_carries_over(suffix):
    text = [
        ("Hit: ", "bold"),
        ("10", ""),
        ("2", "raised"),
        (" or H", ""),
        ("2", "lowered"),
        (" a", "italic"),
        (" b", "under"),
        (" c", "red"),
    ]
    rows = [
        ["name", "text", "cost"],
        [[("E", "red"), ("lf", ""), ("2", "raised")], text, [("10", ""), ("2", "raised")]],
    ]
    got = Read(save(suffix, [*rows, [[("Orc", "bold")], [("Plain.", "red")]]]))
    marked = '<b>Hit:</b> 10<sup>2</sup> or H<sub>2</sub> <i>a</i> <u>b</u> <span style="color: #cc0000">c</span>'
    assert (got.cards, got.fields[0], got.said) == (
        [("Elf²", marked, 1), ("Orc", "Plain.", 1)],
        {"cost": "10<sup>2</sup>"},
        (),
    )


@pytest.mark.parametrize("suffix", WORKBOOKS)
def test_what_is_struck_out(suffix):
    two = [("3", "struck"), ("2", "")]
    rows = [
        ["name", "text", "cost", "copies"],
        ["Elf", [("Deal ", ""), *two, (" now", "struck")], two, two],
        [[("Orc", "struck")], "Hits."],
    ]
    got = Read(save(suffix, rows))
    assert (got.cards, got.all[0].fields) == ([("Elf", "Deal 2 <s>now</s>", 2)], {"cost": 2})
    assert [(each.code, each.at.line, each.at.sheet) for each in got.said] == [
        ("row-skipped", 3, "Cards"),
        ("struck-out", 2, "Cards"),
    ]


@pytest.mark.parametrize("suffix", WORKBOOKS)
def test_a_sheet_of_failed_sums_is_left_out(suffix):
    sums = [["Name", "Mean"], *([f"Cost {n}", "#VALUE!"] for n in range(40))]
    got = Read(save(suffix, Cards=[["name"], ["Elf"]], Figures=sums))
    assert (got.names, got.codes) == (["Elf"], ["sheet-skipped"])
    assert (got.following().names, got.following().said) == (["Elf"], ())
    assert Read(got.path, sheets=["Figures"]).codes == ["cell-error"]
    assert Read(got.path, sheets=["Figures"], columns={"_mean": "Mean"}).said == ()


def test_old_versions_are_one_message_that_names_the_newest():
    sheets = {f"Deck v{n}": [["id", "name", "cost"], [1, "Elf", n], [2, "Orc", n]] for n in range(1, 11)}
    got = Read(save("xlsx", **sheets, Items=[["name"], ["Rope"]]))
    assert (got.codes, got.names) == (["sheet-versions"], [])
    newest = got.following()
    assert (newest.names, newest.fields[0], newest.said) == (["Elf", "Orc", "Rope"], {"cost": "10"}, ())
    own = [["name"], ["Elf"], ["Orc"], ["Imp"]]
    assert Read(save("xlsx", Red=own, Blue=own)).said == ()


def test_one_cause_in_many_sheets_is_one_warning():
    got = Read(save("xlsx", **{name: [["no", "name"], [1, name], [2], [3]] for name in "ABC"}))
    assert (got.names, got.codes) == (["A", "B", "C"], ["row-skipped"])
    assert all(f"`{name}`" in got.said[0].message for name in "ABC")


def test_one_cause_in_several_sheets_is_one_warning():
    got = Read(save("xlsx", **{name: [["name"], [f"#{name}"], [name]] for name in ("Elf", "Orc", "Imp")}))
    assert got.codes == ["likely-heading"] and "`Orc`, `Imp` have the same" in got.said[0].message


def test_strict_open_xml():
    with zipfile.ZipFile(path := save("xlsx", [["name", "qty"], ["Elf", 2]])) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in parts.items():
            for kind in (b"spreadsheetml", b"officeDocument"):
                data = data.replace(b"schemas.openxmlformats.org/%s/2006" % kind, b"purl.oclc.org/ooxml/" + kind)
            archive.writestr(name, data)
    assert (Read(path).cards, Read(path).said) == ([("Elf", "", 2)], ())


def test_what_an_ods_file_abbreviates():
    rows = """
        <table:table-row>
          <table:table-cell table:number-rows-spanned="2"><text:p>Unit</text:p></table:table-cell>
          <table:table-cell>
            <office:annotation><text:p>Too strong</text:p></office:annotation>
            <text:p>An<text:s text:c="2"/>Elf</text:p>
          </table:table-cell>
          <table:table-cell table:number-columns-repeated="2" office:value="0.5"><text:p>50%</text:p></table:table-cell>
        </table:table-row>
        <table:table-row table:visibility="filter">
          <table:covered-table-cell/><table:table-cell office:string-value="Orc"/>
        </table:table-row>
        <table:table-row table:number-rows-repeated="1048570">
          <table:table-cell table:number-columns-repeated="16384"/>
        </table:table-row>
    """
    table = ods_table("Cards", [["type", "name", "a", "b"]]).replace("</table:table>", f"{rows}</table:table>")
    got = Read(save_ods(table + ods_table('Old" table:style-name="hidden', [["name"], ["Imp"]])))
    assert (got.names, got.fields) == (["An  Elf", "Orc"], [{"type": "Unit", "a": "50%", "b": "50%"}, {"type": "Unit"}])
    assert got.codes == ["sheet-skipped", "hidden-rows"]


@pytest.mark.parametrize(
    "text",
    [
        '[{"name": "Elf"}, {"name": "Orc", "text": null}]',
        '\ufeff{"version": 2, "tags": ["a"], "cards": [{"Title": "Elf"}, {"title": "Orc"}]}',
        '{"heroes": [{"name": "Elf"}], "foes": [{"name": "Orc"}]}',
        '{"Elf": {"cost": 1}, "Orc": {"cost": 2}}',
        '{"cards": {"c1": {"name": "Elf"}, "c2": {"name": "Orc"}}}',
        '["Elf", "Orc"]',
        '[["name", "cost"], ["Elf", 1], ["Orc"]]',
    ],
)
def test_the_shapes_of_json(text):
    got = Read(write("cards.json", text))
    assert (got.names, got.said) == (["Elf", "Orc"], ())


def test_json_values_keep_their_form_and_their_lines():
    text = '[\n\t{"name": {"en": "\\ud83d\\udc09", "fr": "D"}, "v": 1.10, "tags": ["a", 2], "rare": false},'
    text += '\n\t{"name": "B", "copies": "x"}]'
    got = Read(write("cards.json", text))
    assert (got.names[0], got.all[0].fields) == ("🐉", {"v": "1.10", "tags": ["a", 2], "rare": False})
    assert [(each.code, each.at.line) for each in got.said] == [("wrong-type", 3)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('[{"name": "A"},]', "json-syntax"),
        ("7", "wrong-type"),
        ("[]", "no-cards"),
        ("[" * 5000, "limit"),
        ('[{"a": 1, "a": 2}]', "duplicate-key"),
    ],
    ids=lambda value: value[:20],
)
def test_json_that_is_no_list_of_cards(text, code):
    assert Read(write("cards.json", text)).codes == [code]


def test_an_entry_that_has_lost_a_space_is_no_card():
    assert Read(write("cards.yaml", "- name: Elf\n  mood: calm\n- name:Orc")).codes == ["wrong-type"]


def test_a_yaml_list_that_was_written_for_pnp_is_a_game_file():
    assert not Read(write("cards.yaml", "- {name: Elf, cost: 1}")).game.bare
    assert not Read(write("cards.yaml", "- {name: Elf, mood: calm}\n- {like: elf, name: Imp}")).game.bare


@pytest.mark.parametrize("seed", range(40))
def test_every_cell_is_on_a_card_or_its_row_is_named(seed):
    dice = random.Random(seed)
    headers = [
        "name",
        *dice.sample(["Effect", "Rules", "Typ", "Size", "Back", "Answer", "Question", "Foo", "Foo", "", "Template"], 4),
    ]
    dice.shuffle(headers)
    forms = ["", "", "w{}", "W{}X", "It says w{}.", "--- w{}", "#w{}", "{}"]
    rows = [[dice.choice(forms).format(1000 + 10 * row + column) for column in range(5)] for row in range(6)]
    got = Read(save(dice.choice(["csv", "ods"]), [headers, *rows]))
    kept = {printed(value) for card in got.all for value in card.values("en").values()}
    said = " ".join(each.message for each in got.said)
    named = {int(number) for rows in re.findall(r"rows? ([\d, ]+)", said) for number in re.findall(r"\d+", rows)}
    lost = [
        cell for number, row in enumerate(rows, 2) for cell in row if cell and cell not in kept and number not in named
    ]
    assert lost == [] or any(each.severity == "error" for each in got.said)
