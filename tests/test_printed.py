"""`pnp printed`, `pnp diff` and `--changed`: the paper always ends up as the game."""

import io
import json
import os
import random
import shutil
import zipfile
from collections import Counter
from pathlib import Path

import openpyxl
import pytest
from PIL import Image, ImageDraw
from support import chars_by_page, run, run_json, squeezed, text_in, write

from pnp import Choice
from pnp.pdf import seal
from pnp.pipeline.printed import jobs, sentences

TABLE = "name,text,cost,copies,_note\nAnt,Small.,1,2,a\nBee,Busy all day.,2,1,b\nCat,Calm.,3,3,c\n"
NOTHING = {"added": [], "changed": [], "removed": []}
PLAIN = "background: white\nlayers:\n- {x: 8mm, y: 8mm, width: 45mm, text: '{{ name }} {{ text }}'}\n"


def differences(game="cards.csv", *options):
    found = run_json("diff", game, *options)
    signs = {"added": "+", "changed": "~", "removed": "-"}
    return " ".join(f"{sign}{each['id']}:{each['copies']}" for key, sign in signs.items() for each in found[key])


def owed(game="cards.csv", *options):
    """The words on each front in the PDF."""
    manifest = run_json("build", game, "--changed", "--out", "out", *options)
    pages = chars_by_page("out/cards.pdf") if manifest["files"] else []
    return [text_in(pages, card["front"]) for card in manifest["cards"]]


def printed(text=TABLE, name="cards.csv", *options):
    write(name, text)
    return Path(run_json("printed", name, *options)["record"])


def plain_game(cards, more="", template=PLAIN):
    write("game/plain.yaml", template)
    write("game/game.yaml", f"template: plain.yaml\n{more}\ncards: {cards}\n")
    return "game"


def test_an_extension_starts_from_the_record_of_its_base_and_then_keeps_its_own():
    record = Path(run_json("printed", plain_game("[{name: Ant, copies: 2}, {name: Bee}]"))["record"])
    before = record.read_bytes()
    write("more/game.yaml", "extends: ../game\nadd: [{name: Cat}]\nremove: [bee]\n")
    assert differences("more") == "+cat:1 -bee:1" and owed("more") == ["Cat"]
    assert "`game.yaml.printed`, the record of the game that it extends" in " ".join(run("diff", "more").stdout.split())
    assert Path(run_json("printed", "more", "--only", "cat")["record"]).parent.name == "more"
    assert differences("more") == "-bee:1" and "extends" not in run("diff", "more").stdout
    assert record.read_bytes() == before and run_json("diff", "game") == NOTHING


def test_an_extension_of_a_folder_of_pictures_starts_from_its_record():
    Path("pictures").mkdir()
    for colour in ("red", "blue"):
        Image.new("RGB", (744, 1039), colour).save(f"pictures/{colour}.png")
    run_json("printed", "pictures")
    write("more/game.yaml", "extends: ../pictures\nremove: [blue]\n")
    assert differences("more") == "-blue:1"


def test_an_extension_of_a_built_in_game_owes_only_its_own_cards():
    run_json("printed", "camelot")
    write("mine.yaml", "extends: camelot\nadd: [{id: mine, like: morgan_1, name: Mine, text: Draw.}]\n")
    assert differences("mine.yaml") == "+mine:1"


def test_changed_holds_all_that_is_owed_however_many_builds_came_between():
    printed()
    write("cards.csv", table := TABLE.replace("Small", "Tiny").replace("Busy", "Bsy"))
    assert len(owed()) == 3
    write("cards.csv", table.replace("Bsy", "Buzzy"))
    run_json("build", "cards.csv", "--out", "out")
    assert [("Tiny" in text, "Buzzy" in text) for text in owed()] == [(True, False), (True, False), (False, True)]
    run_json("printed", "cards.csv")
    assert owed() == [] and run_json("diff", "cards.csv") == NOTHING


