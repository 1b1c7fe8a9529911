"""An edit goes to the right place for each way in which cards can be typed, and breaks nothing in silence."""

from pathlib import Path

import openpyxl
import pytest
from cards_table_support import Table, cards_of
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from support import codes, write

FAMILY = """
    languages: [en, zh-TW]
    fields: {cost: 1}
    cards:
      - combine:
          - [{id: sun, name: Sun}, {id: moon, name: Moon}]
          - [{id: low, value: 1}, {id: high, value: 5}]
      - {id: comet, name: {en: Comet, zh-TW: 彗星}, text: Win., copies: 3, per_copy: {power: [1, 1, 2]}}
      - {like: comet, id: meteor, cost: 4, effect: {draw: 2}}
"""
TEMPLATE = 'layers:\n  - {x: 9mm, y: 9mm, text: "{{ name }} {{ speed }}"}\n'


def values(game, key, lang="en"):
    return [card.get(key) for card in cards_of(game, lang)]


def test_a_shared_value_is_changed_for_one_card_alone(studio):
    table = Table(studio(game := write("game.yaml", FAMILY)), lang="en")
    table.type(0, "name", "Dawn")
    table.type(3, "value", "6")
    table.type(4, "cost", "2")
    table.type(5, "text", "Lose.")
    table.type(4, "power", "1, 2, 2")
    assert values(game, "name") == ["Dawn", "Sun", "Moon", "Moon", "Comet", "Comet", "Comet"]
    assert values(game, "value")[:4] == [1, 5, 1, 6]
    assert values(game, "cost") == [1, 1, 1, 1, 2, 2, 4]
    assert values(game, "text")[4:] == ["Win.", "Win.", "Lose."]
    assert [(card["power"], card["copies"]) for card in cards_of(game)[4:6]] == [(1, 1), (2, 2)]


def test_a_translation_leaves_the_other_language_as_it_was(studio):
    table = Table(studio(game := write("game.yaml", FAMILY)), lang="zh-TW")
    for row, name in ((0, "黎明"), (4, "掃把星"), (5, "流星")):
        table.type(row, "name", name)
    assert values(game, "name", "zh-TW") == ["黎明", "Sun", "Moon", "Moon", "掃把星", "掃把星", "流星"]
    assert values(game, "name") == ["Sun", "Sun", "Moon", "Moon", "Comet", "Comet", "Comet"]


def test_what_cannot_be_edited_says_why_and_stays(studio):
    table = Table(studio(game := write("game.yaml", FAMILY)), lang="en")
    before, effect = game.read_bytes(), table.fields.index("effect")
    assert "line 8 of `game.yaml`" in table.sheet["rows"][5]["locked"][str(effect)]
    assert "several parts" in table.refusal("set", row=5, column=effect, text="x")["message"]
    assert "made together" in table.refusal("remove", row=1)["message"]
    assert "would be lost" in table.refusal("remove", row=4)["message"]
    assert table.refusal("move", row=5, before=4)["code"] == "unknown-card"
    assert table.refusal("set", row=5, column=table.fields.index("like"), text="com")["code"] == "unknown-card"
    assert game.read_bytes() == before


def test_a_base_game_in_another_folder_is_not_written(studio):
    base = write("base/cards.csv", "name,text\nApple,Eat.\nAnt,Run.\n")
    table = Table(studio(game := write("mine/game.yaml", "extends: ../base/cards.csv\n")))
    table.type(0, "name", "Pear")
    table.do("remove", row=1)
    assert game.read_text() == "extends: ../base/cards.csv\nchange:\n  apple: {name: Pear}\nremove: [ant]\n"
    assert base.read_text() == "name,text\nApple,Eat.\nAnt,Run.\n"


