"""A whole card's picture often has round corners or a thin white edge, which would show at the cuts.

They are filled with the card's border, so that the bleed continues it.
"""

from functools import lru_cache

from lxml import etree
from PIL import Image, ImageChops

from pnp.frame import Art
from pnp.pictures.cache import FilledPhoto, digest

_WHITE = 190  # of 255, in each of red, green and blue; JPEG smears a border's colour into the white beside it
# As parts of the picture's shorter side. Anything larger is the card's design.
_THICKEST_EDGE = 0.006
_LARGEST_RADIUS = 0.125
_BLEND = 2  # pixels beside a blank part that smoothing has mixed with it
_SMALLEST = 100  # pixels; in a smaller picture, each one is meant
_PROBE = 400  # pixels along a drawing
_TURN, _TURN_BACK = Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_270


def with_edges_filled(art: Art) -> Art:
    """Raises a Fault for a drawing that cannot be drawn."""
    return _filled_drawing(art) if art.svg else FilledPhoto(f"{art.key}-filled", art.size, art.path)


def filled(image: Image.Image) -> Image.Image | None:
    """Nothing if there is nothing to fill."""
    if min(image.size) < _SMALLEST:
        return None
    blank = _blank(image)
    edges = [_edge(side) for side in _four_ways(blank)]
    top, right, bottom, left = edges
    inside = left, top, image.width - right, image.height - bottom
    blank = blank.crop(inside)
    if not (radius := _radius(blank)) and not any(edges):
        return None
    image = image.crop(inside)
    for corner in _four_ways(blank) if radius else ():
        _fill_corner(image, corner, radius)
        image = image.transpose(_TURN)
    for edge in edges:
        image = _grown_upwards(image, edge).transpose(_TURN)
    return image


def _blank(image: Image.Image) -> Image.Image:
    """255 where it is white or see-through. A card that is white up to its round corners has only the latter."""
    *colours, alpha = image.convert("RGBA").split()
    clear = alpha.point(lambda level: 255 * (level < 250))
    if clear.getpixel((0, 0)):
        return clear
    darkest = ImageChops.darker(ImageChops.darker(colours[0], colours[1]), colours[2])
    return darkest.point(lambda level: 255 * (level >= _WHITE))


def _four_ways(image: Image.Image) -> list[Image.Image]:
    """With its top, right, bottom and left side uppermost."""
    return [image, image.transpose(_TURN), image.transpose(Image.Transpose.ROTATE_180), image.transpose(_TURN_BACK)]


def _edge(blank: Image.Image) -> int:
    """The rows at the top to replace: a few blank ones above rows that are mostly not."""
    most = max(3, round(_THICKEST_EDGE * min(blank.size)))
    shares = [_share(blank, row) for row in range(most + _BLEND)]
    rows = next((row for row, share in enumerate(shares) if share < 0.9), len(shares))
    return rows + 1 if 0 < rows <= most and shares[rows + 1] < 0.5 else 0


def _share(blank: Image.Image, row: int) -> float:
    return blank.crop((0, row, blank.width, row + 1)).histogram()[255] / blank.width


def _radius(blank: Image.Image) -> int:
    """Of the corners. It is 0 unless all four are cut alike, and the sides are whole."""
    most, radii = round(_LARGEST_RADIUS * min(blank.size)), []
    for side in _four_ways(blank):
        row = side.crop((0, 0, side.width, 1)).tobytes()
        radius, depth = row.find(0), next((n for n in range(most) if not side.getpixel((n, n))), most)
        if not (0 < radius <= most and depth < 0.6 * radius + 1 and row[most:-most].count(255) < 0.1 * len(row)):
            return 0
        radii.append(radius)
    return max(radii) + _BLEND if max(radii) <= 2 * min(radii) + 2 * _BLEND else 0


def _fill_corner(image: Image.Image, blank: Image.Image, radius: int) -> None:
    """The top left one. Each of its rows is carried out to the side from just inside the curve."""
    reach = 3 * radius // 2  # a curve's ends lie almost along the sides, and are too faint to be found
    for y in range(reach):
        start = blank.crop((0, y - _BLEND, reach, y - _BLEND + 1)).tobytes().find(0) if y >= _BLEND else -1
        end = (reach if start < 0 else start) + _BLEND
        image.paste(image.crop((end, y, end + 1, y + 1)).resize((end, 1)), (0, y))


def _grown_upwards(image: Image.Image, rows: int) -> Image.Image:
    grown = image.crop((0, -rows, image.width, image.height))
    for row in range(rows):
        grown.paste(image.crop((0, 0, image.width, 1)), (0, row))
    return grown


@lru_cache(maxsize=256)
def _filled_drawing(art: Art) -> Art:
    """A drawing stays vector, over a square of the border's colour in each corner that is see-through."""
    from pnp.pictures.converter import as_pixels

    image = as_pixels(art, _PROBE)
    image = image.crop((0, 0, image.width - 1, image.height - 1))  # the last row may be only partly covered
    if image.getchannel("A").getpixel((0, 0)) or not (whole := filled(image)):
        return art
    width, height = art.size
    side, patches = 1.5 * _LARGEST_RADIUS * min(art.size), ""
    for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
        x, y = right * (whole.width - 1), low * (whole.height - 1)
        *colour, alpha = whole.crop((x, y, x + 1, y + 1)).tobytes()
        if alpha < 250:
            return art
        place = f'x="{right * (width - side):f}" y="{low * (height - side):f}" width="{side:f}" height="{side:f}"'
        patches += f'<rect {place} style="fill:#{bytes(colour).hex()}"/>'
    drawing = etree.fromstring(art.svg or "", etree.XMLParser(huge_tree=True))
    view = drawing.get("viewBox") or f"0 0 {width * 96 / 25.4:f} {height * 96 / 25.4:f}"
    drawing.attrib.update({"x": "0", "y": "0", "width": "100%", "height": "100%", "viewBox": view})
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:f} {height:f}">{patches}'
    svg += etree.tostring(drawing, encoding="unicode") + "</svg>"
    return Art(digest(svg.encode()), art.size, art.path, svg)