@pytest.mark.parametrize(
    ("old", "new", "expected", "to_print", "take_out"),
    [
        ("Small.", "Tiny.", "~ant:2", "Ant × 2", "Ant × 2"),
        ("Small.,1,2", "Tiny.,1,5", "~ant:5", "Ant × 5", "Ant × 2"),
        ("Small.,1,2", "Tiny.,1,1", "~ant:1", "Ant", "Ant × 2"),
        ("3,3,c", "3,5,c", "+cat:2", "Cat × 2", None),
        ("3,3,c", "3,2,c", "-cat:1", None, "Cat"),
        ("3,3,c", "3,0,c", "-cat:3", None, "Cat × 3"),
        ("Bee,Busy all day.,2,1,b\n", "", "-bee:1", None, "Bee"),
        ("Bee,", "Wasp,", "+wasp:1 -bee:1", "Wasp", "Bee"),
        ("Ant,", "Dog,Loud.,2,1,d\nAnt,", "+dog:1", "Dog", None),
        (",c\n", ",another note\n", "", None, None),
    ],
)
def test_what_to_print_and_what_to_take_out(old, new, expected, to_print, take_out):
    printed()
    write("cards.csv", TABLE.replace(old, new))
    assert differences() == expected
    said = dict(
        line.rstrip(".").partition(": ")[::2] for line in run("build", "cards.csv", "--changed").stdout.split("\n")
    )
    assert (said.get("To print"), said.get("Take these old ones out of their sleeves")) == (to_print, take_out)


def test_diff_shows_old_and_new_words_in_both_languages():
    printed()
    write("cards.csv", TABLE.replace("Small.,1", "Small.,4").replace("Bee,", "Wasp,"))
    said = run("diff", "cards.csv").stdout
    assert "~ Ant (changed): print 2; take out 2\n    cost: 1 → 4\n" in said and "~ Bee → Wasp (renamed)" in said
    assert run_json("diff", "cards.csv")["changed"][0]["words"] == [
        {"field": "cost", "side": None, "old": "1", "new": "4"}
    ]
    assert "~ Ant（修改）：印 2 張；抽掉 2 張\n    cost：1 → 4\n" in run("diff", "cards.csv", "--lang", "zh-TW").stdout


def test_how_it_was_printed_changes_no_card():
    printed()
    for options in (["--bleed", "0"], ["--bleed", "5mm", "--paper", "letter", "--layout", "gutterfold", "--dpi", "72"]):
        assert owed("cards.csv", *options) == []


def test_rows_with_no_name_or_one_name_may_be_inserted_and_sorted():
    rows = ["Who built Rome?", "Where is Tainan?", "What is a quark made of?"]
    for head, prefix in (("text", ""), ("name,text", "Quiz,")):
        printed("\n".join([head, *(prefix + row for row in rows)]))
        now = ["Why snow?", rows[2].replace("quark", "proton"), rows[1], rows[0]]
        write("cards.csv", "\n".join([head, *(prefix + row for row in now)]))
        found = run_json("diff", "cards.csv")
        assert [len(each) for each in found.values()] == [1, 1, 0]
        assert found["changed"][0]["words"][0]["old"] == rows[2]
        assert "What is a quark" in run("build", "cards.csv", "--changed").stdout.partition("sleeves")[2]


def test_a_design_keeps_the_colours_that_are_on_paper():
    head, *rows = ["name,type,text", "A,Zorp,Draw.", "B,Blim,Hit.", "C,Zorp,Run.", "D,Blim,Fly."]
    write("cards.csv", "\n".join([head, *rows]))
    weeks = [
        (rows, None),
        (rows[::-1], ""),
        (["E,Quux,Dig.", *rows[::-1]], "+e:1"),
        (["F,Wump,Dig.", *rows, "E,Quux,Dig."], "+f:1"),
        (["F,Wump,Dig.", "G,Water,Wet.", *rows, "E,Quux,Dig."], "+g:1 ~b:1 ~d:1"),  # Blim was blue
        (["G,Water,Wet.", "E,Quux,Dig.", "B,Blim,Hit.", "F,Wump,Dig."], "-a:1 -c:1 -d:1"),
    ]
    for table, expected in weeks:
        write("cards.csv", "\n".join([head, *table]))
        assert expected is None or differences() == expected
        before = run_json("build", "cards.csv", "--out", "out")["prints"]
        run_json("printed", "cards.csv")
        assert run_json("build", "cards.csv", "--out", "out")["prints"] == before  # recording recolours nothing


