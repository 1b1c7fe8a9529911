"""Valid files, mangled at random, give a diagnostic or a build; and what `validate` passes, `build` builds.

PNP_MANGLES=2000 runs it wider."""

import io
import os
import random
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from PIL import Image
from support import run

from pnp.core import bundled

ROUNDS = int(os.environ.get("PNP_MANGLES", "15"))
FILES = {
    "game.yaml": """\
name: {en: Picnic, zh-TW: 野餐}
languages: [en, zh-TW]
size: 63x88mm
theme: theme.yaml
rules: rules.yaml
icons: {coin: art.svg}
editions: {day: {name: Day}}
words: {hello: {en: Hello, zh-TW: 你好}}
decks:
  food:
    secret: true
    template: face.yaml
    back: photo.png
    fields: {cost: 1}
    cards:
      - {id: apple, name: Apple, text: "Gain {coin} **now**.", copies: 3, kind: fruit, art: art.svg}
      - id: pear
        like: apple
        name: {en: Pear, zh-TW: 梨}
        copies: 2
        per_copy: {cost: [1, 2]}
  ants: {cards: cards.csv, columns: {text: Does}}
  bees: {cards: cards.xlsx, size: mini}
tokens:
  crumb:
    size: 40x40mm
    cards:
      - combine: [[{id: big, name: Big}], [{id: a, cost: 1}, {id: b, cost: 2}]]
""",
    "more.yaml": """\
extends: game.yaml
add:
  - {id: plum, like: apple, name: Plum, cost: 3}
change:
  apple: {name: Red Apple, copies: 4}
remove: [big_a]
rules:
  play:
    fruit: {at_least: 3}
""",
    "rules.yaml": """\
players: 2-3
box:
  food:
    rule: Five foods.
    cards: {deck: food}
    by: [id, cost]
    counts: {apple: {1: 3}, pear: {1: 1, 2: 1}}
play:
  fruit: {rule: Enough fruit., cards: {kind: fruit}, where: cost < 9, at_least: players}
  each: {rule: All are there., each: {deck: ants}, where: id == each.id, at_most: 2}
setups:
  lunch: {players: 2-3, options: {extra: [0, 1]}}
piles:
  hands:
    rule: One each.
    if: players > 1
    count: players + extra
    take:
      - {cards: {deck: food}, count: players + extra}
""",
    "theme.yaml": """\
extends: night
colours: {leaf: "#336633", accent: leaf}
fonts: {title: cinzel, body: {regular: font.ttf}}
picture_style: ".a { stroke: red }"
""",
    "face.yaml": """\
extends: ground
designed_for: 63x88mm
safe: 3mm
background: leaf
fields: {mood: ~}
layers:
  - x: 5mm
    right: 5mm
    y: 5mm
    bottom: 5%
    gap: 1mm
    padding: 1mm 2mm
    fill: paper
    radius: 2mm
    column:
      - {text: "{{ name | upper }}", font: title, size: 12pt, min_size: 8, line_height: 1.1, align: centre}
      - {picture: "{{ art }}", height: 1fr, fit: cover, focus: 30% 60%, shape: ellipse, stroke: ink, stroke_width: 1}
      - height: 5mm
        row:
          - {repeat: cost, icon: coin, aspect: 1, rotate: 10}
          - {shape: M0 0 L100 0 C 90 50 60 90 50 100 Z, width: 4mm, fill: ink}
      - {if: not mood, text: "{{ words.hello }} {{ cost * 2 }} {{ text }}", italic: true, width: auto}
""",
    "art.svg": """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="30mm" height="30mm">
<defs><linearGradient id="g"><stop offset="0" stop-color="#fa0"/><stop offset="1"/></linearGradient>
<clipPath id="c"><circle cx="50" cy="50" r="45"/></clipPath>
<path id="p" d="M10 10 L90 10 A 20 20 0 0 1 50 90 Z"/></defs>
<g clip-path="url(#c)" transform="rotate(5) scale(1)" opacity="0.9">
<use href="#p" fill="url(#g)" class="a" stroke-dasharray="2 3"/>
<use href="parts.svg#dot" x="5"/>
<image href="photo.png" width="20" height="20"/>
</g>
</svg>
""",
    "cards.csv": 'Card Name,Does,Qty,cost,name.zh-TW\nAnt,"Bites, hard",2,0,螞蟻\nQueen,"Rules\nall",1,3,蟻后\n',
    "parts.svg": '<svg xmlns="http://www.w3.org/2000/svg"><circle id="dot" r="5"/></svg>',
}
_SIGNS = r"""
~ 0 -1 1.5 0.001 99999 1e999 nan 0mm 5000mm -5000mm 0% 9999% 0fr 1fr auto true none off .. / é 蘋果 😀
[] {} [[]] [a] [~] "" *a &a ! ? : , " ' < > & # #p url(#p) url( ² ٣ M0 1/0 \ id deck like copies size
"""
ODD = [
    *_SIGNS.split(),
    *("{a: b}", "[{}]", "{en: ~}", "{en: [a]}", "\t", "\0", "\n", '"\\0"', '" "', '"\\ud800"', '"\\u200b"', "a" * 300),
    *(
        f'"{{{{ {each} }}}}"'
        for each in ("name", "card", "1/0", "[]", "none", "-cost", "1e308 * 10", "icons[5]", "x.y")
    ),
    *("game.yaml", "face.yaml", "art.svg", "photo.png", "cards.csv", "font.ttf", "apple", "food", "8x8mm"),
]
_WORD = re.compile(r"[\w.#%-]+")
_VALUE = re.compile(r'(?<=: )("[^"]*"|\[[^][]*]|\{[^{}]*}|[^,{}[\]\n]+)|(?<==")[^"]*|(?<=>)[^<\n]+')


