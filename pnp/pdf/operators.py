"""Numbers and outlines in the syntax of a PDF's drawing operators."""

from functools import lru_cache

from pnp.frame import CLOSE, MOVE, Outline


def numbers(*values: float) -> str:
    """Minus zero is written as zero. The two are equal as cache keys, so they must give the same bytes."""
    return " ".join([f"{value + 0.0:.4f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=4096)
def path_operators(outline: Outline) -> str:
    operators, drawing = [], False
    for step in outline:
        if step == CLOSE:
            operators.append("h")
        elif step != MOVE:
            operators.append(f"{numbers(*step)} {'c' if len(step) == 6 else 'l' if drawing else 'm'}")
        drawing = len(step) > 1
    return " ".join(operators)
