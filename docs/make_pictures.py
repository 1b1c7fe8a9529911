"""Makes every picture in docs/images again, from real output. It needs the `test` extra, and Chromium on PATH.

python docs/make_pictures.py
"""

import re
import tempfile
from pathlib import Path

from make_preview_picture import screenshot, studio_picture
from make_tutorial_pictures import tutorial_pictures
from PIL import Image

import pnp
from pnp.core.diagnostics import Report
from pnp.pdf.raster import pictures_of, rasterise
from pnp.pipeline.deck import lay_out_deck
from pnp.pipeline.opening import open_game
from pnp.sheets.spread import spread

IMAGES = Path(__file__).parent / "images"
# Each row is some builds, as language, edition and the cards taken from it. A deck's name stands for its back.
ROWS = {
    "sherwood": [
        ("en", "anniversary", "robin alwin lantern"),
        ("zh-TW", "anniversary", "marian"),
        ("en", "lineart", "tuck"),
        ("en", "anniversary", "role"),
    ],
    "camelot": [
        ("en", "colour", "arthur dragon_5 morgan_5"),
        ("zh-TW", "colour", "grail_4"),
        ("en", "lineart", "saxons_3"),
        ("en", "colour", "rumor"),
    ],
}


def cards_of(game, builds):
    faces = []
    for lang, edition, names in builds:
        choice, report = pnp.Choice(lang=lang, edition=edition), Report()
        pieces = lay_out_deck(open_game(game, choice, report), choice, 0, report).pieces
        known = {piece.card.deck: piece.back for piece in pieces} | {piece.card.id: piece.front for piece in pieces}
        faces += (known[name] for name in names.split())
    return pictures_of([spread(faces, len(faces))], 110)[0]


def trading_cards():
    builds = [("en", None, "stag whale"), ("zh-TW", None, "fox"), ("en", None, "drake skiff")]
    return cards_of(Path(__file__).parent.parent / "examples" / "vesper-isles", builds)


def table_of(readme, lang):
    """The cards of the table that a README shows."""
    typed = re.search("```csv\n(.*?)```", (IMAGES.parent.parent / readme).read_text(encoding="utf-8"), re.S)[1]
    with tempfile.TemporaryDirectory() as folder:
        (table := Path(folder, "cards.csv")).write_text(typed, encoding="utf-8")
        choice, report = pnp.Choice(lang=lang), Report()
        faces = lay_out_deck(open_game(table, choice, report), choice, 0, report).faces.values()
        frames = [*(each.front.frame for each in faces), next(iter(faces)).back.frame]
        return pictures_of([spread(frames, len(frames))], 110)[0]


def pages():
    """A sheet's two sides, the rulebook and the box."""
    with tempfile.TemporaryDirectory() as out:
        pnp.build("sherwood", pnp.Choice(players=10, lang="en"), pnp.Printing(box=True), out=out)
        wanted = {"cards.pdf": [2, 3], "rulebook.pdf": [0, 1], "box.pdf": [0]}
        images = [each for name, at in wanted.items() for each in rasterise(Path(out, name).read_bytes(), 84, at)]
    gap, height = 24, max(image.height for image in images)
    table, x = Image.new("RGB", (sum(each.width + gap for each in images) + gap, height + 2 * gap), "#dedad3"), gap
    for image in images:
        table.paste(image, (x, gap + (height - image.height) // 2))
        x += image.width + gap
    return table.reduce(2)


if __name__ == "__main__":
    for name, picture in {**{game: cards_of(game, builds) for game, builds in ROWS.items()}, "pages": pages()}.items():
        picture.save(IMAGES / f"{name}.jpg", quality=88, subsampling=0)
    trading_cards().save(IMAGES / "trading-cards.jpg", quality=88, subsampling=0)
    for suffix, lang in (("", "en"), (".zh-TW", "zh-TW")):
        table_of(f"README{suffix}.md", lang).save(IMAGES / f"table{suffix}.jpg", quality=88, subsampling=0)
        studio_picture(IMAGES / f"studio{suffix}.png", lang)
    tutorial_pictures(IMAGES)
    screenshot(IMAGES / "preview.png")
