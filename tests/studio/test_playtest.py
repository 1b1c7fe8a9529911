"""The Playtest view: changes since the paper, and the deck's statistics."""

import base64
import io
import zipfile

import numpy as np
import pdfplumber
from browser_support import downloaded, open_view
from PIL import Image
from playwright.sync_api import expect
from support import run_json, write

TABLE = "name,cost,type,text,copies\nAnt,1,Forest,Draw a card.,3\nBee,3,Fire,Sting twice.,1\nCat,3,Fire,Sleep.,2\n"


def changes(server, **more):
    return server.act("playtest/changes", **more)["result"]


def test_the_old_card_comes_from_the_record_and_its_words_are_marked(studio):
    game = "template: t.yaml\ncards: [{name: 蟻, text: 抽%s張牌。}]"
    template = "background: %s\nlayers: [{padding: 9mm, text: '{{ name }} {{ text }}'}]"
    write("game/t.yaml", template % "gold"), write("game/game.yaml", game % "一")
    run_json("printed", "game")
    write("game/t.yaml", template % "aqua"), write("game/game.yaml", game % "兩")
    found = changes(studio("game"), query={"lang": "zh-TW"})
    (card,) = found["cards"]
    assert card["words"] == [["文字", *([["抽", False], [n, True], ["張牌。", False]] for n in "一兩")]]
    old, new = (
        np.array(Image.open(io.BytesIO(base64.b64decode(found["pictures"][look])))) for look in card["sides"][0]
    )
    assert np.allclose([old[9, 9], new[9, 9]], [(255, 215, 0), (0, 255, 255)], atol=3)


def test_cards_that_changed_after_they_were_shown_are_not_recorded(studio):
    server = studio(write("cards.csv", TABLE))
    state = changes(server)["state"]
    write("cards.csv", TABLE.replace("Sleep", "Purr"))
    assert server.act("playtest/printed", 422, state=state)["diagnostics"][0]["code"] == "changed-on-disk"
    assert changes(server)["date"] is None


def test_pieces_on_two_stocks_come_as_a_zip(studio):
    game = "cards: [{name: %s}, {name: Same}]\ntokens: {coin: {size: 30x30mm, stock: thick, cards: [{name: %s}]}}"
    run_json("printed", write("game.yaml", game % ("A", 1)))
    server = studio(write("game.yaml", game % ("B", 2)))
    data = server.ask("/api/studio/playtest/download", {}, {"pnp-secret": server.secret}).read()
    assert zipfile.ZipFile(io.BytesIO(data)).namelist() == ["cards.pdf", "cards-thick.pdf"]


def test_a_week_of_playtesting(page, retype):
    page.show(table := write("cards.csv", TABLE), command="studio")
    open_view(page, "Playtest")
    expect(page.locator(".curve li")).to_have_text(["13", "20", "33"])
    page.get_by_label("Split by").select_option("type")
    expect(page.locator("#playtest .key li")).to_have_text(["Forest", "Fire"])
    for button in ("I have printed these cards", "Yes, they are on paper"):
        page.get_by_role("button", name=button).click()
    expect(page.get_by_text("Your printed cards are up to date")).to_be_visible()

    retype(table, "Bee,3,Fire,Sting twice", "Bee,3,Fire,Sting once")
    expect(page.locator(".changes del, .changes ins")).to_have_text(["twice", "once"])
    for picture in page.locator(".changes img").all():
        expect(picture).to_have_js_property("naturalHeight", 600)
    expect(page.locator(".take-out li")).to_have_text(["Bee× 1"])
    name, data = downloaded(page, "Download only the changed cards")
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        words = pdf.pages[0].extract_text()
    assert name == "cards-changed.pdf" and "once" in words and "Draw" not in words

    retype(table, "once", "thrice")
    expect(page.locator(".changes ins")).to_have_text("thrice")
    page.get_by_role("button", name="I have printed these").click()
    expect(page.get_by_text("changed since your last download")).to_be_visible()
    page.get_by_role("button", name="Yes, they are on paper").click()
    expect(page.get_by_text("Your printed cards are up to date")).to_be_visible()
    assert run_json("diff", "cards.csv") == {"added": [], "changed": [], "removed": []}
