"""Shaped pieces and stocks on the page, in a real Chromium."""

import io

import pytest
from browser_support import downloaded, drawn, open_view, tile
from PIL import Image
from playwright.sync_api import expect
from support import write


def test_a_disc_is_shown_round_and_its_stock_is_a_download_of_its_own(page):
    coin = "{cut: circle, size: 25x25mm, stock: thick, fields: {ground: red}, cards: [{id: coin, name: '1'}]}"
    page.show(write("game.yaml", f"cards: [{{name: A}}]\ntokens: {{coin: {coin}}}"))
    drawn(face := tile(page, "coin").locator(".face"))
    shown = Image.open(io.BytesIO(face.screenshot())).convert("RGB")
    assert shown.getpixel((shown.width // 2, 3)) == pytest.approx((255, 0, 0), abs=12)
    assert min(shown.getpixel((10, 10))) > 180
    open_view(page, "Print")
    expect(page.locator("#print")).to_contain_text("1 card and 1 token")
    expect(page.get_by_role("heading", name="thick")).to_be_visible()
    name, data = downloaded(page, "Download the cards (PDF) · thick")
    assert name == "game-cards-thick.pdf" and data.startswith(b"%PDF")
