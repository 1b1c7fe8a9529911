"""The record, beside a table, of what pnp has pulled into it. It tells those versions from edits made by hand."""

from contextlib import suppress
from pathlib import Path

import msgspec

from pnp.core.messages import msg
from pnp.pipeline import earlier, output
from pnp.source import files
from pnp.source.files import fold

RECORD = ".pnp-pulled.json"
_VERSIONS = 20  # an undo, or version control, may bring back an earlier pull


def was_pulled(file: Path) -> bool:
    return fold(file.name) in _read(file.parent)


def is_as_pulled(file: Path, data: bytes) -> bool:
    return _digest(file, data) in _read(file.parent).get(fold(file.name), ())


def remember(file: Path, data: bytes) -> None:
    """Comes before the table is written, so that the record is true whenever pnp is stopped."""
    if not is_as_pulled(file, data):
        record, name = _read(file.parent), fold(file.name)
        record[name] = [*record.get(name, ()), _digest(file, data)][-_VERSIONS:]
        text = msgspec.json.format(msgspec.json.encode(record, order="sorted")) + b"\n"
        output.write_file(file.with_name(RECORD), text, msg("pull.cannot_write_hint"), unsealed=lambda _: True)


def _read(folder: Path) -> dict[str, list[str]]:
    with suppress(OSError, ValueError, RecursionError):
        return msgspec.json.decode(earlier.read(folder / RECORD) or b"", type=dict[str, list[str]])
    return {}


def _digest(file: Path, data: bytes) -> str:
    """Git changes the ends of lines, which is no edit."""
    return earlier.digest(data if files.is_workbook(file) else data.replace(b"\r\n", b"\n"))
