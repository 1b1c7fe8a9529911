"""The disk cache: results that took long to make, each in a file that is named by a digest of all that it depends on.

An entry that is missing, damaged or cannot be written costs only the time to make it again. Entries are plain data.
"""

import hashlib
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from pnp.core import bundled

VARIABLE = "PNP_CACHE"  # a folder, or `off`
MOST_BYTES = 300_000_000
_LEAST_BYTES = 100_000  # what a small entry counts for, which keeps the folder quick to list
_OURS = re.compile(r"[0-9a-f]{40}(\.[0-9a-f]{16})?\.pnp-cache")  # the folder may hold the user's files too
_CHECKSUM = hashlib.sha256().digest_size
_room: dict[Path, int] = {}  # for each folder, how much more may be written before it is measured again


def folder() -> Path | None:
    if (chosen := os.environ.get(VARIABLE, "")).lower() == "off":
        return None
    return Path(chosen) if chosen else _usual_folder()


def key(*parts: str | float | bytes | None) -> str:
    """For a result that depends on nothing but these parts, pnp's code and its libraries."""
    plain = [hashlib.sha256(part).hexdigest() if isinstance(part, bytes) else part for part in parts]
    return hashlib.sha256(f"{_program()}{plain!a}".encode()).hexdigest()[:40]


def kept(key: str, make: Callable[[], bytes]) -> bytes:
    """The entry with that key, which is made and saved first if there is none."""
    if (data := load(key)) is None:
        save(key, data := make())
    return data


def load(key: str) -> bytes | None:
    if not (home := folder()):
        return None
    try:
        stored = (path := home / f"{key}.pnp-cache").read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path)  # those that were used last are kept longest
    data = stored[_CHECKSUM:]
    return data if stored[:_CHECKSUM] == _checksum(key, data) else None


def save(key: str, data: bytes) -> None:
    if not (home := folder()) or len(data) > MOST_BYTES / 4:
        return
    unfinished = home / f"{key}.{os.urandom(8).hex()}.pnp-cache"
    with suppress(OSError):
        home.mkdir(0o700, parents=True, exist_ok=True)
        _make_room(home, max(len(data), _LEAST_BYTES))
        try:
            unfinished.write_bytes(_checksum(key, data) + data)
            unfinished.replace(home / f"{key}.pnp-cache")
        finally:
            unfinished.unlink(missing_ok=True)


def _checksum(key: str, data: bytes) -> bytes:
    digest = hashlib.sha256(key.encode())
    digest.update(data)
    return digest.digest()


def _make_room(home: Path, needed: int) -> None:
    """Removes the entries that were used longest ago. It frees a tenth at a time, to list the folder seldom."""
    if _room.get(home, 0) < needed:
        entries = []
        for entry in os.scandir(home):
            with suppress(OSError):  # another build has removed it
                if _OURS.fullmatch(entry.name):
                    entries.append((entry.stat().st_mtime_ns, max(entry.stat().st_size, _LEAST_BYTES), entry.path))
        room, wanted = MOST_BYTES - sum(size for _, size, _ in entries), max(needed, MOST_BYTES // 10)
        for _, size, path in sorted(entries) if room < wanted else ():
            with suppress(OSError):
                os.unlink(path)
            if (room := room + size) >= wanted:
                break
        _room[home] = wanted
    _room[home] -= needed


@cache
def _usual_folder() -> Path | None:
    from platformdirs import user_cache_path

    with suppress(RuntimeError, OSError):  # an account may have no home
        return path if (path := user_cache_path("pnp", appauthor=False)).is_absolute() else None
    return None


@cache
def _program() -> str:
    """Changes with Python, with any library's version, and with any of pnp's own code or fonts."""
    libraries = set[str]()
    for place in sys.path:
        with suppress(OSError):
            libraries.update(name for name in os.listdir(place) if name.endswith((".dist-info", ".egg-info")))
    own = sorted((*_versions(str(Path(__file__).parents[1])), *_versions(str(bundled.FONTS))))
    return hashlib.sha256(ascii((sys.version, sys.platform, sorted(libraries), own)).encode()).hexdigest()


def _versions(home: str) -> Iterator[tuple[str, int, int]]:
    """Each file by its size and time, as Python itself tells whether a module has changed."""
    with suppress(OSError):
        for entry in os.scandir(home):
            if not entry.is_dir():
                yield entry.path, entry.stat().st_size, entry.stat().st_mtime_ns
            elif entry.name not in ("__pycache__", "_data"):
                yield from _versions(entry.path)
