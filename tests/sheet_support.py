"""A numbered deck, and the geometry of a finished PDF in millimetres."""

from collections import Counter
from itertools import pairwise

from support import MM, write

from pnp.core.geometry import Box

CARDS = "build/deck/cards.pdf"


def numbered_deck(count, size="63x88mm", more=""):
    """Each face has its number, in digits and in bars. No turn or mirror of a face is like any other face."""
    for side, ground in (("F", "#204060"), ("B", "#602020")):
        bars = "".join(
            f"\n  - {{if: (n // {2**bit}) % 2 == 1, x: {8 + 14 * bit}%, y: 70%, width: 12%, height: 20%, fill: white}}"
            for bit in range(6)
        )
        write(
            f"{side}.yaml",
            f'background: "{ground}"\nlayers:\n  - {{x: 8%, y: 8%, width: 30%, height: 20%, fill: white}}'
            f'\n  - {{text: "{side}{{{{ n }}}}", y: 35%, height: 30%, align: centre, colour: white}}{bars}',
        )
    cards = "".join(f"\n  - {{id: c{n}, name: c{n}, n: {n}}}" for n in range(1, count + 1))
    return write("deck.yaml", f"name: Numbers\nsize: {size}\ntemplate: F.yaml\nback: B.yaml\ncards:{cards}\n{more}")


def box_of(entry):
    return Box(entry["x"], entry["y"], entry["w"], entry["h"])


def bounds_of(thing):
    """Of anything that pdfplumber found."""
    return Box(thing["x0"] / MM, thing["top"] / MM, thing["width"] / MM, thing["height"] / MM)


def strokes(page):
    """Each stroked straight line, as the box between its ends, with what pdfplumber says of it."""
    return [
        (Box(min(a[0], b[0]) / MM, min(a[1], b[1]) / MM, abs(a[0] - b[0]) / MM, abs(a[1] - b[1]) / MM), line)
        for line in page.lines
        if line["stroke"]
        for a, b in pairwise(line["pts"])
    ]


def is_dashed(line):
    return bool(line["dash"] and line["dash"][0])


def assert_spread(cards, sides):
    """A secret deck's manifest entries: from sheet to sheet, it, each id and each side differ by one card at most."""
    pages = {card["front"]["page"] for card in cards}
    for kind_of in (lambda card: "all", lambda card: card["id"], lambda card: sides[card["id"]]):
        counts = Counter((kind_of(card), card["front"]["page"]) for card in cards)
        for kind in map(kind_of, cards):
            shares = [counts[kind, page] for page in pages]
            assert max(shares) - min(shares) <= 1, (kind, shares)
