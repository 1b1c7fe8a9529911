"""Follows the tutorials as a reader would, and keeps pictures of what they print."""

import json
import math
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageDraw

DOCS = Path(__file__).resolve().parent
ROOT = DOCS.parent
# What the docs call the reader's own pictures and fonts.
OWN_FILES = {
    **{path.name: path for folder in ("morgans", "low-tide") for path in (ROOT / "examples" / folder).rglob("*.svg")},
    "MyFont.ttf": ROOT / "fonts/AlegreyaSans-Regular.ttf",
    "MyFont-Bold.ttf": ROOT / "fonts/AlegreyaSans-Bold.ttf",
}
THEMES = ("default", "night", "ember", "playroom", "lineart")
_STEP = re.compile(r"^```(\w+)\n(.*?)^```$|^!\[[^]]*\]\(images/(.+?)\)$|^(##) ", re.M | re.S)
_FILE = re.compile(r"`([\w/-]+\.(?:yaml|csv))`")
_PER_MM = 10  # pixels, before a picture is reduced to a third


class Step(NamedTuple):
    kind: str  # a block's language, "picture" or "section"
    text: str = ""
    file: str = ""  # where a block is saved: the last file that the paragraph above it names


def steps(page: Path) -> Iterator[Step]:
    text = page.read_text(encoding="utf-8")
    for match in _STEP.finditer(text):
        if match[1] in ("yaml", "csv"):
            above = text[: match.start()].rstrip().rpartition("\n\n")[2]
            yield Step(match[1], match[2], _FILE.findall(above)[-1])
        else:
            yield Step(match[1], match[2]) if match[1] else Step("picture", match[3]) if match[3] else Step("section")
    yield Step("section")


def language(page: Path) -> str:
    """A page is followed on a computer that is set to the page's own language."""
    return Path(page.stem).suffix.lstrip(".") or "en"


def save(step: Step, folder: Path) -> Path:
    """Writes a block to its file, with any of the reader's own files that it names."""
    path = folder / step.file
    path.write_text(step.text, encoding="utf-8")
    for name in OWN_FILES.keys() & re.findall(r"[\w/.-]+", step.text):
        shutil.copy(OWN_FILES[name], path.parent / name)
    return path


def tutorial_pictures(folder: Path) -> None:
    """Writes every picture that the tutorials show."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    for page in sorted(DOCS.glob("tutorial-*.md")):
        if all(step.kind != "picture" for step in steps(page)):  # as the one that pulls, which must not go online
            continue
        with tempfile.TemporaryDirectory() as temporary:
            for name, picture in _follow(page, Path(temporary)):
                small = picture.quantize(200, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
                small.save(Path(folder, name), optimize=True)


def _follow(page: Path, home: Path) -> Iterator[tuple[str, Image.Image]]:
    """A picture shows what the command before it built."""
    last: list[str] = []
    pnp = partial(_pnp, home, language(page))
    for step in steps(page):
        if step.file:
            save(step, home)
        elif step.kind == "sh":
            for line in step.text.splitlines():
                pnp(*(last := shlex.split(line)[1:]))
        elif step.kind == "console":
            last = shlex.split(step.text.splitlines()[0])[2:]
        elif step.text.startswith("list-themes."):
            fronts, backs = zip(*(_themed(pnp, home / last[1], theme) for theme in THEMES), strict=True)
            yield step.text, _spread([*fronts, *backs], len(THEMES))
        elif step.text == "low-tide.png":
            yield step.text, _spread(_faces(pnp, home, "build", str(ROOT / "examples/low-tide")), 4)
        elif step.kind == "picture":
            faces = _faces(pnp, home, *last)
            yield step.text, _spread(faces, len(faces))


def _pnp(home: Path, lang: str, *arguments: str) -> bytes:
    command, env = [sys.executable, "-m", "pnp", *arguments], os.environ | {"PNP_LANG": lang}
    return subprocess.run(command, cwd=home, env=env, check=True, stdout=subprocess.PIPE).stdout


def _faces(pnp: Callable[..., bytes], home: Path, *arguments: str) -> list[Image.Image]:
    """Each different front, and a back."""
    options = "--layout", "single", "--bleed", "0", "--no-rulebook", "--out", "picture", "--json"
    cards = json.loads(pnp(*arguments, *options))["cards"]
    boxes = [*{card["id"]: card["front"] for card in cards}.values(), cards[0]["back"]]
    with pypdfium2.PdfDocument((home / "picture/cards.pdf").read_bytes()) as pdf:
        return [pdf[box["page"] - 1].render(scale=_PER_MM * 25.4 / 72).to_pil().convert("RGB") for box in boxes]


def _themed(pnp: Callable[..., bytes], game: Path, theme: str) -> tuple[Image.Image, Image.Image]:
    """The first card and its back."""
    text = re.sub(r"theme: \w+", f"theme: {theme}", game.read_text(encoding="utf-8"))
    game.with_name("themed.yaml").write_text(text, encoding="utf-8")
    front, *_, back = _faces(pnp, game.parent, "build", "themed.yaml")
    return front, back


def _spread(faces: list[Image.Image], across: int) -> Image.Image:
    gap, (width, height) = 3 * _PER_MM, faces[0].size
    size = across * (width + gap) + gap, math.ceil(len(faces) / across) * (height + gap) + gap
    table, corners = Image.new("RGB", size, "#dedad3"), Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), gap, fill=255)
    for n, face in enumerate(faces):
        table.paste(face, (gap + n % across * (width + gap), gap + n // across * (height + gap)), corners)
    return table.reduce(3)
