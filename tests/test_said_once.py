"""Components, named values, lookups, numbering, and cards with two faces or turned."""

import datetime

import pytest
from layout_support import game_with, texts_of
from support import chars_by_page, cut_out, diagnose, pixels, squeezed, text_in, write

import pnp

STAT = """
components:
  stat:
    with: {label: HP, value: 0}
    row: [{text: "{{ label }}:"}, {id: value, text: "{{ value }}"}]
"""


def test_a_component_takes_parameters_and_keys():
    layers = """
layers:
  - padding: 5
    column:
      - {use: stat}
      - {use: stat, with: {label: "{{ name }}", value: "{{ value + 1 }}"}}
      - {use: stat, if: "false"}
      - {use: stat, repeat: 2, with: {value: "{{ index }}"}}
"""
    assert texts_of(game_with(STAT + layers, {"name": "Elf", "value": 4})) == ["HP:0 Elf:5 HP:1 HP:2"]


def test_a_template_that_extends_another_replaces_its_values_and_changes_its_components():
    write(
        "base.yaml",
        STAT
        + "values: {full: 3, half: '{{ full / 2 }}'}\nlayers: [{use: stat, padding: 5, with: {value: '{{ half }}'}}]",
    )
    assert texts_of(game_with("extends: base.yaml\nvalues: {full: 8}\nchange: {value: {text: '<{{ value }}'}}")) == [
        "HP:<4"
    ]


@pytest.mark.parametrize(
    ("template", "code", "said"),
    [
        (STAT + "layers: [{use: stats}]", "unknown-key", "`stat`"),
        (STAT + "layers: [{use: stat, padding: 5, with: {lable: A}}]", "unknown-key", "`label`"),
        ("components: {a: {column: [{use: b}]}, b: {use: a}}\nlayers: [{use: a}]", "extends-loop", "itself"),
        ("include: face.yaml", "extends-loop", "loop"),
        ("layers: [{fill: {gradient: [red]}}]", "wrong-value", "2 to"),
        ("layers: [{fill: {gradient: [red, blue], angel: 3}}]", "unknown-key", "`angle`"),
        ("layers: [{shadow: {colour: blakc}}]", "unknown-colour", "`black`"),
    ],
)
def test_a_fault_is_one_error(template, code, said):
    (found,) = diagnose(game_with(template))
    assert (found.code, found.at.file.name, said in f"{found.message} {found.hint}") == (code, "face.yaml", True)


def test_components_that_multiply_are_refused():
    components = "".join(f"  c{n}: {{row: [{{use: c{n + 1}}}, {{use: c{n + 1}}}]}}\n" for n in range(30))
    assert [
        each.code for each in diagnose(game_with(f"components:\n{components}  c30: {{}}\nlayers: [{{use: c0}}]"))
    ] == ["limit"]


def test_a_lookup_gives_text_and_whole_gradients():
    lookups = {"sides": {"Reef": {"motto": "Hold fast", "sky": {"gradient": ["#ff8080", "#ff8080"]}}}}
    template = [{"padding": 5, "fill": "{{ sides[side].sky }}", "text": "{{ sides[side].motto | default('Free') }}"}]
    assert texts_of(game_with(template, {"side": "Reef"}, {"name": "Stray"}, lookups=lookups)) == ["Hold fast", "Free"]
    assert tuple(pixels("out/cards.pdf", 1)[200, 100]) == (255, 128, 128)
    (found,) = diagnose(game_with(template, {"side": "Reef"}, {"id": "odd", "side": "Ref"}, lookups=lookups))
    assert (found.code, found.cards, found.hint) == ("unknown-field", ("odd",), "did you mean `Reef`?")


def test_a_card_keeps_its_number_whatever_is_picked():
    cards = [{"id": "a", "copies": 3}, {"id": "gone", "copies": 0}, {"id": "b"}, {"id": "c", "deck": "other"}]
    game = game_with([{"padding": 5, "text": "{{ number | pad(2) }}/{{ total }}"}], *cards)
    manifest = pnp.build(game, pnp.Choice(only="b,c"), out="out").manifest
    assert [text_in(chars_by_page("out/cards.pdf"), card["front"]) for card in manifest["cards"]] == ["02/2", "01/1"]


def test_the_build_date_can_be_pinned(monkeypatch):
    template = [{"padding": 5, "text": "{{ build_date }}"}]
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    assert abs(datetime.date.fromisoformat(texts_of(game_with(template))[0]) - datetime.date.today()).days <= 1
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    assert texts_of(game_with(template)) == ["1970-01-02"]
    assert texts_of(game_with(template, date="2020-02-29")) == ["2020-02-29"]


def test_a_double_faced_card_uses_one_template():
    template = [{"padding": 5, "text": "{{ face }} {{ name }} {{ power }} {{ side }}"}]
    cards = (
        {"name": "Man", "power": 1, "side": "Red", "back_name": "Wolf", "back_power": 5},
        {"name": "Day", "power": 2, "back_name": "Night"},
    )
    assert texts_of(game_with(template, *cards, back="same")) == [
        "front Man 1 Red",
        "back Wolf 5 Red",
        "front Day 2",
        "back Night",
    ]


def test_a_template_that_is_called_same_is_still_that_template():
    write("same.yaml", "layers: [{padding: 5, text: Mine}]")
    assert texts_of(game_with([{"padding": 5, "text": "{{ name }}"}], back="same")) == ["Elf", "Mine"]


def test_a_landscape_card_has_its_decks_sheet_and_back_even_in_secret():
    cards = "[{name: Elf}, {name: Orc}, {name: Bridge, size: 88x63mm}]"
    manifest = pnp.build(
        write("game.yaml", f"decks: {{roles: {{secret: true, cards: {cards}}}}}"), out="out", strict=True
    ).manifest
    assert manifest["sheets"] == 1
    backs = [cut_out(pixels("out/cards.pdf", 2), card["back"]).astype(int) for card in manifest["cards"]]
    assert backs[2].shape == backs[0].shape and abs(backs[2] - backs[0]).mean() < 6
    assert squeezed(text_in(chars_by_page("out/cards.pdf"), manifest["cards"][2]["front"])).lower() == "bridge"


def test_a_condition_guards_named_values_unless_it_uses_them():
    guarded = {
        "repeat": "['R', '1']",
        "if": "item in letters",
        "with": {"paid": "{{ letters[item] }}"},
        "text": "{{ paid }}",
    }
    using = {"with": {"twice": "{{ 2 * 2 }}"}, "if": "twice > 3", "text": "{{ twice }}"}
    keys = {"lookups": {"letters": {"R": "red"}}}
    assert texts_of(game_with([{"padding": 5, "column": [guarded, using]}], **keys)) == ["red 4"]
    (found,) = diagnose(game_with([{"padding": 5, "column": [guarded | {"if": None}]}], **keys))
    assert found.message == "`letters` has no entry `1`"


def test_an_element_that_uses_a_component_may_name_values_of_its_own():
    template = "components: {box: {padding: 5}}\nlayers: [{use: box, with: {paid: 3}, layers: [{text: '{{ paid }}'}]}]"
    assert texts_of(game_with(template)) == ["3"]
