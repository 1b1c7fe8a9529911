"""Any run of the table's edits leaves files that hold what was typed, and can be undone to the byte."""

import json
import random
from pathlib import Path

import openpyxl
import pytest
from cards_table_support import Table, cards_of
from support import run_json, write

ROWS = [["Apple", "Draw two cards.", "3", "1"], ["Ant", "Steal one, then run.", "2", "0"], ["Bee", "Sting.", "1", "2"]]
HEADERS = ["Card Name", "Effect", "Qty", "cost"]
CHINESE = "卡名,效果,數量\r\n蘋果,抽兩張牌，然後棄一張。,3\r\n螞蟻,偷走一張手牌。,2\r\n蜜蜂,不能行動。,1\r\n"
TEXTS = [
    "Go, now",
    'Say "hi"',
    '"Run!" she said',
    "One\nTwo",
    "a;b|c\td",
    "No",
    "007",
    "x: y #z",
    "龍 é",
    "[a]",
    "it's",
]


def delimited(separator, end="\n", always=False):
    def cell(text):
        return f'"{text}"' if always or separator in text else text

    return end.join(separator.join(map(cell, row)) for row in [HEADERS, *ROWS])


LIST = """\
# Fruit first.
- name: Apple  # red
  text: Draw two cards.
  copies: 3
  cost: 1

- {name: Ant, text: 'Steal one, then run.', copies: 2, cost: 0}
- name: Bee
  text: |
    Sting.
  cost: 2
"""
GAMES = {
    "comma": {"cards.csv": (delimited(",") + "\n").encode()},
    "title": {"cards.csv": ("My game\r\n\r\n" + delimited(";", "\r\n")).encode("utf-8-sig")},
    "declared": {"cards.csv": ("sep=|\r" + delimited("|", "\r", always=True) + "\r\r").encode()},
    "utf-16": {"cards.tsv": ("\ufeff" + delimited("\t", "\r\n") + "\r\n").encode("utf-16-be")},
    "big5": {"cards.csv": CHINESE.encode("cp950")},
    "json": {"cards.json": json.dumps([dict(zip(HEADERS, row, strict=True)) for row in ROWS], indent="\t").encode()},
    "list": {"cards.yaml": LIST.encode(), "game.yaml": b"decks:\n  food:\n    cards: cards.yaml\n"},
    "inline": {"game.yaml": ("name: Picnic\ncards:\n" + LIST).replace("\n", "\r\n").encode()},
    "built-in": {},
}


def files_in(folder):
    return {
        path: path.read_bytes() for path in Path(folder).rglob("*.*") if path.suffix != ".json" or "cards" in path.name
    }


def start(kind):
    for name, data in GAMES[kind].items():
        write(f"game/{name}", "").write_bytes(data)
    return "game" if GAMES[kind] else "sherwood"


@pytest.mark.parametrize("kind", GAMES)
def test_any_run_of_edits_holds_what_was_typed_and_can_be_undone(studio, documents, kind):
    game, chance = start(kind), random.Random(kind)
    table, before = Table(studio(game), lang="en"), files_in(".")
    game = documents / "my-sherwood" if kind == "built-in" else game
    wanted = [list(pair) for pair in zip(table.column("name"), table.column("text"), strict=True)]
    edits = ["set", "set", "set", "paste", "add", "copy", "remove", "move", "add_column", "remove_column"] * 2
    for step, edit in enumerate(["set", *chance.sample(edits, len(edits))]):
        row, text = chance.randrange(len(wanted)), chance.choice(TEXTS)
        at_end = kind == "built-in" and table.sheet["rows"][row]["id"] in {card["id"] for card in cards_of("sherwood")}
        if edit == "set":
            wanted[row][column := chance.randrange(2)] = text
            table.type(row, ("name", "text")[column], text)
        elif edit == "paste":
            wanted[-1:] = block = [[f"Pasted {step}{n}", chance.choice(TEXTS)] for n in "ab"]
            table.do("paste", row=len(wanted) - 2, column=0, cells=block)
        elif edit in ("add", "copy"):
            wanted.insert(len(wanted) if at_end else row + 1, list(wanted[row]) if edit == "copy" else ["New card", ""])
            table.do(edit, row=row + (edit == "add"))
        elif edit == "remove" and len(wanted) > 2:
            del wanted[row]
            table.do("remove", row=row)
        elif edit == "move" and row and kind != "built-in":
            wanted.insert(0, wanted.pop(row))
            table.do("move", row=row, before=0)
        elif edit == "add_column":
            table.do("add_column", title=f"Extra {step}")
            table.type(row, f"extra_{step}", text)
            assert str(cards_of(game)[row][f"extra_{step}"]) == text
        elif edit == "remove_column" and (extra := [n for n, key in enumerate(table.fields) if "extra" in key]):
            table.do("remove_column", column=extra[0])
        assert [list(pair) for pair in zip(table.column("name"), table.column("text"), strict=True)] == wanted, edit
        assert [[card["name"], card["text"]] for card in cards_of(game)[: len(wanted)]] == wanted, edit
    while table.server.act("undo")["can_undo"]:
        pass
    assert files_in(".") == before


