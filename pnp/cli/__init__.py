"""The command line: the only place that prints or exits. Each command imports the engine only when it runs."""

import copy
import gc
import os
import signal
import sys

_stopped_by: list[int] = []  # signals


def main() -> None:
    # A run makes many small objects and few cycles, so the collector would only keep walking them.
    gc.set_threshold(500_000, 50, 100)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
        getattr(sys, name).reconfigure(encoding="utf-8", errors="replace")
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _stop)
    try:
        from pnp.cli.app import app

        # Typer reads the options of every command that it has, so it gets only the one that is asked for.
        if asked := [each for each in app.registered_commands if each.name in sys.argv[1:2]]:
            app = copy.copy(app)
            app.registered_commands = asked
        # On Windows `--only "role*"` would otherwise become the names of the files that it matches.
        app(prog_name="pnp", windows_expand_args=False)
    except BaseException as error:
        if _stopped_by and not (isinstance(error, SystemExit) and not error.code):  # Ctrl-C is how a preview ends
            # A library that is stopped while it loads may have turned the interrupt into an error of its own.
            sys.exit(128 + _stopped_by[0])
        raise
    finally:
        gc.freeze()  # or it walks them all once more on the way out


def _stop(number: int, frame: object) -> None:
    """Every request to stop unwinds the stack, so that workers end and half-written files are removed."""
    _stopped_by.append(number)
    raise KeyboardInterrupt
