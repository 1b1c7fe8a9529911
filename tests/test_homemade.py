"""Homemade decks: the default look, own fonts and pictures, and reprinting what changed."""

import itertools
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from support import chars_by_page, chars_in, codes, cut_out, diagnose, pixels, run_json, squeezed, text_in, write

from pnp.core import bundled
from pnp.core.geometry import CARD_SIZES

RED, LIME, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
STATS = ["power", "attack", "defence", "health", "hp", "points", "value"]
WORDS = {
    "en": {"name": "Comet", "text": "Draw two cards.", "type": "Spell", "flavour": "Look up."},
    "zh": {"name": "彗星", "text": "抽兩張牌。", "type": "法術", "flavour": "抬頭看。"},
}


def stripes(size=(3600, 1200)):
    """Red, green and blue thirds."""
    Image.fromarray(np.uint8([[RED, LIME, BLUE]])).resize(size, Image.Resampling.NEAREST).save("art.png")


def build(cards, **keys):
    write("deck.yaml", json.dumps({"cards": cards, **keys}, ensure_ascii=False))
    return run_json("build", "deck.yaml", "--strict", "--layout", "single")["cards"]


def face(card, side="front", bleed=0):
    return cut_out(pixels("build/deck/cards.pdf", card[side]["page"]), card[side], bleed=bleed)


def colours(picture):
    return {colour for colour in (RED, LIME, BLUE) if (picture == colour).all(axis=2).sum() > 200}


def assert_all_printed(cards, built):
    pages = chars_by_page("build/deck/cards.pdf")
    for card, laid in zip(cards, built, strict=True):
        printed = text_in(pages, laid["front"])
        assert all(squeezed(str(value)) in printed for key, value in card.items() if key != "art"), (card, printed)
        assert all(char["size"] > 7.95 for char in chars_in(pages, laid["front"]))


@pytest.mark.parametrize(("script", "size"), [("en", "standard"), ("zh", "mini")])
def test_every_mix_of_fields_is_printed(script, size):
    stripes()
    fields = {**WORDS[script], "art": "art.png", "cost": 0, "power": 7}
    cards = [dict(mix) for count in range(1, 8) for mix in itertools.combinations(fields.items(), count)]
    assert_all_printed(cards, build(cards, size=size, back="none", fields={"art_focus": "centre"}))


@pytest.mark.parametrize(
    ("size", "theme"), list(zip(CARD_SIZES, itertools.cycle(sorted(p.stem for p in bundled.THEMES.glob("*.yaml")))))
)
def test_every_size_and_theme_takes_a_full_card(size, theme):
    stripes()
    cards = [
        *({**words, "art": "art.png", "cost": "X", "attack": 0, "health": 12} for words in WORDS.values()),
        {"name": "Keeper of the Seven Lighthouses", "text": "Look at the top three cards. " * 6},
        {"name": "Mill", "cost": "2 wood, 1 stone", "flavor": "It grinds.", "defense": 4},
        {"name": "All", **{stat: 11 + n for n, stat in enumerate(STATS)}},
        {"name": "Photosynthesis"},
    ]
    built = build(cards, size=size, theme=theme, fields={"back_title": "The Long Picnic"})
    assert_all_printed(cards, built)
    assert colours(face(built[0])) and colours(face(built[1]))


def test_a_stats_label_follows_the_cards_script_or_the_games_word():
    built = build([{"name": "Ox", "power": 1, "points": 2}, {"name": "牛", "power": 1}], words={"points": "Punkte"})
    pages = chars_by_page("build/deck/cards.pdf")
    assert [text_in(pages, card["front"]) for card in built] == ["Ox1Power2Punkte", "牛1力量"]


def test_the_default_back_is_the_same_either_way_up_unless_it_has_an_answer():
    plain, flash = build([{"name": "A"}, {"name": "7 × 8", "back_text": 56}])
    back = pixels("build/deck/cards.pdf", plain["back"]["page"]).astype(int)
    assert np.abs(back - back[::-1, ::-1]).max() < 16 < back.std()
    assert text_in(chars_by_page("build/deck/cards.pdf"), flash["back"]) == "56"


