"""Text that cannot be read: crossed by other text, hidden by a later element, or too faint against what is behind it.

The layout tree settles nearly every case. Pixels are rendered only where boxes meet and it cannot.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING

import msgspec

from pnp.core.diagnostics import Diagnostic
from pnp.core.geometry import PT, Box
from pnp.core.messages import msg
from pnp.frame import Colour, TextRun, leaves
from pnp.frame.colour import contrast, over
from pnp.layout.fit import name_of
from pnp.layout.marks import Mark, Reach, own_marks, reach, under
from pnp.layout.tree import LayoutNode
from pnp.pdf.images import ImageCache
from pnp.template.compile import is_built_in

if TYPE_CHECKING:
    from pnp.check.pixels import Letters, Renderer

# Far below what WCAG asks, since a warning must mean that the text is lost, and not that it is pale.
LEAST_CONTRAST = 2.0
LEAST_CONTRAST_LARGE = 1.5
_LARGE = 14 * PT - 1e-6
_CROSSED = 0.06  # square millimetres of ink that two texts share
_WEDGED = 0.6  # that they nearly share, when a line of one is squeezed between two of the other
_HIDDEN = 0.3  # of one letter's ink
_FAINT = 0.75  # of one letter's ink
_MOST_REMEMBERED = 4000  # nodes


class _NumberedMark(msgspec.Struct, frozen=True, eq=False, gc=False):
    """A mark, with its sides. Marks that have one `number` are alike in all that matters to a text near them."""

    mark: Mark
    number: int
    left: float
    top: float
    right: float
    bottom: float


class Legibility:
    """Checks the faces of one deck. A text is not checked again where it has passed among the same marks."""

    def __init__(self, image_cache: ImageCache) -> None:
        self._image_cache = image_cache
        self._seen: dict[tuple[LayoutNode, float], list[_NumberedMark]] = {}
        self._numbers: dict[Hashable, int] = {}
        self._passed: set[Hashable] = set()

    def check(self, tree: LayoutNode) -> Iterator[Diagnostic]:
        if len(self._seen) > _MOST_REMEMBERED:
            self._seen, self._numbers, self._passed = {}, {}, set()
        seen, trim = self._marks_in(tree, 1), tree.place.box
        for own in seen:
            if not own.mark.is_text:
                continue
            left, top, right, bottom = own.left, own.top, own.right, own.bottom
            near = [s for s in seen if s.top <= bottom and s.bottom >= top and s.left <= right and s.right >= left]
            if (among := (trim, own.number, *[each.number for each in near])) not in self._passed:
                if faults := list(self._faults([each.mark for each in near], near.index(own), trim)):
                    yield from faults
                else:
                    self._passed.add(among)

    def _marks_in(self, node: LayoutNode, outer: float) -> list[_NumberedMark]:
        """The marks of a node and its children, in the order of painting. `outer` is its parents' opacity."""
        if (seen := self._seen.get((node, outer))) is None:
            seen, opacity = [], outer * node.element.opacity
            for mark in own_marks(node, opacity) if node.behind or node.content or node.edge else ():
                whose = node if node.is_text else (node.to_card, node.element.allow, mark.items is node.content)
                alike = whose, opacity, mark.is_text or mark.items
                number, (x, y, width, height) = self._numbers.setdefault(alike, len(self._numbers)), mark.box
                seen.append(_NumberedMark(mark, number, x, y, x + abs(width), y + abs(height)))
            for child in node.children:
                seen += self._marks_in(child, opacity)
            self._seen[node, outer] = seen
        return seen

    def _faults(self, marks: list[Mark], n: int, trim: Box) -> Iterator[Diagnostic]:
        """The faults of the text that is `marks[n]`."""
        text = marks[n]
        copies = [other for other in marks if other.is_text and other is not text and _is_copy(text, other)]
        if "overlap" not in text.node.element.allow:
            yield from self._covered(text, [mark for mark in marks[n + 1 :] if mark not in copies], trim)
        if "faint" not in text.node.element.allow:
            yield from self._too_faint(text, marks[:n], copies, trim)

    def _covered(self, text: Mark, later: Sequence[Mark], trim: Box) -> Iterator[Diagnostic]:
        for other in later:
            if not other.box.overlaps(text.box) or other.node is text.node or "overlap" in other.node.element.allow:
                continue
            if all(reach(other, line) is Reach.NONE for line in _lines(text)):
                continue
            if not (letters := self._letters(text, trim)).on_card:
                return
            if _is_crossed(letters, other) if other.is_text else letters.share_under(other) >= _HIDDEN:
                key = "layout.crossed" if other.is_text else "layout.hidden"
                message = msg(key, name=name_of(text.node.element), other=name_of(other.node.element))
                yield Diagnostic("warning", "overlap", message, text.node.element.origin, msg("layout.overlap_hint"))
                return

    def _too_faint(self, text: Mark, earlier: Sequence[Mark], copies: list[Mark], trim: Box) -> Iterator[Diagnostic]:
        # Another text's outline does not count as background. Letters that cross are reported as an overlap.
        earlier = [m for m in earlier if m.node is text.node or m.node.element.fill or not m.node.is_text]
        behind, grounds = under(earlier, text.box)
        halos = [*text.node.element.halos, *(run.colour for copy in copies for run in _runs(copy))]
        styles: dict[tuple[Colour, bool], list[TextRun]] = {}
        for run in _runs(text):
            styles.setdefault((run.colour, run.size >= _LARGE), []).append(run)
        for (colour, large), runs in styles.items():
            least = LEAST_CONTRAST_LARGE if large else LEAST_CONTRAST
            if halos and any(contrast(one, other) >= least for one, other in combinations([colour, *halos], 2)):
                continue
            # The outline of a letter may stand out where its own colour does not.
            inks = [each._replace(alpha=each.alpha * text.opacity) for each in dict.fromkeys([colour, *halos])]
            if all(self._is_lost(text, ink, least, runs, behind, grounds, trim) for ink in inks):
                yield self._faintness(text, inks[0], behind, grounds)
                return

    def _is_lost(
        self,
        text: Mark,
        ink: Colour,
        least: float,
        runs: list[TextRun],
        behind: list[Mark],
        grounds: set[Colour] | None,
        trim: Box,
    ) -> bool:
        lost = {contrast(over(ink, ground), ground) < least for ground in grounds or ()}
        if len(lost) == 1:
            return lost.pop()
        letters = self._letters(text, trim)
        return letters.on_card and letters.share_faint(behind, ink, least, runs) >= _FAINT

    def _faintness(self, text: Mark, ink: Colour, behind: list[Mark], grounds: set[Colour] | None) -> Diagnostic:
        """In a built-in template, one pair of the theme's colours is one mistake, however many elements use it."""
        element, ground = text.node.element, _ground_of(behind, ink, text.box)
        other = msg("layout.paper") if not ground else name_of(ground.node.element)
        if ground and ground.node is text.node:
            other = msg("layout.own_fill")
        elif ground and ground.node.place.box == ground.node.place.trim and ground.shape:
            other = msg("layout.background")
        message = msg("layout.faint", name=name_of(element), other=other)
        cause = repr((ink, sorted(grounds))) if grounds and element.origin and is_built_in(element.origin.file) else ""
        return Diagnostic("warning", "low-contrast", message, element.origin, msg("layout.faint_hint"), cause=cause)

    def _letters(self, text: Mark, trim: Box) -> "Letters":
        from pnp.check.pixels import Letters

        return Letters(text, trim, self._renderer)

    @cached_property
    def _renderer(self) -> "Renderer":
        from pnp.check.pixels import Renderer

        return Renderer(self._image_cache)


