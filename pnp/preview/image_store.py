"""The pictures that the page may ask for. Each is known by its content, and drawn from its PDF when first wanted."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

from pnp.frame import Frame, Outline
from pnp.frame.cut import as_svg_path, corners, offset
from pnp.pdf.images import ImageCache
from pnp.pdf.raster import jpeg
from pnp.preview.redrawing import Redrawer
from pnp.template.face import Face

SIDES = (400, 600, 800, 1200, 2400)  # pixels along the longer side
Json = dict[str, Any]


@dataclass(eq=False)
class StoredImage:
    """A face or a page."""

    digest: str
    frame: Frame
    image_cache: ImageCache
    redrawers: Mapping[int, Redrawer]  # by side
    drawn: dict[int, bytes] = field(default_factory=dict)

    def jpeg(self, side: int) -> bytes:
        if side not in self.drawn:
            dpi = side * 25.4 / (max(self.frame.size) + 2 * self.frame.bleed)
            self.drawn[side] = jpeg(self.redrawers[side].picture(self.frame, dpi, self.image_cache))
        return self.drawn[side]


class ImageStore:
    """An image is kept for as long as something refers to what `add` returned."""

    def __init__(self) -> None:
        self._images: WeakValueDictionary[str, StoredImage] = WeakValueDictionary()
        self._redrawers = {side: Redrawer() for side in SIDES}

    def add(self, frame: Frame, image_cache: ImageCache, face: Face | None = None) -> Json:
        digest = frame.digest()
        image = self._images.setdefault(digest, StoredImage(digest, frame, image_cache, self._redrawers))
        guides: Json = {"safe": face.safe, "boxes": [[round(n, 2) for n in box] for box in face.boxes]} if face else {}
        if face and (cut := frame.cut):
            lines = {"trim": cut, "bleed": offset(cut, frame.bleed), "safe": offset(cut, -face.safe)}
            guides["cut"] = {name: as_svg_path(line) for name, line in lines.items()}
            guides["clip"] = {name: _clip_path(lines[name], frame) for name in ("trim", "bleed")}
        return {
            "picture": image,
            "width": frame.size.width,
            "height": frame.size.height,
            "bleed": frame.bleed,
            **guides,
        }

    def find(self, digest: str) -> StoredImage | None:
        return self._images.get(digest)


def _clip_path(outline: Outline, frame: Frame) -> str:
    """In CSS, for the picture of that frame with its bleed."""
    left, top, width, height = frame.trim.grown(frame.bleed)
    return f"polygon({','.join(f'{(x - left) / width:.2%} {(y - top) / height:.2%}' for x, y in corners(outline))})"
