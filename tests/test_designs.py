"""`auto` and the gallery: any table becomes cards that can be played."""

import csv
import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import chars_by_page, chars_in, cut_out, diagnose, pixels, run, run_json, squeezed, text_in, write

from pnp.design.gallery import DESIGNS

PDF = "out/cards.pdf"
CREATURES = """\
Name,Type,Cost,ATK,Draw Count,Rarity,Flying,Lands,Text,Flavour,Notes,Link
Ember Drake,Fire,4,15,0,Rare,x,"Hills, Caves",Deal damage to each enemy.,It sleeps in ovens.,too strong,https://a.invalid/1
Tide Caller,Water,0,21,+1,Common,,Reefs,Draw a card.,,,https://a.invalid/2
火狐,Fire,X,32,,Common,,森林,登場的回合即可攻擊。,,,https://a.invalid/3
"""
SENTENCE = "When a rival plays a card from their hand, you may pay two gold to copy it. "


def built(game, *options):
    return run_json("build", game, "--strict", "--layout", "single", "--out", "out", *options)["cards"]


def printed(cards, side="front"):
    pages = chars_by_page(PDF)
    return [text_in(pages, card[side]) for card in cards]


def picture(card, side="front"):
    return cut_out(pixels(PDF, card[side]["page"]), card[side])


@pytest.mark.parametrize(
    ("design", "size"), [*((each, "standard") for each in DESIGNS), ("auto", "mini"), ("auto", "88x63mm")]
)
def test_every_column_is_printed_but_bookkeeping(design, size):
    cards = built(write("cards.csv", CREATURES), "--template", design, "--size", size)
    pages = chars_by_page(PDF)
    for row, card in zip(csv.DictReader(io.StringIO(CREATURES)), cards, strict=True):
        text = text_in(pages, card["front"]) + text_in(pages, card["back"])
        flying, notes, link = row.pop("Flying"), row.pop("Notes"), row.pop("Link")
        assert [value for value in row.values() if squeezed(value) not in text] == []
        assert ("ATK" in text, "Flying" in text, link in text) == (True, bool(flying), False)
        assert not notes or squeezed(notes) not in text
        assert min(char["size"] for char in chars_in(pages, card["front"]) if char["upright"]) > 7.95


def test_the_summary_names_what_is_left_out():
    assert "bookkeeping: `Notes`, `Link`." in run("build", write("cards.csv", CREATURES), "--strict").stdout


def test_only_a_bare_table_gets_auto_unasked():
    table = write("cards.csv", "name,speed\nElf,7")
    assert diagnose(table) == diagnose(write("auto-game.yaml", "cards: cards.csv\ntemplate: auto")) == []
    for found in (diagnose(table, template="default"), diagnose(write("game.yaml", "cards: cards.csv"))):
        assert [each.code for each in found] == ["unprinted-field"]


def test_auto_keeps_the_default_back_and_edge():
    table = write("cards.csv", "name,type,text\nElf,Ally,Runs.\nFog,Spell,Hides.")
    old = built(table, "--template", "default")[0]
    front, back = picture(old), picture(old, "back")
    for card in built(table):
        assert np.array_equal(picture(card, "back"), back) and np.array_equal(picture(card)[:10], front[:10])


@pytest.mark.parametrize("design", sorted(set(DESIGNS) - {"flash"}))
def test_a_back_gives_nothing_away(design):
    first, *others = built(write("cards.csv", CREATURES), "--template", design)
    back = picture(first, "back").astype(int)
    assert all(np.array_equal(picture(card, "back"), back) for card in others)
    assert all(np.array_equal(picture(card)[:6], picture(first)[:6]) for card in others)
    blurred = back.reshape(22, 16, 14, 18, 3).mean(axis=(1, 3))
    assert np.abs(blurred - np.rot90(blurred, 2)).max() < 25


def test_twenty_numbers_keep_their_labels_and_places():
    headers = [f"{word} {side}" for word in ("Wood", "Stone", "Iron", "Gold", "Food") for side in "NESW"]
    rows = [",".join([name, *(str(start + n) for n in range(20))]) for name, start in (("Keep", 100), ("Mill", 200))]
    texts = printed(built(write("cards.csv", "\n".join([",".join(["Name", *headers]), *rows]))))
    for text, start in zip(texts, (100, 200), strict=True):
        pairs = [(squeezed(header), start + n) for n, header in enumerate(headers)]
        assert text.endswith(("".join(f"{a}{b}" for a, b in pairs), "".join(f"{b}{a}" for a, b in pairs)))


def test_a_blank_number_leaves_the_others_in_their_places():
    cards = built(write("cards.csv", "name,speed,luck,wits\nElf,1,2,7\nOrc,,2,7"))
    pages = chars_by_page(PDF)
    places = [
        [(round(c["x0"]), round(c["top"])) for c in chars_in(pages, card["front"]) if c["text"] == "7"]
        for card in cards
    ]
    assert places[0] == places[1] != []


