"""The home page: a new deck, dropped files, and games on the disk."""

import base64
import io
import zipfile
from pathlib import Path

import pytest
from browser_support import drawn
from PIL import Image
from playwright.sync_api import expect
from support import chars_by_page, run_json, squeezed, write

from pnp.design.gallery import DESIGNS

HOME = {"view": "home"}
TABLE = "Name;Text\r\nOwl;Look at a card.\r\n".encode("utf-16")


def printed(game):
    """All the text of the deck that the command line builds."""
    run_json("build", game, "--strict", "--out", "out")
    return squeezed("".join(char["text"] for page in chars_by_page(Path("out/cards.pdf")) for char in page))


def png(colour):
    Image.new("RGB", (744, 1039), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def drop(running, files, **more):
    encoded = {name: base64.b64encode(data).decode() for name, data in files.items()}
    return running.act("home/drop", query=HOME, files=encoded, **more)


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
def test_each_design_starts_a_deck_that_builds_and_overwrites_nothing(studio, documents, lang):
    running = studio()
    offered = running.act("home/offers", query=HOME)["result"]["designs"]
    assert [each["id"] for each in offered] == list(DESIGNS)
    for each in offered:
        running.act("home/new", query=HOME | {"lang": lang}, name="CON", design=each["id"], theme=each["theme"])
    folders = sorted(documents.iterdir())
    assert len(folders) == len(DESIGNS)
    for folder in folders:
        assert "*" not in (text := printed(folder)) and ("ember" in text.lower()) <= (lang == "en")


def test_a_dropped_table_is_copied_as_it_is_and_is_a_recent_game_after_a_restart(studio, documents):
    key = drop(studio(), {"Birds.csv": TABLE, "notes.docx": b"", ".DS_Store": b""})["game"]
    assert {path.name: path.read_bytes() for path in (documents / "birds").iterdir()} == {"Birds.csv": TABLE}
    again = studio()
    assert [each["key"] for each in again.act("home/offers", query=HOME)["result"]["recent"]] == [key]
    assert [card["name"] for card in again.json("/api/cards", game=key)["cards"]] == ["Owl"]


@pytest.mark.parametrize("finished", [False, True])
def test_pictures_become_art_or_whole_cards_as_the_user_answers(studio, documents, finished):
    running, pictures = studio(), {"/Pets/old_dog.png": png("red"), "/Pets/cat.png": png("blue")}
    assert drop(running, pictures)["result"] == "ask" and not documents.exists()
    drop(running, pictures, finished=finished)
    assert ("Olddog" in printed(documents / "pets")) != finished
    assert len(run_json("list", documents / "pets")["cards"]) == 2


def test_a_zip_is_unpacked_inside_its_folder(studio, documents):
    extension = b"extends: camelot\nadd: [{like: morgan_5, name: Fog, text: Wait.}]\n"
    drop(studio(), {"Fog.zip": zipped({"fog/game.yaml": extension, "../../out.csv": b"a", "fog/run.py": b""})})
    assert [path.relative_to(documents).as_posix() for path in Path.cwd().rglob("*.*")] == ["fog/game.yaml"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"photo.heic": b""}, "cannot make cards from `photo.heic`"),
        ({"a.csv": TABLE, "b.xlsx": b""}, "each of `a.csv`, `b.xlsx` could be the game"),
        ({"game.zip": b"PK"}, "cannot be unpacked"),
        ({"cards.xlsx": b"not a workbook"}, "cards.xlsx"),
        ({"cards.pdf": b"not a PDF"}, "cards.pdf"),
    ],
)
def test_a_drop_that_makes_no_game_says_why_and_leaves_nothing(studio, documents, files, said):
    assert said in drop(studio(), files, status=422)["diagnostics"][0]["message"] and not documents.exists()


def test_from_the_gallery_to_a_deck_and_back_to_quit(page, documents):
    page.show(command="studio")
    page.get_by_role("button", name="Party game").click()
    before = drawn(page.locator("dialog .face").first)
    page.get_by_label("Night").check()
    drawn(page.locator("dialog .face").first, other_than=before)
    page.get_by_role("textbox", name="Its name").fill("Truth or Dare")
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_have_text("Truth or Dare")
    expect(page.locator("#notices")).to_contain_text(str(documents / "truth-or-dare"))
    assert "theme: night" in (documents / "truth-or-dare/game.yaml").read_text(encoding="utf-8")
    page.locator("#home-link").click()
    expect(page.get_by_role("link", name="Truth or Dare")).to_be_visible()
    page.get_by_role("button", name="Take off this list").press("Enter")
    expect(page.locator(".built-in a").first).to_be_focused()
    page.get_by_role("button", name="Quit").click()
    expect(page.locator("#stopped")).to_contain_text("saved")


def test_a_double_click_makes_one_game(page, documents):
    page.show(command="studio")
    page.locator("#drop input").set_input_files(
        write("owl.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    )
    asked = []
    page.on(
        "request", lambda request: "home/drop" in request.url and "finished" in request.post_data and asked.append(1)
    )
    page.get_by_role("button", name="Put them on cards").evaluate("button => { button.click(); button.click(); }")
    expect(page.locator("#title")).to_have_text("owl")
    assert len(asked) == 1 and [each.name for each in documents.iterdir()] == ["owl"]


def test_choosing_files_and_opening_a_game_where_it_is_in_chinese_on_a_phone(page, picnic):
    page.set_viewport_size({"width": 390, "height": 800})
    page.show(command="studio", lang="zh-TW")
    page.locator("#drop input").set_input_files(write("photo.heic", "x"))
    expect(page.locator("#drop .faults")).to_contain_text("無法用")
    expect(page.locator("#drop .faults")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.get_by_role("button", name="開啟遊戲").click()
    page.locator("dialog").get_by_role("button", name="picnic").click()
    expect(page.locator("#title")).to_have_text("野餐")
