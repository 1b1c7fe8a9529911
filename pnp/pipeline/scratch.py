"""A hidden folder beside the output, in which files wait until all of them are ready."""

import os
import re
import secrets
import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

_NAME = re.compile(r"\.pnp-[a-z0-9_]{8}")
_PARTS = {"new", "old", "lock"}
_STARTING = threading.Lock()  # so that no thread takes another's folder for a leftover before it is locked


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """A folder that holds the folders `new` and `old`. Leftovers of runs that were killed are cleared first.

    This does not use `tempfile`, since on Windows the files made in its folders can be read only by their owner.
    """
    scratch = folder / f".pnp-{secrets.token_hex(4)}"
    try:
        with _STARTING:
            _clear_leftovers(folder)
            (scratch / "new").mkdir(parents=True)
            lock = _locked(scratch / "lock")
        with lock:
            (scratch / "old").mkdir()
            yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)  # a sync client may be holding it; the next run clears it


def _clear_leftovers(folder: Path) -> None:
    for scratch in folder.glob(".pnp-*"):
        with suppress(OSError):
            if _NAME.fullmatch(scratch.name) and not scratch.is_symlink() and set(os.listdir(scratch)) <= _PARTS:
                _locked(scratch / "lock").close()
                shutil.rmtree(scratch)


def _locked(path: Path) -> IO[bytes]:
    """Raises OSError if another run holds the lock. The system releases it when that run ends."""
    if sys.platform == "win32":
        path.unlink(missing_ok=True)  # fails while the file is open
        return path.open("wb")
    import fcntl

    file = path.open("wb")
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        raise
    except OSError:  # some network drives have no locks
        pass
    return file