def test_the_longest_text_gets_the_room_and_the_others_keep_their_emblems():
    rows = "".join(f"Card {n},Draw a card.\n" for n in range(12))
    *_, short, long = built(write("cards.csv", f'name,text\n{rows}Rules,"{SENTENCE * 11}"'))
    assert squeezed(SENTENCE * 11) in printed([long])[0]
    assert picture(short)[80:180, 60:190].std() > 40
    (fault,) = diagnose(write("cards.csv", f'name,text\n{rows}Rules,"{SENTENCE * 20}"'))
    assert (fault.code, fault.at.file.name, fault.at.line) == ("overflow", "cards.csv", 14)


def test_values_and_colours_colour_the_cards():
    table = write("cards.csv", "name,faction,text\nA,Guild,Go.\nB,Crown,Go.\nC,Guild,Go.")
    guild, crown, again = (tuple(picture(card)[30, 30]) for card in built(table))
    assert guild == again != crown
    table = write("cards.csv", "name,colour,text\nA,#ffee00,Go.\nB,003366,Go.")
    assert [tuple(picture(card)[30, 30]) for card in built(table)] == [(255, 238, 0), (0, 51, 102)]


def test_rows_that_are_alike_get_the_same_emblem():
    one, other, again = map(picture, built(write("cards.csv", "Wood,Stone\n1,2\n3,0\n1,2")))
    assert np.array_equal(one, again) and not np.array_equal(one[60:200], other[60:200])


def test_answers_are_on_the_backs():
    cards = built(write("cards.csv", "Question,Answer\nWhat is the capital of Peru?,Lima"))
    assert (printed(cards), printed(cards, "back")) == (["WhatisthecapitalofPeru?"], ["Lima"])
    cards = built(write("cards.csv", "name,text\nLima,The capital of Peru."), "--template", "flash")
    assert (printed(cards), printed(cards, "back")) == (["Lima"], ["LimaThecapitalofPeru."])


def test_a_question_comes_before_its_choices():
    rows = "Which is the longest river?,The Nile,Po,The river that runs through Vienna and Budapest\nIce?,A,B,C"
    first, _ = printed(built(write("cards.csv", f"Question,Option 1,Option 2,Option 3\n{rows}")))
    assert first.startswith("Whichisthelongestriver?Option1:TheNileOption2:PoOption3:")
    assert printed(built(write("cards.csv", "Question,A,B,Answer\nWhat is ice?,Water,Air,A"))) == [
        "Whatisice?A:WaterB:Air"
    ]


def test_the_word_beside_an_emoji_is_its_name():
    assert printed(built(write("cards.csv", "Animal,Picture\nLion,🦁\nPig,🐷"))) == ["Lion", "Pig"]


@pytest.mark.parametrize("table", ["art,copies\na.png,1", "art,name\na.png,\n,Elf"])
def test_a_card_that_is_only_a_picture_is_that_picture(table):
    Image.new("RGB", (750, 1050), "#00ff00").save("a.png")
    card = built(write("cards.csv", table))[0]
    assert (picture(card)[2:-2, 2:-2] == (0, 255, 0)).all()


def test_any_header_is_printed_as_typed():
    headers = ["Cost (gold)", "if", "{{ 1 }}", "a*b*", "it's", "number", "label", "value", "look", "<u>", "%"]
    table = write("cards.csv", f"name,{','.join(headers)}\nElf,{','.join(str(n) for n in range(901, 912))}")
    (text,) = printed(built(table))
    assert [each for each in (*map(squeezed, headers), *map(str, range(901, 912))) if each not in text] == []


def test_a_template_of_the_users_wins_over_a_design_of_its_name():
    write("poker.yaml", "layers: [{x: 9mm, y: 9mm, text: 'Mine {{ name }}'}]")
    assert printed(built(write("game.yaml", "template: poker\ncards: [{name: Elf}]"))) == ["MineElf"]


@pytest.mark.parametrize(("template", "hint"), [("tradng", "did you mean `trading`"), ("own", "pnp new game")])
def test_a_design_that_is_misspelt_or_extended(template, hint):
    write("own.yaml", "extends: tarot")
    (fault,) = diagnose(write("game.yaml", f"template: {template}\ncards: [{{name: Elf}}]"))
    assert (fault.code, hint in fault.hint) == ("file-missing", True)


@pytest.mark.parametrize(
    ("table", "options"),
    [
        (CREATURES, []),
        (CREATURES, ["--template", "trading"]),
        ("Nom,Effets,Image,Deck\nElfe,Il court.%nVite.,a,Gens\nOgre,Il dort.,,Monstres", []),
    ],
    ids=["auto", "trading", "guessed"],
)
def test_a_design_that_is_written_out_prints_the_same_cards(table, options):
    Path("images").mkdir()
    Image.new("RGB", (900, 900), "red").save("images/a.png")
    before = [picture(card, side) for card in built(write("cards.csv", table), *options) for side in ("front", "back")]
    assert run("new", "game", "mine", "--from", "cards.csv", *options).exit_code == 0
    Path("images/a.png").unlink()
    Path("cards.csv").unlink()
    after = [picture(card, side) for card in built("mine") for side in ("front", "back")]
    assert all(np.array_equal(old, new) for old, new in zip(before, after, strict=True))


def test_list_names_the_designs_and_themes():
    listed, said = run_json("list"), run("list").stdout
    assert [each["id"] for each in listed["templates"]] == list(DESIGNS) and "night" in listed["themes"]
    assert all(name in said for name in (*DESIGNS, "night", "camelot"))
