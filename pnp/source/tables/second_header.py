"""Whether a row among the cards is the header of another table."""

from pnp.source.tables import content
from pnp.source.tables.grid import Row
from pnp.source.tables.header import contrast
from pnp.source.tables.spellings import guessed_meaning, is_header_word, meaning

# Words that a card may have in place of a number.
_FOR_A_NUMBER = ("x", "free", "none", "any", "all", "varies", "n/a", "無", "免費", "任意")


def is_another_header(row: Row, above: list[Row], below: list[Row]) -> bool:
    cells = list(row.cells.values())
    says_name = any(cell.lower() in ("name", "card name", "名稱", "卡名") for cell in cells)
    if says_name and len(set(filter(None, map(meaning, cells)))) > max(1, len(cells) // 2):
        return True
    if len(cells) < 2 or not above or not below or len(set(cells)) < len(cells):
        return False
    if any(content.is_number(cell) or content.is_sentence(cell) for cell in cells):
        return False
    # Words over numbers are a header's mark, but a card may cost `Free`. So there must be more signs than one.
    known = set(filter(None, map(guessed_meaning, cells)))
    apart = _is_apart(row, above)
    if apart and all(map(is_header_word, cells)) and _stands_out(row, [*above[-20:], *below]):
        return True
    if len(known) < 2 and (len(below) < 2 or not (apart or known)):
        return False
    contrasts = contrast(row, below)
    moved = any(
        _is_numeric(column, above[-20:]) != _is_numeric(column, below)
        for column in row.cells
        if all(column in each.cells for each in (above[0], below[0]))
    )
    if not known and contrasts < 2 and len(below) < 3:
        return False
    return apart + min(len(known), 2) + min(contrasts, 2) + moved >= 3 and (apart or moved)


def may_be_another_header(row: Row, above: list[Row], below: list[Row]) -> bool:
    """Whether its cells are short words that no other row has, above numbers or sentences."""
    if len(row.cells) < 2 or not above or not below or not all(map(_is_label, row.cells.values())):
        return False
    above, signs = above[-20:], int(_is_apart(row, above))
    for column, cell in row.cells.items():
        over, under = ([each.cells[column] for each in rows if column in each.cells] for rows in (above, below))
        if cell in over or cell in under:
            return False
        # A column that already mixes short words with its numbers or sentences tells nothing.
        signs += any(
            content.mostly(kind, over, 0.9) or (len(under) > 1 and not any(map(kind, over)))
            for kind in (content.is_number, content.is_sentence)
            if content.mostly(kind, under, 0.9)
        )
    return signs >= 2


def _is_label(cell: str) -> bool:
    is_word = content.is_words(cell) and not content.is_sentence(cell) and not any(map(str.isdigit, cell))
    return cell == "#" or (is_word and cell.casefold() not in _FOR_A_NUMBER)


def _is_apart(row: Row, above: list[Row]) -> bool:
    """Whether it comes after an empty row or a title."""
    return row.number > above[-1].number + 1 or len(above[-1].cells) == 1


def _stands_out(row: Row, others: list[Row]) -> bool:
    """Whether one of its words is in a column where every other row has a number or a sentence."""
    columns = ([each.cells[column] for each in others if column in each.cells] for column in row.cells)
    return any(content.mostly(lambda cell: content.is_number(cell) or content.is_sentence(cell), c, 1) for c in columns)


def _is_numeric(column: int, rows: list[Row]) -> bool:
    return content.mostly(content.is_number, [row.cells[column] for row in rows if column in row.cells])
