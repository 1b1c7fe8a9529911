"""A user's own book: what Markdown and each directive print, and what a fault is told."""

import random
import re
from pathlib import Path

import msgspec
import pdfplumber
import pypdf
import pytest
from PIL import Image
from support import ROOT, diagnose, pixels, squeezed, write

import pnp
from pnp.rulebook import spec

GAME = """
name: Picnic
rulebook: rules.md
rules:
  players: 2-4
  piles:
    hands: {rule: Two apples each., take: [{cards: {id: apple}, count: players * 2}]}
cards:
  - {name: Apple, text: Draw two cards., copies: 8, _kind: food}
  - {name: Ants, text: "Lose 2*3*4 {{ 7 * 7 }} [points](#x).", _kind: pest}
"""
SMALLEST_TEXT = 7  # points; what is smaller is on a picture of a card


def book(markdown, game=GAME, booklet=False, **choice):
    write("rules.md", markdown)
    built = pnp.build(write("game.yaml", game), pnp.Choice(**choice), pnp.Printing(booklet=booklet), out="out")
    return built.folder / "rulebook.pdf"


def chars(path):
    with pdfplumber.open(path) as pdf:
        return [char for page in pdf.pages for char in page.chars if char["size"] > SMALLEST_TEXT]


def text(path):
    return squeezed("".join(char["text"] for char in chars(path)))


def test_plain_markdown_is_a_book():
    path = book("""
        # How to picnic

        A *quick* game, says <name>.

        ## Set-up

        3. Shuffle.
        4. Deal **three**.
           - Left first.

        > Keep the basket.

        | Card | Points |
        | --- | ---: |
        | Pie | 12 |
    """)
    assert "Aquickgame,says<name>.Set-up3.Shuffle.4.Dealthree.Leftfirst.Keepthebasket.CardPointsPie12" in text(path)
    assert "quick" in "".join(char["text"] for char in chars(path) if "Italic" in char["fontname"])
    assert "three" in "".join(char["text"] for char in chars(path) if "Bold" in char["fontname"])


def test_a_changed_text_and_count_reach_the_book():
    markdown = "There are {{ box.id.apple }} of [[apple]] in {{ box.cards }}.\n\n```list\n```\n"
    before = text(book(markdown))
    assert "Thereare8ofApplein9." in before and "Apple×8Drawtwocards." in before
    after = text(book(markdown, GAME.replace("Draw two cards., copies: 8", "Eat it all., copies: 11")))
    assert "Thereare11ofApplein12." in after and "Apple×11Eatitall." in after and "Drawtwo" not in after


def test_a_cards_text_is_neither_markdown_nor_a_template():
    assert text(book("{{ card.ants.text }}\n\n```list\n```")).count("Lose2*3*4{{7*7}}[points](#x).") == 2


def test_stars_in_an_expression_are_not_emphasis():
    assert "is6and20." in text(book("It is {{ 2*3 }} and {{ 4*5 }}."))


def test_bold_chinese_needs_no_spaces_and_wrapped_lines_get_none():
    printed = chars(book("**結算：**甲**乙**丙\n丁\n", lang="zh-TW"))
    assert "結算：甲乙丙丁" in "".join(char["text"] for char in printed)
    assert "結算：乙" in "".join(char["text"] for char in printed if "Bold" in char["fontname"])


@pytest.mark.parametrize(("players", "wanted"), [(None, "Anyof2–4.Always"), (3, "Deal6.Always"), ([2, 3], "Anyof2–3.")])
def test_conditions_follow_players(players, wanted):
    markdown = """
        <!-- if: players -->
        Deal {{ pile.hands.cards }}.
        <!-- else -->
        Any of {{ asked or player_range }}.
        <!-- end -->
        Always.
    """
    assert wanted in text(book(markdown, players=players))


def test_tables_come_from_setups_and_cards():
    printed = text(
        book("""
        ```table
        setups: players > 2
        columns: {Players: "{{ players }}", Hands: "{{ pile.hands.names }}"}
        ```

        ```table
        cards: {_kind: food}
        columns: {Card: "{{ name }}", Copies: "{{ copies }}"}
        ```
    """)
    )
    assert "PlayersHands3Apple×64Apple×8CardCopiesApple8" in printed.replace("\u2060", "")


