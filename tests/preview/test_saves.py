"""What the page is told after each save."""

import io
import shutil
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from PIL import Image
from support import copy_game, cut_out, pixels, run_json, write

from pnp.core import bundled
from pnp.preview.request import PageRequest
from pnp.preview.watcher import Watcher
from pnp.source import files

TOO_LONG = "Skip a turn and then another one. " * 60
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


def fronts(state):
    return {card["id"]: card["front"]["picture"] for card in state["cards"]}


def card(state, card_id):
    return next(each for each in state["cards"] if each["id"] == card_id)


def errors(state):
    return [(each["code"], each["cards"]) for each in state["diagnostics"] if each["severity"] == "error"]


def redrawn(events, before):
    """Waits for a good state that looks different, and gives the ids of the cards that do. `before` becomes it."""
    after = events.until(lambda state: not errors(state) and fronts(state) != fronts(before))
    changed = [key for key, picture in fronts(after).items() if picture != fronts(before).get(key)]
    before.update(after)
    return changed


def paint(path, colour):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (900, 900), colour).save(path)


def test_a_card_looks_as_it_does_in_the_pdf(preview, picnic):
    shown = preview(picnic)
    state = shown.json("/api/cards")
    assert [(each["name"], each["copies"]) for each in state["cards"]] == [("Apple", 3), ("Bread", 1), ("Cheese", 1)]
    laid = run_json("build", picnic, "--out", "out")["cards"]
    printed = Image.fromarray(cut_out(pixels("out/cards.pdf", 1, 8), laid[3]["front"], 8, bleed=3)).resize((69, 94))

    def difference(card_id):
        picture = Image.open(io.BytesIO(shown.picture(card(state, card_id)["front"]))).resize((69, 94))
        return np.abs(np.asarray(picture, int) - np.asarray(printed, int)).max()

    assert difference("bread") < 70 < difference("cheese")


def test_a_save_redraws_just_the_retyped_card_and_the_quick_front_is_its_final_picture(preview, picnic):
    events = preview(picnic).events()
    before = events.until()
    write("next.tmp", picnic.read_text(encoding="utf-8").replace("Skip a turn.", "Go again.")).replace(picnic)
    [quick] = events.until(kind="fronts")
    after = events.until()
    assert quick["key"] == card(before, "bread")["key"]
    assert fronts(after) == fronts(before) | {"bread": quick["front"]["picture"]} != fronts(before)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Skip a turn.", TOO_LONG, "overflow"),
        ("Skip a turn.", '"Skip a turn.', "yaml-syntax"),
        ("- id: bread", "- id: bread\n    copies: some", "wrong-type"),
        ("- id: bread", "- id: bread\n    like: pear", "unknown-card"),
        ("- id: bread", "- id: bread\n    art: crust.png", "file-missing"),
    ],
    ids=["overflow", "syntax", "misread", "lost", "picture"],
)
def test_a_fault_stands_by_its_card_and_the_last_good_cards_stay(preview, picnic, retype, old, new, code):
    shown = preview(picnic)
    before = (events := shown.events()).until()
    retype(picnic, old, new)
    faulty = events.until(lambda state: errors(state) == [(code, ["bread"])])
    assert list(fronts(faulty).items()) == list(fronts(before).items())
    assert card(faulty, "bread")["kept"]
    assert shown.picture(card(faulty, "bread")["front"]).startswith(b"\xff\xd8")
    retype(picnic, new, old)
    assert events.until(lambda state: not errors(state)) == before


@pytest.mark.parametrize(
    ("old", "new", "cards"),
    [
        ("    copies: 3\n", "    copies: 3\n    a: 1\n    b: 2\n   c: 3\n", ["apple"]),
        ("  - id: bread\n", "  - id: jam\n    a: 1\n   b: 2\n  - id: bread\n", []),
        ("cards:\n", "# one\n# two\n# three\n# four\nsize: '63\ncards:\n", []),
    ],
    ids=["in a card", "in a new card", "above the cards"],
)
def test_lines_added_to_a_file_that_cannot_be_read_do_not_blame_the_next_card(preview, picnic, retype, old, new, cards):
    (events := preview(picnic).events()).until()
    retype(picnic, old, new)
    assert errors(events.until(lambda state: "yaml-syntax" in dict(errors(state)))) == [("yaml-syntax", cards)]


