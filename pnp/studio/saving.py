"""Putting changed files on the disk: all of them, or none."""

import os
import secrets
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnp.core.diagnostics import Fault, Span
from pnp.core.messages import msg


class Change(NamedTuple):
    """One file's bytes. None stands for a file that is not there."""

    before: bytes | None
    after: bytes | None


def on_disk(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise _cannot_save(path, error) from None


def changed_on_disk(path: Path) -> Fault:
    return Fault("changed-on-disk", msg("studio.changed_on_disk", file=path.name), Span(path), msg("studio.try_again"))


def save(changes: Mapping[Path, Change]) -> None:
    """Refuses if a file no longer holds its `before`, since somebody else has then saved it."""
    done: list[Path] = []
    try:
        for path, (before, after) in changes.items():
            if on_disk(path) != before:
                raise changed_on_disk(path)
            _put(path, after)
            done.append(path)
    except Fault:
        for path in reversed(done):
            with suppress(Fault):
                _put(path, changes[path].before)
        raise


def _put(path: Path, data: bytes | None) -> None:
    real = Path(os.path.realpath(path))  # a link stays a link
    new = real.with_name(f".{secrets.token_hex(4)}.pnp")
    try:
        if data is None:
            real.unlink()
            with suppress(OSError):
                real.parent.rmdir()  # only if nothing is left in it
            return
        if real.exists():
            real.open("r+b").close()  # replacing would pass over a file's read-only mark
        real.parent.mkdir(parents=True, exist_ok=True)
        with new.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(real, new)
        new.replace(real)
    except OSError as error:
        with suppress(OSError):
            new.unlink()
        raise _cannot_save(path, error) from None


def _cannot_save(path: Path, error: OSError) -> Fault:
    message = msg("studio.cannot_save", file=path.name, cause=error.strerror)
    return Fault("output", message, Span(path), msg("studio.close_it"))
