"""An SVG file made whole: the parts that it takes from other files are copied in, and it reaches for nothing else."""

import base64
import copy
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from lxml import etree

from pnp.core import bundled, limits
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.geometry import Size, parse_length
from pnp.core.messages import listed, msg
from pnp.pictures.cache import FontFiles
from pnp.pictures.svgplain import needs_css, undrawn, unprinted_text
from pnp.pictures.svgsize import URL, Element, check_size, too_many
from pnp.source import files
from pnp.source.nodes import Text

if TYPE_CHECKING:
    from pnp.pictures.svgtext import SvgFont

_SVG = "{http://www.w3.org/2000/svg}"
_PX = 25.4 / 96
_MOST_NAMED = 4


class SvgReader:
    """Parses each file once, however many pictures share its parts."""

    def __init__(self, report: Report, font_files: FontFiles) -> None:
        self._report, self._font_files = report, font_files
        self._fonts: list[SvgFont] = []
        self._parts: dict[Path, dict[str, Element]] = {}
        self._found: dict[tuple[str, Path], Path] = {}
        self._bytes = self._elements = 0  # copied into the picture in hand
        self._homes: dict[Path, None] = {}  # of its parts

    def read(self, path: Path, style: str, at: Span | None) -> tuple[str, Size]:
        """The source, with the CSS added, and its natural size."""
        root = self._styled(path, style, at)
        copied: dict[str, Element] = {}
        self._bytes = self._elements = 0
        self._homes = {}
        self._adopt(root, path, path, copied)
        defs = etree.SubElement(root, _SVG + "defs")
        defs.extend(copied.values())
        check_size(root, path)
        self._check_text(root, path)
        if style:
            etree.SubElement(root, _SVG + "style").text = style
        size = _natural_size(root, path)
        return etree.tostring(root, encoding="unicode"), size

    def _styled(self, path: Path, style: str, at: Span | None) -> Element:
        """The drawing in the terms that the converter reads. Warns once of all that has no such terms."""
        root = _parse(path, at)
        lost = dict(undrawn(root))
        if needs_css(root):
            from pnp.pictures.svgstyle import resolve_styles

            try:
                resolve_styles(root, style, lost.setdefault)
            except RecursionError:
                message = msg("pictures.css_too_deep", name=path.name)
                raise Fault("limit", message, Span(path), msg("pictures.bad_svg_hint")) from None
        if lost:
            shown = listed([what[:60] for what in lost][:_MOST_NAMED], quoted=True)
            message, line = msg("pictures.dropped", name=path.name, parts=shown), next(iter(lost.values())).sourceline
            self._report.warn("picture-lossy", message, Span(path, line), msg("pictures.dropped_hint"))
        return root

    def _check_text(self, root: Element, path: Path) -> None:
        if (flowed := next(unprinted_text(root), None)) is not None:
            message, hint = msg("pictures.flowed", name=path.name), msg("pictures.flowed_hint")
            self._report.warn("picture-lossy", message, Span(path, flowed.sourceline), hint)
        if next(root.iter(_SVG + "text"), None) is not None:
            from pnp.pictures.svgtext import open_fonts, set_fonts

            self._fonts = self._fonts or open_fonts(self._font_files())
            set_fonts(root, self._fonts, path, self._report)

    def _adopt(self, top: Element, home: Path, picture: Path, copied: dict[str, Element], depth: int = 0) -> None:
        """Rewrites the references in an element from `home`, so that they work inside `picture`."""
        for element in top.iter(etree.Element):

            def local(reference: str, element: Element = element) -> str:
                return self._local(Text(reference, Span(home, element.sourceline)), picture, copied, depth)

            for key, value in element.attrib.items():
                if key.endswith("href") and not element.tag.endswith("}a"):
                    is_image = element.tag.endswith(("}image", "}feImage")) and not value.startswith("#")
                    reference = Text(value, Span(home, element.sourceline))
                    element.set(key, self._photo(reference, picture) if is_image else local(value))
                elif "url(" in value:
                    element.set(key, _with_urls(value, local))
                elif key == "id" and home != picture:
                    element.set(key, self._prefix(home) + value)

    def _photo(self, reference: Text, picture: Path) -> str:
        data = _embedded(reference)
        self._bytes += len(data)
        if self._bytes > limits.SVG_PHOTO_BYTES:
            message = msg("pictures.photo_limit", name=picture.name, limit=limits.SVG_PHOTO_BYTES // 10**6)
            raise Fault("limit", message, reference.at, msg("pictures.photo_limit_hint"))
        return data

    def _local(self, reference: Text, picture: Path, copied: dict[str, Element], depth: int) -> str:
        name, _, part = reference.partition("#")
        home = reference.at.file
        if not name and home == picture:
            return reference
        if name:
            if (name, home.parent) not in self._found:
                self._found[name, home.parent] = files.find(Text(unquote(name), reference.at), files.SVG, [bundled.ART])
            home = self._found[name, home.parent]
        if home not in self._parts:
            part_file = self._styled(home, "", reference.at)
            self._parts[home] = {each.get("id"): each for each in part_file.iterfind(".//*[@id]")}
        if part not in self._parts[home] or depth > limits.NESTING:
            message = msg("pictures.no_part", name=home.name, part=part)
            raise Fault("picture-unreadable", message, reference.at, msg("pictures.no_part_hint"))
        if home == picture:
            return f"#{part}"
        new_id = self._prefix(home) + part
        if new_id not in copied:
            copied[new_id] = copy.deepcopy(self._parts[home][part])
            self._elements += sum(1 for _ in copied[new_id].iter())
            if self._elements > limits.SVG_ELEMENTS:
                raise too_many(picture)
            self._adopt(copied[new_id], home, picture, copied, depth + 1)
        return f"#{new_id}"

    def _prefix(self, home: Path) -> str:
        self._homes.setdefault(home)
        namesakes = [path for path in self._homes if path.name == home.name]
        return re.sub(r"\W", "_", home.stem) + "-" * (2 + namesakes.index(home))


def _with_urls(value: str, local: Callable[[str], str]) -> str:
    return URL.sub(lambda url: url[0] if url[1].startswith("data:") else f"url({local(url[1])})", value)


def _parse(path: Path, at: Span | None) -> Element:
    hint = msg("pictures.bad_svg_hint")
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, remove_comments=True)  # type: ignore[arg-type]
    data = files.read(path, files.SVG, at)
    if data.count(b"<") - data.count(b"</") > limits.SVG_ELEMENTS:
        raise too_many(path)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        message = msg("pictures.bad_svg", name=path.name, cause=error.msg)
        raise Fault("picture-unreadable", message, at or Span(path, error.lineno), hint) from None
    if root.tag == "svg":  # typed by hand, with no namespace
        for element in root.iter(etree.Element):
            element.tag = element.tag if element.tag.startswith("{") else _SVG + element.tag
    if root.tag != _SVG + "svg":
        raise Fault("picture-unreadable", msg("pictures.not_svg", name=path.name), at or Span(path), hint)
    return root