def mangled_text(text, chance):
    lines = text.splitlines(keepends=True) or [""]
    place = chance.randrange(len(lines))
    way = chance.randrange(12)
    if way < 9 and (spots := list((_VALUE if way < 6 else _WORD).finditer(text) or ())):
        spot = chance.choice(spots)
        new = chance.choice(ODD) if chance.random() < 0.8 else chance.choice(spots)[0]
        return text[: spot.start()] + new + text[spot.end() :]
    if way % 3 == 0:
        lines[place : place + 1] = chance.choice([[], [lines[place]] * 2, [lines[place][2:]], ["  " + lines[place]]])
    elif way % 3 == 1:
        lines.insert(chance.randrange(len(lines)), lines.pop(place))
    else:
        cut = chance.randrange(len(lines[place]) + 1)
        lines[place] = lines[place][:cut] + chance.choice(["", *ODD]) + lines[place][cut + chance.randrange(3) :]
    return "".join(lines)


def mangled_bytes(data, chance):
    data = bytearray(data[: chance.randrange(len(data))] if chance.random() < 0.2 else data)
    for _ in range(chance.choice([1, 3, 20]) if data else 0):
        data[chance.randrange(min(len(data), chance.choice([60, 600, len(data)])))] = chance.randrange(256)
    return bytes(data)


def mangled_workbook(data, chance):
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed := io.BytesIO(), "w") as new:
        part = chance.choice(
            ["xl/worksheets/sheet1.xml", "xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/workbook.xml"]
        )
        for name in old.namelist():
            new.writestr(name, mangled_text(old.read(name).decode(), chance) if name == part else old.read(name))
    return packed.getvalue()


def mangled(name, data, chance):
    if name.endswith(".xlsx"):
        return mangled_workbook(data, chance)
    if name not in FILES or chance.random() < 0.04:
        return mangled_bytes(data, chance)
    text = data.decode()
    for _ in range(chance.choice([1, 1, 2, 3])):
        text = mangled_text(text, chance)
    return text.encode()


@pytest.fixture
def originals():
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    Image.new("RGB", (63, 88), "teal").save("photo.png")
    Path("font.ttf").write_bytes((bundled.FONTS / "Cinzel-Bold.ttf").read_bytes())
    book = openpyxl.Workbook()
    book.active.append(["name", "cost", "copies"])
    book.active.append(["Bee", 1.5, 2])
    book.active["B2"].number_format = "+0.0;-0.0"
    book.save("cards.xlsx")
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def check(game, options):
    validated = run("validate", game, *options)
    assert validated.exit_code in (0, 1)
    if validated.exit_code:
        assert "error[" in validated.stderr
    else:
        built = run("build", game, *options)
        assert built.exit_code == 0, built.stderr
        assert Path("out", "cards.pdf").read_bytes().startswith(b"%PDF")
    return validated


@pytest.mark.parametrize("game", ["game.yaml", "more.yaml"])
def test_the_originals_are_valid(originals, game):
    validated = check(game, ["--out", "out"])
    assert validated.exit_code == 0, validated.stderr


@pytest.mark.parametrize("name", [*list(FILES)[:-1], "cards.xlsx", "photo.png", "font.ttf"])
def test_a_mangled_file_gets_a_diagnostic_or_a_build(originals, name):
    for seed in range(ROUNDS):
        chance = random.Random(f"{name} {seed}")
        Path(name).write_bytes(data := mangled(name, originals[name], chance))
        options = chance.choice([[], [], ["--draft"], ["--draft", "--players", "3"], ["--layout", "single"]])
        try:
            check("more.yaml" if name == "more.yaml" else "game.yaml", ["--out", "out", "--lang", "en", *options])
        except BaseException as error:
            error.add_note(f"seed {seed}, {options}:\n{data[:3000].decode(errors='replace')}")
            raise
