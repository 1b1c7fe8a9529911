"""The sheet that measures a printer. It is read from the front, with the back showing through."""

from collections.abc import Iterator
from functools import partial

from pnp.core.diagnostics import Fault
from pnp.core.geometry import Box, Size, Transform, shift, turn
from pnp.core.options import Printing
from pnp.core.phrases import phrase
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
        message = f"the calibration sheet does not fit on {printing.paper_name} paper"
        raise Fault("paper", message, hint="use --paper a4, --paper letter or anything larger")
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
    caption = phrase(lang, "The back. Read from the other side.", "這是背面，請從另一面判讀。")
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
    say, flip = partial(phrase, lang), printing.flip
    edge, other = say(flip, "長" if flip == "long" else "短"), "short" if flip == "long" else "long"
    yield from lettering(say("Printer calibration", "印表機校正"), Box(_TEXT_X, -118, _TEXT_WIDTH, 11), 22, bold=True)
    yield from _step(
        -102,
        say("1. Print", "1. 列印"),
        say(
            f"Print this on both sides of plain paper, at 100%, flipped on the {edge} edge. "
            "If you will turn the cards’ sheets over by hand, turn this one the same way.",
            f"用一般紙張，以 100% 實際大小雙面列印，{edge}邊翻轉。若印卡牌時要手動翻面，這張也請用同樣的方式翻面。",
        ),
    )
    yield from _step(
        -80,
        say("2. Scale", "2. 比例"),
        say(
            "This ruler must measure 100 mm; a bank card laid at 0 reaches the arrow. "
            "If not, turn off “fit to page” and print again.",
            "下方的尺應剛好是 100 mm；金融卡對齊 0 時，另一端會在箭頭上。若不是，請關閉「符合頁面」後重印。",
        ),
    )
    yield from _step(
        -39,
        say("3. Flip", "3. 翻轉"),
        say(
            f"Hold the sheet up to the light, with this side towards you. The dot on the back must show in the ring "
            f"“{flip}”. If it is in “{other}”, print again with the other flip in the print dialog, or run:"
            f"\npnp calibrate --flip {other}",
            f"將這一面朝向自己，對著光看。背面的黑點應落在「{flip}」圈內。若落在「{other}」，"
            f"請在列印視窗改選另一種翻轉後重印，或改用下列指令重來：\npnp calibrate --flip {other}",
        ),
    )
    yield from _step(
        24,
        say("4. Back offset", "4. 背面位移"),
        say(
            "Still against the light, a long line from the back crosses each staircase. In X and in Y, find the one "
            "step that lies exactly on that line, and note its number, with its minus sign if it has one.",
            "對著光看，背面各有一條長線穿過 X 與 Y 的階梯。各找出與長線完全重合的那一階，記下它的數字，負號也要記。",
        ),
    )
    yield from _step(
        48,
        say("5. Margin", "5. 邊界"),
        say(
            "At each edge of the paper, find the lowest number whose line was printed. The margin is the highest of "
            f"those four. If that is {Printing.margin} or less, leave --margin out.",
            "在紙的四邊，各找出線條有印出來的最小數字，四個之中最大的就是邊界。"
            f"若不超過 {Printing.margin}，可省略 --margin。",
        ),
    )
    yield from _step(69, say("6. Save it, for every build", "6. 儲存，之後每次輸出都會套用"), "")
    command = f"pnp printer --paper {printing.paper_option} --flip {flip} --back-offset X,Y --margin N"
    yield from lettering(command, Box(_TEXT_X, 75, _TEXT_WIDTH, 7), 11, least=8, fonts=_TYPED)


def _step(y: float, heading: str, text: str) -> list[Item]:
    items = lettering(heading, Box(_TEXT_X, y, _TEXT_WIDTH, 6), 12, bold=True)
    return items + (lettering(text, Box(_TEXT_X, y + 6, _TEXT_WIDTH, 20), 11, least=9, valign=0) if text else [])
