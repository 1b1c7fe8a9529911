"""The page, in a real Chromium."""

import io
import zipfile

import pdfplumber
from browser_support import TOO_LONG, downloaded, drawn, tile
from PIL import Image
from playwright.sync_api import expect
from support import MM, run, run_json, write


def test_an_edit_a_fault_and_its_repair_keep_the_place_on_the_page(page, retype):
    rows = "".join(f"- {{id: c{n}, name: Card {n}, text: Draw {n}.}}\n" for n in range(30))
    page.show(game := write("cards.yaml", rows))
    card, neighbour = tile(page, "c20"), tile(page, "c21")
    card.evaluate("tile => tile.scrollIntoView({block: 'start'})")
    first, untouched, place = drawn(card), drawn(neighbour), page.evaluate("scrollY")
    assert place > 500

    retype(game, "Draw 20.", "Skip a turn.")
    edited = drawn(card, first)

    retype(game, "Skip a turn.", TOO_LONG)
    expect(card.locator(".faults")).to_contain_text("cards.yaml, line 21")
    expect(card).to_contain_text("Last good version")
    expect(page.locator("#tray")).to_contain_text("1 error")
    assert (drawn(card), page.evaluate("scrollY")) == (edited, place)
    card.get_by_role("button").click()
    last_good = drawn(zoom := page.get_by_role("dialog"))
    zoom.get_by_label("Show it with its fault").check()
    drawn(zoom, last_good)
    zoom.get_by_role("button", name="Close").click()

    retype(game, TOO_LONG, "Draw 20.")
    expect(page.locator("#tray")).to_be_hidden()
    expect(card.locator(".faults")).to_be_hidden()
    assert (drawn(card, edited), drawn(neighbour), page.evaluate("scrollY")) == (first, untouched, place)