@pytest.mark.parametrize("cards", ["cards.csv", "[{name: Apple}, {name: Ant}]"])
def test_a_renamed_card_keeps_an_id_that_is_in_use(studio, cards):
    write("cards.csv", "name\nApple\nAnt\n")
    write("art/apple.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    table = Table(studio(game := write("game.yaml", f"art_folder: art\ncards: {cards}\n")))
    assert "`apple`" in table.type(0, "name", "Pear, ripe")["notes"][0]
    assert not table.type(1, "name", "Bee")["notes"]
    assert [(card["id"], card["name"]) for card in cards_of(game)] == [("apple", "Pear, ripe"), ("bee", "Bee")]


@pytest.mark.parametrize("edit", [{"name": "remove_column"}, {"name": "change_column", "purpose": "note"}])
@pytest.mark.parametrize(("template", "is_said"), [("front.yaml", True), ("trading", False), ("default", False)])
def test_losing_a_cost_is_said_if_the_template_needs_it(studio, edit, template, is_said):
    write("front.yaml", TEMPLATE.replace("speed", "cost"))
    write("cards.csv", "name,cost\nApple,3\n")
    table = Table(studio(write("game.yaml", f"template: {template}\ncards: cards.csv\n")))
    assert ["still use “cost”" in note for note in table.do(column=1, **edit)["notes"]] == [True] * is_said


def test_no_column_loses_its_purpose_in_silence(studio):
    table = Table(studio(file := write("cards.csv", "name,cost,gold\nApple,3,5\n")))
    assert "already the `cost`" in table.refusal("add_column", title="Fee", purpose="cost")["message"]
    table.do("add_column", title="name.zh-TW", purpose="name")
    table.do("set", row=0, column=3, text="蘋果")
    assert (values(file, "name"), values(file, "name", "zh-TW")) == (["Apple"], ["蘋果"])
    assert "“gold” has taken the place of “cost”" in " ".join(
        table.do("change_column", column=2, purpose="cost")["notes"]
    )
    assert values(".", "cost") == [5]


@pytest.mark.parametrize("name", ["cards.csv", "cards.yaml"])
@pytest.mark.parametrize(("fill", "side"), [('{gradient: ["{{ side }}", white]}', "blue"), ("red", None)])
def test_a_new_card_takes_its_neighbours_field_only_if_it_cannot_be_drawn_without(studio, name, fill, side):
    typed = "- {name: Ant, side: red, text: Dig.}\n- {name: Bee, side: blue, text: Sting.}\n"
    write(name, {"cards.csv": "name,side,text\nAnt,red,Dig.\nBee,blue,Sting.\n"}.get(name, typed))
    words = '{x: 9, y: 9, text: "{{ name }} {{ side }} {{ text }}"}'
    write("front.yaml", f"layers: [{words}, {{width: 9, height: 2, y: 30, fill: {fill}}}]\n")
    Table(studio(game := write("game.yaml", f"template: front.yaml\ncards: {name}\n"))).do("add", row=2)
    assert (values(game, "side")[2], values(game, "text")[2], codes(game)) == (side, "", [])


def test_a_renamed_column_still_reaches_the_template(studio):
    write("front.yaml", TEMPLATE)
    cards = write("cards.csv", "name,speed\nApple,3\n")
    table = Table(studio(game := write("game.yaml", "template: front.yaml\ncards: cards.csv\n")))
    table.do("change_column", column=1, title="Tempo", purpose="field")
    assert (cards.read_text(), values(game, "speed"), codes(game)) == ("name,Tempo\nApple,3\n", [3], [])
    assert "still use" in table.do("remove_column", column=1)["notes"][0]
    assert "columns" not in game.read_text()

    table = Table(studio(write("inline.yaml", "template: front.yaml\ncards: [{name: Apple, speed: 3}]\n")))
    refusal = table.refusal("change_column", column=table.fields.index("speed"), title="Tempo", purpose="field")
    assert "would lose it" in refusal["message"]


@pytest.mark.parametrize("name", ["cards.csv", "cards.json", "game.yaml"])
def test_a_column_is_told_what_it_is_for(studio, name):
    typed = '[{"name": "Apple", "many": 3, "cost": 1}]'
    write(
        f"game/{name}", {"cards.csv": "name,many,cost\nApple,3,1\n", "cards.json": typed}.get(name, f"cards: {typed}")
    )
    table = Table(studio("game"))
    table.do("change_column", column=table.fields.index("many"), purpose="copies")
    table.do("change_column", column=table.fields.index("cost"), purpose="note")
    table.do("add_column", title="Story", purpose="flavour")
    table.type(0, "flavour", "Crisp.")
    table.do("add_column", column=table.fields.index("flavour"))
    [card] = cards_of("game")
    assert (card["copies"], card.get("cost"), card["_cost"], card["flavour"]) == (3, None, 1, "Crisp.")
    assert list(card.values()).count("Crisp.") == 2


def test_a_pasted_header_sends_each_column_to_its_own(studio):
    table = Table(studio(cards := write("cards.csv", "name,Effect,Qty\nApple,Eat.,2\n")))
    table.do("paste", row=1, column=0, cells=[["Copies", "Title", "Speed"], ["4", "Ant", "9"], ["1", "Bee", ""]])
    assert cards.read_text() == "name,Effect,Qty,Speed\nApple,Eat.,2,\nAnt,,4,9\nBee,,1,\n"


def test_a_workbook_becomes_csv_files_that_print_the_same(studio):
    book = openpyxl.Workbook()
    heroes, items = book.active, book.create_sheet("Magic Items")
    heroes.title = "Heroes"
    for row in (["My heroes"], [], ["Name", "Text"], ["Elf", "Shoot."], ["Cut", "Gone."], ["Orc", "Hit."]):
        heroes.append(row)
    heroes["A5"].font = Font(strike=True)
    heroes["B4"] = CellRichText("Shoot ", TextBlock(InlineFont(b=True), "twice"), ".")
    items.append(["Name", "Qty"])
    items.append(["Ring", 2])
    Path("game").mkdir()
    book.save("game/cards.xlsx")
    before, cards = Path("game/cards.xlsx").read_bytes(), cards_of("game")
    notes = Table(studio("game")).type(1, "text", "Hit hard.")["notes"]
    assert "`heroes.csv`" in notes[-1]
    assert cards_of("game") == [cards[0], cards[1] | {"text": "Hit hard."}, cards[2]]
    assert Path("game/cards.xlsx").read_bytes() == before


def test_a_character_that_the_encoding_lacks(studio):
    (cards := Path("cards.csv")).write_bytes("name,text\nCafé,Très bon été.\n".encode("cp1252"))
    assert Table(studio(cards, encoding="cp1252")).refusal("set", row=0, column=1, text="龍")["code"] == "cannot-edit"
    assert "UTF-8" in Table(studio(cards)).type(0, "text", "龍")["notes"][0]
    assert cards.read_bytes() == "name,text\nCafé,龍\n".encode("utf-8-sig")


def test_typing_is_refused_once_the_rows_have_moved(studio):
    table = Table(studio(cards := write("cards.csv", "name\nApple\n")))
    cards.write_text("name\nAnt\nApple\n")
    table.server.act("cards/read")  # as another view does, while the table still shows the old rows
    assert table.refusal("set", row=0, column=0, text="Pear")["code"] == "changed-on-disk"


@pytest.mark.parametrize(
    ("typed", "edit", "given"),
    [
        ('name,text\nApple,"Eat.\nAnt,Run.\n', "set", {"row": 0, "column": 1, "text": "Eat."}),
        ("name,text\nApple,Eat,now\n", "paste", {"row": 0, "column": 1, "cells": [["Eat, now", ""]]}),
        ("name,text", "add", {"row": 0}),
        ("", "add", {"row": 0}),
        ("[]", "add", {"row": 0}),
    ],
)
def test_a_broken_or_empty_table_can_be_mended(studio, typed, edit, given):
    cards = write("cards.json" if typed == "[]" else "cards.csv", typed)
    assert codes(cards)
    Table(studio(cards)).do(edit, **given)
    assert not codes(cards)


@pytest.mark.parametrize(
    "typed", ["name: Picnic\n", "cards: []\n", "decks:\n  food: {cards: []}\n", "decks:\n  food: {}\n"]
)
def test_a_game_with_no_cards_gets_its_first(studio, typed):
    Table(studio(game := write("game.yaml", typed)), lang="en").do("add", row=0)
    assert [(card["name"], card["deck"] == "food") for card in cards_of(game)] == [("New card", "food" in typed)]


def test_json_cards_under_their_names_are_renamed_there(studio):
    table = Table(studio(cards := write("cards.json", '{"Elf": {"cost": 1}, "Orc": {"cost": 2}}')))
    table.type(0, "name", "Imp")
    assert table.refusal("set", row=0, column=0, text="Orc")["code"] == "duplicate-key"
    assert cards.read_text() == '{"Imp": {"cost": 1}, "Orc": {"cost": 2}}'


def test_translations_in_keys_of_their_own_stay_there(studio):
    game = write("game.yaml", "languages: [en, zh-TW, fr]\ncards:\n  - name: Elf\n    name.zh-TW: 精靈\n")
    for lang, name in (("en", "Imp"), ("zh-TW", "小鬼"), ("fr", "Lutin")):
        Table(studio(game), lang=lang).type(0, "name", name)
    assert game.read_text(encoding="utf-8").endswith("  - name: Imp\n    name.zh-TW: 小鬼\n    name.fr: Lutin\n")


@pytest.mark.parametrize("game", ["camelot", "sherwood"])
def test_copies_of_built_in_cards_have_their_values_and_keep_them(studio, documents, game):
    table = Table(studio(game), sheet=1, lang="en")
    originals = [card for card in cards_of(game) if card["id"] in [row["id"] for row in table.sheet["rows"][-12:]]]
    table.do("copy", row=(count := len(table.cells)) - 12, count=12)
    table.type(count - 1, "text", "Another.")
    ids = [row["id"] for row in table.sheet["rows"][count:]]
    copies = [card for card in cards_of(documents / f"my-{game}") if card["id"] in ids]
    assert [card | {"id": ""} for card in copies] == [card | {"id": ""} for card in originals]
    assert not {"file-missing", "per-copy"} & set(codes(documents / f"my-{game}"))


def write_workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, names in sheets.items():
        sheet = book.create_sheet(title)
        for name in ("Name", *names):
            sheet.append([name, "Text" if name == "Name" else "Go."])
    Path("game").mkdir()
    book.save("game/cards.xlsx")


def test_the_edit_goes_to_the_second_of_two_equal_sheets(studio):
    write_workbook(Red=["Pawn"], Blue=["Pawn"])
    Table(studio("game"), sheet=1).type(0, "text", "Stay.")
    assert [(card["deck"], card["text"]) for card in cards_of("game")] == [("red", "Go."), ("blue", "Stay.")]


def test_the_table_shows_the_sheet_that_the_option_chose(studio):
    write_workbook(Old=["Pawn"], New=["King"])
    write("game/game.yaml", "cards: cards.xlsx\nsheet: Old\n")
    assert [sheet["name"] for sheet in Table(studio("game", sheets=["New"])).sheets] == ["New"]


def test_the_only_value_of_a_json_card_can_be_cleared(studio):
    Table(studio(cards := write("cards.json", '[{"name": "Apple"}, {"copies": 2}]'))).type(1, "copies", "")
    assert [card["name"] for card in cards_of(cards)] == ["Apple"]
