"""The studio's Pull and Release, against a server of the tests' own."""

from base64 import b64decode
from pathlib import Path

import pytest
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
    server.act("sharing/pull", shown=[ADDRESS])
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
