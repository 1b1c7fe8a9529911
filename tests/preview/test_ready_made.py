"""The preview shows cards that are already pictures, and can add one to them."""

import pytest
from PIL import Image


@pytest.mark.parametrize("game", [".", "elf.pdf"])
def test_a_folder_or_a_pdf_is_shown(preview, game):
    Image.new("RGB", (744, 1039), "red").save("elf.png" if game == "." else game, resolution=300)
    shown = preview(game)
    (card,) = shown.json("/api/cards")["cards"]
    assert shown.picture(card["front"]).startswith(b"\xff\xd8")
    assert shown.json("/api/new/card", {"like": card["id"], "name": "Imp", "text": ""})["ok"]
