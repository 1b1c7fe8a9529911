"""Made-up tables and templates: each value is printed, used in a condition, a note, or named in a diagnostic."""

import csv
import itertools
import random
import re

import pytest
from layout_support import SINGLE, game_with
from PIL import Image
from support import MM, chars_by_page, diagnose, pixels, squeezed, write

import pnp

HEADERS = ["speed", "Build Time", "terrain", "motto", "text", "_note", "reward", "weakness", "art"]
PER_MM = 8


def made_up_table(chance):
    """Each cell is like no other, and each picture has a colour of its own."""
    headers, serial, rows = ["name", *chance.sample(HEADERS, chance.randint(2, 6))], itertools.count(100), []
    colours = {}
    for _ in range(chance.randint(2, 4)):
        row = {}
        for header in headers:
            number = next(serial)
            if header == "art":
                colours[name := f"p{number}.png"] = (250, number * 37 % 200, number * 91 % 200)
                Image.new("RGB", (900, 900), colours[name]).save(name)
                value = name
            else:
                value = chance.choice(
                    [f"{number}", f"Kw{number}", f"Kw{number} and Zq{number}", f"2*{number}*3", f"+{number}%"]
                )
            row[header] = f"Kw{number}" if header == "name" else value if chance.random() < 0.85 or not rows else ""
        rows.append(row)
    with open("cards.csv", "w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, headers, delimiter=chance.choice(",;\t"))
        writer.writeheader()
        writer.writerows(rows)
    return headers, rows, colours


def made_up_template(chance, headers):
    """With the headers that it uses only to decide. Some of its texts are lost, covered or left out."""
    column, layers, deciding = [{"id": "name", "text": "{{ name }}"}], [], set()
    for header in headers[1:]:
        key, fate = header.lower().replace(" ", "_"), chance.random()
        if fate < 0.15 or header == "_note":
            continue
        if fate < 0.25:
            deciding.add(header)
            column.append({"if": key, "height": 2, "fill": "gold"})
        elif header == "art":
            column.append({"id": key, "picture": "{{ art }}", "height": 20})
        else:
            column.append({"id": key, "text": f"{{{{ {key} }}}}"} | ({"colour": "white"} if fate > 0.92 else {}))
    if chance.random() < 0.25:
        layers.append({"x": 0, "y": chance.uniform(5, 20), "height": 5, "fill": "#ffe9b0"})
    return [{"padding": 5, "gap": 1, "column": column}, *layers], deciding


def is_printed(value, chars, page):
    """As text, and with ink at each of its letters and digits."""
    chars = [char for char in chars if char["text"].strip()]
    start = "".join(char["text"] for char in chars).find(squeezed(value))
    own = [char for char in chars[start : start + len(squeezed(value))] if char["text"].isalnum()]
    cells = [[round(char[side] / MM * PER_MM) for side in ("top", "bottom", "x0", "x1")] for char in own]
    cells = [page[top:bottom, left:right].mean(axis=2) for top, bottom, left, right in cells]
    return start >= 0 and all((abs(cell - cell.mean()) > 50).sum() >= 6 for cell in cells)


@pytest.mark.parametrize("seed", range(24))
def test_every_value_is_accounted_for(seed):
    chance = random.Random(seed)
    headers, rows, colours = made_up_table(chance)
    template, deciding = made_up_template(chance, headers)
    game = game_with(template, cards="cards.csv")
    if seed % 4 == 0:
        game, deciding = write("game.yaml", "back: none\ncards: cards.csv") if seed % 8 else "cards.csv", set()
    built = pnp.build(game, printing=SINGLE, out="out")
    pages, lost = chars_by_page("out/cards.pdf"), []
    assert [card["name"] for card in built.manifest["cards"]] == [row["name"] for row in rows]
    for row, card in zip(rows, built.manifest["cards"], strict=True):
        number = card["front"]["page"]
        page = pixels("out/cards.pdf", number, PER_MM).astype(int)
        said = [each.message for each in built.diagnostics if not each.cards or card["id"] in each.cards]
        named = {name.lower().replace(" ", "_") for name in re.findall("`(.*?)`", " ".join([*said, *built.notes]))}
        for header, value in row.items():
            if not value or header.startswith("_") or header in deciding or header.lower().replace(" ", "_") in named:
                continue
            shown = (
                (abs(page - colours[value]).max(axis=2) < 4).sum() > 500
                if header == "art"
                else is_printed(value, pages[number - 1], page)
            )
            lost += [] if shown else [(card["id"], header, value)]
    assert lost == []


@pytest.mark.parametrize("seed", range(8))
def test_a_template_that_prints_every_column_gets_no_warning(seed):
    headers, _, _ = made_up_table(random.Random(seed))
    keys = [header.lower().replace(" ", "_") for header in headers if header != "_note"]
    column = [{"picture": "{{ art }}", "height": 20} if key == "art" else {"text": f"{{{{ {key} }}}}"} for key in keys]
    assert diagnose(game_with([{"padding": 5, "column": column}], cards="cards.csv")) == []


def test_a_script_that_no_font_has_is_one_error_for_all_its_cards():
    (found,) = diagnose(write("cards.csv", "name,text\n" + "".join(f"C{n},{chr(0xAC00 + n)}\n" for n in range(9))))
    assert (found.code, len(found.cards), found.at.line) == ("missing-glyph", 9, 2)


def test_pictures_may_be_named_from_the_folder_above_the_table():
    write("img/.keep", "")
    Image.new("RGB", (900, 900), (250, 0, 0)).save("img/elf.png")
    pnp.build(write("data/cards.csv", "name,image\nElf,img/elf.png\n"), printing=SINGLE, out="out", strict=True)
    assert (pixels("out/cards.pdf", 1) == (250, 0, 0)).all(axis=2).sum() > 5000
