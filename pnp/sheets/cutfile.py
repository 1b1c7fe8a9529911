"""The outlines of one sheet's pieces, as an SVG for a cutting machine."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.core.geometry import Size
from pnp.frame import Outline
from pnp.frame.cut import as_svg_path


class CutFile(NamedTuple):
    paper: Size
    outlines: Sequence[Outline]

    def svg(self) -> bytes:
        """At true size, with one unit to a millimetre."""
        width, height = (f"{round(side, 3):.10g}" for side in self.paper)
        size = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
        paths = [
            f'<path d="{as_svg_path(each)}" fill="none" stroke="red" stroke-width="0.1"/>' for each in self.outlines
        ]
        return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *paths, "</svg>\n"]).encode()
