"""Reference pictures: what is pinned, how it is drawn, and how two pictures are compared.

python run.py test tests/reference --renew      draws them all again, and keeps those that did not change
"""

import math
import re
import shutil
from pathlib import Path

import numpy as np
from PIL import Image
from support import ROOT, page_count, pixels, run, shared_build, write

import pnp

PICTURES = ROOT / "tests" / "reference" / "pictures"
SAMPLES = ROOT / "docs" / "samples"
DIFFERENCES = ROOT / "build" / "reference"

LEVELS = 40  # of 255, by which a pixel may differ: another version of the renderer smooths edges in another way
STRAY_PIXELS = 4  # that may differ by more, in each square of TILE pixels
TILE = 64


def faces(game, per_mm, **choice):
    """Each different face of a game, with its bleed, from the finished PDF."""
    printing = pnp.Printing(layout="single", rulebook=False)
    manifest = pnp.build(game, pnp.Choice(**choice), printing, out="out", strict=True).manifest
    pages = {}
    for entry in manifest["cards"] + manifest["tokens"]:
        for side in filter(entry.get, ("front", "back")):
            page = pixels("out/cards.pdf", entry[side]["page"], per_mm)
            pages.setdefault(page.tobytes(), page)
    return list(pages.values())


def book(game, per_mm, lang):
    paths = [shared_build(game, lang).folder / name for name in ("rulebook.pdf", "box.pdf")]
    return [pixels(path, page + 1, per_mm) for path in paths for page in range(page_count(path))]


def starter(kind, name):
    assert run("new", kind, name).exit_code == 0
    return faces(name, 3, only="new" if kind == "morgan" else ())


def sample_names():
    return sorted(path.stem for path in SAMPLES.glob("*.yaml") if not path.stem.endswith(".game"))


def sample_game(name, size=None):
    """A template in docs/samples, on the cards of NAME.game.yaml, or else on one plain card."""
    shutil.copytree(SAMPLES, "samples")
    game = Path("samples", f"{name}.game.yaml")
    if not game.exists():
        write(game, f"template: {name}.yaml\nsize: 63x44mm\nback: none\nicons: icons\ncards: [{{name: Crab}}]")
    if size:
        game.write_text(
            re.sub(r"size: \S+", f"size: {size.width}x{size.height}mm", game.read_text("utf-8"), count=1), "utf-8"
        )
    return game


def contact_sheet(pages):
    height, width = (max(page.shape[axis] for page in pages) + 4 for axis in (0, 1))
    across = min(len(pages), max(3, math.ceil(math.sqrt(len(pages)))))
    sheet = np.full((height * math.ceil(len(pages) / across), width * across, 3), 255, np.uint8)
    for number, page in enumerate(pages):
        y, x = number // across * height + 2, number % across * width + 2
        sheet[y : y + page.shape[0], x : x + page.shape[1]] = page
    return sheet


def changed_pixels(old, new):
    """A mask of where two pictures of one size differ, or None if they are alike within the tolerance."""
    mask = np.abs(old.astype(int) - new.astype(int)).max(axis=2) > LEVELS
    rows, columns = (np.arange(0, side, TILE) for side in mask.shape)
    tiles = np.add.reduceat(np.add.reduceat(mask.astype(int), rows, 0), columns, 1)
    return mask if tiles.max() > STRAY_PIXELS else None


def compare(new, path, renew, differences=DIFFERENCES):
    """None if the picture is as it was pinned. Else what is wrong, and where the difference was drawn."""
    old = np.asarray(Image.open(path).convert("RGB")) if path.exists() else None
    same_size = old is not None and old.shape == new.shape
    if same_size and (mask := changed_pixels(old, new)) is None:
        return None
    if renew:
        # Fewer levels make the large sheets half the size, and stay well within the tolerance.
        Image.fromarray(new if path.suffix == ".png" else new // 8 * 8 + 4).save(path, lossless=True, optimize=True)
        return None
    panels = [new] if old is None else [old, new]
    if same_size:
        panels.append(np.where(mask[..., None], (255, 0, 255), 192 + new // 4).astype(np.uint8))
    differences.mkdir(parents=True, exist_ok=True)
    Image.fromarray(contact_sheet(panels)).save(shown := differences / f"{path.stem}.png")
    return f"{path.name} has changed: {shown} shows the old, the new and the difference. If that is meant, add --renew."
