"""What XLSX and ODS files have in common: a ZIP archive of sheets, some of which are to be read."""

import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.source import files
from pnp.source.tables.grid import CellGrid, no_such_sheet, quoted
from pnp.source.tables.options import TableOptions


class Worksheet(NamedTuple):
    name: str
    hidden: bool
    read: Callable[[], CellGrid]


@contextmanager
def open_archive(path: Path) -> Iterator[zipfile.ZipFile]:
    """Around all the reading of a workbook, so that any damage in it is one error."""
    data = io.BytesIO(files.read(path, files.TABLE))
    try:
        with zipfile.ZipFile(data) as archive:
            # Photos are never unpacked, so they do not count. A part that shrank a lot is no photo, whatever its name.
            parts = [p for p in archive.infolist() if not (is_picture(p) and p.file_size < 2 * p.compress_size)]
            if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
                message = msg("tables.unpacked_limit", file=path.name, limit=limits.WORKBOOK_BYTES // 10**6)
                raise Fault("limit", message, Span(path), msg("tables.unpacked_hint"))
            yield archive
    except Fault:
        raise
    except Exception:  # ZIP and XML readers meet a damaged file with errors of every kind
        hint = msg("tables.damaged_hint", suffix=path.suffix.lower())
        raise Fault("file-kind", msg("tables.damaged", file=path.name), Span(path), hint) from None


def is_picture(part: zipfile.ZipInfo) -> bool:
    return ("/media/" in part.filename or part.filename.startswith("Pictures/")) and not part.is_dir()


def read_sheets(
    sheets: Sequence[Worksheet], archive: zipfile.ZipFile, path: Path, options: TableOptions, report: Report
) -> list[CellGrid]:
    """Reads the sheets that the options name, or else all but the hidden ones and the lookups."""
    if any(map(is_picture, archive.infolist())):
        message = msg("tables.pictures", file=path.name)
        report.warn("workbook-pictures", message, Span(path), msg("tables.pictures_hint"))
    wanted = {files.fold(name.strip()): name for name in options.sheets}
    for folded, name in wanted.items():
        if not any(files.fold(sheet.name) == folded for sheet in sheets):
            raise no_such_sheet(name, path, [sheet.name for sheet in sheets])
    if wanted:
        return [sheet.read() for sheet in sheets if files.fold(sheet.name) in wanted]
    sheets = [sheet for sheet in sheets if (path, sheet.name) not in options.lookup_sheets]
    if hidden := [sheet.name for sheet in sheets if sheet.hidden]:
        message = msg("tables.hidden_sheets", count=len(hidden), names=quoted(hidden))
        report.warn("sheet-skipped", message, Span(path), msg("tables.hidden_sheets_hint"))
    return [sheet.read() for sheet in sheets if not sheet.hidden]
