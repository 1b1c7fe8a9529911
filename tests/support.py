"""What many tests need. PDFs are read with pdfplumber, which shares no code with the writer."""

import contextlib
import functools
import io
import json
import pickle
import shutil
import tempfile
import textwrap
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pdfplumber
import pypdf
import pypdfium2
from pdf_objects import objects_in
from typer.testing import CliRunner

import pnp
from pnp.cli.app import app
from pnp.core import bundled

ROOT = Path(__file__).parent.parent
MM = 72 / 25.4
SHARED = None  # the folder that all of a run's workers have in common; conftest.py sets it


def run(*args):
    """The command line, in this process. A traceback fails the test."""
    return CliRunner().invoke(app, [str(arg) for arg in args], catch_exceptions=False, prog_name="pnp")


def run_json(*args, status=0):
    result = run(*args, "--json")
    assert result.exit_code == status, result.stderr
    return json.loads(result.stdout)


class Build(NamedTuple):
    folder: Path
    manifest: dict


def shared_build(game, lang="en", players=None, paper="a4", lineart=False):
    """A built-in game with its rulebook and box, built with --strict once for the whole run. Only read its files."""
    options = [
        "--lang",
        lang,
        "--paper",
        paper,
        *["--players", players] * bool(players),
        *["--edition", "lineart"] * lineart,
    ]

    def build(folder):
        run_json("build", game, *options, "--box", "--strict", "--out", folder)
        for path in folder.iterdir():
            path.chmod(0o444)

    folder = _made_once(f"{game} {lang} {players} {paper} {lineart}", build)
    return Build(folder, json.loads((folder / "manifest.json").read_bytes()))


def build_for(game, players, paper):
    """The two builds of each number of players, which have both papers, both languages and both editions."""
    on_letter = paper == "letter"
    return shared_build(game, "zh-TW" if on_letter else "en", players, paper, lineart=on_letter)


def _made_once(name, fill):
    """A folder appears whole or not at all. Of two workers that make it at once, the first is kept."""
    if not (folder := SHARED / name).exists():
        fill(scratch := Path(tempfile.mkdtemp(dir=SHARED)))
        with contextlib.suppress(OSError):
            scratch.rename(folder)
    return folder


def once_if_shared(read):
    """Keeps what is read from a shared build's PDF. Each caller gets a copy of its own."""

    @functools.wraps(read)
    def remembered(path, *args, **options):
        if not SHARED or not Path(path).is_relative_to(SHARED):
            return read(path, *args, **options)

        def save(folder):
            (folder / "value").write_bytes(zlib.compress(pickle.dumps(read(path, *args, **options)), 1))

        name = " ".join(map(str, (*Path(path).parts[-2:], read.__name__, *args, *options.items())))
        return pickle.loads(zlib.decompress((_made_once(name, save) / "value").read_bytes()))

    return remembered


def write(name, text):
    path = Path(name).absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def copy_game(name):
    """A built-in game to change, without its rulebook. Returns its folder."""
    folder = Path(shutil.copytree(bundled.GAMES / name, Path(f"my-{name}").absolute()))
    lines = (folder / "game.yaml").read_text(encoding="utf-8").splitlines(keepends=True)
    kept = [line for line in lines if not line.startswith("rulebook:") and "rule_books/" not in line]
    (folder / "game.yaml").write_text("".join(kept), encoding="utf-8")
    return folder


def diagnose(game, printing=None, **choice):
    """All that `validate` says, whether it passes or not."""
    try:
        return list(pnp.validate(game, pnp.Choice(**choice), printing).diagnostics)
    except pnp.InputError as error:
        return list(error.diagnostics)


def codes(game, **choice):
    return [each.code for each in diagnose(game, **choice)]


@once_if_shared
def chars_by_page(path):
    return _chars_in_pdf(Path(path).read_bytes())


@functools.lru_cache(maxsize=1)
def _chars_in_pdf(data):
    """The drawings, which are the forms with a Matrix, are emptied first: pdfplumber would trace each at each use."""
    pdf = pypdf.PdfWriter(clone_from=io.BytesIO(data))
    for each in objects_in(pdf):
        if each.get("/Subtype") == "/Form" and "/Matrix" in each:
            each.set_data(b"")
    pdf.write(lighter := io.BytesIO())
    with pdfplumber.open(lighter) as pdf:
        return [page.chars for page in pdf.pages]


def chars_in(pages, box):
    """The characters inside a manifest box, in the order in which they were drawn."""
    left, top, right, bottom = box["x"], box["y"], box["x"] + box["w"], box["y"] + box["h"]
    return [
        char
        for char in pages[box["page"] - 1]
        if left < (char["x0"] + char["x1"]) / 2 / MM < right and top < (char["top"] + char["bottom"]) / 2 / MM < bottom
    ]


def text_in(pages, box):
    """Without spaces, since a line may break at any."""
    return squeezed("".join(char["text"] for char in chars_in(pages, box)))


def squeezed(text):
    return "".join(text.split())


def page_count(path):
    return len(pypdf.PdfReader(path).pages)


@once_if_shared
def pixels(path, page, per_mm=4):
    """One page, counted from 1, as an array of rows of RGB."""
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as pdf:
        return np.asarray(pdf[page - 1].render(scale=per_mm / MM).to_pil().convert("RGB"))


def cut_out(page, box, per_mm=4, bleed=0):
    """A manifest box from a page's pixels, turned upright."""
    x, y = round((box["x"] - bleed) * per_mm), round((box["y"] - bleed) * per_mm)
    width, height = round((box["w"] + 2 * bleed) * per_mm), round((box["h"] + 2 * bleed) * per_mm)
    return np.rot90(page[y : y + height, x : x + width], box["rotation"] // 90)
