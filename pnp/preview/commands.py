"""Command lines for the user to type, which give what the page shows."""

import os
import re
from collections.abc import Iterable, Iterator

from pnp.core.options import Choice, Printing
from pnp.game.rules import spell_players


def command(words: Iterable[str]) -> str:
    """Double quotes are the only ones that every shell knows."""
    quoted = (word if re.fullmatch(r"[\w./:=-]+", word) else f'"{word}"' for word in words)
    return re.sub(r"\s", " ", " ".join(["pnp", *quoted]))


def choice_options(choice: Choice) -> Iterator[str]:
    """Files are given by their full paths, so that the command works in any folder."""
    if choice.player_counts:
        yield from ("--players", spell_players(choice.player_counts, "-"))
    for name in ("lang", "edition", "size", "encoding"):
        if value := getattr(choice, name):
            yield from (f"--{name}", value)
    if choice.grid:
        yield from ("--grid", "x".join(map(str, choice.grid)))
    if choice.back_pages:
        yield from ("--back-pages", choice.back_pages)
    for name in ("art", "template", "theme", "back"):
        if value := getattr(choice, name):
            yield from (f"--{name}", os.path.abspath(value) if os.path.exists(value) else os.fspath(value))
    columns = [f"{field}={header}" for field, header in choice.columns.items()]
    repeated = {"only": choice.only_items, "with": choice.with_decks, "sheet": choice.sheets, "column": columns}
    for name, values in repeated.items():
        for value in values:
            yield from (f"--{name}", value)


def sheet_options(printing: Printing) -> Iterator[str]:
    """Those that belong to the sheet. The rest belong to a printer, and `pnp printer` saves them."""
    yield from ("--paper", printing.paper_option)
    for name, value in (("layout", printing.layout), ("marks", printing.marks)):
        if value != getattr(Printing, name):
            yield from (f"--{name}", value)
    if printing.bleed != Printing.bleed:
        yield from ("--bleed", f"{printing.bleed:g}mm")
