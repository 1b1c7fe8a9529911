"""Where columns break, and how a booklet folds."""

import random
import re
from itertools import pairwise, repeat
from pathlib import Path

import pdfplumber
import pytest
from support import MM, write

import pnp
from pnp.core.diagnostics import Span
from pnp.core.geometry import Size
from pnp.frame import Anchor, Frame, leaves
from pnp.rulebook.booklet import fold
from pnp.rulebook.breaks import Breaker
from pnp.rulebook.slices import NEVER, Slice, height_of

GAME = "name: Picnic\nrulebook: rules.md\ncards: [{name: Apple}]"


def as_read(sides):
    """Each side is its left and right halves. Folded, the right of each outside comes first, from the outermost in."""
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    front = [page for outside, inside in sheets for page in (outside[1], inside[0])]
    return front + [page for outside, inside in reversed(sheets) for page in (inside[1], outside[0])]


@pytest.mark.parametrize("count", range(1, 42))
def test_a_booklet_folds_into_reading_order(count):
    sides = []
    for side in fold([Frame(Size(100, 150), (Anchor(str(n), 0),)) for n in range(count)]):
        halves = {place.e: int(item.name) for item, place in leaves(side.items)}
        sides.append((halves.get(0), halves.get(100)))
    assert as_read(sides) == [*range(count), *[None] * (-count % 4)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_printed_booklet_reads_in_order_in_readable_type(paper):
    write(
        "rules.md",
        "".join(f"Mark{n}. {'Some more words. ' * 30}\n\n" for n in range(40)) + "<!-- one page -->\nMark40.",
    )
    built = pnp.build(write("game.yaml", GAME), printing=pnp.Printing(paper=paper, booklet=True), out="out")
    with pdfplumber.open(built.folder / "rulebook-booklet.pdf") as pdf:
        assert pdf.pages[0].width / MM == pytest.approx(pnp.Printing(paper=paper).sheet.height, abs=0.01)
        sides = [
            ["".join(c["text"] for c in page.chars if (c["x0"] > page.width / 2) == right) for right in (False, True)]
            for page in pdf.pages
        ]
        assert min(c["size"] for page in pdf.pages for c in page.chars if c["text"] == "w") >= 9
    pages = as_read(sides)
    assert re.findall(r"Mark(\d+)", " ".join(pages)) == [str(n) for n in range(41)]
    assert "Mark40" in pages[-1]


@pytest.mark.parametrize("seed", range(30))
def test_columns_hold_everything_and_break_only_where_they_may(seed):
    chance, slices = random.Random(seed), []
    for _ in range(chance.randint(1, 60)):
        heights = chance.choice([[4.5] * chance.randint(1, 9), [chance.uniform(10, 90)], [8, 4.5, 4.5]])
        for n, height in enumerate(heights):
            tied = n > 0 and n in (1, len(heights) - 1)
            slices.append(Slice(height, None, Span(Path()), 0 if n else 2, NEVER * tied))
    breaker = Breaker(slices)
    ends = breaker.best([200] * (breaker.fewest(repeat(200)) + seed % 2)).ends
    assert ends[-1] == len(slices)
    assert all(height_of(slices[start:end]) <= 200.001 for start, end in pairwise((0, *ends)))
    assert not any(slices[end].before for end in ends if end < len(slices))


@pytest.mark.parametrize("seed", range(4))
def test_no_heading_or_line_is_stranded(seed):
    chance = random.Random(seed)
    blocks = [f"### Head\n\n{f'p{n}x ' * chance.randint(5, 150)}" for n in range(40)]
    write("rules.md", "# Title\n\n```contents\ndepth: 0\n```\n\n" + "\n\n".join(blocks))
    columns = []
    with pdfplumber.open(pnp.build(write("game.yaml", GAME), out="out").folder / "rulebook.pdf") as pdf:
        for page in pdf.pages:
            for left in (0, page.width / 2):
                lines = page.crop((left, 0, left + page.width / 2, page.height - 15 * MM)).extract_text().splitlines()
                columns.append([line.split()[0] for line in lines if re.match(r"Head|p\d+x", line)])
    assert len(columns) > 4
    for above, below in pairwise(filter(None, columns)):
        assert above[-1] != "Head"
        if above[-1] == below[0]:
            assert above[-2] == below[1] == below[0]
