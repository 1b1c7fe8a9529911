"""Takes the pictures of the preview and the studio for the docs. It needs the `test` extra, and Chromium on PATH."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from pnp.starters.samples import sample_table

WINDOW = {"width": 1580, "height": 880}
TITLES = {"en": "Wild Friends", "zh-TW": "荒野夥伴"}
ALL_DRAWN = """async () => {
  const inSight = [...document.images].filter((each) => each.width && each.getBoundingClientRect().top < innerHeight);
  await Promise.all([document.fonts.ready, ...inSight.map((each) => each.decode())]);
}"""


@contextmanager
def page_of(*arguments: str) -> Iterator[Page]:
    """With settings of its own, so that the user's list of recent games stays as it is."""
    command = [sys.executable, "-m", "pnp", *arguments, "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as settings, sync_playwright() as playwright:
        environment = os.environ | {"PNP_CONFIG": settings}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
            try:
                page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(viewport=WINDOW)
                page.goto(server.stdout.readline().strip())
                page.locator(".tile").first.wait_for()
                yield page
            finally:
                server.terminate()


def save(page: Page, path: Path) -> None:
    page.evaluate(ALL_DRAWN)
    Image.open(io.BytesIO(page.screenshot())).save(path, optimize=True)


def screenshot(path: Path) -> None:
    with page_of("preview", "sherwood", "--lang", "en") as page:
        save(page, path)


def studio_picture(path: Path, lang: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(sample_table("trading", lang), Path(folder, "cards.csv"))
        game = f"name: {TITLES[lang]}\ncards: cards.csv\nguess_columns: true\ntemplate: trading\ntheme: charcoal\n"
        Path(folder, "game.yaml").write_text(game, encoding="utf-8")
        with page_of("studio", folder, "--lang", lang) as page:
            page.set_viewport_size({"width": 1500, "height": 1040})
            page.locator("[data-view=design]").click()
            page.get_by_role("treeitem").nth(4).click()
            page.locator("#design summary").last.click()  # the table
            page.get_by_role("gridcell").first.wait_for()
            save(page, path)
