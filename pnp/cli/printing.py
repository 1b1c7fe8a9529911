"""The print options, from the command line's text and the saved printer to a Printing."""

from collections.abc import Mapping
from typing import Any

import typer

from pnp.cli import saved_printer
from pnp.cli.options import parsed
from pnp.cli.print_values import PARSERS, spelled
from pnp.cli.saved_printer import FEEDING
from pnp.core.messages import message_of
from pnp.core.options import Printing

OFFSET_SET_ASIDE = "--back-offset 0,0"  # stands for a saved offset that was measured with the other flip


_FLAGS = (*FEEDING, "booklet", "box", "sleeved", "cut_file")


def printing_from(given: dict[str, Any]) -> tuple[Printing, list[str]]:
    """`given` is a command's arguments by name. Also returns the options that a saved printer filled in."""
    typed = typed_options(given)
    saved = {} if given.get("no_saved_printer") else still_applying(saved_printer.load(), typed)
    return checked(typed | saved | {"rulebook": not given.get("no_rulebook")}), as_options(saved)


def typed_options(given: Mapping[str, Any]) -> dict[str, Any]:
    typed = {name: parsed(name, parse, given[name]) for name, parse in PARSERS.items() if given.get(name) is not None}
    return typed | {name: True for name in _FLAGS if given.get(name)}


def still_applying(saved: Mapping[str, Any], typed: Mapping[str, Any]) -> dict[str, Any]:
    """The saved settings that still apply beside the typed ones."""
    overridden = set(typed)
    if overridden & set(FEEDING):
        overridden |= set(FEEDING)
    if typed.get("layout", "duplex") != "duplex":
        overridden |= {"flip", "back_offset", *FEEDING}
    left = {name: value for name, value in saved.items() if name not in overridden and value != (0, 0)}
    # An offset is only right for the flip that it was measured with.
    flip = saved.get("flip", Printing.flip)
    return left | {"back_offset": (0, 0)} if "back_offset" in left and typed.get("flip", flip) != flip else left


def checked(settings: Mapping[str, Any]) -> Printing:
    try:
        return Printing(**settings)
    except ValueError as error:
        raise typer.BadParameter(message_of(error)) from None


def as_options(settings: Mapping[str, Any]) -> list[str]:
    return [
        f"--{name.replace('_', '-')}" + ("" if name in FEEDING else f" {spelled(name, settings[name])}")
        for name in saved_printer.SETTINGS
        if name in settings
    ]
