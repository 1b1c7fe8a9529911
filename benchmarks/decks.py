"""The decks that are timed, generated from a seed."""

import csv
import itertools
import math
import random
import re
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from pnp.core import bundled

ICONS = 20
_EDITS, _NUMBERS = random.Random(0), itertools.count(1)
_WORDS = "draw discard reveal swap keep choose two three cards items from your hand the deck another player then"
_ENGLISH = _WORDS.split()
_CHINESE = (
    "抽取棄掉翻開交換保留選擇兩三張卡牌物品手中庫另一位玩家然後回合開始結束時獲得失去分數查看指定保護攻擊城堡森林"
)

TEMPLATE = """\
background: "#f7edd3"
layers:
  - {x: 3mm, y: 3mm, right: 3mm, bottom: 3mm, stroke: "#17505c", stroke_width: 0.5mm}
  - {text: "{{ name }}", x: 6mm, y: 6mm, width: 42mm, height: 7mm, bold: true, size: 12pt}
  - {text: "{{ number }}", right: 6mm, y: 6mm, width: 9mm, height: 7mm, bold: true, size: 12pt, align: right}
  - {picture: "{{ art }}", y: 16mm, width: 30mm, height: 30mm}
  - {text: "{{ text }}", x: 6mm, right: 6mm, y: 50mm, bottom: 6mm, size: 9pt}
"""


def distinct(folder: Path, count: int) -> Path:
    """A table in which each card has a title, a number, mixed Chinese and English text, and one of the icons."""
    chance = random.Random(count)
    (folder / "icons").mkdir(parents=True)
    for n in range(ICONS):
        (folder / "icons" / f"{n}.svg").write_text(_icon(n))

    def sentence() -> str:
        english = " ".join(chance.choices(_ENGLISH, k=chance.randint(5, 8))).capitalize()
        return f"{english}. {''.join(chance.choices(_CHINESE, k=chance.randint(10, 16)))}。"

    rows = [
        (f"{chance.choice(_ENGLISH).title()} {n + 1}", n % 13, f"{sentence()} {sentence()}", f"icons/{n % ICONS}.svg")
        for n in range(count)
    ]
    return _write(folder, [("name", "number", "text", "art"), *rows])


def with_template(folder: Path) -> Path:
    (folder / "card.yaml").write_text(TEMPLATE)
    (folder / "game.yaml").write_text("name: Benchmark\ntemplate: card.yaml\nback: none\ncards: cards.csv\n")
    return folder


def edit_table(folder: Path) -> None:
    """Gives one card a name that it has not had before. Any card may be the one."""
    with (folder / "cards.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))
    _EDITS.choice(rows[1:])[0] = f"Edit {next(_NUMBERS)}"
    _write(folder, rows)


def sherwood(folder: Path) -> Path:
    """A copy that can be edited."""
    shutil.copytree(bundled.ROOT / "rule_books" / "sherwood", folder / "rule_books" / "sherwood")
    return shutil.copytree(bundled.GAMES / "sherwood", folder / "cards" / "sherwood")


def edit_sherwood(folder: Path) -> None:
    """Changes an item's text, which the rulebook prints too."""
    text = (folder / "items.yaml").read_text(encoding="utf-8")
    edited, count = re.subn(r"Pick \w+ players\. Each discards", f"Pick {next(_NUMBERS)} players. Each discards", text)
    assert count
    (folder / "items.yaml").write_text(edited, encoding="utf-8")


def photographed(folder: Path, count: int) -> Path:
    """Each card has its own 12-megapixel JPEG."""
    from PIL import Image, ImageFilter

    (folder / "photos").mkdir(parents=True)
    noise = Image.frombytes("RGB", (1000, 750), random.Random(0).randbytes(3 * 1000 * 750))
    photo = noise.filter(ImageFilter.GaussianBlur(1)).resize((4000, 3000))
    for n in range(count):
        photo.paste((n % 256, 90, 160), (1500, 1000, 2500, 2000))
        photo.save(folder / "photos" / f"{n}.jpg", quality=88)
    return _write(folder, [("name", "art"), *((f"Photo {n}", f"photos/{n}.jpg") for n in range(count))])


def _write(folder: Path, rows: Iterable[Sequence[object]]) -> Path:
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return folder


def _icon(n: int) -> str:
    corners = 2 * (n % 7 + 4)
    angles = ((2 * math.pi * k / corners, 42 if k % 2 else 16 + n) for k in range(corners))
    star = " ".join(f"{50 + r * math.sin(a):.1f},{50 - r * math.cos(a):.1f}" for a, r in angles)
    colour = f"#{40 + 10 * n:02x}{200 - 8 * n:02x}{90 + 5 * n:02x}"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">'
        f'<circle cx="50" cy="50" r="47" fill="{colour}" stroke="#222" stroke-width="3"/>'
        f'<polygon points="{star}" fill="#f4c542" stroke="#222" stroke-width="2"/>'
        '<circle cx="50" cy="50" r="8" fill="#fff"/></svg>'
    )
