"""Times the studio in Chromium, from a key or the mouse to the new pictures, in a game of 200 cards with drawings.

python benchmarks/studio.py    fails if a median is over its budget
"""

import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from preview import CARDS, game_text

ROUNDS = 11
PAUSE = 2000  # ms, in which the full check ends
CARD = 100
# Each of those pictures has come anew, is decoded, and a frame has begun. The page and Python read the same clock.
AWAIT_PICTURES = """([selector, start]) => {
  const inView = (each) => each.checkVisibility() && each.getBoundingClientRect().bottom > 0
    && each.getBoundingClientRect().top < innerHeight;
  const pictures = [...document.querySelectorAll(selector)].filter(inView);
  const loaded = (each) => new Promise((done) => each.addEventListener("load", done, {once: true}));
  const drawn = Promise.all(pictures.map((each) => loaded(each).then(() => each.decode())))
    .then(() => new Promise(requestAnimationFrame)).then(() => Date.now());
  window.redrawn = Promise.race([drawn, new Promise((_, fail) => setTimeout(fail, 10000, "no new picture"))]);
  const begin = () => { window.began = Date.now(); };
  addEventListener(start, begin, {capture: true, once: true});
  return pictures.length;
}"""


def timed(page: Page, selector: str, start: str, act: Callable[[], float | None], pause: float = PAUSE) -> float:
    """From the page's event `start`, or else from the time that `act` gives."""
    page.wait_for_timeout(pause)
    assert page.evaluate(AWAIT_PICTURES, [selector, start]), selector
    began = act()
    return page.evaluate("window.redrawn") - (began or page.evaluate("window.began"))


def keystrokes(page: Page, game: Path) -> Iterator[float]:
    page.locator(f'.tile[data-index="{CARD}"]').click()
    for key in ("ArrowRight", "ArrowRight", "F2"):
        page.keyboard.press(key)
    page.wait_for_timeout(PAUSE)
    chance, picture = random.Random(0), f'.tile[data-index="{CARD}"] img'
    for letter in "abcdefghijklmnopqrstuvwxyz0123456789":
        pause = chance.choice((100, 200, 400, 800, 1600))  # so that some land in the middle of a full check
        yield timed(page, picture, "keydown", lambda letter=letter: page.keyboard.press(letter), pause)


def drops(page: Page, game: Path) -> Iterator[float]:
    page.locator("[data-view=design]").click()
    page.get_by_role("button", name="Add shape").click()
    page.get_by_role("button", name="Shield").click()
    page.wait_for_timeout(PAUSE)
    box = page.locator("#stage").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for step in range(ROUNDS):
        page.mouse.move(x, y)
        page.mouse.down()
        page.wait_for_timeout(PAUSE)
        y += 37 if step % 2 else -41
        # The pointer jumps and lets go at once, so that no picture was begun during the drag.
        yield timed(page, "#stage img", "pointermove", lambda y=y: page.mouse.move(x, y) or page.mouse.up())


def undos(page: Page, game: Path) -> Iterator[float]:
    page.locator("[data-view=cards]").click()
    for _ in range(ROUNDS - 1):
        yield timed(page, "#decks img", "pointerup", page.get_by_role("button", name="Undo").click)


def saves(page: Page, game: Path) -> Iterator[float]:
    template = next(game.glob("templates/*.yaml"))
    typed = template.read_text(encoding="utf-8")

    def save(step: int) -> float:
        began = time.time() * 1000
        template.write_text(
            re.sub(r"\by: [\d.]+mm(?!.*\by: )", f"y: {20 + step}mm", typed, flags=re.S), encoding="utf-8"
        )
        return began

    for step in range(ROUNDS):
        yield timed(page, "#decks img", "", lambda step=step: save(step))


WORK = {
    "a keystroke in a cell, to its card": (keystrokes, 100),
    "an element dropped on the canvas, to its card": (drops, 100),
    "a template's change undone, to all the cards in view": (undos, 500),
    "a template saved in another program, to all the cards in view": (saves, 500),
}


def main() -> bool:
    in_budget = True
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        (game := Path(folder, "timing")).mkdir()
        (game / "cards.csv").write_text(game_text(".csv"), encoding="utf-8")
        command = [sys.executable, "-m", "pnp", "studio", str(game), "--lang", "en", "--no-browser", "--port", "0"]
        environment = os.environ | {"PNP_CONFIG": folder}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
            try:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.goto(server.stdout.readline().strip())
                print(f"| in a game of {CARDS} cards | median | range |\n| --- | --- | --- |")
                for name, (work, budget) in WORK.items():
                    median = statistics.median(times := list(work(page, game)))
                    print(f"| {name} | {median:.0f} ms | {min(times):.0f}–{max(times):.0f} ms |", flush=True)
                    in_budget &= median < budget
            finally:
                server.terminate()
    return in_budget


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
