"""The page in a real Chromium, as people use it: typing, going back, breaking files and restarting."""

import re
from pathlib import Path

from browser_support import TOO_LONG, downloaded, drawn, open_view, tile
from playwright.sync_api import expect
from support import ROOT, run, run_json, write

from pnp.core.messages import languages

ROWS = "".join(f"- {{id: c{n}, name: Card {n}, text: Draw {n}.}}\n" for n in range(30))
KINDS = "".join(f"- {{name: Card {n}, type: {kind}}}\n" for n, kind in enumerate(["Food", "Food", "Tool", "Tool"]))


def test_each_language_has_all_the_pages_words():
    folders, every_key = [path.parent for path in ROOT.glob("pnp/*/page/**/words-en.js")], []
    for folder in folders:
        texts = [(folder / f"words-{lang}.js").read_text(encoding="utf-8") for lang in languages()]
        english, *others = (re.findall(r"^  (\S+):", text.partition("export default")[2], re.M) for text in texts)
        assert all(keys == english for keys in others), folder
        every_key += english
    reworded_by_the_studio = {"offline", "noAnswer"}
    assert len(every_key) > 50 and {key for key in every_key if every_key.count(key) > 1} == reworded_by_the_studio


def test_offsets_are_read_as_on_the_command_line_and_hidden_ones_block_nothing(page, picnic):
    page.show(picnic)
    open_view(page, "Print")
    expect(page.locator("#print .headline")).to_contain_text("5 cards")
    page.get_by_text("Cutting and printer").click()
    for label, typed in (("Backs right", "−1.5"), ("Backs down", "0,5")):
        page.get_by_label(label).click()
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
    run_json("build", picnic, "--back-offset=-1.5,0.5", "--out", "out")
    assert downloaded(page, "Download the cards")[1] == Path("out/cards.pdf").read_bytes()
    page.get_by_label("Backs down").fill("far")
    page.keyboard.press("Tab")
    expect(page.locator("#tray")).to_contain_text("is not a length")
    page.locator("[name=layout]").select_option("fronts")
    expect(page.get_by_role("button", name="Download the cards")).to_be_enabled()


def test_other_paper_can_be_chosen_again_and_a_saved_tick_taken_off(page, picnic):
    run("printer", "--manual-duplex")
    page.show(picnic)
    open_view(page, "Print")
    headline, paper, size = page.locator("#print .headline"), page.locator("[name=paper]"), page.get_by_label("Width x")
    for typed, name in (("8.5x11in", "Letter"), ("297x420mm", "A3")):
        paper.select_option("own")
        size.fill(typed)
        size.press("Tab")
        expect(headline).to_contain_text(name)
        expect(size).to_be_visible()
        paper.select_option("a4")
        expect(headline).to_contain_text("A4")
    page.get_by_text("Cutting and printer").click()
    page.get_by_label("I turn the paper over by hand").uncheck()
    expect(page.locator("#print .downloads button")).to_have_text(["Download the cards (PDF)"])
    expect(page.get_by_label("I turn the paper over by hand")).not_to_be_checked()


def test_a_hint_names_the_pages_control_and_not_an_option(page, picnic):
    page.goto(page.show(picnic).address + "?view=print&paper=50x50mm")
    expect(page.locator("#tray .hint")).to_contain_text("“Paper”")
    expect(page.locator("#tray")).not_to_contain_text("--paper")


def test_new_cards_make_one_set_and_outlast_a_reload_and_back(page):
    page.show(write("game.yaml", KINDS))
    open_view(page, "New card")
    name = page.get_by_label("Name", exact=True)
    expect(name).to_have_value("Card 0")
    name.fill("Jam")
    page.get_by_role("button", name="Keep it and make another").click()
    name.fill("Axe")
    page.get_by_text("Copies and other fields").click()
    kind = page.get_by_role("combobox", name="type")
    expect(kind.locator("option")).to_have_text(["Food", "Tool"])
    kind.select_option("Tool")
    page.reload()
    expect(name).to_have_value("Axe")
    page.go_back()
    expect(page.locator("#cards")).to_be_visible()
    page.go_forward()
    expect(page.locator("#new-set")).to_contain_text("Jam")
    page.get_by_role("button", name="Keep it and make another").click()  # and then make none
    saved, data = downloaded(page, "Download its extension")
    Path(saved).write_bytes(data)
    cards = run_json("list", saved, "--only", "new")["cards"]
    assert [(card["name"], card["fields"]["type"]) for card in cards] == [("Jam", "Food"), ("Axe", "Tool")]
    page.get_by_role("button", name="Edit").last.click()
    expect(name).to_have_value("Axe")
    page.get_by_label("A new card like").select_option("card_1")
    expect(page.locator("#new-fields select")).to_have_value("Food")


