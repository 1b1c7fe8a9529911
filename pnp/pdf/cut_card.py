"""A part of another PDF's page, as a picture that stays vector."""

from pathlib import Path

from pnp.core.geometry import Box, Size, Transform, onto
from pnp.frame import Art
from pnp.pdf.objects import PdfObject, stream_object


class CutCard(Art):
    """Its size is in millimetres, and includes `bleed` on each side."""

    __slots__ = ("bleed", "form")

    def __init__(self, key: str, path: Path, page: PdfObject, trim: Box, bleed: float = 0, rotation: int = 0) -> None:
        """`key` stands for the page's content. `rotation` is how far clockwise the card lies on the page."""
        box = trim.grown(bleed)
        size = Size(box.height, box.width) if rotation % 180 else Size(box.width, box.height)
        super().__init__(f"{key}-{rotation}-{'-'.join(f'{side:.2f}' for side in box)}", size, path)
        upright = Transform(1, 0, 0, 1, -box.x, -box.y).then(onto(Size(*box[2:]), Box(0, 0, *size), -rotation))
        place = upright.then(Transform(1 / size.width, 0, 0, -1 / size.height, 0, 1))
        keys = b"/Type/XObject/Subtype/Form/BBox[%f %f %f %f]" % (box.x, box.y, box.right, box.bottom)
        keys += b"/Matrix[%.9f %.9f %.9f %.9f %.9f %.9f]/Resources<</XObject<</Page " % place
        self.bleed, self.form = bleed, stream_object(keys, b"/Page Do", page, b">>>>")

    def bleed_on(self, card: Size) -> float:
        """Its own, when it is scaled to that card."""
        return self.bleed * max(card) / (max(self.size) - 2 * self.bleed)