@pytest.mark.parametrize(
    ("keys", "seen"),
    [
        ({}, {LIME}),
        ({"art_focus": "left"}, {RED}),
        ({"art_focus": "top right"}, {BLUE}),
        ({"art_focus": "33% 50%"}, {RED, LIME}),
        ({"art_fit": "contain"}, {RED, LIME, BLUE}),
    ],
)
def test_a_picture_is_cropped_around_its_focus_or_fitted(keys, seen):
    stripes()
    keys = keys or {"art_focus": "centre"}  # says that the heavy crop is meant
    backs = {key.replace("art", "back"): value for key, value in keys.items()}
    cards = [{"name": "Framed"}, {}, {"name": "Whole", "template": "picture", "back": "art.png", **backs}]
    built = build([{"art": "art.png", **card, **keys} for card in cards])
    assert [colours(face(card)) for card in built] + [colours(face(built[2], "back"))] == [seen] * 4


def test_a_picture_alone_is_the_whole_card_out_to_the_bleed():
    Image.new("RGB", (745, 1040), LIME).save("art.png")
    for card in build([{"art": "art.png"}, {"name": "A", "text": "B", "art": "art.png", "template": "picture"}]):
        assert (face(card, bleed=2.5) == LIME).all()


def test_a_picture_card_with_no_picture_is_an_error_and_not_a_blank():
    (fault,) = diagnose(write("deck.yaml", "template: picture\ncards:\n  - name: Apple"))
    assert (fault.code, fault.at.file.name, fault.at.line) == ("file-missing", "deck.yaml", 3)


def own_font(file, name, extra=None):
    """A bundled font under another name, perhaps with one more character."""
    with TTFont(bundled.FONTS / "AlegreyaSans-Regular.ttf") as font:
        for record in font["name"].names:
            record.string = name if record.nameID in (1, 4, 6) else record.string
        for table in font["cmap"].tables if extra else ():
            table.cmap[ord(extra)] = table.cmap[ord("A")]
        Path(file).parent.mkdir(exist_ok=True)
        font.save(file)


def test_own_fonts_are_used_by_name_and_style_and_fill_gaps():
    for name in ("Heading", "Plain", "Heavy"):
        own_font(f"my fonts/{name}.ttf", name)
    own_font("my fonts/Thai.ttf", "Thai", "ก")
    cards = [{"name": "T", "text": "p **b** ก"}]
    assert codes(write("bare.yaml", json.dumps({"cards": cards}))) == ["missing-glyph"]
    body = {"regular": "my fonts/Plain.ttf", "bold": "my fonts/Heavy.ttf"}
    build(cards, fonts={"title": "my fonts/Heading.ttf", "body": body, "extra": "my fonts/Thai.ttf"})
    fonts = {char["text"]: char["fontname"] for char in chars_by_page("build/deck/cards.pdf")[0]}
    assert all(
        name in fonts[letter] for letter, name in zip("Tpbก", ["Heading", "Plain", "Heavy", "Thai"], strict=True)
    )


@pytest.mark.parametrize(
    ("table", "languages", "expected"),
    [
        ("name,name.zh-TW\nAnt,螞蟻", "", {"en": "Ant", "zh-TW": "螞蟻"}),
        ("name,name.en\n螞蟻,Ant", "", {"zh-TW": "螞蟻", "en": "Ant"}),
        ("name,name.zh-TW\nFourmi,螞蟻", "languages: [fr, zh-TW]", {"fr": "Fourmi", "zh-TW": "螞蟻"}),
    ],
)
def test_a_translation_does_not_hide_the_original(table, languages, expected):
    write("cards.csv", table)
    write("deck.yaml", f"cards: cards.csv\n{languages}")
    assert {lang: run_json("list", "deck.yaml", "--lang", lang)["cards"][0]["name"] for lang in expected} == expected
    assert run_json("list", "deck.yaml")["cards"][0]["name"] == next(iter(expected.values()))


TABLE = "name,text,copies,art,_note\nAnt,Small.,2,,a\nBee,Busy.,1,art.png,b\nCat,Calm.,1,,c\n"


def changed(*options):
    return [card["id"] for card in run_json("build", "cards.csv", "--changed", *options)["cards"]]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Small.", "Tiny.", ["ant", "ant"]),
        ("Calm.,1", "Calm.,3", ["cat", "cat"]),
        ("Cat,", "Dog,Loud.,1,,d\nCat,", ["dog"]),
        ("Ant,Small.,2,,a\n", "", []),
        (",c\n", ",another note\n", []),
    ],
)
def test_changed_prints_only_what_differs(old, new, expected):
    stripes()
    write("cards.csv", TABLE)
    assert changed() == ["ant", "ant", "bee", "cat"]
    before = Path("build/cards/cards.pdf").read_bytes()
    write("cards.csv", TABLE.replace(old, new))
    assert changed() == expected
    assert (Path("build/cards/cards.pdf").read_bytes() == before) == (not expected)
    assert changed() == []


