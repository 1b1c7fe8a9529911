"""The pictures that the page may ask for. Each is known by its content, and drawn from its PDF when first wanted."""

from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

from pnp.frame import Frame
from pnp.pdf.images import ImageCache
from pnp.pdf.raster import jpeg, pictures_of
from pnp.template.faces import Face

SIDES = (600, 1200, 2400)  # pixels along the longer side
Json = dict[str, Any]


@dataclass(eq=False)
class Print:
    """A face or a page."""

    digest: str
    frame: Frame
    image_cache: ImageCache
    drawn: dict[int, bytes] = field(default_factory=dict)

    def jpeg(self, side: int) -> bytes:
        if side not in self.drawn:
            dpi = side * 25.4 / (max(self.frame.size) + 2 * self.frame.bleed)
            self.drawn[side] = jpeg(pictures_of([self.frame], dpi, self.image_cache)[0])
        return self.drawn[side]


class Gallery:
    """A picture hangs for as long as something holds what `hang` returned."""

    def __init__(self) -> None:
        self._prints: WeakValueDictionary[str, Print] = WeakValueDictionary()

    def hang(self, frame: Frame, image_cache: ImageCache, face: Face | None = None) -> Json:
        digest = frame.digest()
        hung = self._prints.setdefault(digest, Print(digest, frame, image_cache))
        guides = {"safe": face.safe, "boxes": [[round(n, 2) for n in box] for box in face.boxes]} if face else {}
        return {"picture": hung, "width": frame.size.width, "height": frame.size.height, "bleed": frame.bleed, **guides}

    def find(self, digest: str) -> Print | None:
        return self._prints.get(digest)
