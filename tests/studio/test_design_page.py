"""The Design view in Chromium."""

import re

import pytest
from playwright.sync_api import expect
from support import ROOT, diagnose, write

from pnp.elements.kinds import KEYS

TABLE = (
    "Name,Type,Cost,Text\nWolf,Beast,2,Hunts.\nOwl,Bird,1,Looks at the top card of any deck.\nBear,Beast,4,Sleeps.\n"
)
ON_SCREEN = """([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(document.querySelector("#stage > svg").getScreenCTM());
  return [point.x, point.y];
}"""


def open_design(page, game):
    page.show(game, command="studio")
    page.get_by_role("button", name="Design", exact=True).click()
    expect(selected(page)).to_have_text("Whole card")


def selected(page):
    return page.get_by_role("treeitem", selected=True)


def field(page, label):
    return page.locator("#design-panel").get_by_label(label, exact=True)


def click(page, x, y):
    page.mouse.click(*page.evaluate(ON_SCREEN, [x, y]))


def drag(page, start, end):
    """In millimetres on the card."""
    page.mouse.move(*page.evaluate(ON_SCREEN, start))
    page.mouse.down()
    page.mouse.move(*page.evaluate(ON_SCREEN, end), steps=4)
    page.mouse.up()


def test_a_gallery_design_is_changed_with_the_mouse(page):
    write("game/cards.csv", TABLE)
    open_design(page, game := write("game/game.yaml", "cards: cards.csv\nguess_columns: true\ntemplate: trading\n"))
    click(page, 36, 9)
    expect(selected(page)).to_have_text("Name")
    drag(page, [36, 9], [5.5, 9])  # to the gap in front of the cost
    expect(page.get_by_role("treeitem").nth(3)).to_have_text("Name")
    expect(page.locator("#notices")).to_contain_text("my-trading.yaml")
    expect(selected(page)).to_have_text("Name")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("treeitem").nth(4)).to_have_attribute("aria-selected", "true")

    drag(page, [36, 9], [31, 30])  # out of its row
    expect(page.get_by_role("treeitem").last).to_have_attribute("aria-selected", "true")
    page.get_by_role("button", name="Add shape").click()
    page.get_by_role("button", name="Shield").click()
    expect(field(page, "From left")).to_have_value("19mm")
    drag(page, [44, 56.5], [59.8, 70])  # by its corner, to the safe area
    expect(field(page, "Width")).to_have_value("41mm")
    page.locator("[data-name=fill] .swatch").first.click()
    page.get_by_role("button", name="Banner").click()
    expect(field(page, "Fill")).to_have_value("banner")

    page.reload()
    expect(selected(page)).to_have_text("Shield")
    page.get_by_role("button", name="Longest text").click()
    expect(page.get_by_label("Card", exact=True)).to_have_value("1")
    template = game.with_name("templates") / "my-trading.yaml"
    assert re.search(r"shape: shield\W+x: 19mm\W+y: 31.5mm\W+width: 41mm.*fill: banner", template.read_text(), re.S)


def test_a_text_is_added_and_placed_by_keyboard_alone(page, picnic):
    open_design(page, picnic)
    press = page.keyboard.press
    page.get_by_role("button", name="Add text").focus()
    press("Enter")
    press("Enter")
    expect(page.get_by_label("What it says")).to_be_focused()
    page.keyboard.type("First edition")
    expect(selected(page)).to_have_text("First edition")
    while not page.locator("#stage:focus").count():
        press("Shift+Tab")
    for key in ["Shift+ArrowDown"] * 7 + ["ArrowLeft", "Alt+ArrowRight", "BracketRight"]:
        press(key)
    expect(field(page, "Turn")).to_have_value("1")
    template = picnic.with_name("templates") / "my-default.yaml"
    assert re.search(r"First edition\W+x: 12mm\W+y: 75mm\W+width: 38.5mm\W+height: auto", template.read_text())

    press("Shift+Tab")
    expect(selected(page)).to_be_focused()
    press("Control+d")
    expect(page.get_by_role("treeitem", name="First edition")).to_have_count(2)
    press("Delete")
    expect(selected(page)).to_have_text("Whole card")
    expect(page.get_by_role("treeitem", name="First edition")).to_have_count(1)
    assert not [each for each in diagnose(picnic) if each.severity == "error"]


