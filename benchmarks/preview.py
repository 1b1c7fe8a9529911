"""Times the preview from saving one card's text to its new picture in Chromium, in a game of 200 cards.

python benchmarks/preview.py    fails if a median is 200 ms or more
"""

import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from pnp.core import bundled

CARDS = 200
SAVES = 20
BUDGET = 200  # ms
WORDS = ["draw", "discard", "reveal", "swap", "keep", "two", "cards", "from", "your", "hand", "the", "deck", "then"]
# The picture has come, is decoded, and a frame with it has begun. The page and Python read the same clock.
AWAIT_PICTURE = """picture => {
  window.redrawn = new Promise((done) => picture.addEventListener("load", done, {once: true}))
    .then(() => picture.decode()).then(() => new Promise(requestAnimationFrame)).then(() => Date.now());
}"""


def game_text(suffix: str) -> str:
    """Each card has its own name, cost and text, and one of Sherwood's drawings, on the default template."""
    chance = random.Random(0)
    drawings = sorted((bundled.GAMES / "sherwood" / "art").glob("[!_]*.svg"))
    lines = ["name,cost,text,art"] if suffix == ".csv" else ["name: Timing", "cards:"]
    for n in range(CARDS):
        text, art = f"Rule {n}-0. {' '.join(chance.choices(WORDS, k=14))}.", drawings[n % len(drawings)].as_posix()
        entry = f"  - name: Card {n}\n    cost: {n % 7}\n    text: {text}\n    art: {art}"
        lines.append(f"Card {n},{n % 7},{text},{art}" if suffix == ".csv" else entry)
    return "\n".join(lines) + "\n"


def timings(page: Page, game: Path, text: str) -> Iterator[float]:
    card = page.locator('.tile[data-key="card_100:1"]')
    card.scroll_into_view_if_needed()
    page.wait_for_timeout(5000)  # for the cards around it
    for save in range(1, SAVES + 1):
        card.locator("img").evaluate(AWAIT_PICTURE)
        began = time.time() * 1000
        game.write_text(text.replace("Rule 100-0.", f"Rule 100-{save}."), encoding="utf-8")
        yield page.evaluate("window.redrawn") - began
        page.wait_for_timeout(3000)  # a person's pace


def measure(page: Page, suffix: str) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        (game := Path(folder, f"cards{suffix}")).write_text(text := game_text(suffix), encoding="utf-8")
        command = [sys.executable, "-m", "pnp", "preview", str(game), "--no-browser", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                page.goto(server.stdout.readline().strip())
                return list(timings(page, game, text))
            finally:
                server.terminate()


def main() -> bool:
    medians = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for suffix in (".yaml", ".csv"):
            times = measure(page, suffix)
            medians.append(statistics.median(times))
            print(f"{CARDS} cards in {suffix:5}  median {medians[-1]:.0f} ms, {min(times):.0f} to {max(times):.0f} ms")
    return max(medians) < BUDGET


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
