"""Which files in an output folder are still as pnp left them. Only those may be replaced or removed."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pnp.pdf import seal

MANIFEST = "manifest.json"
_PDF_OF_1_0 = re.compile(rb"%PDF-1\.\d\n%.{4} ReportLab.*/Creator \(pnp .*\nstartxref\n(\d+)\n%%EOF\n", re.S)
_PNG_OF_1_0 = re.compile(rb"\x89PNG.{0,80}Software\x00pnp .*IEND.{4}", re.S)
_OTHER_FILES_OF_1_0 = re.compile(r"README\.txt|.+-tts\.json|.+-[0-9a-f]{10}\.jpg")
_LONGEST_EXPORT = 3600  # seconds


class EarlierFiles:
    """What the last record in a folder says of the files there. Version 1.0 recorded no digests."""

    def __init__(self, folder: Path, record_name: str) -> None:
        self._folder, self._record_name = folder, record_name
        self._record = record = last_record(folder, record_name)
        self.names = {*map(str, record["files"]), record_name} if record else set()
        self._digests = record.get("digests")

    @property
    def is_doubtful(self) -> bool:
        """Whether the record has no digest of its own, and is not laid out as pnp lays one out."""
        if not self._record or self._digests is not None:
            return False
        return as_json(self._record).encode(errors="replace") != read(self._folder / self._record_name)

    def may_replace(self, name: str) -> bool:
        path = self._folder / name
        if not os.path.lexists(path):
            return True
        if (data := read(path)) is None:
            return False
        if name == self._record_name:
            return bool(self.names) and (self._digests is None or seal.is_unbroken(data))
        if isinstance(self._digests, dict):
            return digest(data) == self._digests.get(name)
        return is_unchanged(data) or (name in self.names and self._was_written_with_record(path))

    def may_remove(self, name: str) -> bool:
        return name in self.names and self.may_replace(name)

    def _was_written_with_record(self, path: Path) -> bool:
        """Some files of version 1.0 have no signature. They are known by being just older than the record."""
        age = (self._folder / self._record_name).stat().st_mtime - path.stat().st_mtime
        return bool(_OTHER_FILES_OF_1_0.fullmatch(path.name)) and 0 <= age < _LONGEST_EXPORT


def is_unchanged(data: bytes) -> bool:
    """Whether a file shows by itself that pnp wrote it, and that no other program has saved it since."""
    if seal.has_seal(data):
        return seal.is_unbroken(data)
    if pdf := _PDF_OF_1_0.fullmatch(data):  # a viewer that adds notes to a PDF adds a second ending
        return data.count(b"\nstartxref") == 1 and data.startswith(b"xref", int(pdf[1]))
    return bool(_PNG_OF_1_0.fullmatch(data))


def last_record(folder: Path, name: str = MANIFEST) -> dict[str, Any]:
    """What pnp last wrote there, or nothing."""
    try:
        record = json.loads((folder / name).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    ours = isinstance(record, dict) and {"format", "game", "files"} <= record.keys()
    return record if ours and isinstance(record["files"], list) else {}


def as_json(record: Mapping[str, Any], *, ascii: bool = False) -> str:
    """One line for each key, and for each entry of a list of objects."""
    encode = json.JSONEncoder(ensure_ascii=ascii, check_circular=False).encode

    def value(item: Any) -> str:
        if item and isinstance(item, list) and isinstance(item[0], dict):
            return "[\n  " + ",\n  ".join(map(value, item)) + "\n ]"
        return encode(item)

    return "{\n" + ",\n".join(f" {value(key)}: {value(item)}" for key, item in record.items()) + "\n}\n"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def read(path: Path) -> bytes | None:
    """A file's bytes, or None for a folder or a link, neither of which pnp makes. Raises OSError."""
    return path.read_bytes() if path.is_file() and not path.is_symlink() else None
