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
from pnp.preview.sources import Sources
from pnp.source import files

TOO_LONG = "Skip a turn and then another one. " * 60
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


def fronts(state):
    return {card["id"]: card["front"]["picture"] for card in state["cards"]}


def card(state, card_id):
    return next(each for each in state["cards"] if each["id"] == card_id)


def errors(state):
    return [(each["code"], each["cards"]) for each in state["diagnostics"] if each["severity"] == "error"]


def redrawn(news, before):
    """Waits for a good state that looks different, and gives the ids of the cards that do. `before` becomes it."""
    after = news.until(lambda state: not errors(state) and fronts(state) != fronts(before))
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


def test_a_save_redraws_just_the_retyped_card_and_the_sketch_is_its_final_picture(preview, picnic):
    news = preview(picnic).news()
    before = news.until()
    write("next.tmp", picnic.read_text(encoding="utf-8").replace("Skip a turn.", "Go again.")).replace(picnic)
    [sketch] = news.until(kind="sketch")
    after = news.until()
    assert sketch["key"] == card(before, "bread")["key"]
    assert fronts(after) == fronts(before) | {"bread": sketch["front"]["picture"]} != fronts(before)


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
    before = (news := shown.news()).until()
    retype(picnic, old, new)
    faulty = news.until(lambda state: errors(state) == [(code, ["bread"])])
    assert list(fronts(faulty).items()) == list(fronts(before).items())
    assert card(faulty, "bread")["kept"]
    assert shown.picture(card(faulty, "bread")["front"]).startswith(b"\xff\xd8")
    retype(picnic, new, old)
    assert news.until(lambda state: not errors(state)) == before


def test_other_cards_go_on_changing_while_one_has_a_fault(preview, picnic, retype):
    retype(picnic, "Skip a turn.", TOO_LONG)
    before = (news := preview(picnic).news()).until()
    retype(picnic, "Swap hands.", "Swap seats.")
    after = news.until(lambda state: card(state, "cheese")["text"] == "Swap seats.")
    assert fronts(after)["cheese"] != fronts(before)["cheese"]
    assert errors(after) == [("overflow", ["bread"])]


def test_a_game_that_starts_broken_appears_once_it_is_mended(preview, retype):
    game = write("game.yaml", "cards: [{name: Apple}")
    news = preview(game).news()
    assert [code for code, _ in errors(news.until())] == ["yaml-syntax"]
    retype(game, "}", "}]")
    assert list(fronts(news.until(lambda state: not errors(state)))) == ["apple"]


def test_a_broken_template_leaves_every_card_as_it_was(preview, retype):
    template = write("plain.yaml", "layers: [{text: '{{ name }}', x: 9, y: 9, width: 40, height: 20, size: 12pt}]")
    game = write("game.yaml", "template: plain.yaml\ncards: [{name: Apple}, {name: Bread}]")
    before = (news := preview(game).news()).until()
    retype(template, "12pt", "huge")
    assert fronts(news.until(lambda state: [code for code, _ in errors(state)] == ["wrong-value"])) == fronts(before)
    retype(template, "huge", "14pt")
    assert redrawn(news, before) == ["apple", "bread"]


def test_a_broken_rule_is_reported_as_by_a_build(preview, retype):
    game = copy_game("sherwood")
    news = preview(game, only="guard").news()
    assert not errors(news.until())
    retype(game / "roles.yaml", "copies: 8", "copies: 7")
    broken = news.until(lambda state: "box-count" in [code for code, _ in errors(state)])
    assert sum(each["copies"] for each in broken["cards"]) == 7


def test_a_base_game_and_an_art_folder_are_watched_wherever_they_are(preview, picnic, retype):
    paint("paintings/apple.png", "red")
    news = preview(write("mine/more.yaml", "extends: ../picnic\nadd: [{name: Jam}]"), art="paintings").news()
    before = news.until()
    retype(picnic, "Swap hands.", "Swap seats.")
    assert redrawn(news, before) == ["cheese"]
    paint("paintings/apple.png", "blue")
    assert redrawn(news, before) == ["apple"]
    paint("paintings/jam.png", "green")
    assert redrawn(news, before) == ["jam"]


def test_a_font_is_watched_though_it_is_read_only_once(preview):
    font = Path(shutil.copy(bundled.FONTS / "Cinzel-Bold.ttf", write("fonts/own.ttf", "")))
    news = preview(write("game/game.yaml", "fonts: {title: ../fonts/own.ttf}\ncards: [{name: Apple}]")).news()
    before = news.until()
    for other in ("Alegreya-Bold.ttf", "AlegreyaSans-Bold.ttf"):
        Path(shutil.copy(bundled.FONTS / other, "next.tmp")).replace(font)
        assert redrawn(news, before) == ["apple"]


def test_a_part_that_a_drawing_borrows_is_watched(preview, retype):
    part = write("parts/shapes.svg", DRAWING.format('<circle id="dot" r="5" fill="red"/>'))
    write("game/apple.svg", DRAWING.format('<use href="../parts/shapes.svg#dot"/>'))
    news = preview(write("game/game.yaml", "cards: [{name: Apple, art: apple.svg}, {name: Bread}]")).news()
    before = news.until()
    retype(part, "red", "blue")
    assert redrawn(news, before) == ["apple"]


def test_a_picture_is_awaited_in_a_folder_that_does_not_exist_yet(preview):
    news = preview(write("game/game.yaml", "cards: [{name: Apple, art: ../later/fruit/apple.png}]")).news()
    before = news.until()
    assert errors(before) == [("file-missing", ["apple"])]
    paint("later/fruit/apple.png", "red")
    assert redrawn(news, before) == ["apple"]


def test_a_workbook_is_saved_as_excel_does_it(preview):
    def save(path, text):
        book = openpyxl.Workbook()
        for row in (["name", "text"], ["Apple", "Draw."], ["Bread", text]):
            book.active.append(row)
        book.save(path)

    save("cards.xlsx", "Skip a turn.")
    before = (news := preview("cards.xlsx").news()).until()
    write("~$cards.xlsx", "locked")
    save("A1B2C3D4", "Go again.")
    Path("cards.xlsx").rename("5E6F7A8B.tmp")
    Path("A1B2C3D4").rename("cards.xlsx")
    Path("5E6F7A8B.tmp").unlink()
    assert redrawn(news, before) == ["bread"]


def test_lock_files_and_swap_files_are_no_saves(picnic):
    sources = Sources()
    with sources.in_use():
        files.read(picnic, files.YAML)
    for litter in ("~$cards.xlsx", ".game.yaml.swp", ".#game.yaml", "game.yaml~", "notes.txt"):
        write(picnic.with_name(litter), "")
    assert not sources.changed()
    picnic.write_text("cards: []")
    assert sources.changed()
    assert not sources.changed()