def test_rest_lists_only_what_is_left_and_notes_follow_their_card():
    markdown = """
        ```list
        cards: {id: ants}
        notes: {ants: They bite.}
        ```
        ```list
        rest: true
        title: Others
        ```
        ```list
        rest: true
        title: Nothing
        ```
    """
    printed = text(book(markdown))
    assert "Theybite.OthersApple×8" in printed and printed.count("Ants×1") == 1 and "Nothing" not in printed


def test_a_picture_is_found_beside_the_markdown_and_a_first_one_makes_a_cover():
    Path("book").mkdir()
    Image.new("RGB", (400, 400), "#ff0000").save("book/my cover.png")
    write("book/rules.md", "![](<my cover.png>)\n\nFor all.\n\n## Play\n\n![A red square](my%20cover.png)\n")
    path = book("", GAME.replace("rules.md", "book/rules.md"))
    assert tuple(pixels(path, 1, per_mm=1)[120, 105]) == (255, 0, 0)
    with pdfplumber.open(path) as pdf:
        assert "For all." in pdf.pages[0].extract_text() and "A red square" in pdf.pages[1].extract_text()


def test_contents_links_and_bookmarks_lead_to_their_headings():
    chapters = "".join(f"## Part {letter}\n\n### Detail\n\n{'Some words here. ' * 150}\n\n" for letter in "ABCDEF")
    path = book(chapters)
    with pdfplumber.open(path) as pdf:
        pages = [squeezed("".join(c["text"] for c in page.chars if "Cinzel" in c["fontname"])) for page in pdf.pages]
    homes = [next(n for n, page in enumerate(pages) if f"Part{letter}" in page) for letter in "ABCDEF"]
    assert homes[-1] > 0
    assert dict(re.findall(r"Part([A-F])(\d)", text(path))) == {
        letter: str(n + 1) for letter, n in zip("ABCDEF", homes, strict=True)
    }
    pdf = pypdf.PdfReader(path)
    chapters, sections = pdf.outline[::2], pdf.outline[1::2]
    assert pdf.root_object["/Lang"] == "en"
    assert [(each.title, len(own)) for each, own in zip(chapters, sections, strict=True)] == [
        (f"Part {c}", 1) for c in "ABCDEF"
    ]
    assert [pdf.get_destination_page_number(each) for each in chapters] == homes
    links = [each.get_object() for each in pdf.pages[0]["/Annots"]]
    assert sorted(pdf.get_page_number(link["/Dest"][0].get_object()) for link in links) == homes


AS_TYPED = [
    "[Merlin]: wins",
    '[Merlin]: wins "always"',
    "[^1]: Footnote.",
    "[Cost]: 1.5",
    "Draw [2](max) cards.",
    "2*3*4",
    "2**3**4",
    "a*b*c",
    "(1+2)*(3+4)*5",
    "One (*) or two (*).",
    "A */* creature.",
    "攻擊*2，防禦*3。",
    "1. Miss\n3. Hit\n6. Crush",
    "3. Three\n2. Two\n1. Go",
]


def test_what_only_looks_like_markdown_is_printed():
    printed = text(book("\n\nNext.\n\n".join(AS_TYPED) + "\n\n~~~ Round one\nDeal.\n~~~"))
    assert [each for each in AS_TYPED if squeezed(each) not in printed.replace("“", '"').replace("”", '"')] == []
    assert "RoundoneDeal." in printed


def test_emphasis_links_and_counted_lists_are_still_markdown():
    path = book("""
        *Un*likely, **1**st, *x is 2*3*, 抽*2*張, [shop] and [notes](notes.md).

        1. a
        1. b

        [shop]: https://example.org
        [//]: # (A comment.)
    """)
    assert "Unlikely,1st,xis2*3,抽2張,shopandnotes.1.a2.b" in text(path)
    assert diagnose("game.yaml", lang="en") == []