def test_the_language_switches_the_cards_and_the_page_and_outlasts_a_reload(page, picnic):
    page.set_viewport_size({"width": 340, "height": 700})
    page.show(picnic)
    english = drawn(tile(page, "apple"))
    page.get_by_label("Language").select_option("zh-TW")
    chinese = drawn(tile(page, "apple"), english)
    page.reload()
    expect(tile(page, "apple")).to_have_text("蘋果× 3")
    assert drawn(tile(page, "apple")) == chinese
    for view, sign in (("列印", "#print .tile"), ("新卡牌", "#new-face img"), ("卡牌", "#cards .tile")):
        page.get_by_role("button", name=view, exact=True).click()
        expect(page.locator(sign).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_searching_zooming_and_turning_by_keyboard(page, picnic):
    page.show(picnic)
    front = drawn(tile(page, "apple"))
    page.keyboard.press("t")
    assert drawn(tile(page, "apple"), front) == drawn(tile(page, "bread"))
    page.keyboard.press("t")
    page.keyboard.press("/")
    page.keyboard.type("TURN skip")
    expect(page.locator("#cards .tile")).to_have_text(["Bread"])
    for key in ("ControlOrMeta+a", "Backspace", "Tab", "Tab", "Tab", "Enter", "ArrowLeft", "g"):
        page.keyboard.press(key)
    zoom = page.get_by_role("dialog", name="Cheese")
    expect(zoom.locator("path.trim")).to_have_attribute("d", "M0 0h63v88h-63z")
    expect(zoom.locator("path.safe")).to_have_attribute("d", "M3 3h57v82h-57z")
    face = drawn(zoom)
    page.keyboard.press("t")
    drawn(zoom, face)
    page.keyboard.press("Escape")
    expect(tile(page, "apple").get_by_role("button")).to_be_focused()


def test_markup_in_a_card_stays_text(page):
    markup = "<img src=x onerror=alert(1)><u>x</u>"
    fields = f"name: '{markup}', text: '{markup}', deck: '{markup}', art: '{markup}.png'"
    page.show(write("game.yaml", f"name: '{markup}'\ncards: [{{id: 'a\"]', {fields}}}]"))
    page.locator(".tile > button").click()
    for part in ("h1", ".deck h2", ".tile .name", ".tile .faults", "#tray", "#zoom-title"):
        expect(page.locator(part)).to_contain_text(markup)
    expect(page.locator("#zoom-text")).to_have_text("<img src=x onerror=alert(1)>x")
    assert page.locator("u, [onerror]").count() == 0


def test_sherwood_for_five_needs_no_flags(page):
    page.show()
    page.get_by_role("link", name="Sherwood").click()
    page.get_by_label("Players").select_option("5")
    page.get_by_role("button", name="Print", exact=True).click()
    page.locator("[name=paper]").select_option("letter")
    built = run_json("build", "sherwood", "--players", "5", "--paper", "letter", "--no-rulebook", "--out", "out")
    headline = f"{len(built['cards'])} cards on {built['sheets']} sheets of Letter"
    expect(page.locator("#print .headline")).to_have_text(headline)
    drawn(page.locator("#print .tile").first)
    with open("out/cards.pdf", "rb") as pdf:
        assert downloaded(page, "Download the cards") == ("sherwood-cards.pdf", pdf.read())


def test_a_faulty_deck_can_be_downloaded_only_as_a_draft(page, picnic, retype):
    retype(picnic, "Skip a turn.", TOO_LONG)
    page.show(picnic.parent)
    page.get_by_role("button", name="Print", exact=True).click()
    expect(page.get_by_role("button", name="Download the cards")).to_be_disabled()
    page.get_by_label("Print anyway").check()
    assert downloaded(page, "Download the cards")[0] == "picnic-draft-cards.pdf"


def test_the_print_options_start_from_the_saved_printer(page, picnic):
    assert run("printer", "--paper", "letter", "--manual-duplex").exit_code == 0
    page.show(picnic)
    page.get_by_role("button", name="Print", exact=True).click()
    expect(page.locator("#print .headline")).to_have_text("5 cards on 1 sheet of Letter")
    page.get_by_label("Add a folding box").check()
    downloads = page.locator("#print .downloads button")
    expect(downloads).to_contain_text(["cards", "fronts", "backs", "box"])
    page.get_by_label("Do not use my saved printer").check()
    expect(downloads).to_have_text(["Download the cards (PDF)", "Download the box"])
    with pdfplumber.open(io.BytesIO(downloaded(page, "Download the box")[1])) as pdf:
        assert sorted(round(side / MM) for side in (pdf.pages[0].width, pdf.pages[0].height)) == [210, 297]


def test_a_new_morgan_is_drawn_as_one_types_and_downloaded(page):
    Image.new("RGB", (600, 600), "teal").save("fog.png")
    page.show("camelot", only="morgan_4,morgan_5")
    tile(page, "morgan_5").get_by_role("button").click()
    page.get_by_role("button", name="New card like this one").click()
    card, text = page.locator("#new-preview"), page.get_by_label("Text", exact=True)

    def settled(other_than=""):
        drawn(card, other_than)
        expect(card).to_have_attribute("aria-busy", "false")
        return drawn(card)

    before = settled()
    page.keyboard.type("Fog")
    named = settled(before)
    text.fill(TOO_LONG)
    expect(page.locator("#new-form .error")).to_be_visible()
    expect(page.get_by_role("button", name="Download its sheet")).to_be_disabled()
    text.fill("Nobody may count aloud.")
    expect(page.locator("#new-form .error")).to_be_hidden()
    worded = settled(named)
    page.get_by_label("Picture for the emblem").set_input_files("fog.png")
    settled(worded)

    with pdfplumber.open(io.BytesIO(downloaded(page, "Download its sheet")[1])) as pdf:
        assert "Nobody may count aloud." in "".join(char["text"] for char in pdf.pages[0].chars)
    zipfile.ZipFile(io.BytesIO(downloaded(page, "Download its extension")[1])).extractall("unpacked")
    [card] = run_json("list", "unpacked/fog.yaml", "--only", "new")["cards"]
    assert (card["name"], card["fields"]["kind"], card["fields"]["emblem"][:4]) == ("Fog", "morgan", "fog-")


def test_the_page_says_when_the_preview_has_stopped(page, picnic):
    shown = page.show(picnic)
    drawn(tile(page, "apple"))
    shown.stop()
    expect(page.get_by_role("alert")).to_contain_text("The preview has stopped")
