"""What the SVG converter reads by itself, and what it would drop in silence."""

import re
from collections.abc import Iterator

from lxml import etree
from PIL import ImageColor

from pnp.pictures.svgsize import Element

COLOURED = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"}
GEOMETRY = {"x", "y", "width", "height", "r", "rx", "ry", "cx", "cy"}  # it reads these only as attributes
# The attributes whose values a browser reads as CSS.
STYLED = COLOURED | GEOMETRY
STYLED |= {"opacity", "fill-opacity", "stroke-opacity", "stop-opacity", "flood-opacity", "display", "visibility"}
STYLED |= {"stroke-width", "stroke-dasharray", "stroke-dashoffset", "stroke-linecap", "stroke-linejoin", "fill-rule"}
STYLED |= {"font-family", "font-size", "font-weight", "font-style", "letter-spacing", "word-spacing", "text-anchor"}
STYLED |= {"filter", "clip-path", "mask", "transform-origin", "vector-effect"}
_KEYWORDS = {"none", "inherit", "transparent", "currentColor", "context-fill", "context-stroke"}
_KEYWORDS |= ImageColor.colormap.keys() - {"rebeccapurple"}
_HEX = re.compile(r"#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_PLAIN = re.compile(r"[-+.,\d\s%]*(px|mm)?|url\([^()]*\)|none|round|butt|square|bevel|miter|evenodd|nonzero")
_NOT_DRAWN = ("meshgradient", "hatch", "animate", "animateTransform", "animateMotion", "set", "video", "iframe")


def is_plain_colour(text: str) -> bool:
    return text in _KEYWORDS or bool(_HEX.fullmatch(text))


def is_plain_attribute(name: str, value: str) -> bool:
    return name not in STYLED or is_plain_colour(value) or bool(_PLAIN.fullmatch(value))


def needs_css(root: Element) -> bool:
    return next(root.iter("{*}style", "{*}text"), None) is not None or not all(
        name != "style" and is_plain_attribute(name, value)
        for element in root.iter(etree.Element)
        for name, value in element.items()
    )


def undrawn(root: Element) -> Iterator[tuple[str, Element]]:
    for element in root.iter(*(f"{{*}}{name}" for name in _NOT_DRAWN)):
        yield f"<{etree.QName(element).localname}>", element
    for instruction in root.itersiblings(etree.ProcessingInstruction, preceding=True):
        if instruction.target == "xml-stylesheet":
            yield "<?xml-stylesheet?>", instruction


def unprinted_text(root: Element) -> Iterator[Element]:
    """Flowed text and HTML. A browser also skips what needs another program's extension, as Illustrator's data does."""
    for element in root.iter("{*}flowRoot", "{*}foreignObject"):
        has_content = "".join(element.itertext()).strip() or (element.tag.endswith("Object") and len(element))
        if has_content and element.get("requiredExtensions", "xhtml").endswith(("xhtml", "MathML")):
            yield element
