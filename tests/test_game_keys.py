"""Optional decks, lookups, and the options that stand in for game keys."""

import datetime
from pathlib import Path

import pytest
from support import codes, diagnose, write
from table_files import save

import pnp
from pnp.core.diagnostics import Report
from pnp.core.options import Choice
from pnp.game.load import load_game
from pnp.pipeline.opening import open_game

GAME = """
    decks:
      main: {cards: [{name: Apple}]}
      aid: {optional: true, cards: [{name: Aid}]}
    rules: {box: {all: {rule: One card., count: 1}}}
"""


def opened(name, **choice):
    checked = open_game(name, Choice(**choice), report := Report())
    assert report.diagnostics == ()
    return checked


def ids(name, **choice):
    return [card.id for card in opened(name, **choice).selection]


@pytest.mark.parametrize(
    ("choice", "printed"),
    [
        ({}, ["apple"]),
        ({"with_decks": ["Aid"]}, ["apple", "aid"]),
        ({"only": "aid"}, ["aid"]),
        ({"only": "a*"}, ["apple"]),
        ({"only": "apple", "with_decks": ["aid"]}, ["apple", "aid"]),
    ],
)
def test_an_optional_deck_is_printed_on_request(choice, printed):
    game = write("game.yaml", GAME)
    assert ids(game, **choice) == [card["id"] for card in pnp.list_cards(game, Choice(**choice)).cards] == printed


def test_what_an_extension_adds_to_an_optional_deck_is_printed():
    write("game.yaml", GAME)
    more = write("more.yaml", "extends: game.yaml\nadd: [{name: Tip, deck: aid}, {name: Pear}]")
    assert ids(more) == ["apple", "pear", "tip"]
    assert [each.hint for each in diagnose(more, with_decks=["aids"])] == ["did you mean `aid`?"]


def test_options_stand_in_for_game_keys_with_files_from_the_current_folder():
    game = write("sub/game.yaml", "size: tarot\ncards: [{name: A}, {name: B, size: square}]")
    template = write("mine.yaml", "layers: [{text: '{{ name }}'}]")
    got = opened(game, template="mine", size="mini", back="none", theme="night").game
    assert [(card.template, card.size, card.back) for card in got.cards] == [
        (str(template), (41, 63), None),
        (str(template), (70, 70), None),
    ]
    assert got.edition(None).themes == ("night",)
    assert codes(game, size="huge") == ["wrong-value"]
    assert codes(write("own.yaml", "cards: [{name: A, size: tarot}]"), size="mini") == ["unused-option"]


@pytest.mark.parametrize(("word", "printed"), [("Yes", ["a"]), ("是", ["a"]), ("off", ["a", "b"]), ("否", ["a", "b"])])
def test_a_key_takes_the_words_for_yes_and_no_that_a_table_does(word, printed):
    decks = f"{{a: {{cards: [{{name: A}}]}}, b: {{optional: {word}, cards: [{{name: B}}]}}}}"
    assert ids(write("game.yaml", f"decks: {decks}")) == printed


def test_sheets_are_chosen():
    book = save("xlsx", **{name: [["name"], [name]] for name in "ABC"})
    assert (ids(book, sheets=["c", "A"]), opened(book).game.bare) == (["a", "c"], True)
    assert codes(book, sheets=["D"]) == codes(write("a.csv", "name\nA"), sheets=["A"]) == ["unknown-sheet"]