def test_changed_sees_a_repainted_picture_but_not_a_moved_folder(monkeypatch):
    Path("first").mkdir()
    monkeypatch.chdir("first")
    stripes()
    write("cards.csv", TABLE)
    run_json("build", "cards.csv")
    monkeypatch.chdir(shutil.copytree(".", "../second"))
    assert changed() == []
    Image.new("RGB", (3600, 1200), RED).save("art.png")
    assert changed() == ["bee"]


def test_changed_remembers_the_cards_that_only_left_out():
    stripes()
    write("cards.csv", TABLE)
    run_json("build", "cards.csv")
    write("cards.csv", TABLE.replace("Small.", "Tiny.").replace("Calm.", "Cross."))
    assert changed("--only", "ant") == ["ant", "ant"]
    assert changed() == ["cat"]


def test_a_crowded_row_shrinks_and_is_then_blamed_itself():
    cards = [{"name": "Ox", "power": 10000, "attack": 20000, "defence": 300000}]
    assert_all_printed(cards, build(cards, size="mini"))
    stats = "power: 1, attack: 2, defence: 3, defense: 1000000000"
    (fault,) = diagnose(write("deck.yaml", f"size: mini\ncards:\n- {{name: Ox, {stats}}}"))
    assert fault.message.startswith("the row of numbers of `ox` does not fit") and "too wide" in fault.message
    assert (fault.at.file.name, fault.at.line) == ("deck.yaml", 3)


@pytest.mark.parametrize("header", ["ATK,DEF,Life", "攻擊,防禦,生命"])
def test_the_usual_spellings_of_stats_are_printed(header):
    (card,) = run_json("build", write("deck.csv", f"name,{header}\nOx,1,2,3"), "--strict", "--template=default")[
        "cards"
    ]
    assert text_in(chars_by_page("build/deck/cards.pdf"), card["front"]) == "Ox1Attack2Defence3Health"


def test_a_template_and_only_may_call_a_column_by_its_header():
    write("deck.csv", "Title,Ability,Mana Cost,atk\nElf,Run,2,3\nOrc,Hit,4,5")
    write(
        "own.yaml",
        'fields: {atk: 0}\nlayers: [{x: 9mm, y: 9mm, text: "{{ [title, ability, mana_cost, atk] | join }}"}]',
    )
    deck = write("deck.yaml", "cards: deck.csv\ntemplate: own.yaml")
    (card,) = run_json("build", deck, "--strict", "--only", "Mana Cost=4")["cards"]
    assert text_in(chars_by_page("build/deck/cards.pdf"), card["front"]) == "OrcHit45"


@pytest.mark.parametrize("options", [(), ("--column", "back_text=Back")])
def test_a_back_column_of_words_is_printed_on_the_backs(options):
    table = write("deck.csv", "name,Back\ndog,perro\ncat,gato")
    dog, _ = run_json("build", table, *options, "--strict")["cards"]
    assert text_in(chars_by_page("build/deck/cards.pdf"), dog["back"]) == "perro"
    assert codes(write("deck.csv", "name,Back\ndog,default-back\ncat,ground\nox,glass-back")) == []


def test_a_comment_that_is_set_apart_may_start_with_a_number():
    assert codes(write("deck.yaml", "cards:\n- name: A\n  copies: 3          # 1 by default")) == []
    assert codes(write("deck.yaml", "cards:\n- name: Card # 1")) == ["yaml-comment"]


def test_a_folders_one_table_builds_while_it_is_open():
    write("deck/cards.csv", "name\nA")
    write("deck/~$cards.xlsx", "a lock")
    assert [card["id"] for card in run_json("build", "deck")["cards"]] == ["a"]


def test_a_box_holds_the_unchanged_cards_too():
    run_json("build", write("deck.csv", "name,copies\nA,40\nB,1"))
    changed = run_json("build", write("deck.csv", "name,copies\nA,40\nC,1"), "--changed", "--box")
    assert [card["id"] for card in changed["cards"]] == ["c"]
    assert "41cards" in squeezed("".join(char["text"] for char in chars_by_page("build/deck/box.pdf")[0]))
