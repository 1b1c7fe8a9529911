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

_SERIF, _SANS, _MONO = "Alegreya", "Alegreya Sans", "DejaVu Sans Mono"  # the last comes with the converter
# Families that mean little more than a kind of letter, since nearly every computer has them or a stand-in.
_KINDS = {
    _SANS: re.compile(
        r"(ui-)?sans([- ]serif)?|system-ui|ui-rounded|(arial|helvetica|verdana|tahoma|calibri|segoe ui).*"
    ),
    _SERIF: re.compile(r"(ui-)?serif|(times|georgia).*"),
    _MONO: re.compile(r"(ui-)?monospace|(courier|consolas|menlo|monaco|dejavu sans mono).*"),
}
_MONO_END = "\u0180"  # it has the Latin letters before this
_IN_NO_FONT = "\U0010fffd"
_FAMILY_NAMES = (16, 1)  # in a font's name table


class SvgFont(NamedTuple):
    family: str
    font: Any  # HarfBuzz's

    def has(self, text: str) -> bool:
        return all(self.font.get_nominal_glyph(ord(each)) for each in filter(_is_visible, text))


def open_fonts(paths: Sequence[Path]) -> list[SvgFont]:
    def opened(path: Path) -> SvgFont:
        is_ours = path.parent == bundled.FONTS  # these are mapped and not read, as some are large
        face = hb.Face(hb.Blob.from_file_path(path) if is_ours else files.read(path, files.FONT))
        return SvgFont(next(filter(None, map(face.get_name, _FAMILY_NAMES)), path.stem), hb.Font(face))

    return [opened(path) for path in dict.fromkeys(paths)]


def set_fonts(root: Element, fonts: Sequence[SvgFont], path: Path, report: Report) -> None:
    """Raises a Fault for a character that no font has."""
    for whole in list(root.iter("{*}text")):
        parts = []
        for element, text in _shown_texts(whole):
            for character in dict.fromkeys(filter(_is_visible, text)):
                if not any(each.has(character) for each in fonts):
                    message = msg("pictures.missing_glyph", name=path.name, character=character, code=ord(character))
                    at = Span(path, element.sourceline)
                    raise Fault("missing-glyph", message, at, msg("pictures.missing_glyph_hint"))
            family = _asked_family(element, fonts, path, report)
            if family == _SERIF and not _has(family, text, fonts):  # the Chinese font has serifs too
                family = next((each.family for each in fonts if each.has(text)), family)
            parts.append((element, family, text))
        is_mixed = len({family for _, family, _ in parts}) > 1 or not all(_has(f, text, fonts) for _, f, text in parts)
        for element, family, _ in parts:
            element.set("style", f"{element.get('style', '')};font-family:'{family}'".lstrip(";"))
            if is_mixed:
                _split_by_font(element, family, fonts)


def _asked_family(element: Element, fonts: Sequence[SvgFont], path: Path, report: Report) -> str:
    families = {font.family.casefold(): font.family for font in fonts}
    asked = next(filter(None, map(_own_family, (element, *element.iterancestors()))), "serif")
    names = [name.strip().strip("'\"") for name in asked.split(",")]
    if family := next(filter(None, (_family(name.casefold(), families) for name in names)), None):
        return family
    message = msg("pictures.font_missing", name=path.name, font=names[0])
    report.warn("picture-lossy", message, Span(path), msg("pictures.font_missing_hint"))
    return _SANS if "sans" in asked.lower() else _SERIF


def _has(family: str, text: str, fonts: Sequence[SvgFont]) -> bool:
    if family == _MONO and all(each < _MONO_END for each in filter(_is_visible, text)):
        return True
    return any(each.family == family and each.has(text) for each in fonts)


def _split_by_font(element: Element, family: str, fonts: Sequence[SvgFont]) -> None:
    """Puts each run of one font in a <tspan>.

    Where one font has a whole line, the converter sets the line in that, whatever its parts ask for. So each part
    gets a hidden character that no font has, unless a list gives the characters their places one by one.
    """
    tag = element.tag.rpartition("}")[0] + "}tspan"
    lists = (
        each.get(key, "") for each in (element, *element.iterancestors()) for key in ("x", "y", "dx", "dy", "rotate")
    )
    is_placed = any(len(each.replace(",", " ").split()) > 1 for each in lists)

    def spans(text: str) -> Iterator[Element]:
        words = text.rstrip()
        runs = [(run, f"font-family:'{own}'") for own, run in _runs(words, family, fonts)]
        if words and not is_placed:
            runs.append((_IN_NO_FONT, "visibility:hidden;font-size:0.0001px;letter-spacing:0"))
        for run, style in [*runs, (text[len(words) :], "")]:
            if run:
                (span := element.makeelement(tag, style=style)).text = run
                yield span

    children = list(spans(element.text or ""))
    for child in element:
        children += [child, *spans(child.tail or "")]
        child.tail = None
    element.text, element[:] = None, children


def _runs(text: str, family: str, fonts: Sequence[SvgFont]) -> list[tuple[str, str]]:
    """Each with its family. Accents and joiners stay with the character before them."""
    runs: list[tuple[str, str]] = []
    for character in text:
        follows = runs and unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
        wanted = (*([runs[-1][0]] if follows else []), family, *(each.family for each in fonts))
        own = next(each for each in wanted if _has(each, character, fonts))
        runs.append((own, (runs.pop()[1] if runs and runs[-1][0] == own else "") + character))
    return runs


def _shown_texts(whole: Element) -> Iterator[tuple[Element, str]]:
    for element in whole.iter("{*}text", "{*}tspan", "{*}textPath", "{*}a"):
        text = "".join([element.text or "", *(child.tail or "" for child in element)])
        if text.strip() and all(value_of(each, "display") != "none" for each in (element, *element.iterancestors())):
            yield element, text


def _own_family(element: Element) -> str | None:
    family = value_of(element, "font-family")
    return None if family == "inherit" else family


def _family(name: str, families: dict[str, str]) -> str | None:
    return families.get(name) or next((family for family, kind in _KINDS.items() if kind.fullmatch(name)), None)


def _is_visible(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return not (character.isspace() or unicodedata.category(character) == "Cf" or is_selector)
