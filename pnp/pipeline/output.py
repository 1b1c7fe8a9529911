"""Writing a set of files to a folder: all of them or none, and never over a file that pnp did not make."""

import json
import os
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pnp.core.diagnostics import Fault, Span

MANIFEST = "manifest.json"
_SIGNATURES = (b"/Creator (pnp ", b"Software\x00pnp ")  # in our PDFs and our PNGs


def last_record(folder: Path, name: str = MANIFEST) -> dict[str, Any]:
    """What pnp last wrote there, or nothing."""
    try:
        record = json.loads((folder / name).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    ours = isinstance(record, dict) and {"format", "game", "files"} <= record.keys()
    return record if ours and isinstance(record["files"], list) else {}


def check_folder(folder: Path, names: Iterable[str], record_name: str = MANIFEST) -> None:
    """Raises a Fault if those files cannot go there."""
    hint = "choose another folder with --out"
    existing = next(path for path in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(path))
    if not os.path.isdir(existing):
        raise Fault("output", f"`{existing}` is a file, and cannot hold the output", Span(existing), hint)
    if not os.access(existing, os.W_OK):
        raise Fault("output", f"you may not write in `{existing}`", Span(existing), hint)
    record = last_record(folder, record_name)
    ours = {record_name, *map(str, record["files"])} if record else set()
    for name in (*names, record_name):
        path = folder / name
        if os.path.isdir(path) or (os.path.lexists(path) and name not in ours and not _signed(path)):
            message = f"`{path}` is in the way, and pnp did not make it"
            raise Fault("output", message, Span(path), f"move it, or {hint}")


def publish(
    folder: Path,
    files: Iterable[tuple[str, bytes]],
    record: Mapping[str, Any],
    record_name: str = MANIFEST,
) -> None:
    """`record["files"]` names the files. Those that only the last record named are removed, so that none goes stale."""
    check_folder(folder, record["files"], record_name)
    stale = set(map(str, last_record(folder, record_name).get("files", ()))) - set(record["files"])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".pnp-", dir=folder) as temporary:
            new, old = Path(temporary, "new"), Path(temporary, "old")
            new.mkdir()
            old.mkdir()
            for name, data in files:
                (new / name).write_bytes(data)
            (new / record_name).write_bytes(as_json(record).encode())
            names = [*record["files"], record_name]
            replaced = [name for name in os.listdir(folder) if name in {*stale, *names} and (folder / name).is_file()]
            _move_all([(folder / n, old / n) for n in replaced] + [(new / n, folder / n) for n in names])
    except OSError as error:
        hint = "check that the disk has room, and close the old files in other programs"
        raise Fault("output", f"cannot write in `{folder}`: {error.strerror}", Span(folder), hint) from None


def as_json(record: Mapping[str, Any]) -> str:
    """One line for each key, and for each entry of a list of objects."""

    def value(item: Any) -> str:
        if item and isinstance(item, list) and isinstance(item[0], dict):
            return "[\n  " + ",\n  ".join(map(value, item)) + "\n ]"
        return json.dumps(item, ensure_ascii=False)

    return "{\n" + ",\n".join(f" {value(key)}: {value(item)}" for key, item in record.items()) + "\n}\n"


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """On any failure, Ctrl-C included, what was moved is moved back."""
    begun = []
    try:
        for source, target in moves:
            begun.append((source, target))
            os.replace(source, target)
    except BaseException:
        for source, target in reversed(begun):
            if not os.path.lexists(source):
                os.replace(target, source)
        raise


def _signed(path: Path) -> bool:
    try:
        data = path.read_bytes() if path.is_file() else b""
    except OSError:
        return False
    return any(signature in data for signature in _SIGNATURES)
