"""Follows the tutorials as a reader would, and keeps pictures of what they print."""

import json
import math
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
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
    for step in steps(page):
        if step.file:
            save(step, home)
        elif step.kind == "sh":
            for line in step.text.splitlines():
                _pnp(home, *(last := shlex.split(line)[1:]))
        elif step.text == "list-themes.png":
            fronts, backs = zip(*(_themed(home, last[1], theme) for theme in THEMES), strict=True)
            yield step.text, _spread([*fronts, *backs], len(THEMES))
        elif step.text == "low-tide.png":
            yield step.text, _spread(_faces(home, "build", str(ROOT / "examples/low-tide")), 4)
        elif step.kind == "picture":
            faces = _faces(home, *last)
            yield step.text, _spread(faces, len(faces))


def _pnp(home: Path, *arguments: str) -> bytes:
    english = ["--lang", "en"] if arguments[0] == "build" and "--lang" not in arguments else []
    command = [sys.executable, "-m", "pnp", *arguments, *english]
    return subprocess.run(command, cwd=home, check=True, stdout=subprocess.PIPE).stdout


def _faces(home: Path, *arguments: str) -> list[Image.Image]:
    """Each different front, and a back."""
    options = "--layout", "single", "--bleed", "0", "--no-rulebook", "--out", "picture", "--json"
    cards = json.loads(_pnp(home, *arguments, *options))["cards"]
    boxes = [*{card["id"]: card["front"] for card in cards}.values(), cards[0]["back"]]
    with pypdfium2.PdfDocument((home / "picture/cards.pdf").read_bytes()) as pdf:
        return [pdf[box["page"] - 1].render(scale=_PER_MM * 25.4 / 72).to_pil().convert("RGB") for box in boxes]


def _themed(home: Path, game: str, theme: str) -> list[Image.Image]:
    text = re.sub(r"theme: \w+", f"theme: {theme}", (home / game).read_text(encoding="utf-8"))
    (home / "themed.yaml").write_text(text, encoding="utf-8")
    return _faces(home, "build", "themed.yaml", "--only", "crab")


def _spread(faces: list[Image.Image], across: int) -> Image.Image:
    gap, (width, height) = 3 * _PER_MM, faces[0].size
    size = across * (width + gap) + gap, math.ceil(len(faces) / across) * (height + gap) + gap
    table, corners = Image.new("RGB", size, "#dedad3"), Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), gap, fill=255)
    for n, face in enumerate(faces):
        table.paste(face, (gap + n % across * (width + gap), gap + n // across * (height + gap)), corners)
    return table.reduce(3)
