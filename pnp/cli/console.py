"""The terminal: diagnostics like a compiler's, JSON, and progress."""

import errno
import os
import re
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import typer

from pnp.cli.language import spoken, worded
from pnp.core import limits
from pnp.core.diagnostics import Diagnostic, Fault, InputError, Span
from pnp.core.messages import joined, listed, msg
from pnp.core.progress import Progress

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_QUOTED = (".yaml", ".yml", ".md")  # files whose lines are shown
_MOST_SHOWN = 100
_WIDEST = 120
_PATIENCE = 1.0  # seconds before progress is shown


def say(text: str = "", *, err: bool = False) -> None:
    """Translates a Message. Control characters are left out, so that a game's text cannot steer the terminal."""
    _echo(_CONTROL.sub(" ", worded(text)), err)


def say_lines(lines: Iterable[str], *, err: bool = False) -> None:
    for line in lines:
        say(line, err=err)


def _echo(line: str, err: bool = False) -> None:
    """A closed pipe, as after `| head`, changes neither the work nor the exit status."""
    try:
        typer.echo(line, err=err)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), (sys.stderr if err else sys.stdout).fileno())
        if not err and error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows calls a closed pipe invalid
            say(joined("error[output]: ", msg("terminal.cannot_print", cause=error.strerror)), err=True)
            raise typer.Exit(1) from None


def print_json(result: Mapping[str, Any]) -> None:
    """In ASCII, which survives a pipe in any code page."""
    from pnp.pipeline.earlier import as_json

    _echo(as_json(result, ascii=True).removesuffix("\n"))


def verdict_json(diagnostics: Iterable[Diagnostic]) -> dict[str, Any]:
    found = [each.in_language(spoken()).as_json() for each in diagnostics]
    return {"ok": all(each["severity"] != "error" for each in found), "diagnostics": found}


@contextmanager
def guarded(as_json: bool = False, *, writes: bool = True) -> Iterator[None]:
    """Turns bad input into diagnostics and exit status 1."""
    try:
        yield
    except (InputError, Fault) as error:
        diagnostics = error.diagnostics if isinstance(error, InputError) else (error.diagnostic,)
        show_diagnostics(diagnostics)
        errors = [each for each in diagnostics if each.severity == "error"]
        say(msg("terminal.errors_nothing_written" if writes else "terminal.errors", count=len(errors)), err=True)
        if as_json:
            print_json(verdict_json(diagnostics))
        raise typer.Exit(1) from None


def show_diagnostics(diagnostics: Sequence[Diagnostic]) -> None:
    """Errors first, and from the top of each file."""
    paths = [each.at.file if each.at else None for each in diagnostics]
    rank = {path: place for place, path in enumerate(dict.fromkeys(paths))}

    def order(each: Diagnostic) -> tuple[bool, int, int]:
        return each.severity != "error", rank[each.at.file if each.at else None], (each.at.line or 0) if each.at else 0

    ordered = sorted(diagnostics, key=order)
    _lines_of.cache_clear()
    for each in ordered[:_MOST_SHOWN]:
        head = typer.style(f"{each.severity}[{each.code}]", "red" if each.severity == "error" else "yellow", bold=True)
        _echo(f"{head}: {_CONTROL.sub(' ', worded(each.message))}", err=True)
        notes = [joined("  = ", note) for note in (_likewise(each), each.hint) if note]
        say_lines([*(_excerpt(each.at) if each.at else ()), *notes, ""], err=True)
    if len(ordered) > _MOST_SHOWN:
        say(msg("terminal.more_diagnostics", count=len(ordered) - _MOST_SHOWN), err=True)


def shown_path(path: Path) -> str:
    inside = path.is_absolute() and path.is_relative_to(Path.cwd())
    return os.path.relpath(path) if inside else str(path)


def width_of(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else not unicodedata.combining(c) for c in text)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    rows = [[worded(cell) for cell in row] for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell + " " * (width - width_of(cell)) for cell, width in zip(row, widths, strict=True)).rstrip())


def _likewise(diagnostic: Diagnostic) -> str | None:
    """The cards that it affects, except for one that the message already names."""
    cards = diagnostic.cards
    named = bool(cards) and f"`{cards[0]}`" in diagnostic.message
    if not (others := cards[named:]):
        return None
    shown = listed(others[:3], quoted=True)
    shown = msg("terminal.and_more", cards=shown, count=len(others) - 3) if others[3:] else shown
    return msg("terminal.likewise" if named else "terminal.on_cards", cards=shown)


def _excerpt(at: Span) -> Iterator[str]:
    """The place, and its first line with the span underlined."""
    place = "  --> " + ":".join(str(part) for part in (shown_path(at.file), at.line, at.line and at.column) if part)
    yield msg("terminal.in_sheet", place=place, sheet=at.sheet) if at.sheet else place
    lines = _lines_of(at.file)
    if at.line and at.line <= len(lines):
        line, column = lines[at.line - 1].decode(errors="replace").lstrip("\ufeff"), (at.column or 1) - 1
        start = max(0, column - _WIDEST + 30)
        yield f"{at.line:>5} | {line[start : start + _WIDEST]}" + "…" * (len(line) > start + _WIDEST)
        if at.column:
            end = column if not at.end else at.end[1] - 1 if at.end[0] == at.line else len(line.rstrip())
            underline = "^" * max(1, width_of(line[column : min(end, start + _WIDEST)]))
            yield f"      | {' ' * width_of(line[start:column])}{underline}"


@lru_cache(maxsize=8)
def _lines_of(path: Path) -> list[bytes]:
    try:
        quotable = path.is_file() and os.path.realpath(path).lower().endswith(_QUOTED)
        return path.read_bytes().splitlines() if quotable and path.stat().st_size <= limits.TEXT_FILE_BYTES else []
    except OSError:
        return []


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Nothing for quick work; then a bar on a terminal, or a line for each stage in a log."""
    began, on_terminal = time.monotonic(), sys.stderr.isatty()
    tasks: dict[str, Any] = {}
    bars: list[Any] = []

    def report(doing: str, done: int, total: int) -> None:
        if time.monotonic() - began < _PATIENCE:
            return
        if not on_terminal:
            if doing not in tasks:
                tasks[doing] = None
                say(joined(doing, "…"), err=True)
            return
        if not bars:
            from rich import console, progress

            bars.append(stack.enter_context(progress.Progress(console=console.Console(stderr=True), transient=True)))
        if doing not in tasks:
            tasks[doing] = bars[0].add_task(worded(doing))
        bars[0].update(tasks[doing], completed=done, total=total)

    with ExitStack() as stack:
        yield report