def test_a_wrong_value_shows_at_its_field_and_a_fault_leads_to_its_element(page):
    typed = "layers:\n  - {id: motto, text: '{{ name }}', x: 9, y: 9, width: 30, height: 9, size: '{{ 4 + 8 }}'}\n"
    template = write("game/card.yaml", typed)
    open_design(page, write("game/game.yaml", "template: card.yaml\ncards: [{name: Crab}]\n"))
    page.get_by_role("treeitem", name="Motto").click()
    expect(field(page, "Size")).to_have_value("{{ 4 + 8 }}")
    field(page, "Width").fill("wide")
    expect(page.locator("[data-name=width] [role=alert]")).to_contain_text("wide")
    assert template.read_text() == typed
    field(page, "Width").fill("2mm")
    expect(page.locator("[data-name=width] [role=alert]")).to_be_empty()
    page.get_by_role("treeitem", name="Whole card").click()
    page.get_by_role("button", name="Select Motto").click()
    expect(selected(page)).to_have_text("Motto")
    assert template.read_text() == typed.replace("30", "2mm")


def test_a_warning_names_its_elements_and_can_be_answered(page):
    layers = "layers:\n  - {id: motto, text: '{{ name }}', y: 9, x: 9, height: 9}\n  - {id: lid, fill: red, y: 5}\n"
    template = write("game/card.yaml", layers)
    open_design(page, write("game/game.yaml", "template: card.yaml\ncards: [{name: Crab}]\n"))
    expect(faults := page.locator("#design-tree .faults")).to_contain_text("“Motto” is hidden under “Lid”")
    page.get_by_role("button", name="I mean it").click()
    expect(faults).to_be_empty()
    assert "height: 9, allow: overlap}" in template.read_text()


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
def test_a_warning_is_reworded_for_elements_with_no_id(page, lang):
    """The page knows them, and the advice to type `allow`, by the wording of the messages."""
    write("game/card.yaml", "layers:\n  - {text: Motto, y: 9, x: 9, height: 9}\n  - {fill: red, y: 5}\n")
    page.show(write("game/game.yaml", "template: card.yaml\ncards: [{name: Crab}]\n"), command="studio", lang=lang)
    page.locator("[data-view=design]").click()
    expect(fault := page.locator("#design-tree .faults li:has(.meant)")).to_contain_text(re.compile("[“「]Motto[”」]"))
    expect(fault).not_to_contain_text(re.compile("card.yaml|allow"))


def test_undo_waits_for_the_edits_before_it_and_the_focus_is_kept(page):
    typed = "layers:\n  - {id: dot, fill: red, x: 9, y: 9, width: 9, height: 9}\n  - {id: bar, fill: blue, y: 70}\n"
    template = write("game/card.yaml", typed)
    open_design(page, write("game/game.yaml", "template: card.yaml\ncards: [{name: Crab}]\n"))
    page.get_by_role("treeitem", name="Dot").click()
    page.locator("#stage").focus()
    held = []
    page.route("**/design/place*", lambda route: held.append(route), times=1)
    for key in ("ArrowRight", "Delete", "Control+z"):
        page.keyboard.press(key)
    while not held:
        page.evaluate("0")
    with page.expect_response("**/studio/undo*"):
        held[0].continue_()
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    assert template.read_text() == typed.replace("x: 9", "x: 9.5")

    page.get_by_role("treeitem", name="Dot").click()
    page.get_by_role("button", name="Move down the list").press("Enter")
    expect(page.get_by_role("treeitem").last).to_have_text("Dot")
    expect(selected(page)).to_be_focused()


@pytest.mark.parametrize("table", ["keys", "names"])
def test_both_languages_name_the_same_keys(table):
    texts = [path.read_text(encoding="utf-8") for path in ROOT.glob(f"pnp/studio/page/design/{table}-*.js")]
    english, chinese = (re.findall(r'^  "?([\w.-]+)"?:', text, re.M) for text in texts)
    assert english == chinese and (table == "names" or len(set(english) & set(KEYS)) > 40)
