"""Text in an SVG is set in the fonts that a card's text may use, and is checked like it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.pictures.svgsize import Element
from pnp.pictures.svgstyle import value_of
from pnp.source import files

_SERIF, _SANS = "Alegreya", "Alegreya Sans"
# Families that mean little more than a kind of letter, since nearly every computer has them or a stand-in.
_ANY_SANS = re.compile(
    r"(ui-)?sans([- ]serif)?|system-ui|ui-rounded|(ui-)?monospace|(arial|helvetica|verdana|tahoma|calibri|segoe ui).*"
)
_ANY_SERIF = re.compile(r"(ui-)?serif|cursive|fantasy|(times|georgia).*")
_FAMILY_NAMES = (16, 1)  # in a font's name table


class SvgFont(NamedTuple):
    family: str
    font: Any  # HarfBuzz's


def open_fonts(paths: Sequence[Path]) -> list[SvgFont]:
    def opened(path: Path) -> SvgFont:
        is_ours = path.parent == bundled.FONTS  # these are mapped and not read, as some are large
        face = hb.Face(hb.Blob.from_file_path(path) if is_ours else files.read(path, files.FONT))
        return SvgFont(next(filter(None, map(face.get_name, _FAMILY_NAMES)), path.stem), hb.Font(face))

    return [opened(path) for path in dict.fromkeys(paths)]


def set_fonts(root: Element, fonts: Sequence[SvgFont], path: Path, report: Report) -> None:
    """Raises a Fault for a character that no font has."""
    families = {font.family.casefold(): font.family for font in fonts}
    chosen: dict[Element, str] = {}
    for element, text in _shown_texts(root):
        at = Span(path, element.sourceline)
        asked = next(filter(None, map(_own_family, (element, *element.iterancestors()))), "serif")
        names = [name.strip().strip("'\"") for name in asked.split(",")]
        family = next(filter(None, (_family(name.casefold(), families) for name in names)), None)
        if not family:
            message = msg("pictures.font_missing", name=path.name, font=names[0])
            report.warn("picture-lossy", message, Span(path), msg("pictures.font_missing_hint"))
        chosen[element] = family or (_SANS if "sans" in asked.lower() else _SERIF)
        for character in dict.fromkeys(text):
            if _is_visible(character) and not any(each.font.get_nominal_glyph(ord(character)) for each in fonts):
                message = msg("pictures.missing_glyph", name=path.name, character=character, code=ord(character))
                raise Fault("missing-glyph", message, at, msg("pictures.missing_glyph_hint"))
    for element, family in chosen.items():
        element.set("style", f"{element.get('style', '')};font-family:'{family}'".lstrip(";"))


def _shown_texts(root: Element) -> Iterator[tuple[Element, str]]:
    for element in root.iter("{*}text", "{*}tspan", "{*}textPath", "{*}a"):
        text = "".join([element.text or "", *(child.tail or "" for child in element)])
        if text.strip() and all(value_of(each, "display") != "none" for each in (element, *element.iterancestors())):
            yield element, text


def _own_family(element: Element) -> str | None:
    family = value_of(element, "font-family")
    return None if family == "inherit" else family


def _family(name: str, families: dict[str, str]) -> str | None:
    return families.get(name) or (
        _SANS if _ANY_SANS.fullmatch(name) else _SERIF if _ANY_SERIF.fullmatch(name) else None
    )


def _is_visible(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return not (character.isspace() or unicodedata.category(character) == "Cf" or is_selector)