def test_a_design_keeps_its_order_of_fields_until_a_column_is_moved():
    rows = [["name", "attack", "health", "text"], ["A", "", "1", "Dig."], ["B", "2", "3", "Hit."]]
    printed("\n".join(map(",".join, rows)))
    write("cards.csv", "\n".join(map(",".join, rows := [rows[0], rows[2], rows[1]])))
    assert differences() == ""
    printed("\n".join(map(",".join, rows)), "other.csv")
    write("other.csv", "\n".join(f"{name},{health},{attack},{text}" for name, attack, health, text in rows))
    assert "~b:1" in differences("other.csv")


def test_a_design_that_follows_the_table_is_named_and_can_be_fixed():
    head, *rows = ["name,type,text", "A,Zorp,Draw.", "B,Blim,Hit.", "C,Zorp,Run.", "D,Blim,Fly."]
    printed("\n".join([head, *rows]))
    write("cards.csv", "\n".join([head, *rows, "E,Water,Wet."]))
    assert "`pnp new game FOLDER --from TABLE`" in run("diff", "cards.csv").stdout
    assert run("new", "game", "fixed", "--from", "cards.csv").exit_code == 0
    run_json("printed", "fixed")
    write("fixed/cards.csv", "\n".join([head, *reversed(rows), "E,Water,Wet."]))
    assert differences("fixed") == ""


def test_a_look_or_a_keyword_that_changes_and_a_stamp_that_does_not_count():
    cards, stamp = "[{name: Ant, text: '{fly}'}]", "- {x: 8mm, y: 70mm, text: v%d, counts: false}\n"
    run_json("printed", plain_game(cards, "keywords: {fly: Flying}", PLAIN + stamp % 1))
    assert differences(plain_game(cards, "keywords: {fly: Flying}", PLAIN + stamp % 2)) == ""
    said = run("diff", plain_game(cards, "keywords: {fly: Soaring}")).stdout
    assert "words on the front: Ant Flying → Ant Soaring" in said
    said = run("diff", plain_game(cards, "keywords: {fly: Flying}", PLAIN.replace("white", "ivory"))).stdout
    assert "The look of the front changed, and no words did." in said
    assert "It no longer has a back." in run("diff", plain_game(cards, "keywords: {fly: Flying}\nback: none")).stdout


def paint(name, dot=None, **saving):
    image = Image.new("RGB", (744, 1040), "teal")
    ImageDraw.Draw(image).ellipse((300, 300, 312, 312), dot or "teal")
    Path(name).parent.mkdir(exist_ok=True)
    image.save(name, **saving)


def test_a_picture_that_is_repainted_changes_its_card_and_one_that_is_saved_again_does_not():
    paint("deck/ant.png", "red"), paint("deck/bee.png", "blue"), paint("deck/back.png")
    run_json("printed", "deck", "--strict")
    paint("deck/ant.png", "red", compress_level=1), paint("deck/bee.png", "gold")
    assert differences("deck", "--strict") == "~bee:1"
    paint("deck/back.png", "white")
    assert [each["sides"] for each in run_json("diff", "deck")["changed"]] == [["back"], ["front", "back"]]


