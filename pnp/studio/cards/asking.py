"""What every edit of the table is given. Each answers with the new stamps of the files."""

import re

from pnp.studio.action import Arguments
from pnp.studio.cards.sheet import Sheet
from pnp.studio.cards.sheets import out_of_date


class InSheet(Arguments, kw_only=True):
    sheet: int = 0
    stamps: dict[str, int] = {}  # noqa: RUF012


def check(sheet: Sheet, rows: range, column: int = 0) -> range:
    if not (0 <= rows.start <= rows.stop <= len(sheet) and 0 <= column < len(sheet.columns)):
        raise out_of_date()
    return rows


def clean(text: str) -> str:
    """Without the control characters that come along from other programs."""
    return re.sub(r"[\0-\x08\x0c\x0e-\x1f]", "", re.sub(r"\r\n?|\x0b", "\n", text))
