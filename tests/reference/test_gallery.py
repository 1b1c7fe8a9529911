"""The pictures in docs/gallery.md are what the designs print."""

import re

import numpy as np
import pytest
from reference_pictures import compare, faces
from support import ROOT

from pnp.design.gallery import DESIGNS
from pnp.starters.samples import sample_table

PAGE = ROOT / "docs" / "gallery.md"


@pytest.mark.parametrize("design", DESIGNS)
def test_the_picture_of_a_design(design, request):
    caption = re.search(rf"!\[{design}, in the themes (\w+), (\w+) and (\w+)\]", PAGE.read_text(encoding="utf-8"))
    table = sample_table(design)
    first, *others = (faces(table, 3.5, template=design, theme=theme) for theme in caption.groups())
    fronts = first[:6:2] if design == "flash" else [first[0], *first[2:4]]  # flash cards each have their own back
    cards = [face[10:-10, 10:-10] for face in (*fronts, first[1], *(each[0] for each in others))]  # without bleed
    picture = np.hstack([np.pad(card, ((5, 5), (5, 5), (0, 0)), constant_values=200) for card in cards])
    assert compare(picture, PAGE.with_suffix("") / f"{design}.png", request.config.getoption("--renew")) is None
