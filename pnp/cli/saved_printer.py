"""The saved printer: options that belong to a machine, and not to a game. Only the command line reads it."""

import os
from pathlib import Path
from typing import Any

from pnp.core.diagnostics import Fault, Report, Span

FORMAT = 1
FEEDING = ("manual_duplex", "reverse_backs")
SETTINGS = ("paper", "margin", "flip", "back_offset", *FEEDING)
_HEADING = "# Written by `pnp printer`. Each key is the `pnp build` option of the same name.\n"
_WAYS_OUT = "start again with `pnp printer --forget`, or pass it by with --no-saved-printer"


def path() -> Path:
    from platformdirs import user_config_dir

    return Path(os.environ.get("PNP_CONFIG") or user_config_dir("pnp", appauthor=False), "printer.yaml")


def load() -> dict[str, Any]:
    """Values for a Printing, by name. Raises a Fault if the file is broken."""
    if not os.path.lexists(path()):
        return {}
    try:
        return _read(path())
    except Fault as fault:
        found = fault.diagnostic
        message, hint = f"in the saved printer, {found.message}", "; or ".join(filter(None, (found.hint, _WAYS_OUT)))
        raise Fault("saved-printer", message, found.at or Span(path()), hint.replace("?;", ";")) from None


def save(settings: dict[str, Any]) -> None:
    from pnp.cli.printing import spelled, write_whole

    lines = [f"{name}: {spelled(name, settings[name])}\n" for name in SETTINGS if name in settings]
    hint = "name a folder that you may write in, in the environment variable PNP_CONFIG"
    write_whole(path(), "".join([_HEADING, f"format: {FORMAT}\n", *lines]).encode(), hint)


def forget() -> None:
    try:
        path().unlink(missing_ok=True)
    except OSError as error:
        raise Fault("output", f"cannot remove `{path()}`: {error.strerror}", hint="remove it yourself") from None


def _read(file: Path) -> dict[str, Any]:
    from pnp.cli.printing import PARSERS
    from pnp.core.diagnostics import did_you_mean
    from pnp.core.options import Printing
    from pnp.source.nodes import is_empty, where
    from pnp.source.spec import key_name, read_as, table_of, text_of, whole_number
    from pnp.source.yamlfile import read_yaml

    document = read_yaml(file, report := Report())
    table = {} if is_empty(document) else table_of(document)
    for slip in report.errors:
        raise Fault(slip.code, slip.message, slip.at, slip.hint)
    if "format" in table and (version := whole_number(table["format"])) > FORMAT:
        message = f"the format is {version}, and this pnp reads up to format {FORMAT}"
        raise Fault("format", message, table["format"].at, "install a newer pnp")
    settings: dict[str, Any] = {}
    for key, node in table.items():
        if (name := key_name(key)) == "format":
            continue
        if name not in SETTINGS:
            raise Fault("unknown-key", f"there is no setting `{key}`", where(key), did_you_mean(key, SETTINGS))
        try:
            settings[name] = read_as(bool, node, report) if name in FEEDING else PARSERS[name](text_of(node))
            Printing(**settings)
        except ValueError as error:
            raise Fault("wrong-value", str(error), node.at, "mend this line") from None
    return {name: value for name, value in settings.items() if value is not False}
