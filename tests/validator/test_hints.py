"""A hint that is typed as given leads to the right deck.

Each case has one mistake, between « and », in a file or on the command line. The test takes what to type from the
hint's own text, puts it in that place, and reads the PDF. The table reader's hints have their own tests.
"""

import json
import re
import shlex
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

import pytest
from support import chars_by_page, run, squeezed, text_in, write

from pnp.core import bundled

MISTAKE = re.compile("«(.*?)»", re.S)
QUOTED = "`([^`]+)`"
OPTION = r"(--[a-z-]+(?: (?!and|or)[\w.]+)?)"
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="5"/></svg>'
APPLE = "cards: [{name: Apple}]\n"
FRUIT = "cards: [{name: Apple, type: Food}, {name: Axe, type: Tool}]\n"
BOX = "x: 5, y: 5, width: 53, height: 30"
NAME = f"{{text: '{{{{ name }}}}', {BOX}}}"
LONG = "Choose one: " + "draw a card and then pass it to the left, " * 3 + "or skip."
TWO_PILES = "players: 2, piles: {hand: {rule: All of them., take: [{cards: {type: Food}}]}}"
ONE_EACH = "rules: {players: 2, play: {each: {rule: One of each., by: [type], counts: {Food: 1, Tool: 1}}}}\n"


class Case(NamedTuple):
    game: str
    printed: list[str]  # on each card, in order
    files: Mapping[str, str] = MappingProxyType({})
    command: str = "game.yaml"
    typed: str = QUOTED  # finds what to type in the hint
    nth: int = 0  # of the things that it finds
    fill: str = ""  # what the user puts for a `…`


def layers(text, printed, cards=APPLE, **more):
    return Case(f"template: own.yaml\n{cards}", printed, {"own.yaml": text}, **more)


def book(text, game=FRUIT, **more):
    return Case(f"rulebook: rules.md\n{game}", ["Apple", "Axe"], {"rules.md": f"## Playing\n\n{text}\n"}, **more)


def option(command, game=APPLE, printed=("Apple",), **more):
    return Case(game, list(printed), command=f"game.yaml {command}", **more)


def extension(text, printed, base=FRUIT, **more):
    return Case(f"extends: base.yaml\n{text}", printed, {"base.yaml": base}, **more)


