"""The studio's Pull and Release, against a server of the tests' own."""

import io
import zipfile
from base64 import b64decode
from pathlib import Path

import pytest
from browser_support import downloaded, open_view
from playwright.sync_api import expect
from support import run_json, write
from web_support import serving

ADDRESS = "https://sheets.test/cards.csv"
OLD = b"name,text\nCrab,Pinch.\nEel,Slip away.\n"
NEW = b"name,text\nCrab,Pinch twice.\nSeal,Bark.\n"


@pytest.fixture
def web(monkeypatch, tmp_path_factory):
    with serving(monkeypatch, tmp_path_factory.mktemp("web")) as web:
        web.pages["/cards.csv"] = OLD
        yield web


def names(game):
    return {card["name"] for card in run_json("list", game)["cards"]}


def refusal(answer):
    return [each["code"] for each in answer["diagnostics"]]


def test_a_pull_fetches_only_what_was_shown_and_can_be_undone(studio, web):
    game = write("sea/game.yaml", f"source: {ADDRESS}\ncards: cards.csv\n")
    server, table = studio(game), game.with_name("cards.csv")
    assert server.act("sharing/sources")["result"]["sources"] == [{"address": ADDRESS, "file": "cards.csv"}]
    assert refusal(server.act("sharing/pull", 422, shown=["https://files.test/cards.csv"])) == ["changed-on-disk"]
    assert web.looked_up == []
    answer = server.act("sharing/pull", redraw=[0], shown=[ADDRESS])
    assert answer["saved"] and not answer["fronts"]  # a slow action is not on the thread that may draw
    web.pages["/cards.csv"] = NEW
    (pulled,) = server.act("sharing/pull", shown=[ADDRESS])["result"]["files"]
    assert (pulled["added"], pulled["changed"], pulled["removed"]) == (["Seal"], ["Crab"], ["Eel"])
    server.act("undo")
    assert table.read_bytes() == OLD
    assert run_json("pull", game)["files"][0]["status"] == "updated"  # what an undo leaves is no edit by hand


def test_a_pasted_address_keeps_the_typed_cards(studio, web, picnic):
    before, server = picnic.read_bytes(), studio(picnic)
    assert refusal(server.act("sharing/link", 422, address="https://sheets.test/none.csv")) == ["download"]
    assert refusal(server.act("sharing/link", 422, address="http://sheets.test/cards.csv")) == ["address"]
    assert refusal(server.act("sharing/link", 422, address=ADDRESS, table="../a.csv")) == ["changed-on-disk"]
    assert list(picnic.parent.iterdir()) == [picnic]
    server.act("sharing/link", address=ADDRESS)
    assert names(picnic) == {"Apple", "Bread", "Cheese", "Crab", "Eel"}
    server.act("undo")
    assert (picnic.read_bytes(), picnic.with_name("online.csv").exists()) == (before, False)


def test_a_built_in_game_gets_an_extension(studio, web, documents):
    web.pages["/cards.csv"] = b"name,deck\nCrab,item\n"
    studio("sherwood").act("sharing/link", address=ADDRESS)
    assert run_json("pull", documents / "my-sherwood")["files"][0]["status"] == "unchanged"


def test_a_release_is_of_the_whole_game_whatever_is_on_show(studio, picnic):
    made = studio(picnic, only="apple").act("sharing/release", query={"lang": "zh-TW"})["result"]
    run_json("release", picnic, "--out", "picnic.zip")
    assert b64decode(made["zip"]) == Path("picnic.zip").read_bytes()
    assert "規則書" in made["notes"][0]


def test_from_a_pasted_address_to_a_release(page, web):
    table = write("sea/cards.csv", "name,text\nCrab,Pinch.\nMine,Kept by hand.\n")
    page.show(table, command="studio")
    open_view(page, "Playtest")
    web.pages["/spreadsheets/d/1a/export?format=csv&gid=7"] = NEW
    page.get_by_label("Address of the sheet").fill("https://docs.google.com/spreadsheets/d/1a/edit#gid=7")
    expect(page.locator("#pull .addresses")).to_contain_text("/d/1a/export?format=csv&gid=7")
    assert web.looked_up == []
    page.get_by_role("button", name="Pull the sheet").click()
    page.get_by_role("button", name="Keep a copy, and replace it").click()
    expect(page.locator("#pull .removed")).to_contain_text("Mine")
    expect(page.get_by_label("Address of the sheet")).to_be_hidden()
    assert (table.read_bytes(), b"Mine" in table.with_name("cards.edited.csv").read_bytes()) == (NEW, True)

    name, data = downloaded(page, "Download the release")
    assert name.endswith(".zip") and "A4/Cards.pdf" in zipfile.ZipFile(io.BytesIO(data)).namelist()
    expect(page.locator("#release img")).to_have_js_property("naturalWidth", 1260)

    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Address of the sheet")).to_be_visible()
    assert b"Mine" in table.read_bytes()
    table.write_text("name,art\nCrab,nowhere.png\n", encoding="utf-8")
    page.get_by_role("button", name="Download the release").click()
    expect(page.locator("#release .faults")).to_contain_text("nowhere.png")
