"""One face from a template that a test gives, as a layout tree or as a finished PDF."""

import json

import pdfplumber
from support import MM, diagnose, pixels, write

import pnp
from pnp.core.diagnostics import Report
from pnp.pipeline.deck import lay_out_deck
from pnp.pipeline.opening import open_game

SINGLE = pnp.Printing(layout="single", bleed=0)


def game_with(template, *cards, **keys):
    """A template is YAML, or a list of layers."""
    write("face.yaml", template if isinstance(template, str) else json.dumps({"layers": template}, indent=1))
    game = {"size": "60x90mm", "template": "face.yaml", "back": "none", "cards": list(cards) or [{"name": "Elf"}]}
    return write("game.yaml", json.dumps(game | keys, indent=1, ensure_ascii=False))


def tree_of(game):
    """With all that is said of it."""
    report, choice = Report(), pnp.Choice()
    (sides,) = lay_out_deck(open_game(game, choice, report), choice, 0, report).faces.values()
    return sides.front.tree, report.diagnostics


def said(template, *cards, **keys):
    return [(each.severity, each.code) for each in diagnose(game_with(template, *cards, **keys))]


def printed(game, strict=True):
    """The path of a PDF with a face to a page, and no bleed."""
    return pnp.build(game, printing=SINGLE, out="out", strict=strict).folder / "cards.pdf"


def picture_of(template, *cards, per_mm=4, **keys):
    return pixels(printed(game_with(template, *cards, **keys)), 1, per_mm).astype(int)


def words_of(game, page=0, strict=True):
    """Each word with its box, in millimetres."""
    with pdfplumber.open(printed(game, strict)) as pdf:
        found = pdf.pages[page].extract_words(return_chars=True)
    return {
        w["text"]: {side: w[side] / MM for side in ("x0", "x1", "top", "bottom")} | {"chars": w["chars"]} for w in found
    }


def texts_of(game, strict=True):
    with pdfplumber.open(printed(game, strict)) as pdf:
        return [" ".join(page.extract_text().split()) for page in pdf.pages]
