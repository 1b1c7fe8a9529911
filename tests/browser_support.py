"""What the tests in a browser share."""

from playwright.sync_api import expect

TOO_LONG = "Skip a turn and then another one. " * 60


def tile(page, card_id):
    return page.locator(f'.tile[data-key="{card_id}:1"]')


def drawn(within, other_than=""):
    """Waits until it shows a picture, and gives that picture's address."""
    picture = within.locator("img")
    expect(picture).not_to_have_attribute("src", other_than)
    expect(picture).to_have_js_property("complete", True)
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    return picture.get_attribute("src")


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def open_view(page, name):
    page.get_by_role("button", name=name, exact=True).click()
