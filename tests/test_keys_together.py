"""Any keys on any elements, with awkward values: a build gives a sound PDF or diagnostics, and never a traceback."""

import random
import shutil

import pypdf
import pytest
from layout_support import game_with
from reference_pictures import SAMPLES

import pnp
from pnp.elements.kinds import KEYS

LENGTHS = [0, 0.01, 3, 25, 400, "50%", "100% - 2mm", "-4mm", "auto", "1fr", "30px"]
PAINTS = [
    "red",
    "none",
    "#00000040",
    {"gradient": ["none", "none"]},
    {"gradient": ["red 100%", "blue 0%"], "radial": True},
]


def each_of(names, values):
    return {name: list(values) for name in names}


VALUES = {
    **each_of(["x", "y", "right", "bottom"], [*LENGTHS[:8]]),
    **each_of(["width", "height", "min_height"], [each for each in LENGTHS if each != "-4mm"]),
    **each_of(["padding", "radius", "dash"], [0, 2, "0 90", [1, 0, 3, 200]]),
    **each_of(["gap", "stroke_width", "bleed", "avoid_gap"], [0, 1, 90]),
    **each_of(["fill", "stroke"], PAINTS),
    **each_of(["colour", "tint", "outline"], PAINTS[:3]),
    **each_of(["whole_card", "vertical", "hyphenate", "bold", "continues"], [True, False]),
    "aspect": [0.01, 1, 100],
    "rotate": [90, 180, -90, 33],
    "opacity": [0, 0.5],
    "shadow": [True, {"blur": 0}, {"blur": 80, "x": -9}, "none"],
    "shape": ["ellipse", "M0 0L0 0L0 0", "M0 0H100"],
    "align": ["centre", "right", "justify"],
    "size": [1, 200, [30, 8]],
    "tile": [0.5, 900],
    "mirror": ["across down"],
    "mask": ["cloud.svg", "shore.svg"],
    "fit": ["contain", "stretch"],
    "across": [1, 2.5, 100],
    "shares": ["equal"],
    "avoid": ["last"],
    "overflow": ["back"],
    "letter_spacing": ["-1pt", "4pt"],
}


def element(chance, depth):
    keys = {name: chance.choice(VALUES[name]) for name in chance.sample(sorted(VALUES), chance.randint(0, 7))}
    if depth and chance.random() < 0.5:
        flow = chance.choice(["row", "column", "grid", "layers"])
        return keys | {flow: [element(chance, depth - 1) for _ in range(chance.randint(0, 3))]}
    return keys | chance.choice([{}, {"text": "Gain 1{shell}. 獲得 two"}, {"picture": "shore.svg"}, {"icon": "shell"}])


def test_the_keys_here_are_real():
    assert VALUES.keys() <= KEYS.keys()


@pytest.mark.parametrize("seed", range(30))
def test_any_keys_together(seed):
    shutil.copytree(SAMPLES, ".", dirs_exist_ok=True)
    chance = random.Random(seed)
    layers = [element(chance, 2), element(chance, 2), element(chance, 1) | {"id": "last"}]
    try:
        pnp.build(game_with(layers, icons="icons"), out="out", draft=True)
    except pnp.InputError as error:
        assert all(each.at and each.hint for each in error.diagnostics)
    else:
        content = pypdf.PdfReader("out/cards.pdf", strict=True).pages[0].get_contents().get_data()
        assert b"nan" not in content and b"inf" not in content