def test_lookups_keywords_marks_and_the_date_pass_through_extensions():
    save("xlsx", Cards=[["name"], ["Elf"]], Sides=[["Side", "Rank", "title.en"], ["Red", 1, "Reds"]])
    write("suits.csv", "suit,sign\nsun,S")
    write(
        "game.yaml",
        """
        cards: cards.xlsx
        lookups: {sides: {sheet: Sides}, suits: suits.csv}
        keywords: {Flying: Flies.}
        replace: {"%n": " "}
        date: 2025-01-31
        """,
    )
    more = "extends: game.yaml\nlookups: {sides: {Red: {rank: 2}, Blue: {rank: 3}}}\nreplace: {x: ~}"
    game = opened(write("more.yaml", more)).game
    red = game.lookups["sides"]["Red"]
    assert (red["rank"], red["title"]["en"], game.lookups["sides"]["Blue"]) == (2, "Reds", {"rank": 3})
    assert game.lookups["suits"] == {"sun": {"suit": "sun", "sign": "S"}}
    assert (game.keywords["flying"]["en"], game.replace) == ("Flies.", {"%n": " ", "x": ""})
    assert (game.date, game.bare, len(game.cards)) == (datetime.date(2025, 1, 31), False, 1)


def test_an_art_folder_takes_any_spelling_and_names_what_was_meant_for_a_card():
    for name in ("Old Mill.svg", "cherrry.svg", "pear.avif", "cover.svg", "plums.svg"):
        write(f"art/{name}", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    cards = "[{name: Old Mill}, {name: Cherry}, {name: Pear}, {name: Plum, back: art/plums.svg}]"
    game = load_game(write("game.yaml", f"art_folder: art\ncards: {cards}"), report := Report())
    assert [card.art and Path(card.art).name for card in game.cards] == ["Old Mill.svg", None, None, None]
    assert [(each.code, each.at.file.name, each.hint) for each in report.diagnostics] == [
        ("art-unmatched", "cherrry.svg", "did you mean `cherry`?"),
        ("art-unmatched", "pear.avif", "save it as PNG or JPEG"),
    ]


def test_a_field_of_nothing_but_yes_and_no_is_a_flag_that_prints_as_typed():
    write("cards.csv", "name,rare,answer\nA,Yes,No\nB,FALSE,Maybe\nC,,Yes")
    rules = "{box: {plain: {rule: One., cards: {rare: 'FALSE'}, count: 1}, rare: {rule: One., where: rare, count: 1}}}"
    game = write("game.yaml", f"cards: cards.csv\nrules: {rules}")
    cards = opened(game).game.cards
    assert [(bool(card.fields.get("rare")), bool(card.fields["answer"])) for card in cards] == [
        (True, True),
        (False, True),
        (False, True),
    ]
    assert ids(game, only="rare=false") == ["b"]
    assert pnp.list_cards(game).cards[1]["fields"]["rare"] == "FALSE"


def test_a_blank_translation_is_missed_but_a_number_needs_none():
    write("cards.csv", "name,text,text.zh-TW,cost,cost.zh-TW\nA,Draw.,抽牌。,1,\nB,Pass.,,2,\nC,,,3,")
    (said,) = diagnose(write("game.yaml", "cards: cards.csv\nlanguages: [en, zh-TW]"))
    assert (said.severity, said.code, said.cards, said.at.line) == ("error", "missing-translation", ("b",), 3)
    assert said.message.endswith("would be printed in en")


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("{hp: 3, en: 2}", {"hp": 3, "en": 2}),
        ("{de: 3, en: 2}", {"de": 3, "en": 2}),
        ("{hp: high, en: low}", {"hp": "high", "en": "low"}),
        ("{en: Elf, fil: Duwende}", "Elf"),
        ("{en: 2, zh-TW: 3}", "2"),
    ],
)
def test_a_map_is_a_translation_only_if_its_keys_are_languages(typed, value):
    game = write("game.yaml", f"cards: [{{name: A, stats: {typed}}}]")
    assert pnp.list_cards(game).cards[0]["fields"] == {"stats": value}


def test_filipino_is_a_language_and_no_kin_of_finnish():
    table = write("cards.csv", "name.en,name.fil\nApple,Mansanas")
    assert pnp.list_cards(table, Choice(lang="fil")).cards[0]["name"] == "Mansanas"
    assert codes(table, lang="fi") == ["unknown-language"]