def test_one_changed_card_in_a_pdf_of_cards():
    def export(table):
        run_json("build", write("source/cards.csv", table), "--layout", "single", "--out", "made")
        return shutil.copy("made/cards.pdf", "deck.pdf")

    run_json("printed", export(TABLE))
    assert [each["copies"] for each in run_json("diff", export(TABLE.replace("all day", "at noon")))["changed"]] == [1]


def test_a_record_of_some_cards_keeps_the_rest():
    printed()
    write("cards.csv", "name,text,cost,copies\nAnt,Tiny.,1,2\nCat,Cross.,3,3\n")
    assert differences("cards.csv", "--only", "cat:1") == "~cat:1"
    assert "5 more cards" in run("diff", "cards.csv", "--only", "cat:1").stdout
    run_json("printed", "cards.csv", "--only", "ant,cat:1")
    assert differences() == "~cat:2 -bee:1"
    write("cards.csv", "name,text,cost,copies\nAnt,Tiny.,1,2\nCat,Curled up.,3,3\n")
    assert run_json("diff", "cards.csv")["changed"][0]["take_out"] == 3


def test_players_optional_decks_and_a_built_in_game():
    record = Path(run_json("printed", "sherwood", "--players", 5, "--with", "aid")["record"])
    assert record.parent == Path(os.environ["PNP_CONFIG"]) and os.listdir() == []
    five, whole = (Counter(c["id"] for c in run_json("list", "sherwood", *o)["cards"]) for o in (["--players", 5], []))
    found = run_json("build", "sherwood", "--changed", "--with", "aid")
    assert Counter(card["id"] for card in found["cards"]) == whole - five


def test_each_language_and_edition_is_on_paper_by_itself():
    run_json("printed", plain_game("[{name: Ant}]"))
    cards = "[{name: {en: Ant, zh-TW: 螞蟻}}]"
    game = plain_game(cards, "languages: [en, zh-TW]\neditions: {full: {}, cheap: {}}")
    assert differences(game) == ""
    assert differences(game, "--lang", "zh-TW") == differences(game, "--edition", "cheap") == "+ant:1"
    run_json("printed", game, "--lang", "zh-TW")
    write("game/game.yaml", Path("game/game.yaml").read_text().replace("螞蟻", "工蟻"))
    assert (differences(game), differences(game, "--lang", "zh-TW")) == ("", "~ant:1")


def test_one_sheet_of_a_workbook_does_not_forget_the_others():
    book = openpyxl.Workbook()
    for sheet, name in ((book.active, "Ant"), (book.create_sheet("Birds"), "Owl")):
        sheet.append(["name", "text"]), sheet.append([name, "Wakes."])
    book.save("zoo.xlsx")
    run_json("printed", "zoo.xlsx", "--template", "default")
    assert run_json("printed", "zoo.xlsx", "--template", "default", "--sheet", "Birds")["on_paper"] == 2
    assert "were made with `--template default`" in run("diff", "zoo.xlsx").stdout


def test_a_token_that_is_named_by_a_number_is_told_with_its_set():
    coins = "tokens: {coin: {size: 30x30mm, template: default, cards: [{name: '1', copies: %d}]}}"
    run_json("printed", plain_game("[{name: Ant}]", coins % 5))
    assert "sleeves: coin 1 × 2." in run("build", plain_game("[{name: Ant}]", coins % 3), "--changed").stdout


def test_the_rulebook():
    game = plain_game("[{name: Ant}]", "rulebook: rules.md")
    write("game/rules.md", "# Ants\n\nDraw two cards.")
    run_json("printed", game)
    plain_game("[{name: Ant, text: Small.}]", "rulebook: rules.md")
    assert "The rulebook has not changed." in run("build", game, "--changed", "--paper", "letter").stdout
    write("game/rules.md", "# Ants\n\nDraw three cards.")
    run_json("printed", game, "--no-rulebook")
    assert "The rulebook has changed" in run("build", game, "--changed").stdout
    assert run_json("diff", game) == NOTHING | {"rulebook": "words"}
    run_json("printed", game)
    assert run_json("diff", game) == NOTHING