def _embedded(reference: Text) -> str:
    """A photo inside a drawing, as data that is known to be a photo of a sane size."""
    from pnp.pictures.raster import upright

    if reference.startswith("data:"):
        name, data = reference.at.file.name, reference.partition("base64,")[2]
        try:
            content = base64.b64decode(unquote(data))
        except ValueError:
            content = b""
    else:
        path = files.find(Text(unquote(reference), reference.at), files.PICTURE)
        name, content = path.name, files.read(path, files.PICTURE, reference.at)
    content, mime = upright(content, name, reference.at)
    return f"data:{mime};base64,{base64.b64encode(content).decode()}"


def _natural_size(root: Element, path: Path) -> Size:
    def length(text: str) -> float:
        text = text.strip().removesuffix("px")
        return parse_length(text) if text[-1:].isalpha() else float(text) * _PX

    view = re.split(r"[\s,]+", root.get("viewBox", "").strip())
    for width, height in ((root.get("width", ""), root.get("height", "")), [*view[2:], "", ""][:2]):
        try:
            size = Size(length(width), length(height))
        except ValueError:
            continue
        if all(1e-3 < side < 1e6 for side in size):
            return size
    hint = msg("pictures.no_size_hint")
    raise Fault("picture-unreadable", msg("pictures.no_size", name=path.name), Span(path, root.sourceline), hint)
