"""New cards: one extension, with effects, a simulation, a sheet and a file to share."""

import base64
import io
import shlex
import zipfile
from pathlib import Path

import pdfplumber
import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect
from support import run_json, squeezed, write

from pnp.core.diagnostics import Report
from pnp.game.load import load_game
from pnp.referees import check_effects, menu


def result(server, name, **arguments):
    return server.act(f"extension/{name}", **arguments)["result"]


def download(server, name, **query):
    path, headers = f"/api/studio/extension/{name}", {"pnp-secret": server.secret}
    return server.download(path, {}, headers=headers, game=server.game, **query)[1]


def pages_of(data):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return [(round(page.width), squeezed("".join(each["text"] for each in page.chars))) for page in pdf.pages]


@pytest.mark.parametrize(
    ("game", "first", "allowed", "forbidden"),
    [("camelot", "Morgan", {"Merlin", "Knight"}, "traitor"), ("sherwood", "Item", {"Guard"}, "alwin")],
)
def test_only_cards_that_the_rules_allow_more_of_are_offered(studio, documents, game, first, allowed, forbidden):
    server = studio(game)
    kinds = result(server, "kinds")["kinds"]
    assert kinds[0]["name"] == first and allowed <= {kind["name"] for kind in kinds}
    assert forbidden not in [kind["like"] for kind in kinds]
    assert "exactly" in server.act("extension/add", 422, like=forbidden)["diagnostics"][0]["hint"]
    assert not documents.exists()
    for kind in kinds:
        result(server, "add", like=kind["like"])
    assert len(result(server, "show")["cards"]) == len(kinds)
    run_json("build", documents / f"my-{game}", "--only", "new", "--strict")


def test_a_game_of_ones_own_has_no_kinds(studio, picnic):
    assert result(studio(picnic), "kinds")["kinds"] == []


@pytest.mark.parametrize(("game", "like"), [("camelot", "morgan_5"), ("camelot", "arthur"), ("sherwood", "lantern")])
def test_every_effect_on_offer_is_played_and_its_wording_fits_the_card(game, like):
    base = load_game(game, Report())
    offers = menu.offers(base, next(card for card in base.cards if card.id == like), "en")
    cards = [
        {"id": f"new_{each.id}", "like": like, "name": "New", "effect": {each.word: each.start}} for each in offers
    ]
    extended = load_game(write("new.yaml", yaml.safe_dump({"extends": game, "add": cards})), report := Report())
    check_effects(extended, report)
    assert not report.diagnostics
    for entry, card in zip(cards, [card for card in extended.cards if card.new], strict=True):
        entry["text"] = {lang: menu.wording(extended, card, lang) for lang in ("en", "zh-TW")}
        assert all(entry["text"].values())
    write("new.yaml", yaml.safe_dump({"extends": game, "add": cards}))
    for lang in ("en", "zh-TW"):
        run_json("build", "new.yaml", "--only", "new", "--lang", lang, "--strict")


@pytest.mark.parametrize("game", ["camelot", "sherwood"])
def test_every_word_of_a_built_in_effect_is_on_offer(game):
    loaded = load_game(game, Report())
    lacking = [card for card in loaded.cards if "effect" in card.fields and not menu.wording(loaded, card, "en")]
    assert all("instead" in card.fields["effect"] for card in lacking)


def test_the_text_follows_the_effect_until_it_is_typed_over(studio, documents):
    index = result(server := studio("camelot"), "add", like="morgan_5")

    def saved():
        return yaml.safe_load((documents / "my-camelot/game.yaml").read_text(encoding="utf-8"))["add"][0]

    result(server, "set_effect", index=index, word="add", value="2")
    result(server, "set_effect", index=index, word="add", value="-3")
    assert "take 3 off" in saved()["text"]["en"] and "減 3" in saved()["text"]["zh-TW"]
    result(server, "set", index=index, field="text", text="Mine.")
    result(server, "set_effect", index=index, word="add_to", value={"dragon": "1"})
    result(server, "set_effect", index=index, word="add", value=None)
    assert saved()["effect"] == {"add_to": {"dragon": 1}}
    assert saved()["text"]["en"] == "Mine." and "屠龍{dragon}的總和加 1" in saved()["text"]["zh-TW"]
    result(server, "use_wording", index=index)
    assert "add 1 to Dragon\u00a0{dragon}" in saved()["text"]["en"]
    result(server, "set_effect", index=index, word="add_to", value=None)
    assert (saved()["effect"], saved()["text"]) == ("", "")
    result(server, "remove", index=index)
    assert result(server, "show")["cards"] == []