def test_a_broken_row_in_a_table_does_not_blame_the_card_that_was_in_that_row(preview, retype):
    table = write("cards.csv", "name,text\nApple,Draw.\nBread,Skip.\n")
    (events := preview(table).events()).until()
    retype(table, "Bread", 'Jam,"Stick.\nBread')
    [(_, cards)] = errors(events.until(lambda state: errors(state) and "file-missing" not in dict(errors(state))))
    assert "bread" not in cards


def test_another_language_while_a_file_is_broken_shows_its_last_good_cards(preview, picnic, retype):
    shown = preview(picnic)
    (events := shown.events()).until()
    retype(picnic, "Skip a turn.", '"Skip a turn.')
    events.until(lambda state: "yaml-syntax" in dict(errors(state)))
    state = shown.json("/api/cards", lang="zh-TW")
    assert [(each["name"], each["kept"]) for each in state["cards"]] == [("蘋果", True), ("麵包", True), ("起司", True)]
    [error] = state["diagnostics"]
    assert (state["game"]["lang"], error["cards"]) == ("zh-TW", ["bread"]) and "引號" in error["message"] + error[
        "hint"
    ]


def test_sorted_rows_put_no_picture_under_another_name(preview, retype):
    table = write("cards.csv", "name\nBread\nApple\n")
    live = preview(table).live
    cards = live.views(PageRequest(live.command_line, {})).cards
    retype(table, "Bread\nApple", "Apple\nBread")
    assert cards.quick_fronts() == []
    retype(table, "Apple\nBread", "Bread\nPear")
    assert [each["key"] for each in cards.quick_fronts()] == ["apple:1"]


def test_the_page_is_told_where_a_span_ends(preview):
    [error] = preview(write("game.yaml", "cards: [{name: Apple, copies: some}]")).json("/api/cards")["diagnostics"]
    assert [error["place"][key] for key in ("line", "column", "end_line", "end_column")] == [1, 31, 1, 35]


def test_other_cards_go_on_changing_while_one_has_a_fault(preview, picnic, retype):
    retype(picnic, "Skip a turn.", TOO_LONG)
    before = (events := preview(picnic).events()).until()
    retype(picnic, "Swap hands.", "Swap seats.")
    after = events.until(lambda state: card(state, "cheese")["text"] == "Swap seats.")
    assert fronts(after)["cheese"] != fronts(before)["cheese"]
    assert errors(after) == [("overflow", ["bread"])]


def test_a_game_that_starts_broken_appears_once_it_is_mended(preview, retype):
    game = write("game.yaml", "cards: [{name: Apple}")
    events = preview(game).events()
    assert [code for code, _ in errors(events.until())] == ["yaml-syntax"]
    retype(game, "}", "}]")
    assert list(fronts(events.until(lambda state: not errors(state)))) == ["apple"]


def test_a_broken_template_leaves_every_card_as_it_was(preview, retype):
    template = write("plain.yaml", "layers: [{text: '{{ name }}', x: 9, y: 9, width: 40, height: 20, size: 12pt}]")
    game = write("game.yaml", "template: plain.yaml\ncards: [{name: Apple}, {name: Bread}]")
    before = (events := preview(game).events()).until()
    retype(template, "12pt", "huge")
    assert fronts(events.until(lambda state: [code for code, _ in errors(state)] == ["wrong-value"])) == fronts(before)
    retype(template, "huge", "14pt")
    assert redrawn(events, before) == ["apple", "bread"]


def test_a_broken_rule_is_reported_as_by_a_build(preview, retype):
    game = copy_game("sherwood")
    events = preview(game, only="guard").events()
    assert not errors(events.until())
    retype(game / "roles.yaml", "copies: 8", "copies: 7")
    broken = events.until(lambda state: "box-count" in [code for code, _ in errors(state)])
    assert sum(each["copies"] for each in broken["cards"]) == 7


