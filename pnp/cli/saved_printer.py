"""The saved printer: options that belong to a machine, and not to a game. Only the command line reads it."""

import os
import re
from pathlib import Path
from typing import Any

from pnp.cli.language import worded
from pnp.cli.print_values import PARSERS, spelled
from pnp.core.diagnostics import Fault, Report, Span, did_you_mean
from pnp.core.messages import message_of, msg
from pnp.core.options import Printing
from pnp.core.settings import settings_folder

FORMAT = 1
FEEDING = ("manual_duplex", "reverse_backs")
SETTINGS = ("paper", "margin", "flip", "back_offset", *FEEDING)


def path() -> Path:
    return settings_folder() / "printer.yaml"


def load() -> dict[str, Any]:
    """Values for a Printing, by name. Raises a Fault if the file is broken."""
    if not os.path.lexists(path()):
        return {}
    try:
        return _read(path())
    except Fault as fault:
        found, hint = fault.diagnostic, msg("printer.start_again")
        if found.hint:
            key = "printer.ask_or" if found.hint.endswith("?") else "printer.mend_or"
            hint = msg(key, mend=found.hint, otherwise=hint)
        message = msg("printer.broken", problem=found.message)
        raise Fault("saved-printer", message, found.at or Span(path()), hint) from None


def save(settings: dict[str, Any]) -> Path | None:
    """A file that the user has edited is renamed first, and its new path is returned."""
    from pnp.pdf import seal
    from pnp.pipeline import output

    lines = [f"# {worded(msg('printer.heading'))}", f"# {seal.BLANK}", f"format: {FORMAT}"]
    lines += [f"{name}: {spelled(name, settings[name])}" for name in SETTINGS if name in settings]
    data = "".join(f"{line}\n" for line in lines).encode()
    return output.write_file(path(), data, msg("printer.choose_config"), unsealed=_is_from_1_0, set_aside=True)


def forget() -> Path | None:
    """A file that the user has edited is renamed instead, and its new path is returned."""
    from pnp.pipeline import output

    try:
        kept = output.set_aside_if_changed(path(), _is_from_1_0)
        path().unlink(missing_ok=True)
    except OSError as error:
        message = msg("printer.cannot_remove", path=path(), cause=error.strerror)
        raise Fault("output", message, hint=msg("printer.remove_it")) from None
    return kept


def _is_from_1_0(data: bytes) -> bool:
    """Version 1.0 wrote no seal: only its heading, and a line for each setting."""
    setting = "|".join(SETTINGS).encode()
    return bool(re.fullmatch(rb"# Written by `pnp printer`.*name\.\nformat: 1\n((%s): \S+\n)*" % setting, data))


def _read(file: Path) -> dict[str, Any]:
    from pnp.source.nodes import is_empty, where
    from pnp.source.spec import key_name, read_as, table_of, text_of, whole_number
    from pnp.source.yamlfile import read_yaml

    document = read_yaml(file, report := Report())
    table = {} if is_empty(document) else table_of(document)
    if report.errors:
        first = report.errors[0]
        raise Fault(first.code, first.message, first.at, first.hint)
    if "format" in table and (version := whole_number(table["format"])) > FORMAT:
        message = msg("printer.newer_format", format=version, newest=FORMAT)
        raise Fault("format", message, table["format"].at, msg("printer.upgrade"))
    settings: dict[str, Any] = {}
    for key, node in table.items():
        if (name := key_name(key)) == "format":
            continue
        if name not in SETTINGS:
            raise Fault("unknown-key", msg("printer.unknown_setting", key=key), where(key), did_you_mean(key, SETTINGS))
        try:
            settings[name] = read_as(bool, node, report) if name in FEEDING else PARSERS[name](text_of(node))
            Printing(**settings)
        except ValueError as error:
            raise Fault("wrong-value", message_of(error), node.at, msg("printer.mend_line")) from None
    return {name: value for name, value in settings.items() if value is not False}