def test_two_tables_in_a_folder_that_moves():
    printed(TABLE, "here/cards.csv"), printed("name\nOwl\n", "here/birds.csv")
    shutil.move("here", "there")
    write("there/birds.csv", "name\nOwl\nTit\n")
    assert (differences("there/cards.csv"), differences("there/birds.csv")) == ("", "+tit:1")
    os.remove("there/birds.csv")
    assert differences("there") == ""
    write("there/game.yaml", "{name: cards, cards: cards.csv, guess_columns: true, template: auto}")
    assert differences("there") == ""


def repacked(data, edit, comment=b""):
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed := io.BytesIO(), "w") as new:
        new.comment = comment or old.comment
        for name in old.namelist():
            text = json.dumps(edit(json.loads(old.read(name)))) if name == "record.json" else old.read(name)
            new.writestr(name, text, zipfile.ZIP_DEFLATED)
    return seal.sealed(packed.getvalue())


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: b"", "damaged or has been edited"),
        (lambda data: data[:-200], "damaged or has been edited"),
        (lambda data: data[:900] + b"x" + data[901:], "damaged or has been edited"),
        (lambda data: repacked(data, lambda index: index | {"printouts": []}), "damaged or has been edited"),
        (lambda data: repacked(data, lambda index: index | {"pages": {}}, seal.BLANK.encode()), "damaged"),
        (lambda data: repacked(data, lambda index: {"format": 2}, seal.BLANK.encode()), "is in format 2"),
    ],
)
def test_a_record_that_cannot_be_trusted_is_an_error_and_is_kept(spoil, said):
    record = printed()
    record.write_bytes(spoilt := spoil(record.read_bytes()))
    for command in (["diff"], ["printed"], ["build", "--changed"]):
        (fault,) = run_json(*command, "cards.csv", status=1)["diagnostics"]
        assert (fault["code"], fault["file"]) == ("printed-record", str(record)) and said in fault["message"]
    assert record.read_bytes() == spoilt
    run_json("printed", "cards.csv", "--forget")
    assert "pnp printed" in run_json("diff", "cards.csv", status=1)["diagnostics"][0]["hint"]
    assert run_json("printed", "cards.csv")["on_paper"] == 6


def test_a_game_with_errors_or_a_full_disk_leaves_the_record_as_it_was(monkeypatch):
    before = (record := printed()).read_bytes()
    write("cards.csv", TABLE.replace("Small.", "word " * 900))
    assert run("printed", "cards.csv").exit_code == 1
    write("cards.csv", TABLE.replace("Small.", "Tiny."))

    def full(*paths):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "replace", full)
    assert run("printed", "cards.csv").exit_code == 1
    assert record.read_bytes() == before and sorted(os.listdir()) == ["cards.csv", record.name]


@pytest.mark.parametrize("seed", range(2))
def test_whoever_does_as_told_holds_the_game(seed):
    """Names repeat, rows are shuffled, and only some cards are printed in some weeks."""
    chance, sleeves = random.Random(seed), Counter()
    for week in range(6):
        rows = [(chance.choice("ABC"), chance.choice(["x", "y"]), chance.randint(1, 3)) for _ in range(4)]
        game = plain_game(json.dumps([{"name": name, "text": text, "copies": copies} for name, text, copies in rows]))
        only = ["--only", f"name={rows[0][0]}:1"] if week % 2 and week < 5 else []
        if week:
            for old, copies in sentences.take_out(jobs.diff(game, Choice(only=only[1:])).changes).items():
                assert sleeves[squeezed(old.front.words)] >= copies
                sleeves[squeezed(old.front.words)] -= copies
        sleeves.update(owed(game, *only))
        assert run_json("printed", game, *only)["on_paper"] == sleeves.total()
        if not only:
            assert +sleeves == Counter(name + text for name, text, copies in rows for _ in range(copies))