def _is_crossed(letters: "Letters", other: Mark) -> bool:
    return letters.area_shared_with(other) >= _CROSSED or letters.area_shared_with(other, nearly=True) >= _WEDGED


def _runs(text: Mark) -> list[TextRun]:
    return [item for item, _ in leaves(text.items) if isinstance(item, TextRun)]


def _lines(text: Mark) -> list[Box]:
    return [
        place.bounds(box)
        for item, place in leaves(text.items, text.node.to_card)
        if (box := getattr(item, "box", None))
    ]


def _is_copy(text: Mark, other: Mark) -> bool:
    """The same words, all but in the same place: a hand-made outline or shadow."""
    if not text.box.overlaps(other.box):
        return False
    near = max(1.0, 0.25 * (text.node.element.size_of_text(0) or 0))
    shifts = (abs(own - theirs) for own, theirs in zip(text.box, other.box, strict=True))
    return max(shifts) <= near and [run.text for run in _runs(text)] == [run.text for run in _runs(other)]


def _ground_of(behind: Sequence[Mark], ink: Colour, box: Box) -> Mark | None:
    """The uppermost mark that the text may be lost against."""

    def stands_out(mark: Mark) -> bool:
        colour = mark.shape and (mark.shape.fill or mark.shape.stroke)
        return bool(colour and colour.alpha == 1 and contrast(over(ink, colour), colour) >= LEAST_CONTRAST)

    return next((mark for mark in reversed(behind) if not stands_out(mark)), None)