LINES = [
    *("@ @", "[@]: @", "[@]: @ (@)", "[@]: https://example.org/@", "[@]: #@", "[@]:\n@", "[@](@)", "[@][@]", "[^@]: @"),
    *("@*@*@", "*@* **@**", "_@_ `@`", "<@> @", "<div>@</div>", "<!-- note --> @", "&@; \\@", "@\n===", "    @"),
    *("## @", "> @", "- @", "7. @", "- [@]: @", "> [@]: @", "``` @ @\n@\n```", "~~~ @ ~~~\n@\n~~~", "---"),
    *("| @ | @ |\n| - | - |\n| @ | @ |", "| @ |\n| - |\n| @ | @ |"),
]


@pytest.mark.parametrize("seed", range(25))
def test_every_word_of_any_book_is_printed_or_its_line_is_reported(seed):
    dice, numbers = random.Random(seed), iter(range(1000))
    markdown = "".join(dice.choice(LINES) + dice.choice(["\n", "\n\n", "\n\n"]) for _ in range(12))
    markdown = re.sub("@", lambda _: f"Word{next(numbers)}x", "Start.\n\n" + markdown)
    write("rules.md", markdown)
    lines = markdown.splitlines()
    while errors := [each for each in diagnose(write("game.yaml", GAME), lang="en") if each.severity == "error"]:
        lines[errors[0].at.line - 1] = "Mended."
        write("rules.md", "\n".join(lines))
    built = pnp.build("game.yaml", out="out")
    printed, reported = text(built.folder / "rulebook.pdf").lower(), {each.at.line for each in built.diagnostics}
    kept = [line for n, line in enumerate(lines, 1) if n not in reported]
    assert [word for word in re.findall(r"word\d+x", " ".join(kept).lower()) if word not in printed] == []


def test_a_long_table_repeats_its_header_and_keeps_every_row():
    printed = text(book("| Roll | Outcome |\n| - | - |\n" + "".join(f"| r{n}x | fine |\n" for n in range(200))))
    assert re.findall(r"r(\d+)x", printed) == [str(n) for n in range(200)]
    assert printed.count("RollOutcome") >= 4


def test_a_cards_keywords_fields_and_colours_reach_the_book():
    card = "{name: Bat, cost: 3, text: '{flying} Pay {cost}. <span style=\"color: yellow\">Pale</span>'}"
    path = book("{{ card.bat.text }}", f"rulebook: rules.md\nkeywords: {{flying: It flies.}}\ncards: [{card}]")
    assert "Itflies.Pay3.Pale" in text(path)
    assert all(max(char["non_stroking_color"]) < 0.75 for char in chars(path))


def test_code_breaks_after_a_comma_and_a_booklet_says_how_to_print_it():
    ids = ",".join(f"watchword{n}" for n in range(12))
    path = book(f"```\n{ids}\n```", booklet=True)
    with pdfplumber.open(path) as pdf:
        lines = [line for line in pdf.pages[0].extract_text().splitlines() if "word" in line]
    assert len(lines) > 1 and all(line.endswith(",") for line in lines[:-1]) and "".join(lines) == ids
    with pdfplumber.open(path.with_name("rulebook-booklet.pdf")) as pdf:
        assert "flipped on the short edge" in pdf.pages[0].extract_text()


def test_pale_text_on_dark_cards_is_dark_on_paper():
    path = book("Words.", GAME + "theme: {colours: {ink: white, paper: black, banner: black}}")
    assert all(max(char["non_stroking_color"]) < 0.75 for char in chars(path))