def test_a_base_game_and_an_art_folder_are_watched_wherever_they_are(preview, picnic, retype):
    paint("paintings/apple.png", "red")
    events = preview(write("mine/more.yaml", "extends: ../picnic\nadd: [{name: Jam}]"), art="paintings").events()
    before = events.until()
    retype(picnic, "Swap hands.", "Swap seats.")
    assert redrawn(events, before) == ["cheese"]
    paint("paintings/apple.png", "blue")
    assert redrawn(events, before) == ["apple"]
    paint("paintings/jam.png", "green")
    assert redrawn(events, before) == ["jam"]


def test_a_font_is_watched_though_it_is_read_only_once(preview):
    font = Path(shutil.copy(bundled.FONTS / "Cinzel-Bold.ttf", write("fonts/own.ttf", "")))
    events = preview(write("game/game.yaml", "fonts: {title: ../fonts/own.ttf}\ncards: [{name: Apple}]")).events()
    before = events.until()
    for other in ("Alegreya-Bold.ttf", "AlegreyaSans-Bold.ttf"):
        Path(shutil.copy(bundled.FONTS / other, "next.tmp")).replace(font)
        assert redrawn(events, before) == ["apple"]


def test_a_part_that_a_drawing_borrows_is_watched(preview, retype):
    part = write("parts/shapes.svg", DRAWING.format('<circle id="dot" r="5" fill="red"/>'))
    write("game/apple.svg", DRAWING.format('<use href="../parts/shapes.svg#dot"/>'))
    events = preview(write("game/game.yaml", "cards: [{name: Apple, art: apple.svg}, {name: Bread}]")).events()
    before = events.until()
    retype(part, "red", "blue")
    assert redrawn(events, before) == ["apple"]


def test_a_picture_is_awaited_in_a_folder_that_does_not_exist_yet(preview):
    events = preview(write("game/game.yaml", "cards: [{name: Apple, art: ../later/fruit/apple.png}]")).events()
    before = events.until()
    assert errors(before) == [("file-missing", ["apple"])]
    paint("later/fruit/apple.png", "red")
    assert redrawn(events, before) == ["apple"]


def test_a_workbook_is_saved_as_excel_does_it(preview):
    def save(path, text):
        book = openpyxl.Workbook()
        for row in (["name", "text"], ["Apple", "Draw."], ["Bread", text]):
            book.active.append(row)
        book.save(path)

    save("cards.xlsx", "Skip a turn.")
    before = (events := preview("cards.xlsx").events()).until()
    write("~$cards.xlsx", "locked")
    save("A1B2C3D4", "Go again.")
    Path("cards.xlsx").rename("5E6F7A8B.tmp")
    Path("A1B2C3D4").rename("cards.xlsx")
    Path("5E6F7A8B.tmp").unlink()
    assert redrawn(events, before) == ["bread"]


def test_lock_files_and_swap_files_are_no_saves(picnic):
    watcher = Watcher()
    with watcher.in_use():
        files.read(picnic, files.YAML)
    for litter in ("~$cards.xlsx", ".game.yaml.swp", ".#game.yaml", "game.yaml~", "notes.txt"):
        write(picnic.with_name(litter), "")
    assert not watcher.changed()
    picnic.write_text("cards: []")
    assert watcher.changed()
    assert not watcher.changed()


def test_a_picture_that_is_redrawn_in_part_is_the_same_as_a_whole_one(preview, retype):
    table = write("cards.csv", "name,cost,text,emoji\nOwl,2,Look.,🦉\n")
    running = preview(table)
    events = running.events()
    running.picture(events.until()["cards"][0]["front"])
    for old, new in (("Look.", "Look twice."), ("twice", "up")):
        retype(table, old, new)
        front = events.until(lambda state, new=new: new in state["cards"][0]["text"])["cards"][0]["front"]
        redrawn = running.picture(front)
    fresh = preview(table)
    whole = fresh.picture(fresh.json("/api/cards")["cards"][0]["front"])
    one, other = (np.asarray(Image.open(io.BytesIO(each)), dtype=int) for each in (redrawn, whole))
    assert np.abs(one - other).mean() < 0.3 and np.abs(one - other).max() < 90
