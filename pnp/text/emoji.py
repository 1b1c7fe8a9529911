"""Emoji: how one is typed, and a colour font's glyph as an SVG drawing, which then prints as any icon does."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from pnp.core.geometry import Box, Size
from pnp.core.patterns import lazy_pattern
from pnp.frame import Art, Colour, Typeface
from pnp.pictures.cache import digest

_PICTOGRAPH = "[©®\u203c-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
_PICTOGRAPH += "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
EMOJI = lazy_pattern(f"([0-9#*]\ufe0f?\u20e3|[\U0001f1e6-\U0001f1ff]{{2}}|{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH})*)")
_ROOT = lazy_pattern(r"<(?:\w+:)?svg\b[^>]*")
_SPREADS = ("pad", "repeat", "reflect")
_BLENDS = ("SCREEN", "OVERLAY", "DARKEN", "LIGHTEN", "MULTIPLY", "SOFT_LIGHT", "HARD_LIGHT")


def asks_for_emoji(cluster: str) -> bool:
    """Whether a keyboard would show it as a picture: ⚡ and ♥️ are, and ♥ and © are text."""
    if len(cluster) > 1:
        return "\ufe0e" not in cluster
    return cluster >= "\U0001f300" or (
        unicodedata.east_asian_width(cluster) == "W" and not "\u3000" < cluster < "\u3300"
    )


@lru_cache(maxsize=4096)
def in_colour(art: Art, colour: Colour) -> Art:
    """A drawing with that as its `currentColor`, unless it sets its own."""
    root = _ROOT.search(art.svg) if art.svg and "currentcolor" in art.svg.lower() else None
    if not root or re.search(r"""[\s;"']color\s*[=:]""", root[0]):
        return art
    assert art.svg
    levels = "".join(f"{round(255 * level):02x}" for level in colour)
    start = root.start() + len(root[0].split()[0])
    svg = f'{art.svg[:start]} color="#{levels}"{art.svg[start:]}'
    return Art(digest(svg.encode()), art.size, art.path, svg)


@lru_cache(maxsize=4096)
def glyph_picture(face: Typeface, glyph: int, margin: float = 0) -> tuple[Art, Box] | None:
    """The drawing, and its box in ems from the glyph's origin. `margin` is added all round, as a share of its size."""
    ink, em = face.font.get_glyph_extents(glyph), face.font.face.upem
    if not ink or not ink.width or not ink.height:
        return None
    box = Box(ink.x_bearing, -ink.y_bearing, ink.width, -ink.height)
    box = box.grown(margin * max(box.width, box.height))
    drawing = _SvgPainter(face.font).drawing(glyph)
    view = " ".join(f"{length:g}" for length in box)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}"><g transform="scale(1 -1)">{drawing}</g></svg>'
    size = Size(10 * box.width / box.height, 10)
    return Art(digest(svg.encode()), size, Path(face.name), svg), Box(*(length / em for length in box))


