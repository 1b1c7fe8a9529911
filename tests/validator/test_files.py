"""Mistakes in the files themselves: each is told once, at its line, with what to do."""

from pathlib import Path

import pytest
from support import write

CARD = "cards:\n- name: A\n  "
ONE = "cards: [{name: A}]\n"
MISTAKES = [
    (CARD + "text: Draw: two", "yaml-syntax", 3, "write `text: 'Draw: two'`"),
    (CARD + "text: {sword} hits", "yaml-syntax", 3, "write `text: '{sword} hits'`"),
    (CARD + "text: **It's** bold", "yaml-syntax", 3, "write `text: '**It''s** bold'`"),
    (CARD + 'text: "Run" she said', "yaml-syntax", 3, "quotes around the whole"),
    (CARD + "text: >= 3 wins", "yaml-syntax", 3, "starts with `>`"),
    (CARD + 'text: "Run\n- name: B', "yaml-syntax", 3, "never closed"),
    (CARD + 'text: "C:\\dir"', "yaml-syntax", 3, "backslash"),
    (CARD + "text:Run", "yaml-syntax", 3, "write `text: Run`"),
    (CARD + "text:\xa0Run", "yaml-syntax", 3, "write `text: Run`"),
    ("```yaml\n" + ONE, "yaml-syntax", 1, "delete it"),
    (CARD + "text：抽牌", "yaml-syntax", 3, "write `text: 抽牌`"),
    (CARD + "text: Run\n  and hide\n- name: B", "yaml-syntax", 4, "indent it further"),
    (CARD + "text: {en: Run, then hide, zh-TW: 跑}", "yaml-syntax", 3, "`then hide` is cut off"),
    (CARD + "text: {en: Run\n- name: B", "yaml-syntax", 3, "not closed"),
    (CARD + "  text: Run", "yaml-syntax", 3, "does not line up"),
    ("cards:\n- name:A\n  text: Run", "yaml-syntax", 2, "write `- name: A`"),
    ("cards:\n- name: A\n text: Run", "yaml-syntax", 3, "does not line up"),
    *((f"cards:\n- name: A\n{space}text: Run", "yaml-syntax", 3, "plain spaces") for space in "\t\xa0\u3000"),
    ("cards:\n- {name: A, text: Draw, then discard}", "yaml-syntax", 2, "`then discard` is cut off"),
    (ONE + "---\nname: B", "yaml-syntax", 3, "second document"),
    (CARD + "text: !Attack now", "yaml-tag", 3, "quotes"),
    (ONE + "theme:\n  colours:\n    ink: #223344", "yaml-comment", 4, '"#223344"'),
    (CARD + "name: B", "duplicate-key", 3, "line 2"),
    (CARD + "Name: B", "duplicate-key", 3, "twice"),
    ("cards:\n- {id: a, name: A}\n- {id: A, name: B}", "duplicate-id", 3, "on line 2, and here on line 3"),
    ("card:\n- name: A", "unknown-key", 1, "did you mean `cards`?"),
    ("cards:\n-name: A", "unknown-key", 2, "`- name:`"),
    ("decks:\n  a:\n    secert: true\n    cards: [{name: A}]", "unknown-key", 3, "did you mean `secret`?"),
    (CARD + "template: defualt", "file-missing", 3, "did you mean `default`?"),
    (ONE + "theme: nigth", "file-missing", 2, "did you mean `night`?"),
    (CARD + 'art: "art\\apple.png"', "file-missing", 3, "backslash"),
    (CARD + "size: pocker", "wrong-value", 3, "did you mean `poker`?"),
    (CARD + "size: 2.5x3.5", "wrong-value", 3, "give the unit"),
    *((CARD + f"copies: {n}", "wrong-type", 3, "whole number") for n in ("-1", "1.5", "two", "[2]")),
    (CARD + "text: [a, b]", "wrong-type", 3, "should be text"),
    (CARD + "text: {sword}", "wrong-type", 3, "quotes"),
    ("cards:\n  name: A", "wrong-type", 2, "put `- ` before"),
    ("cards:\n- Apple", "wrong-type", 2, "`name: Apple`"),
    (CARD + "copies: 3\n  per_copy: {cost: [1, 2], power: [1, 2]}", "per-copy", 3, "lists 2 for `cost`"),
    (CARD + "copies: x\n  per_copy: {cost: [1, 2]}", "wrong-type", 3, "whole number"),
    (CARD + "text: {english: Run}", "unknown-language", 3, "`en`"),
    ("cards:\n- name: Apple\n- like: aple", "unknown-card", 3, "did you mean `apple`?"),
    (ONE + "fonts: {title: Arial}", "unknown-font", 2, ".ttf"),
    (ONE + "theme: {colours: {ink: blu}}", "unknown-colour", 2, "did you mean `blue`?"),
    (ONE + "format: 2", "format", 2, "newer pnp"),
    ("extends: camlot", "game-missing", 1, "did you mean `camelot`?"),
    ("extends: game.yaml", "extends-loop", 1, "game.yaml → game.yaml"),
    ("", "no-cards", 1, "`cards:`"),
]
DOUBTS = [
    (CARD + "copys: 2", "near-miss", 3, "did you mean `copies`?"),
    (CARD + "quantity: 2", "near-miss", 3, "did you mean `copies`?"),
    (CARD + "count: 2\nrules: {box: {a: {rule: One., count: 1}}}", "near-miss", 3, "did you mean `copies`?"),
    (CARD + "description: Run", "near-miss", 3, "did you mean `text`?"),
    (CARD + "flavuor: Shh", "near-miss", 3, "did you mean `flavo"),
    (CARD + "rarity: rare", "unprinted-field", 3, "`rarity`"),
    (CARD + "text: Take card #1", "yaml-comment", 3, "only `Take card`"),
    (CARD + "text: &more fun", "yaml-comment", 3, "`&more`"),
    ("decks: {spells: {secret: true}}\n" + CARD + "deck: spels", "near-miss", 4, "did you mean `spells`?"),
    ("decks:\n  a:\n    cards: [{name: A, deck: b}]", "unknown-deck", 3, "not put in `b`"),
]