@pytest.mark.parametrize("kind", [kind for kind in GAMES if GAMES[kind]])
def test_one_cell_changes_only_its_own_bytes(studio, kind):
    table, name = Table(studio(start(kind))), next(iter(GAMES[kind]))
    codec = {"utf-16": "utf-16-be", "big5": "cp950"}.get(kind, "utf-8")
    for row in range(3):
        old, before = table.column("name")[row], Path("game", name).read_bytes()
        table.type(row, "name", old * 2)
        assert Path("game", name).read_bytes() == before.replace(old.encode(codec), (old * 2).encode(codec))


@pytest.mark.parametrize("label", ["Total", ""])
def test_a_total_stays_right_and_so_stays_no_card(preview, label):
    file = write("cards.csv", f"name,text,copies\nAnt,Dig.,2\nBee,Sting.,3\n{label},,5\n")
    table = Table(preview(file, command="studio"))
    assert table.do("add", row=3)["result"]["row"] == 2
    table.type(0, "copies", "10")
    table.do("copy", row=1)
    table.do("remove", row=0)
    assert file.read_text().splitlines()[1:] == ["Bee,Sting.,3", "Bee,Sting.,3", "New card,,1", f"{label},,7"]
    assert [card["name"] for card in cards_of(file)] == ["Bee", "Bee", "New card"]


def test_a_fault_in_a_json_card_is_in_its_cell(preview):
    file = write("cards.json", '[\n {"name": "Ant",\n  "text": "Dig {deep}.", "cost": 1}\n]')
    table = Table(preview(file, command="studio"))
    [fault] = run_json("validate", "cards.json")["diagnostics"]
    place = f"cards.json:{fault['line']}:{fault['column']}"
    assert (place, table.fields[table.sheet["rows"][0]["places"][place]]) == ("cards.json:3:11", "text")


@pytest.mark.parametrize("sheets", [["Bugs"], ["Bugs", "Pets"]])
def test_a_workbook_keeps_its_totals_out_and_its_record_once_it_is_edited(preview, sheets):
    book = openpyxl.Workbook()
    for sheet in map(book.create_sheet, sheets):
        for row in (["name", "text", "copies"], [sheet.title, "Dig.", 2], [f"Old {sheet.title}", "Nap.", 3]):
            sheet.append(row)
        sheet.append(["Total", None, 5])
    book.save("zoo.xlsx")
    run_json("printed", "zoo.xlsx")
    table = Table(preview(Path("zoo.xlsx").absolute(), command="studio"))
    table.type(0, "copies", "3")
    found = run_json("diff", "game.yaml")
    assert ([(each["id"], each["copies"]) for each in found["added"]], found["changed"]) == ([("bugs", 1)], [])


def test_a_run_of_keys_draws_what_the_full_check_does_and_sees_a_save_in_between(studio, retype):
    template = write("deck/card.yaml", 'layers: [{text: "{{ number }}/{{ total }} {{ name }} {{ text }}", size: 9pt}]')
    table = write("deck/cards.csv", "name,text\nApple,Eat.\nAnt,Run.\n")
    running = studio(write("deck/game.yaml", f"cards: cards.csv\ntemplate: {template.name}\n"))

    def key(text, status=200):
        return running.act(
            "cards/set", status, group="run", redraw=[1], sheet=0, row=1, column=1, text=text, first=False
        )

    for text in ("H", "Hi", "**Hide**"):
        (quick,) = key(text)["fronts"]
        assert quick["front"] == running.json("/api/cards")["cards"][1]["front"]
    retype(table, "Apple", "Pear")
    assert key("Hide!", 422)["diagnostics"][0]["code"] == "changed-on-disk"
    assert table.read_text(encoding="utf-8") == "name,text\nPear,Eat.\nAnt,**Hide**\n"