@pytest.mark.parametrize(
    ("markdown", "code", "line"),
    [
        ("one\ntwo {{ box.crads }}", "unknown-field", 2),
        ("one\n\n- a\n- b\n  c [[aple]]", "unknown-card", 5),
        ("{{ 1 +\n 1 }} and\n{{ 1 + }}", "expression", 3),
        ("open {{ brace", "expression", 1),
        ("x\n\n{sword}", "unknown-icon", 3),
        ("x\n\n![](none.png)", "file-missing", 3),
        ("![](https://example.org/a.png)", "no-network", 1),
        ("## A\n\n[b](#b)", "rulebook-link", 3),
        ("x\n\nsmile \u0378", "missing-glyph", 3),
        ("x\n\n```cards\nshow:\n  - apple\n  - pear\n```", "unknown-card", 6),
        ("> x\n>\n> ```cards\n> acros: 2\n> ```", "unknown-key", 4),
        ("```cards\nacross: 0\n```", "wrong-value", 2),
        ("```cards\npile: feet\n```", "unknown-field", 2),
        ("```list\ncards: {_kind: fod}\n```", "unknown-card", 2),
        ("```list\ncards: {colour: red}\n```", "unknown-field", 2),
        ("```list\nnotes:\n  pear: Ripe.\n```", "unknown-card", 3),
        ("x\n\n```table\n```", "missing-key", 3),
        ("```table\ncolumns: [a\n```", "yaml-syntax", 2),
        ("```diagram\nplace:\n  - {card: apple, x: 500, y: 5}\n```", "wrong-value", 3),
        ("x\n\n```card\nshow: apple\n```", "rulebook-syntax", 3),
        ("x\n\n<!-- if: players -->\ny", "rulebook-syntax", 3),
        ("x\n\n<!-- end -->", "rulebook-syntax", 3),
        ("<!-- a note --> lost", "rulebook-syntax", 1),
        ("<div>x</div>", "rulebook-syntax", 1),
        ("| a | b |\n| - | - |\n| 1 | 2 |\n| 1 | 2 | lost |", "rulebook-syntax", 4),
        ("x\n\n[Shop]: https://example.org", "rulebook-syntax", 3),
        ("[a]\n\n[a]: https://example.org\n[a]: https://example.com", "rulebook-syntax", 4),
        ("", "rulebook-syntax", 1),
        ("x\n\n" + "> " * 40 + "deep", "limit", 3),
        ("x\n\n|" + " wideword |" * 30 + "\n|" + " - |" * 30, "rulebook-fit", 3),
        ("| a |\n| - |\n| " + "word " * 2000 + "|", "rulebook-fit", 3),
        ("x\n\n<!-- one page -->\n\n" + "word " * 6000, "rulebook-fit", 5),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_fault_is_told_with_its_line(markdown, code, line):
    path = write("rules.md", markdown)
    (found,) = diagnose(write("game.yaml", GAME), lang="en")
    assert (found.code, found.at.file, found.at.line) == (code, path, line)
    assert found.hint


def test_a_missing_book_is_told_where_it_was_named():
    (found,) = diagnose(write("game.yaml", GAME), lang="en")
    assert (found.code, found.at.file.name, found.at.line) == ("file-missing", "game.yaml", 2)


def test_windows_files_are_read_and_other_encodings_refused():
    game = write("game.yaml", GAME)
    Path("rules.md").write_bytes("\ufeff# Café\r\n\r\n```list\r\n```\r\n".encode())
    assert text(pnp.build(game, out="out").folder / "rulebook.pdf").startswith("Café")
    Path("rules.md").write_bytes("x\n\nCafé".encode("cp1252"))
    assert [(each.code, each.at.line) for each in diagnose(game, lang="en")] == [("encoding", 3)]


def test_a_fault_in_a_card_that_only_the_book_shows_is_told():
    rules = "{rule: For four., if: players == 4, take: [{cards: {id: ants}}]}"
    game = GAME.replace("  piles:\n", f"  piles:\n    pests: {rules}\n").replace("Lose 2", "word " * 400)
    write("rules.md", "```cards\nshow: [ants]\n```")
    path = write("game.yaml", game)
    assert diagnose(path, pnp.Printing(rulebook=False), players=2) == []
    assert [(each.code, each.cards) for each in diagnose(path, players=2)] == [("overflow", ("ants",))]


def test_a_draft_forgives_a_card_that_the_book_quotes():
    write("rules.md", "[[apple]]\n\n```list\n```")
    built = pnp.build(write("game.yaml", GAME.replace("Draw two", "Draw \u0378")), out="out", draft=True)
    assert [(each.code, each.forgiven) for each in built.diagnostics] == [("missing-glyph", True)]


def test_the_manual_has_every_key():
    manual = (ROOT / "docs/rulebooks.md").read_text(encoding="utf-8")
    for model in (*spec.DIRECTIVES.values(), spec.FanSpec, spec.ThingSpec):
        assert [field.name for field in msgspec.structs.fields(model) if f"`{field.name}`" not in manual] == []