CASES = {
    # YAML
    "no space after a colon": Case("cards:\n- name: Apple\n  «text:Draw.»", ["Draw."]),
    "a Chinese colon": Case("cards:\n«- name：蘋果»\n  text: 抽牌。", ["蘋果"]),
    "a colon in a text": Case("cards:\n- name: A\n  «text: Choose one: it's yours.»", ["one:"]),
    "a colon in a long text": Case(f"cards:\n- name: A\n  «text: {LONG}»", [LONG]),
    "a colon and a comment": Case("cards:\n- name: A\n  «text: Pay: 2  # too cheap?»\n  type: End", ["Pay: 2$"]),
    "a text that starts with stars": Case("cards:\n- name: A\n  «text: **Flying** and fast.»", ["Flying and fast."]),
    "a text that starts with a bracket": Case("cards:\n- name: A\n  «text: [Spell] Draw.»", ["[Spell] Draw."]),
    "a colour taken for a comment": layers(
        f"layers:\n- {NAME}\n- height: 2\n  fill: «#803000  # brown»", ["Apple"], typed='(".*")'
    ),
    "an unquoted expression": layers("layers:\n- «text: {{ name }}»\n  padding: 9", ["Apple"]),
    "no space after a dash": Case("cards:\n- name: Apple\n«-name:» Bread", ["Apple", "Bread"]),
    # Keys, values and files
    "a game key": Case("«carsd»: [{name: Apple}]", ["Apple"]),
    "a card key": Case("cards: [{name: Apple, «copeis»: 2}]", ["Apple", "Apple"]),
    "an element key": layers(f"layers: [{{«txet»: '{{{{ name }}}}', {BOX}}}]", ["Apple"]),
    "a missing key": Case(FRUIT + "rules: {players: 2, box: {a: {count: 2, «»}}}", ["Apple", "Axe"], fill="Two."),
    "a table's name": Case("cards: «lists/crads.csv»", ["Apple"], {"lists/cards.csv": "name\nApple"}),
    "a picture's name": Case("cards: [{name: Apple, art: «art/aple.svg»}]", ["Apple"], {"art/apple.svg": DRAWING}),
    "a built-in template": Case("template: «defualt»\n" + APPLE, ["Apple"]),
    "one's own template": Case("template: «plian»\n" + APPLE, ["Apple"], {"plain.yaml": f"layers: [{NAME}]"}),
    "a theme": Case(f"theme: «{min(bundled.THEMES.glob('*.yaml')).stem}x»\n" + APPLE, ["Apple"]),
    "a base game": Case("extends: «sub/bsae.yaml»", ["Apple"], {"sub/base.yaml": APPLE}),
    "a card to be like": Case("cards: [{name: Apple, text: Draw.}, {name: B, like: «aple»}]", ["Draw.", "Draw."]),
    "a card to remove": extension("remove: «aple»", ["Axe"]),
    "a deck to add to": extension(
        "add: [{name: Jam, deck: «fruti»}]", ["Apple", "Jam"], f"decks: {{fruit: {{{APPLE}}}}}"
    ),
    "a translation": Case("languages: [en, fr]\ncards: [{name: {fr: Pomme, «»}}]", ["Apple"], fill="Apple"),
    # Templates and text
    "one equals sign": layers(f"layers: [{{if: \"name «=» 'Apple'\", text: '{{{{ name }}}}', {BOX}}}]", ["Apple"]),
    "a compared value": layers(
        f"layers: [{{text: \"{{{{ 'Eat' if type == '«Foood»' else 'Use' }}}} {{{{ name }}}}\", {BOX}}}]",
        ["Eat Apple", "Use Axe"],
        FRUIT,
    ),
    "a zero under not": layers(
        f"layers: [{NAME}, {{if: «not cost», text: Free, x: 5, y: 50, width: 40, height: 9}}]",
        ["A Free", "B$"],
        "cards: [{name: A, cost: 0}, {name: B, cost: 2}]",
        nth=1,
    ),
    "a false answer": layers(
        f"layers: [{{if: «answer», text: '{{{{ name }}}} {{{{ answer }}}}', {BOX}}}]",
        ["A true", "B false"],
        "cards: [{name: A, answer: true}, {name: B, answer: false}]",
    ),
    "a colour": layers(f"layers: [{{text: '{{{{ name }}}}', colour: «maroom», {BOX}}}]", ["Apple"]),
    "a font": layers(f"layers: [{{text: '{{{{ name }}}}', font: «titel», {BOX}}}]", ["Apple"]),
    "an icon": Case(
        "icons: icons\ncards: [{name: A, text: 'Pay {«coni»} now'}]", ["Pay now"], {"icons/coin.svg": DRAWING}
    ),
    "a comma in a length": layers(
        f"layers: [{{padding: '«1,5»', column: [{{text: '{{{{ name }}}}'}}], {BOX}}}]", ["Apple"], nth=1
    ),
    "an overlap that is meant": layers(f"layers: [{NAME}, {{text: Stamp, {BOX}, «»}}]", ["Apple Stamp"]),
    "faint text that is meant": layers(f"layers: [{{text: '{{{{ name }}}}', colour: white, {BOX}, «»}}]", ["Apple"]),
    # Rules
    "a field in a rule": Case(
        FRUIT + "rules: {box: {a: {rule: One., cards: {«tpye»: Food}, count: 1}}}", ["Apple", "Axe"]
    ),
    "a value in a rule": Case(
        FRUIT + "rules: {box: {a: {rule: Few., cards: {type: «Fod»}, at_most: 1}}}", ["Apple", "Axe"]
    ),
    "a card of the wrong sort": Case(
        "template: own.yaml\ncards: [{name: Apple, type: Food}, {name: Axe, «type: Food»}]\n" + ONE_EACH,
        ["Apple Food", "Axe Tool"],
        {"own.yaml": f"layers: [{{text: '{{{{ name }}}} {{{{ type }}}}', {BOX}}}]"},
        nth=1,
    ),
    "a rule to play without": extension("add: [{like: axe, name: Saw}]\n«»", ["Apple", "Axe", "Saw"], FRUIT + ONE_EACH),
    "a rule to amend": extension("rules: {play: {«eahc»: off}}", ["Apple", "Axe"], FRUIT + ONE_EACH),
    "no player count": Case(FRUIT + f"rules: {{{TWO_PILES.replace('players: 2', 'box: {}')}, «»}}", ["Apple", "Axe"]),
    # Rulebooks
    "a card in a rulebook": book("Play [[«aple»]]."),
    "a directive": book("```«crads»\ncards: {type: Food}\n```"),
    "a value in a directive": book("```cards\ncards: {type: «Fod»}\n```"),
    "a link": book("See [this](«#playng»)."),
    "a bar in a cell": book("| a |\n| - |\n| b «|» c |"),
    "a rulebook in another language": Case(
        "languages: [en, fr]\nrulebook: {fr: rules.md}\n" + APPLE,
        ["Apple"],
        {"rules.md": "## Jouer\n\nPiochez."},
        "game.yaml «»",
        OPTION,
    ),
    # The command line
    "a game's name": Case(APPLE, ["Apple"], command="«gmae.yaml»"),
    "a game in a folder": Case(FRUIT, ["Jam"], {"sub/more.yaml": "cards: [{name: Jam}]"}, "«sub/mroe.yaml»"),
    "only an id": option("--only «aple»", FRUIT),
    "only a value": option("--only type=«Fod»", FRUIT),
    "only a field": option("--only «tpye»=Food", FRUIT),
    "an optional deck": option(
        "--with «aod»", f"decks: {{a: {{{APPLE}}}, aid: {{optional: true, cards: [{{name: Aid}}]}}}}", ["Apple", "Aid"]
    ),
    "an edition": option("--edition «golt»", "editions: {plain: {}, gold: {}}\n" + APPLE),
    "a language": option("--lang «zh-CN»", "languages: [en, zh-TW]\ncards: [{name: {en: A, zh-TW: 蘋果}}]", ["蘋果"]),
    "larger paper": option("--paper 4x6in «»", "size: 120x170mm\n" + APPLE, typed=OPTION),
    "no bleed, to fit": option("--paper 100x130mm «»", "size: 88x118mm\n" + APPLE, typed=OPTION, nth=1),
    "one card to a page": option("«»", "size: 400x400mm\n" + APPLE, typed=OPTION, nth=-1),
    "paper for a box": option("--box --paper 80x105mm «»", typed=OPTION),
    "an offset with one side": option("--back-offset 1,1 --layout fronts «»", typed=OPTION),
}


