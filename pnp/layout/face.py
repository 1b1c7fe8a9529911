"""Places an element tree on one face of a card, and reports whatever would print badly."""

from pnp.core.diagnostics import Report
from pnp.core.geometry import IDENTITY, PT, Box, Size, Transform, turn
from pnp.frame import Frame, Group, Item, Outline, Picture, Shape, TextRun, rectangle
from pnp.frame.fitting import dots_per_inch, extended, fitted
from pnp.frame.outlines import rounded, stretched
from pnp.layout import measure
from pnp.layout.elements import Element, Extent

LEAST_DPI = 200
_SLACK = 0.02  # mm; far below what a printer can show


class FaceLayout:
    """`boxes` lists where each element went, for the preview's overlay."""

    def __init__(self, size: Size, bleed: float, safe: float, card: str, report: Report) -> None:
        self._trim, self._bleed, self._safe = Box(0, 0, *size), bleed, safe
        self._card, self._report = card, report
        self._turned: Transform = IDENTITY
        self._overfull = False
        self._cramped = False  # inside a row that has been blamed already
        self.boxes: list[Box] = []

    def frame(self, root: Element) -> Frame:
        items: list[Item] = []
        self._place(root, self._trim, 0, items)
        return Frame(Size(self._trim.width, self._trim.height), tuple(items), self._bleed)

    def _place(self, element: Element, box: Box, shrink: float, items: list[Item]) -> None:
        if element.aspect:
            width = min(box.width, box.height * element.aspect)
            height = width / element.aspect
            box = Box(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)
        if not element.rotate:
            self._paint(element, box, shrink, items)
            return
        x, y = box.x + box.width / 2, box.y + box.height / 2
        if element.rotate % 180 == 90:  # it fills the box that it was given, sideways
            box = Box(x - box.height / 2, y - box.width / 2, box.height, box.width)
        outer, turning, inner = self._turned, turn(element.rotate, x, y), list[Item]()
        self._turned = turning.then(outer)
        self._paint(element, box, shrink, inner)
        self._turned = outer
        items.append(Group(tuple(inner), turning))

    def _paint(self, element: Element, box: Box, shrink: float, items: list[Item]) -> None:
        self.boxes.append(box if self._turned is IDENTITY else self._turned.bounds(box))
        top, right, bottom, left = element.padding
        inner = Box(box.x + left, box.y + top, box.width - left - right, box.height - top - bottom)
        if element.fill:
            items.append(Shape(self._outline(element, box), element.fill))
        if element.text:
            self._text(element, inner, shrink, items)
        elif element.picture:
            self._picture(element, inner, items)
        if element.stroke:
            items.append(Shape(self._outline(element, box), None, element.stroke, element.stroke_width))
        if element.children:
            arrange = {"layers": self._layers, "column": self._column, "row": self._row}[element.flow]
            arrange(element, inner, shrink, items)

    def _outline(self, element: Element, box: Box) -> Outline:
        if element.shape:
            return stretched(element.shape, box)
        return rounded(box, element.radius) if element.radius else rectangle(self._bled(box))

    def _bled(self, box: Box) -> Box:
        """The box, carried out to the bleed on each side where it touches the trim."""
        if self._turned is not IDENTITY:
            return box
        trim, bleed = self._trim, self._bleed
        x, y = (min(edge, -bleed) if edge < _SLACK else edge for edge in (box.x, box.y))
        right = max(box.right, trim.right + bleed) if box.right > trim.right - _SLACK else box.right
        bottom = max(box.bottom, trim.bottom + bleed) if box.bottom > trim.bottom - _SLACK else box.bottom
        return Box(x, y, right - x, bottom - y)

    def _layers(self, parent: Element, box: Box, shrink: float, items: list[Item]) -> None:
        for child in parent.children:
            width = measure.fixed(child.width, box.width)
            if measure.is_auto(child.width):
                width = min(box.width, measure.natural_width(child, box.width, box.height, shrink))
            height = measure.fixed(child.height, box.height)
            if child.aspect and (width is None) != (height is None):
                width, height = width or (height or 0) * child.aspect, height or (width or 0) / child.aspect
            x, width = _span(child.x, child.right, width, box.width, parent.align)
            if measure.is_auto(child.height):
                height = min(box.height, measure.natural_height(child, width, box.height, shrink))
            y, height = _span(child.y, child.bottom, height, box.height, parent.valign)
            self._place(child, Box(box.x + x, box.y + y, width, height), shrink, items)

    def _column(self, column: Element, box: Box, least: float, items: list[Item]) -> None:
        children = column.children
        for shrink in measure.shrinks(column, least):
            widths = [measure.cross_width(child, box.width, box.height, shrink) for child in children]
            heights = [measure.natural_height(c, w, box.height, shrink) for c, w in zip(children, widths, strict=True)]
            spare = box.height - measure.gaps(column) - sum(heights)
            if spare > -_SLACK:
                break
        else:
            self._overflow(_wordiest(column, shrink, box.width), f"{-spare:.1f} mm too tall", shrink)
        shares = sum(measure.share(child.height) for child in children)
        spare = max(spare, 0)
        y = box.y + (0 if shares else spare * (column.valign or 0))
        for child, width, height in zip(children, widths, heights, strict=True):
            height += spare * measure.share(child.height) / shares if shares else 0
            x = box.x + (box.width - width) * _middle(column.align)
            self._place(child, Box(x, y, width, height), shrink, items)
            y += height + column.gap

    def _row(self, row: Element, box: Box, least: float, items: list[Item]) -> None:
        outer, shrink = self._cramped, self._fit_row(row, box, least)
        widths = measure.row_widths(row, box.width, box.height, shrink)
        spare = box.width - measure.gaps(row) - sum(widths)
        if spare < -_SLACK:
            self._overflow(row, f"{-spare:.1f} mm too wide", shrink)
        x = box.x + spare * (row.align or 0)
        for child, width in zip(row.children, widths, strict=True):
            height = measure.fixed(child.height, box.height) or box.height
            if measure.is_auto(child.height):
                height = min(height, measure.natural_height(child, width, box.height, shrink))
            y = box.y + (box.height - height) * _middle(row.valign)
            self._place(child, Box(x, y, width, height), shrink, items)
            x += width + row.gap
        self._cramped = outer

    def _fit_row(self, row: Element, box: Box, least: float) -> float:
        """How far the texts of a crowded row must shrink together, for each to have room for its longest word."""
        if not measure.crowded(row, box.width):
            return least
        for shrink in measure.shrinks(row, least):
            needed = sum(measure.least_width(child, box.width, box.height, shrink) for child in row.children)
            if (wide := needed + measure.gaps(row) - box.width) <= 0:
                return shrink
        if wide >= _SLACK:
            self._overflow(row, f"{wide:.1f} mm too wide", shrink)
            self._cramped = True
        return shrink

    def _text(self, element: Element, box: Box, least: float, items: list[Item]) -> None:
        assert element.text
        paragraph, align = element.text, element.align or 0
        for shrink in measure.shrinks(element, least):
            size = measure.text_size(element, shrink)
            lines = paragraph.lines(box.width, size, balanced=align == 0.5)
            wide = max([line.width for line in lines], default=0) * size - box.width
            tall = paragraph.height(len(lines), size, element.line_height) - box.height
            if wide < _SLACK and tall < _SLACK:
                break
        else:
            by = [f"{excess:.1f} mm too {way}" for excess, way in ((wide, "wide"), (tall, "tall")) if excess >= _SLACK]
            self._overflow(element, " and ".join(by), shrink)
        place = box.moved(0, max(0, -tall) * (element.valign or 0))
        drawn = paragraph.draw(lines, place, size, element.line_height, element.colour, align)
        items += drawn
        # A box well inside the safe area cannot hold text that is outside it.
        if not self._overfull and (self._turned is not IDENTITY or not self._trim.grown(-self._safe).holds(box)):
            self._check_safe(element, [self._turned.bounds(run.box) for run in drawn if isinstance(run, TextRun)])

    def _overflow(self, element: Element, by: str, shrink: float) -> None:
        if self._cramped or (self._overfull and not element.text):
            return
        self._overfull = True
        floor = (
            f", even at its smallest size of {measure.text_size(element, shrink) / PT:.3g} pt" if element.text else ""
        )
        hint = "shorten it, or give it more room with a larger card or another template"
        message = f"the {element.label} of `{self._card}` does not fit: it is {by}{floor}"
        self._report.error("overflow", message, element.at, hint, self._card)

    def _check_safe(self, element: Element, inks: list[Box]) -> None:
        trim = self._trim
        room = min((min(i.x, i.y, trim.right - i.right, trim.bottom - i.bottom) for i in inks), default=self._safe)
        hint = f"keep text {self._safe:g} mm inside the card's edge"
        if room < 0:
            message = f"the {element.label} runs {-room:.1f} mm over the edge of the card"
            self._report.error("off-card", message, element.origin, hint, self._card)
        elif room < self._safe - 0.05:
            message = f"the {element.label} is outside the safe area, where a slightly wrong cut would reach it"
            self._report.warn("safe-area", message, element.origin, hint, self._card)

    def _picture(self, element: Element, box: Box, items: list[Item]) -> None:
        assert element.picture
        if min(box.width, box.height) < _SLACK:
            self._overflow(element, "left with no room", 0)
            return
        art = element.picture
        picture = Picture(art, fitted(art, box.grown(element.picture_bleed), element.fit, element.focus))
        if (dpi := dots_per_inch(picture)) < LEAST_DPI - 0.5:
            wanted = " × ".join(f"{side * 300 / dpi:.0f}" for side in art.size)
            message = f"`{art.path.name}` has only {dpi:.0f} dpi at its printed size, and will look blurred"
            hint = f"use at least {LEAST_DPI} dpi; {wanted} pixels would give 300"
            self._report.warn("low-resolution", message, element.at, hint, self._card)
        plain = not element.shape and not element.radius
        if plain and element.fit == "contain":
            items.append(picture)
            return
        # Only the sides that lie on the trim and that the picture reaches are carried on.
        inner = extended(picture, self._bled(box)) if plain and picture.box.holds(box, _SLACK) else [picture]
        items.append(Group(tuple(inner), clip=self._outline(element, box)))


def _middle(alignment: float | None) -> float:
    return 0.5 if alignment is None else alignment


def _span(
    start: Extent | None, end: Extent | None, length: float | None, room: float, alignment: float | None
) -> tuple[float, float]:
    """A layer's offset and length along one axis. With no length it stretches between its two margins."""
    before, after = measure.fixed(start, room), measure.fixed(end, room)
    if length is None:
        return before or 0, max(0, room - (before or 0) - (after or 0))
    if before is not None:
        return before, length
    return (room - length) * _middle(alignment) if after is None else room - after - length, length


def _wordiest(element: Element, shrink: float, width: float) -> Element:
    """The text that takes most of an overfull column, and so is the one to shorten."""

    def texts(parent: Element) -> list[Element]:
        return [parent] if parent.text else [found for child in parent.children for found in texts(child)]

    return max(texts(element), key=lambda each: measure.natural_height(each, width, 0, shrink), default=element)