def test_the_bots_play_a_set_up_that_has_the_new_cards(studio, monkeypatch):
    monkeypatch.setattr("pnp.studio.extension.results._GAMES", 60)
    server = studio("camelot")
    result(server, "set_effect", index=result(server, "add", like="arthur"), word="knight", value="see_identity")
    result(server, "set_effect", index=result(server, "add", like="mordred"), word="traitors_win_at", value="1")
    played = result(server, "simulate")
    assert played["options"] == ["variant B"] and all(card["plays"] for card in played["cards"])
    assert played["sides"][0]["name"] == "Loyal" and played["sides"][0]["change"]["high"] < 0


def test_the_shared_file_prints_what_the_page_does(studio, documents, monkeypatch):
    index = result(server := studio("camelot"), "add", like="morgan_5")
    for colour in ("red", "blue"):
        Image.new("RGB", (600, 600), colour).save(photo := io.BytesIO(), "PNG")
        server.act("photos/put", index=index, name=f"{colour}.png", data=base64.b64encode(photo.getvalue()).decode())
    options = {"edition": "lineart", "paper": "letter", "lang": "zh-TW"}
    with zipfile.ZipFile(io.BytesIO(download(server, "share", **options))) as packed:
        assert sorted(packed.namelist()) == ["card-photos/blue.png", "game.yaml"]
        packed.extractall("friend")
    sheet = download(server, "sheet", **options)
    monkeypatch.chdir("friend")
    run_json(*shlex.split(Path("game.yaml").read_text(encoding="utf-8").splitlines()[0].partition("pnp ")[2]))
    (theirs,) = Path("build").glob("*/cards.pdf")
    assert pages_of(sheet)[0][0] == 612
    assert [(width, text.count("Morgan9")) for width, text in pages_of(theirs.read_bytes())] == [(612, 1), (612, 0)]
    assert "--edition lineart" in Path("game.yaml").read_text(encoding="utf-8")


def test_two_morgans_come_on_one_sheet_and_are_there_after_a_restart(page):
    server = page.show("camelot", command="studio")
    page.get_by_role("button", name="New cards").click()
    name, form = page.locator("#extension-form [name=name]"), page.locator("#extension-form")
    for title, effect in (("Fog", "Change the totals that succeed"), ("Raven", "Merge quests")):
        page.get_by_role("button", name="New Morgan").click()
        expect(name).to_be_focused()
        name.fill(title)
        form.get_by_label("Add an effect").select_option(label=effect)
        expect(form).to_contain_text("as its text says")
    form.get_by_label("Saxons").uncheck()
    expect(page.locator("#effects .faults")).to_contain_text("2 or more")
    form.get_by_label("Grail").check()
    expect(page.locator("#effects .faults")).to_be_empty()
    server.stop()
    page.goto("about:blank")
    page.show("camelot", command="studio", port=server.port)
    page.get_by_role("button", name="New cards").click()
    page.get_by_role("link", name="my-camelot").click()
    expect(page.locator("#new-cards .caption")).to_have_text(["Fog", "Raven"])
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download the new cards").click()
    (_, front), _ = pages_of(Path(saved.value.path()).read_bytes())
    assert all(words in front for words in ("Fog", "11or12", "Raven", "Grailmerge"))


def test_on_a_phone_in_chinese_a_fault_is_beside_its_field(page):
    page.set_viewport_size({"width": 390, "height": 800})
    page.show("camelot", command="studio", lang="zh-TW")
    page.locator("[data-view=extension]").click()
    page.get_by_role("button", name="新增摩根").click()
    expect(page.locator("#extension-form [name=name]")).to_be_focused()
    text = page.locator("#extension-form [name=text]")
    text.fill("每張牌")
    page.locator("#extension-form .picker-button").click()
    page.locator("#picker").get_by_label("dragon").click()
    expect(text).to_have_value("每張牌{dragon}")
    text.fill("太多字了。" * 90)
    expect(page.locator("#extension-form [data-field=text] .error")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_an_answer_from_before_the_typing_does_not_blank_a_field_that_was_left(page):
    page.show("camelot", command="studio")
    page.locator("[data-view=extension]").click()
    page.get_by_role("button", name="New Morgan").click()
    name, text = (page.locator(f"#extension-form [name={key}]") for key in ("name", "text"))
    expect(name).to_be_focused()
    held = []

    def hold(action):
        page.route(f"**/extension/{action}*", lambda route: held.append(route), times=1)

    def next_held():
        while not held:
            page.evaluate("0")
        return held.pop()

    hold("show")
    name.fill("Mist")
    reading = next_held()
    hold("set")
    text.fill("Draw a card.")
    name.focus()
    reading.continue_()
    saving = next_held()  # it is sent once the reading has been shown
    assert text.input_value() == "Draw a card."
    saving.continue_()
