"""Extensions: add, like, change and remove, held to the base game's rules."""

from collections import Counter

import pytest
from PIL import Image
from support import codes, cut_out, diagnose, pixels, run_json, write

BASE = """
    decks:
      fruit:
        secret: true
        cards:
          - {name: Apple, text: Crisp., cost: 1, copies: 2, _note: red}
          - {name: Pear, text: Soft., cost: 2}
      tool:
        size: mini
        cards: [{name: Knife}]
    rules:
      box: {fruit: {rule: The box holds three fruits., cards: {deck: fruit}, count: 3}}
      play: {knife: {rule: There is one knife., cards: {deck: tool}, count: 1}}
"""


def extension(text, base="base/game.yaml"):
    write("base/game.yaml", BASE)
    return write("more.yaml", f"extends: {base}\n{text}")


def listed(path, *options):
    return run_json("list", path, *options)["cards"]


def test_add_like_change_and_remove_work_on_any_game():
    path = extension(
        "add: [{like: apple, name: Quince}, {deck: fruit, name: Fig}]\n"
        "change: {apple: {text: Sour., cost: ~}}\n"
        "remove: [pear]"
    )
    assert [(card["id"], card["deck"], card["text"], card["fields"].get("cost")) for card in listed(path)] == [
        *[("apple", "fruit", "Sour.", None)] * 2,
        ("quince", "fruit", "Sour.", None),
        ("fig", "fruit", "", None),
        ("knife", "tool", "", None),
    ]
    built = run_json("build", path, "--only", "new", "--strict")
    assert [card["id"] for card in built["cards"]] == ["apple", "apple", "quince", "fig"]


def test_added_cards_may_come_from_a_table():
    write("more.csv", "name,like,copies\nPlum,pear,2\n")
    assert [card["text"] for card in listed(extension("add: more.csv"), "--only", "new")] == ["Soft."] * 2


def test_only_new_is_the_last_extensions_own():
    extension("add: [{like: apple, name: Quince}]")
    path = write("most.yaml", "extends: more.yaml\nadd: [{like: quince, name: Medlar}]")
    assert [card["id"] for card in listed(path, "--only", "new")] == ["medlar"]


def test_like_takes_the_kind_and_leaves_the_emblem_and_the_effect():
    (card,) = listed(extension("add: [{like: morgan_5, name: Fog}]", "camelot"), "--only", "new")
    assert (card["deck"], card["fields"]["kind"]) == ("rumor", "morgan")
    assert not card["fields"].keys() & {"emblem", "effect"}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("add: [{like: aple, name: A}]", "unknown-card"),
        ("change: {aple: {name: A}}", "unknown-card"),
        ("remove: [aple]", "unknown-card"),
        ("add: [{name: A}]", "missing-key"),
        ("add: [{id: pear, like: apple}]", "duplicate-id"),
        ("add: [{like: apple, name: A, size: tarot}]", "secret-size"),
        ("add: [{like: knife, name: Axe}]", "play-count"),
    ],
)
def test_a_fault_points_at_the_extension(text, code):
    (fault,) = diagnose(path := extension(text))
    assert (fault.code, fault.at.file, fault.at.line) == (code, path, 2)


def test_size_and_back_hold_for_the_whole_deck_that_is_added_to_and_no_other():
    Image.new("RGB", (800, 1100), "lime").save("back.png")
    path = extension("size: 60x85mm\nback: back.png\nadd: [{like: apple, name: Quince}]")
    cards = run_json("build", path, "--strict", "--layout", "single")["cards"]
    for card in cards:
        box = card["back"]
        green = tuple(cut_out(pixels("build/more/cards.pdf", box["page"]), box)[40, 40]) == (0, 255, 0)
        assert (box["w"], box["h"], green) == ((60, 85, True) if card["deck"] == "fruit" else (41, 63, False))
    assert Counter(card["deck"] for card in cards) == {"fruit": 4, "tool": 1}


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("remove: [morgan_1, morgan_2, morgan_4]", "There are at least six Morgans"),
        ("change: {traitor: {copies: 3}}", "There are exactly two Traitors"),
        ("add: [{like: traitor, name: Turncoat}]", "There are exactly two Traitors"),
    ],
)
def test_five_morgans_or_a_third_traitor_is_an_error_that_quotes_the_rule(text, rule):
    result = run_json("build", extension(text, "camelot"), "--only", "loyal", status=1)
    (fault,) = result["diagnostics"]
    assert fault["code"] == "play-count" and rule in fault["message"] and fault["file"].endswith("more.yaml")


@pytest.mark.parametrize("text", ["remove: [morgan_1, morgan_4]", "add: [{like: morgan_5, name: Fog, copies: 5}]"])
def test_six_morgans_or_fifteen_are_fine(text):
    assert codes(extension(text, "camelot"), only="loyal", lang="en", edition="colour") == []


@pytest.mark.parametrize(
    ("amendment", "expected"),
    [
        ("{knife: {count: 2}}", []),
        ("{knife: {at_least: 1}}", []),
        ("{knife: off}", []),
        ("{knife: {count: 3}}", ["play-count"]),
        ("{knife: off, few: {rule: Four cards at most., at_most: 4}}", ["play-count"]),
    ],
)
def test_an_extension_may_amend_the_rules(amendment, expected):
    assert codes(extension(f"add: [{{like: knife, name: Axe}}]\nrules: {{play: {amendment}}}")) == expected


def test_the_only_card_with_a_field_may_be_removed():
    write("base/card.yaml", 'layers: [{x: 9mm, y: 9mm, text: "{{ name }} {{ bonus }}"}]')
    write("base/game.yaml", "template: card.yaml\ncards: [{name: A, bonus: 1}, {name: B}]")
    assert codes(write("more.yaml", "extends: base\nremove: [a]")) == []
    assert codes(write("more.yaml", "extends: camelot\nremove: [morgan_4]"), lang="en", edition="lineart") == []


def test_a_text_that_the_template_has_no_place_for_is_pointed_out():
    path = write("more.yaml", "extends: camelot\nchange:\n  picts_5: {text: Draw.}\n  vivien: {text: Draw., effect: ~}")
    found = [each for each in diagnose(path, only="new") if each.code == "unprinted-field"]
    assert [(each.cards, each.at.line) for each in found] == [(("picts_5",), 3)]