def build(case, mend, *more):
    """`mend` gives the text for the marked place."""
    for name, text in {"game.yaml": case.game, **case.files}.items():
        write(name, MISTAKE.sub(mend, text))
    result = run("build", *shlex.split(MISTAKE.sub(mend, case.command)), "--strict", "--json", "--out", "out", *more)
    return json.loads(result.stdout), result.stderr


@pytest.mark.parametrize("name", CASES)
def test_a_hint_typed_as_given_leads_to_the_right_deck(name, monkeypatch):
    case = CASES[name]
    refused, said = build(case, lambda mistake: mistake[1])
    assert len(refused.get("diagnostics", ())) == 1, said
    typed = re.findall(case.typed, refused["diagnostics"][0]["hint"])[case.nth]

    with monkeypatch.context() as chinese:
        chinese.setattr("pnp.cli.console.spoken", lambda: "zh-TW")
        assert typed in build(case, lambda mistake: mistake[1])[0]["diagnostics"][0]["hint"]

    manifest, said = build(case, lambda mistake: typed.replace("…", case.fill or "…"))
    assert "cards" in manifest, (typed, said)
    pages = chars_by_page("out/cards.pdf")
    fronts = [text_in(pages, card["front"]) for card in manifest["cards"]]
    assert len(fronts) == len(case.printed), fronts
    for front, wanted in zip(fronts, case.printed, strict=True):  # a `$` stands for the end of the card's text
        assert squeezed(wanted) in front + "$", (typed, fronts)


@pytest.mark.parametrize(
    ("command", "made"),
    [
        ("new «dekc» a.yaml", "a.yaml"),
        ("new morgan «sub/a.csv»", "sub/a.yaml"),
        ("new game a --from «sherwod»", "a/roles.yaml"),
        ("schema «tempalte»", "schemas/template.schema.json"),
        ("calibrate «--otu» a.pdf", "a.pdf"),
    ],
)
def test_a_corrected_command_makes_the_file_that_was_meant(command, made):
    refused = run(*MISTAKE.sub(r"\1", command).split())
    typed = re.findall(QUOTED, refused.stderr)[-1]
    assert refused.exit_code and run(*MISTAKE.sub(typed, command).split()).exit_code == 0
    assert Path(made).is_file()


def test_the_rest_of_a_game_can_be_exported_as_the_hint_says():
    write("game.yaml", "decks: {a: {cards: [{name: Apple}]}, b: {size: 31x47mm, cards: [{name: Bit}]}}")
    [error] = json.loads(run("export", "game.yaml", "--to", "tgc", "--json").stdout)["diagnostics"]
    typed = shlex.split(re.findall(QUOTED, error["hint"])[0])
    assert run("export", "game.yaml", "--to", "tgc", "--out", "out", *typed).exit_code == 0
    names = " ".join(path.name for path in Path("out").iterdir())
    assert "apple" in names and "bit" not in names
