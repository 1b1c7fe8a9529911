"""Writing files: all of them or none, and never over a file that is not as pnp left it."""

import json
import os
import threading
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from pnp.core.diagnostics import Fault, Span
from pnp.core.messages import Message, listed, msg
from pnp.pdf import seal
from pnp.pipeline.earlier import MANIFEST, EarlierFiles, as_json, digest, is_unchanged, read
from pnp.pipeline.scratch import scratch_in

Unsealed = Callable[[bytes], bool]  # whether a file that has no seal, such as one from version 1.0, is safe to replace
_MOST_NAMED = 6
_REPLACING = threading.Lock()  # two threads may have been given one folder


class Cleared(NamedTuple):
    """The last run's files that this one does not make."""

    removed: tuple[str, ...] = ()
    kept: tuple[str, ...] = ()  # the user has changed these

    def lines(self) -> list[Message]:
        told = {"output.removed": self.removed, "output.kept": self.kept}
        return [msg(key, count=len(names), names=_some_of(names)) for key, names in told.items() if names]


def check_folder(folder: Path, names: Iterable[str], record_name: str = MANIFEST) -> EarlierFiles:
    """Raises a Fault if those files cannot go there."""
    existing = next(path for path in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(path))
    if not os.path.isdir(existing):
        raise Fault("output", msg("output.not_a_folder", path=existing), Span(existing), msg("output.other_folder"))
    if not os.access(existing, os.W_OK):
        raise Fault("output", msg("output.forbidden", path=existing), Span(existing), msg("output.other_folder"))
    earlier = EarlierFiles(folder, record_name)
    for name in (record_name, *names):
        try:
            if not earlier.may_replace(name):
                raise _in_the_way(folder / name, name in earlier.names, msg("output.move_it_or"))
        except OSError as error:
            raise _cannot_replace(folder / name, error) from None
    return earlier


def publish(
    folder: Path, files: Iterable[tuple[str, bytes]], record: dict[str, Any], record_name: str = MANIFEST
) -> Cleared:
    """`record["files"]` names the files, and `record["digests"]` is filled in.

    Files that only the last record named are removed, so that none goes stale.
    """
    with _REPLACING:
        check_folder(folder, record["files"], record_name)
    try:
        with scratch_in(folder) as scratch:
            digests = {}
            for name, data in files:
                (scratch / "new" / name).write_bytes(data)
                digests[name] = digest(data)
            text = seal.sealed(as_json(record | {"digests": digests | {record_name: seal.BLANK}}).encode())
            (scratch / "new" / record_name).write_bytes(text)
            record["digests"] = json.loads(text)["digests"]
            with _REPLACING:
                return _replace_all(folder, scratch, record["files"], record_name)
    except OSError as error:
        message = msg("output.cannot_write_in", path=folder, cause=error.strerror)
        raise Fault("output", message, Span(folder), msg("output.need_room")) from None


def check_file(path: Path, hint: str, unsealed: Unsealed | None = None) -> None:
    """Raises a Fault if there is a file there that is not as pnp left it."""
    try:
        if _is_users(path, unsealed):
            raise _in_the_way(path, seal.has_seal(read(path) or b""), msg("output.move_it"))
    except OSError as error:
        raise _cannot_write(path, error, hint) from None


def write_file(
    path: Path, data: bytes, hint: str, *, unsealed: Unsealed | None = None, set_aside: bool = False
) -> Path | None:
    """One file with no record beside it: a PDF of ours, or a text with `seal.BLANK` in it.

    With `set_aside`, a file that the user has changed is renamed instead of refused, and its new path is returned.
    """
    if not set_aside:
        check_file(path, hint, unsealed)
    try:
        with scratch_in(path.parent) as scratch:
            (scratch / "new" / path.name).write_bytes(seal.sealed(data))
            kept = set_aside_if_changed(path, unsealed) if set_aside else None
            os.replace(scratch / "new" / path.name, path)
    except OSError as error:
        raise _cannot_write(path, error, hint) from None
    return kept


def set_aside_if_changed(path: Path, unsealed: Unsealed | None = None) -> Path | None:
    """Renames a file that is not as pnp left it, and returns its new path. Raises OSError."""
    return path.rename(_free_name(path)) if _is_users(path, unsealed) else None


def _is_users(path: Path, unsealed: Unsealed | None) -> bool:
    if not os.path.lexists(path):
        return False
    data = read(path)
    return data is None or not (unsealed(data) if unsealed and not seal.has_seal(data) else is_unchanged(data))


def _free_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}.edited{f'-{n}' if n > 1 else ''}") for n in count(1))
    return next(each for each in names if not os.path.lexists(each))


def _replace_all(folder: Path, scratch: Path, files: Sequence[str], record_name: str) -> Cleared:
    earlier = check_folder(folder, files, record_name)  # again, as rendering may have taken minutes
    names, present = [*files, record_name], set(os.listdir(folder))
    stale = {name: earlier.may_remove(name) for name in sorted((present & earlier.names) - set(names))}
    removed = tuple(name for name in stale if stale[name])
    away = {folder / name: scratch / "old" / name for name in (*removed, *names) if name in present}
    if earlier.is_doubtful:
        away[folder / record_name] = _free_name(folder / record_name)
    _move_all([*away.items(), *((scratch / "new" / name, folder / name) for name in names)], folder)
    return Cleared(removed, tuple(name for name in stale if not stale[name]))


def _move_all(moves: list[tuple[Path, Path]], folder: Path) -> None:
    """On any failure, Ctrl-C included, what was moved is moved back."""
    begun = []
    try:
        for source, target in moves:
            begun.append((source, target))
            os.replace(source, target)
    except BaseException as error:
        for source, target in reversed(begun):
            if not os.path.lexists(source):
                os.replace(target, source)
        if isinstance(error, OSError):
            raise _cannot_replace(folder / begun[-1][0].name, error) from None
        raise


def _in_the_way(path: Path, was_ours: bool, hint: str) -> Fault:
    return Fault("output", msg("output.changed" if was_ours else "output.in_the_way", path=path), Span(path), hint)


def _cannot_replace(path: Path, error: OSError) -> Fault:
    message = msg("output.cannot_replace", path=path, cause=error.strerror)
    return Fault("output", message, Span(path), msg("output.close_it"))


def _cannot_write(path: Path, error: OSError, hint: str) -> Fault:
    return Fault("output", msg("output.cannot_write", path=path, cause=error.strerror), Span(path), hint)


def _some_of(names: Sequence[str]) -> Message:
    if len(names) <= _MOST_NAMED:
        return listed(names)
    return msg("output.and_more", names=listed(names[: _MOST_NAMED - 1]), count=len(names) - _MOST_NAMED + 1)
