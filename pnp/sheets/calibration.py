"""The sheet that measures a printer. It is read from the front, with the back showing through."""

from collections.abc import Iterator

from pnp.core.diagnostics import Fault
from pnp.core.geometry import Box, Size, Transform, shift, turn
from pnp.core.messages import msg, translated
from pnp.core.options import Printing
from pnp.frame import BLACK, Colour, Frame, Group, Item, Shape, rectangle
from pnp.frame.outlines import rounded
from pnp.sheets.label import ruler
from pnp.sheets.lettering import lettering
from pnp.sheets.marks import segments
from pnp.text.fonts import CHINESE, FontStack

LEAST_PAPER = Size(210, 279)
_STEP, _STEPS, _PITCH = 0.25, 20, 4  # a staircase has that many steps each side of zero
_REACH = (_STEPS + 0.5) * _PITCH
_HAIR = 0.25
# All is placed from the middle of the page. Each staircase is centred on it too, where a skewed feed tells least.
_X_STAIRS, _Y_STAIRS = -80, 102
_RINGS = {"long": -20, "short": 20}
_RING, _DOT = 11, 3
_TEXT_X, _TEXT_WIDTH = -52, 138
_MARGINS = 3, Printing.margin, 5, 6, 7, 8, 9, 10
_BANK_CARD = 85.6
_TYPED = FontStack(CHINESE)  # its two hyphens do not run together
_FAINT = Colour(0.72, 0.72, 0.72)


def calibration_pages(printing: Printing, lang: str) -> list[Frame]:
    paper, flip = printing.sheet, printing.flip
    if paper.width < LEAST_PAPER.width or paper.height < LEAST_PAPER.height:
        raise Fault("paper", msg("calibration.too_small", paper=printing.paper_name), hint=msg("calibration.use_a4"))
    # Seen from the front, the back's x or its y runs the other way. A back that drifts by d needs an offset of -d,
    # so the step for a value lies where the back's line shows once it has drifted by minus that value.
    across, down = (-1, 1) if flip == "long" else (1, -1)
    front = [
        Group(tuple(_stairs(-across)), shift(_X_STAIRS, 0)),
        Group(tuple(_stairs(down)), turn(-90).then(shift(0, _Y_STAIRS))),
        *lettering("X", Box(_X_STAIRS, -_REACH - 8, 10, 7), 14, align=0.5, bold=True),
        *lettering("Y", Box(-_REACH - 9, _Y_STAIRS - 8.5, 10, 7), 14, align=0.5, bold=True),
        *_rings(),
        *_scale(),
        *_steps(printing, lang),
        *_margin_gauges(paper),
    ]
    lines = [(_X_STAIRS, -_REACH, _X_STAIRS, _REACH), (-_REACH, _Y_STAIRS, _REACH, _Y_STAIRS)]
    behind = Shape(segments(lines), None, BLACK, _HAIR), Shape(rounded(_disc(_RINGS[flip], _DOT), _DOT), BLACK)
    caption = msg("calibration.back").in_language(lang)
    back = [
        Group(behind, Transform(across, 0, 0, down)),
        *lettering(caption, Box(-40, down * 119 - 2, 80, 4), 8, align=0.5),
    ]
    middle = shift(paper.width / 2, paper.height / 2)
    return [Frame(paper, (Group(tuple(items), middle),)) for items in (front, back)]


def _stairs(sign: int) -> Iterator[Item]:
    """Short lines, each a little farther across than the last, so that one long line runs through just one."""
    for n in range(-_STEPS, _STEPS + 1):
        x, top, value = sign * n * _STEP, (n - 0.5) * _PITCH, n * _STEP
        yield Shape(segments([(-7, top, 17, top)]), None, _FAINT, 0.1)
        yield Shape(segments([(x, top + 0.4, x, top + _PITCH - 0.4)]), None, BLACK, _HAIR)
        yield from lettering(f"{value:g}", Box(8, top, 9, _PITCH), 9, bold=value.is_integer())
    yield Shape(rectangle(Box(-7, -_REACH, 24, 2 * _REACH)), None, _FAINT, 0.1)


def _disc(x: float, radius: float) -> Box:
    return Box(x - radius, -radius, 2 * radius, 2 * radius)


def _rings() -> Iterator[Item]:
    """With the wrong flip the back is upside down, and its dot lands in the other ring."""
    for flip, x in _RINGS.items():
        yield Shape(rounded(_disc(x, _RING), _RING), None, BLACK, 0.35)
        yield from lettering(flip, Box(x - _RING, _RING, 2 * _RING, 6), 11, align=0.5, bold=True)


def _scale() -> Iterator[Item]:
    y = -52
    yield Group((ruler(100),), shift(_TEXT_X, y))
    for mm in range(0, 101, 10):
        yield from lettering(str(mm), Box(_TEXT_X + mm - 5, y - 7, 10, 4), 8, align=0.5)
    x = _TEXT_X + _BANK_CARD
    yield Shape(((x, y + 0.3), (x + 1.3, y + 3), (x - 1.3, y + 3), ()), BLACK)


def _margin_gauges(paper: Size) -> Iterator[Item]:
    """At each edge, a line for each distance from it. Those that the printer cannot reach go missing."""
    items: list[Item] = []
    for n, margin in enumerate(_MARGINS):
        x = (n - len(_MARGINS) / 2) * 7
        items.append(Shape(segments([(x + 1, margin + 0.15, x + 6, margin + 0.15)]), None, BLACK, 0.3))
        items += lettering(str(margin), Box(x, 10.6, 7, 3.6), 8, align=0.5)
    for quarter, half in enumerate((paper.height / 2, paper.width / 2) * 2):
        yield Group(tuple(items), shift(0, -half).then(turn(90 * quarter)))


def _steps(printing: Printing, lang: str) -> Iterator[Item]:
    flip, other = printing.flip, "short" if printing.flip == "long" else "long"
    title = msg("calibration.title").in_language(lang)
    yield from lettering(title, Box(_TEXT_X, -118, _TEXT_WIDTH, 11), 22, bold=True)
    steps = (
        (-102, msg("calibration.print"), msg(f"calibration.print_{flip}")),
        (-80, msg("calibration.scale"), msg("calibration.scale_text")),
        (-39, msg("calibration.flip"), msg("calibration.flip_text", flip=flip, other=other)),
        (24, msg("calibration.offset"), msg("calibration.offset_text")),
        (48, msg("calibration.margin"), msg("calibration.margin_text", margin=Printing.margin)),
        (69, msg("calibration.save"), ""),
    )
    for y, heading, text in steps:
        yield from _step(y, translated(heading, lang), translated(text, lang))
    command = f"pnp printer --paper {printing.paper_option} --flip {flip} --back-offset X,Y --margin N"
    yield from lettering(command, Box(_TEXT_X, 75, _TEXT_WIDTH, 7), 11, least=8, fonts=_TYPED)


def _step(y: float, heading: str, text: str) -> list[Item]:
    items = lettering(heading, Box(_TEXT_X, y, _TEXT_WIDTH, 6), 12, bold=True)
    return items + (lettering(text, Box(_TEXT_X, y + 6, _TEXT_WIDTH, 20), 11, least=9, valign=0) if text else [])
