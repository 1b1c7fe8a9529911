"""Whole tasks in the table, in Chromium."""

import time

import pytest
from playwright.sync_api import expect
from server_support import PATIENCE
from support import write

CARDS = "name,text,copies\nApple,Draw two cards.,3\nAnt,Run.,2\nBee,Sting.,1\n"
PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""


@pytest.fixture
def cards():
    return write("picnic/cards.csv", CARDS)


def cell(page, text):
    return page.get_by_role("gridcell", name=text, exact=True)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        expect(page.get_by_role("grid")).to_have_attribute("aria-busy", "false")


def wait_until(file, text):
    deadline = time.monotonic() + PATIENCE
    while file.read_text(encoding="utf-8") != text and time.monotonic() < deadline:
        time.sleep(0.05)
    assert file.read_text(encoding="utf-8") == text


def test_a_deck_is_edited_by_keyboard_alone(page, cards):
    page.show(cards, command="studio")
    expect(cell(page, "Apple")).to_be_visible()
    while not page.evaluate("document.activeElement.id === 'cell'"):
        page.keyboard.press("Tab")
    press(page, "ArrowDown", "Tab", "F2")
    page.keyboard.type(" Fast,")
    press(page, "Shift+Enter")
    page.keyboard.type("then hide.")
    press(page, "Enter", "x", "Escape", "Control+Enter")
    press(page, *"Fox", "Tab", *"Bark.", "Tab", *"many")
    press(page, "Enter", "Alt+ArrowUp", "Control+Home")
    expect(cell(page, "many")).to_have_class("error")
    press(page, "F8")
    expect(page.locator("#cell-status")).to_contain_text("many")
    press(page, "4", "Enter", "Control+Home", "Shift+ArrowRight", "Control+c", "Control+End", "Home", "Control+v")
    after = 'name,text,copies\nApple,Draw two cards.,3\nAnt,"Run. Fast,\nthen hide.",2\nFox,Bark.,4\n'
    wait_until(cards, after + "Apple,Draw two cards.,1\n")
    press(page, "Control+z")
    expect(cell(page, "Bee")).to_be_visible()
    press(page, "Escape", "Tab")
    expect(page.locator("#cell")).not_to_be_focused()


def test_rows_are_pasted_and_a_column_is_added_with_the_mouse(page, cards):
    page.show(cards, command="studio")
    page.locator(".tile", has_text="Bee").click()
    expect(page.locator("#cell")).to_have_value("Bee")
    page.evaluate(PASTE, 'Qty\tTitle\tEffect\r\n5\tWasp\t"Say ""ow""\nand run."\r\n2\tMoth\t' + "Flutter about. " * 99)
    expect(page.locator(".tile .name")).to_have_text(["Apple", "Ant", "Wasp", "Moth"])
    expect(page.locator("[role=gridcell].error")).to_contain_text("Flutter")  # the overflow
    page.get_by_role("rowheader", name="5").click()
    expect(page.locator(".tile[aria-current]")).to_contain_text("Moth")
    page.get_by_role("button", name="Delete the card").click()
    expect(page.locator(".tile")).to_have_count(3)
    page.get_by_role("rowheader", name="4").drag_to(page.get_by_role("rowheader", name="2"))
    expect(page.locator(".tile .name")).to_have_text(["Wasp", "Apple", "Ant"])
    page.get_by_role("button", name="Add a column").click()
    page.get_by_role("radio", name="Cost").check()
    page.get_by_role("button", name="OK").click()
    expect(page.get_by_label("Cost, row 2")).to_be_focused()
    page.keyboard.type("7")
    wait_until(cards, 'name,text,copies,Cost\nWasp,"Say ""ow""\nand run.",5,7\nApple,Draw two cards.,3,\nAnt,Run.,2,\n')


def test_typing_follows_its_row_and_neither_version_is_lost(page, cards, retype):
    page.show(cards, command="studio")
    cell(page, "Run.").click()
    page.keyboard.type("Hide")
    wait_until(cards, CARDS.replace("Run.", "Hide"))
    retype(cards, "Apple,", "Owl,Hoot.,1\nApple,")
    page.keyboard.type(" well")
    wait_until(cards, both := CARDS.replace("Run.", "Hide well").replace("Apple,", "Owl,Hoot.,1\nApple,"))
    retype(cards, "Hide well", "March.")
    page.keyboard.type(".")
    expect(page.get_by_role("alert").filter(has_text="March.").get_by_label("Your text")).to_have_value("Hide well.")
    page.get_by_role("button", name="Use my text").click()
    wait_until(cards, both.replace("well", "well."))
    expect(page.locator("#cell")).to_be_focused()


def test_a_built_in_card_is_retyped_on_a_phone_with_an_input_method(page, documents):
    page.set_viewport_size({"width": 390, "height": 700})
    page.show("sherwood", command="studio", lang="zh-TW")
    name = page.locator("[data-row='4'] [data-column='0']")
    name.click()
    picture = page.locator(".tile[aria-current] img")
    before, keyboard = picture.get_attribute("src"), page.context.new_cdp_session(page)
    for letters, word in (("ㄌㄨˋ", "路"), ("ㄖㄣˊ", "人")):
        keyboard.send("Input.imeSetComposition", {"text": letters, "selectionStart": 3, "selectionEnd": 3})
        keyboard.send("Input.insertText", {"text": word})
        expect(page.locator("#notices .note")).to_contain_text("my-sherwood")
    page.set_viewport_size({"width": 390, "height": 400})  # what a keyboard leaves
    expect(page.locator(".tile[aria-current] .name")).to_have_text("路人")
    expect(picture).not_to_have_attribute("src", before)
    for element in (page.locator(".tile[aria-current] .face"), page.locator("#cell")):
        expect(element).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#cell")).to_be_focused()
    expect(name).to_have_text("路人")
    page.get_by_role("button", name="完成").click()
    expect(page.get_by_role("searchbox")).to_be_visible()
    assert "zh-TW: 路人" in (documents / "my-sherwood" / "game.yaml").read_text(encoding="utf-8")