class _SvgPainter:
    """Follows HarfBuzz's painting of a COLR glyph. A paint fills the innermost clip, which is drawn as a plain path."""

    def __init__(self, font: Any) -> None:
        from fontTools.misc.transform import Identity

        self._font = font
        self._transforms = [Identity]
        self._clips: list[str] = []  # paths, in the glyph's own coordinates
        self._groups: list[list[str]] = [[]]
        self._definitions: list[str] = []

    def drawing(self, glyph: int) -> str:
        funcs = hb.PaintFuncs()
        funcs.set_push_transform_func(lambda *m: self._transforms.append(self._transforms[-1].transform(m[:6])))
        funcs.set_pop_transform_func(lambda _: self._transforms.pop())
        funcs.set_push_clip_glyph_func(lambda clip, _: self._clips.append(self._path(clip)))
        funcs.set_push_clip_rectangle_func(lambda *_: self._clips.append(""))  # it only bounds the whole glyph
        funcs.set_pop_clip_func(lambda _: self._clips.pop())
        funcs.set_push_group_func(lambda _: self._groups.append([]))
        funcs.set_pop_group_func(self._composite)
        funcs.set_color_func(self._solid)
        funcs.set_linear_gradient_func(self._linear)
        funcs.set_radial_gradient_func(self._radial)
        # SVG has no sweep, so its first colour stands for it.
        funcs.set_sweep_gradient_func(lambda line, *_: self._solid(line.color_stops[0].color, False, None))
        self._font.paint_glyph(glyph, funcs, None)
        return f"<defs>{''.join(self._definitions)}</defs>{''.join(self._groups[0])}"

    def _path(self, glyph: int) -> str:
        from fontTools.pens.svgPathPen import SVGPathPen
        from fontTools.pens.transformPen import TransformPen

        pen = SVGPathPen(None, lambda value: f"{round(value, 1):g}")
        self._font.draw_glyph_with_pen(glyph, TransformPen(pen, self._transforms[-1]))
        return str(pen.getCommands()) or "M0 0"

    def _define(self, tag: str, attributes: str, content: str) -> str:
        name = f"d{len(self._definitions)}"
        self._definitions.append(f'<{tag} id="{name}" {attributes}>{content}</{tag}>')
        return f"url(#{name})"

    def _fill(self, paint: str) -> None:
        *outer, path = [clip for clip in self._clips if clip] or ["M-9999 -9999H9999V9999H-9999Z"]
        shape = f'<path d="{path}" {paint}/>'
        for clip in outer:
            reference = self._define("clipPath", "", f'<path d="{clip}"/>')
            shape = f'<g clip-path="{reference}">{shape}</g>'
        self._groups[-1].append(shape)

    def _solid(self, colour: Any, foreground: bool, _: None) -> None:
        self._fill(_paint("fill", "fill-opacity", colour, foreground))

    def _linear(self, line: Any, x0: float, y0: float, x1: float, y1: float, x2: float, y2: float, _: None) -> None:
        # The colours are constant along the line from the first point to the third.
        across_x, across_y = y2 - y0, x0 - x2
        if length := across_x**2 + across_y**2:
            share = ((x1 - x0) * across_x + (y1 - y0) * across_y) / length
            x1, y1 = x0 + share * across_x, y0 + share * across_y
        self._gradient("linearGradient", line, {"x1": x0, "y1": y0}, {"x2": x1, "y2": y1})

    def _radial(self, line: Any, x0: float, y0: float, r0: float, x1: float, y1: float, r1: float, _: None) -> None:
        self._gradient("radialGradient", line, {"fx": x0, "fy": y0, "fr": r0}, {"cx": x1, "cy": y1, "r": r1})

    def _gradient(self, tag: str, line: Any, start: dict[str, float], end: dict[str, float]) -> None:
        stops = "".join(
            f'<stop offset="{stop.offset:.4f}" {_paint("stop-color", "stop-opacity", stop.color, stop.is_foreground)}/>'
            for stop in sorted(line.color_stops, key=lambda stop: stop.offset)
        )
        places = " ".join(f'{name}="{value:g}"' for name, value in (start | end).items())
        matrix = " ".join(f"{value:g}" for value in self._transforms[-1])
        attributes = f'{places} gradientUnits="userSpaceOnUse" gradientTransform="matrix({matrix})"'
        reference = self._define(tag, f'{attributes} spreadMethod="{_SPREADS[line.extend]}"', stops)
        self._fill(f'fill="{reference}"')

    def _composite(self, mode: Any, _: None) -> None:
        source, backdrop = "".join(self._groups.pop()), self._groups[-1]
        if mode.name == "SRC_IN":
            mask = self._define("mask", 'mask-type="alpha"', "".join(backdrop))
            backdrop[:] = [f'<g mask="{mask}">{source}</g>']
        elif mode.name in _BLENDS:
            blend = f'<g style="mix-blend-mode:{mode.name.lower().replace("_", "-")}">{source}</g>'
            backdrop[:] = [f'<g style="isolation:isolate">{"".join(backdrop)}{blend}</g>']
        else:
            backdrop.append(source)


def _paint(key: str, opacity_key: str, colour: Any, foreground: bool) -> str:
    value = "currentColor" if foreground else f"#{colour.red:02x}{colour.green:02x}{colour.blue:02x}"
    return f'{key}="{value}"' + (f' {opacity_key}="{colour.alpha / 255:.3f}"' if colour.alpha < 255 else "")