@pytest.mark.parametrize(("text", "code", "line", "advice"), MISTAKES)
def test_an_error(said, text, code, line, advice):
    [error] = [each for each in said(text) if each.severity == "error"]
    assert (error.code, error.at.file.name, error.at.line) == (code, "game.yaml", line)
    assert advice in f"{error.message} {error.hint}"


@pytest.mark.parametrize(("text", "code", "line", "advice"), DOUBTS)
def test_a_warning(said, text, code, line, advice):
    got = said(text)
    assert (got.lines, got.severities) == ([(code, line)], ["warning"])
    assert advice in got.words


@pytest.mark.parametrize(
    ("element", "code", "advice"),
    [
        ('{txet: "{{ name }}"}', "unknown-key", "did you mean `text`?"),
        ('{text: "{{ nmae }}"}', "unknown-field", "did you mean `name`?"),
        ('{text: "{{ name | uper }}"}', "expression", "did you mean `upper`?"),
        ('{text: "{{ name }"}', "expression", "needs its `}}`"),
        ('{text: "{{ name / 2 }}"}', "expression", "meets text, a number"),
        ("text: {{ name }}", "yaml-syntax", 'as in `text: "{{ name }}"`'),
        ('{text: "{{ 1 + 1e999 }}"}', "expression", "too large"),
        ("{icon: cion}", "unknown-icon", "did you mean `coin`?"),
        ("{fill: papr}", "unknown-colour", "did you mean `paper`?"),
        ("{text: Hi, font: titel}", "unknown-font", "did you mean `title`?"),
        ("{picture: cion.svg}", "file-missing", "did you mean `coin.svg`?"),
        ("{width: wide}", "wrong-value", "3mm"),
    ],
)
def test_a_mistake_in_a_template_is_told_once_for_all_its_cards(said, element, code, advice):
    write("coin.svg", '<svg viewBox="0 0 9 9"/>')
    write("face.yaml", f"layers:\n- x: 5\n  y: 5\n  right: 5\n  bottom: 5\n  layers:\n  - {element}")
    got = said("template: face.yaml\nicons: {coin: coin.svg}\ncards: [{name: A}, {name: B, copies: 3}]")
    assert got.places == [(code, "face.yaml:7")]
    assert advice in got.words


@pytest.mark.parametrize("key", ["extends", "template", "theme"])
def test_a_loop_in_extends(said, key):
    write("a.yaml", "extends: b.yaml")
    write("b.yaml", "extends: a.yaml")
    got = said(f"{ONE}{key}: a.yaml")
    assert got.places == [("extends-loop", "b.yaml:1")]
    assert "a.yaml → b.yaml → a.yaml" in got.words


def test_a_file_in_another_encoding(said):
    Path("game.yaml").write_bytes("cards:\n- name: Épée\n".encode("cp1252"))
    assert said(Path("game.yaml")).lines == [("encoding", 2)]


def test_all_faults_come_in_one_run(said):
    got = said(
        """
        theme: nigth
        decks:
          lost: {cards: nowhere.csv}
          kept:
            secret: true
            cards:
              - name: A
                text: Draw: two
              - name: B
                text: **Bold** words
              - {name: C, copies: -1}
              - {name: D, art: nowhere.png}
              - {name: E, size: tarot}
              - {name: ก}
          counted:
            cards: [{name: F, copies: 2}]
        rules:
          box:
            lost: {rule: Nine., cards: {deck: lost}, count: 9}
            misspelt: {rule: One., crads: {deck: kept}, count: 1}
            counted: {rule: Three., cards: {deck: counted}, count: 3}
        """,
        art="nowhere",
    )
    assert got.lines == [
        ("file-missing", None),
        ("file-missing", 1),
        ("file-missing", 3),
        ("yaml-syntax", 8),
        ("yaml-syntax", 10),
        ("wrong-type", 11),
        ("file-missing", 12),
        ("secret-size", 13),
        ("missing-glyph", 14),
        ("box-count", 16),
        ("unknown-key", 20),
    ]


def test_an_option_is_not_blamed_for_a_card_that_could_not_be_read(said):
    assert said("cards: [{name: A}, {name: B, like: c}]", only="b").codes == ["unknown-card"]
    assert said(ONE + "rules: {players: 2 to 4}", players=3).codes == ["wrong-value"]
