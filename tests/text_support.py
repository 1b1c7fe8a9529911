"""What the tests of text share."""

import itertools
import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from support import chars_by_page, chars_in, pixels, write

import pnp

NOTO = Path("/usr/share/fonts/truetype/noto")
PDF = "build/game/cards.pdf"
PER_MM = 10


def game_of(text, name="Card", more="template: plain.yaml", keys="", **fields):
    """One card, whose text fills it at 12 pt. `keys` are more for that element."""
    place = "x: 4mm, right: 4mm, y: 4mm, bottom: 4mm, size: 12pt"
    write("plain.yaml", f'layers: [{{text: "{{{{ text }}}}", {place}, {keys}}}]')
    card = json.dumps({"name": name, "text": text, **fields}, ensure_ascii=False)
    return write("game.yaml", f"{more}\ncards:\n  - {card}\n")


def printed(game, **options):
    """The card's characters, upright."""
    built = pnp.build(game, printing=pnp.Printing(layout="single"), **options)
    return chars_in(chars_by_page(built.folder / "cards.pdf"), built.manifest["cards"][0]["front"])


def rows_of(chars):
    return [list(row) for _, row in itertools.groupby(chars, lambda char: round(char["matrix"][5], 1))]


def lines_of(chars):
    return ["".join(char["text"] for char in row).strip() for row in rows_of(chars)]


def fonts_of(chars):
    return {char["text"]: char["fontname"].partition("+")[2] for char in chars}


def tool(name, *args):
    if not shutil.which(name):
        pytest.skip(f"needs {name}")
    return subprocess.run([name, *map(str, args)], check=True, capture_output=True, encoding="utf-8").stdout


def copy_noto(folder, *names):
    """From Debian's fonts-noto-core."""
    Path(folder).mkdir(exist_ok=True)
    for name in names:
        if not (NOTO / f"{name}.ttf").exists():
            pytest.skip("needs Debian's fonts-noto-core")
        shutil.copy(NOTO / f"{name}.ttf", folder)
    return Path(folder).absolute()


def extracted():
    """The first page's text, as pdfium and poppler give it."""
    with pypdfium2.PdfDocument(Path(PDF).read_bytes()) as pdf:
        return pdf[0].get_textpage().get_text_range(), tool("pdftotext", "-l", 1, PDF, "-")


def rendered():
    """The first page as pdfium draws it, once poppler is seen to draw it alike."""
    tool("pdftoppm", "-r", 25.4 * PER_MM, "-singlefile", "-png", PDF, "poppler")
    ours = pixels(PDF, 1, PER_MM)
    small = [
        image.convert("RGB").resize((69, 94), Image.BOX) for image in (Image.fromarray(ours), Image.open("poppler.png"))
    ]
    assert np.abs(np.asarray(small[0], int) - np.asarray(small[1], int)).max() < 48
    return ours


def area_of(page, colour):
    """In square millimetres."""
    return (np.abs(page.astype(int) - colour).max(axis=2) < 40).sum() / PER_MM**2
