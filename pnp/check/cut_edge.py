"""The colours that a shaped piece shows along its cut."""

import math
from itertools import pairwise

from PIL import Image

from pnp.frame import Colour, Frame
from pnp.frame.bounds import figures
from pnp.frame.cut import offset


def colours_along(face: Frame, picture: Image.Image, inset: float) -> list[Colour]:
    """The mean of each quarter of the outline, clockwise from the top. The picture is of the face with no bleed."""
    assert face.cut
    (width, height), pixels = face.size, picture.convert("RGB").tobytes()
    quarters: list[list[bytes]] = [[], [], [], []]
    for figure in figures(offset(face.cut, -inset)):
        for a, b in pairwise((*figure, figure[0])):
            steps = math.ceil(math.dist(a, b) / inset)
            for n in range(steps):
                x, y = (a[0] + (b[0] - a[0]) * n / steps) / width, (a[1] + (b[1] - a[1]) * n / steps) / height
                at = 3 * (int(y * picture.height) * picture.width + int(x * picture.width))
                quarters[round(math.atan2(x - 0.5, 0.5 - y) / math.tau * 4) % 4].append(pixels[at : at + 3])
    return [
        Colour(*(sum(pixel[n] for pixel in quarter) / 255 / (len(quarter) or 1) for n in range(3)))
        for quarter in quarters
    ]
