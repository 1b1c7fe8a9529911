"""Gets every picture in some Frames ready for print. A damaged one is found here, before anything is written."""

import math
import os
from collections.abc import Container, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from pathlib import Path

from pnp.core.diagnostics import Fault
from pnp.core.geometry import Transform
from pnp.core.messages import msg
from pnp.core.progress import Progress, silent, tracked
from pnp.frame import Art, Frame, Group, Item, Picture, Placed
from pnp.pdf.cut_card import CutCard
from pnp.pdf.objects import PdfObject

PRINT_DPI = 300


class ImageCache:
    """Keeps what it has made, so several PDFs can share the work."""

    def __init__(self, dpi: float = PRINT_DPI, font_folders: Sequence[Path] = ()) -> None:
        self._dpi, self._font_folders = dpi, font_folders
        self._made: dict[Art, tuple[PdfObject, float]] = {}  # with the printed width that it is good for
        self._ready: dict[int, Frame] = {}  # by id: those that need not be looked through again

    def get(self, art: Art) -> PdfObject | None:
        return self._made[art][0] if art in self._made else None

    def add(self, art: Art, pdf_object: PdfObject) -> None:
        """A picture that the caller has made ready, and that has no file."""
        self._made[art] = pdf_object, math.inf

    def prepare_once(self, frames: Sequence[Frame], progress: Progress = silent) -> None:
        """As `prepare`, and remembers the Frames, so that they are not searched again when placed on sheets."""
        if not self.prepare(frames, progress):
            self._ready.update({id(frame): frame for frame in frames})

    def prepare(self, frames: Iterable[Frame], progress: Progress = silent) -> dict[Art, Fault]:
        """Returns the pictures that are damaged. A PDF is written without them."""
        widths = printed_widths(frames, self._ready)
        self._made |= {art: (art.form, math.inf) for art in widths if isinstance(art, CutCard)}
        missing = [art for art, width in widths.items() if width > self._made.get(art, (None, 0))[1] + 1e-6]
        damaged = self._convert_drawings([art for art in missing if art.svg], widths)
        if photos := [art for art in missing if not art.svg]:
            pool = ThreadPoolExecutor(os.cpu_count())  # Pillow lets go of the GIL
            try:
                # Each task takes the caller's context with it, and so reads through the caller's Files.
                work = [pool.submit(copy_context().run, self._convert_photo, art, widths[art]) for art in photos]
                for task in tracked(work, len(photos), msg("pictures.preparing"), progress):
                    damaged |= task.result()
            finally:
                pool.shutdown(cancel_futures=True)
        return damaged

    def _convert_drawings(self, drawings: list[Art], widths: dict[Art, float]) -> dict[Art, Fault]:
        if not drawings:
            return {}
        from pnp.pdf.drawings import convert, has_filter

        try:
            objects = convert({art: widths[art] / 25.4 * self._dpi for art in drawings}, self._font_folders)
        except Fault as fault:
            if len(drawings) == 1:
                return {drawings[0]: fault}
            # Half at a time, to find out which.
            return self._convert_drawings(drawings[::2], widths) | self._convert_drawings(drawings[1::2], widths)
        for art, made in zip(drawings, objects, strict=True):
            self._made[art] = made, widths[art] if has_filter(art) else math.inf
        return {}

    def _convert_photo(self, art: Art, width: float) -> dict[Art, Fault]:
        from pnp.pdf.photos import convert

        try:
            self._made[art] = convert(art, width / 25.4 * self._dpi / art.size.width), width
        except Fault as fault:
            return {art: fault}
        return {}


def printed_widths(frames: Iterable[Frame], but: Container[int] = ()) -> dict[Art, float]:
    """The widest that each picture is printed, in millimetres. `but` has the ids of Frames to skip."""
    widths: dict[str, tuple[Art, float]] = {}
    seen: set[tuple[int, float]] = set()

    def look_in(items: tuple[Item, ...], scale: float) -> None:
        for item in items:
            if type(item) is Picture:
                art, (_, _, width, height) = item
                width = max(width, height * art.size.width / art.size.height) * scale
                if width > widths.get(art.key, (art, -1))[1]:
                    widths[art.key] = art, width
            elif type(item) is Group:
                look_in(item.with_mask, scale * _scale_of(item.transform))
            elif type(item) is Placed:
                look_once_in(item.frame, scale * _scale_of(item.transform))

    def look_once_in(frame: Frame, scale: float) -> None:
        if (id(frame), scale) not in seen and (id(frame) not in but or scale > 1):
            seen.add((id(frame), scale))
            look_in(frame.items, scale)

    for frame in list(frames):  # which keeps their ids apart
        look_once_in(frame, 1)
    return dict(widths.values())


def _scale_of(transform: Transform) -> float:
    return math.hypot(transform.a, transform.b)