def test_on_a_phone_an_error_is_beside_its_field(page, picnic):
    page.set_viewport_size({"width": 360, "height": 640})
    page.show(picnic)
    open_view(page, "New card")
    drawn(page.locator("#new-preview"))
    page.get_by_label("Main picture").set_input_files(write("photo.heic", "no"))
    expect(page.locator("[data-field=art]")).to_contain_text("photo.heic")
    page.get_by_label("Text", exact=True).fill(TOO_LONG)
    expect(page.locator("label:has(textarea) + .faults .error")).to_be_visible()


def test_what_is_printed_is_what_is_found(page):
    write("plain.yaml", "layers: [{text: 'Motto: {{ text }}', x: 5, y: 5, width: 24, height: 70, size: 12pt}]")
    cards = "[{name: A, text: Lionheart’s **red** shield}, {name: B, text: 抽兩張牌然後棄掉一張牌, _source: inferred}]"
    page.show(write("game.yaml", f"template: plain.yaml\ncards: {cards}"))
    drawn(tile(page, "a"))
    for typed, found in (("Lionheart's", "A"), ("兩張牌然後棄掉一張", "B"), ("red", "A"), ("motto", "AB"), ("**", "")):
        page.get_by_label("Search").fill(typed)
        expect(page.locator("#cards .tile .name")).to_have_text(list(found))


def test_a_card_that_was_found_stays_open_while_it_is_edited(page, picnic, retype):
    page.show(picnic)
    drawn(tile(page, "bread"))
    page.get_by_label("Search").fill("skip")
    tile(page, "bread").get_by_role("button").dblclick(position={"x": 2, "y": 2})
    retype(picnic, "Skip a turn.", "Go *again*.")
    expect(page.get_by_role("dialog", name="Bread").locator("#zoom-text")).to_have_text("Go again.")


def test_an_error_above_does_not_move_the_view(page, retype):
    page.show(game := write("cards.yaml", ROWS))
    card = tile(page, "c20")
    card.evaluate("tile => tile.scrollIntoView({block: 'start'})")
    drawn(card)
    before = card.bounding_box()["y"]
    retype(game, "Draw 1.", TOO_LONG)
    expect(tile(page, "c1").locator(".faults")).to_contain_text("line 2")
    assert abs(card.bounding_box()["y"] - before) < 1


def test_an_error_in_the_rulebook_is_in_the_tray_of_the_cards(page, retype):
    rules = write("rules.md", "# Playing\n\n![A map](nowhere.png)\n")
    page.show(write("game.yaml", "rulebook: rules.md\ncards: [{name: Apple}]"))
    expect(page.locator("#tray")).to_contain_text("rules.md, line 3")
    retype(rules, "![A map](nowhere.png)", "Draw.")
    expect(page.locator("#tray")).to_be_hidden()
    open_view(page, "Rulebook")
    expect(page.locator("#rulebook .advice")).to_contain_text("short edge")


def test_a_stop_is_said_in_front_of_a_large_card_and_any_new_preview_is_found(page, picnic, preview):
    shown = page.show("picnic")
    tile(page, "apple").get_by_role("button").click()
    shown.stop()
    alert = page.get_by_role("dialog").get_by_role("alert")
    expect(alert).to_contain_text(f"pnp preview picnic --port {shown.port}")
    alert.hover()  # nothing covers it
    preview(port=shown.port, only="robin")
    expect(page.get_by_role("heading", name="Choose a game")).to_be_visible()


def test_a_chinese_browser_gets_chinese_words_and_diagnostics(browser, preview):
    with browser.new_context(locale="zh-TW") as context:
        page = context.new_page()
        page.goto(preview(only="robin").address)
        expect(page.locator("#home")).to_contain_text("選擇遊戲")
        page.goto(preview(write("game.yaml", "carsd: 1\ncards: [{name: Apple}]")).address)
        expect(page.locator("#tray")).to_contain_text("是不是要寫 cards？")


def test_the_logo_keeps_the_language_and_the_name_keeps_its_room(page):
    page.set_viewport_size({"width": 970, "height": 700})
    page.goto(page.show(only="*:1").address + "?game=camelot&lang=en")
    expect(title := page.locator("h1")).to_have_text("Camelot")
    assert title.evaluate("h1 => h1.scrollWidth <= h1.clientWidth && document.body.scrollWidth <= innerWidth")
    page.get_by_label("Language").select_option("zh-TW")
    page.get_by_label("回到起點").click()
    expect(page.get_by_role("heading", name="選擇遊戲")).to_be_visible()
