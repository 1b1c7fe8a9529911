"""`pnp printer`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pnp.cli import options as o

Forget = Annotated[bool, o.flag("--forget")]


def printer(
    paper: o.Paper = None,
    margin: o.Margin = None,
    flip: o.Flip = None,
    back_offset: o.BackOffset = None,
    manual_duplex: o.ManualDuplex = False,
    reverse_backs: o.ReverseBacks = False,
    forget: Forget = False,
    as_json: o.Json = False,
) -> None:
    given = dict(locals())
    from pnp.cli import console, saved_printer
    from pnp.cli.printing import as_options, checked, still_applying, typed_options
    from pnp.core.messages import msg

    typed = typed_options(given)
    checked(typed)
    with console.guarded(as_json):
        old = {} if forget else saved_printer.load()
        kept = still_applying(old, typed)
        dropped = kept.get("back_offset") == (0, 0)
        settings = {name: value for name, value in (kept | typed).items() if value != (0, 0)}
        checked(settings)
        edited = saved_printer.save(settings) if typed else saved_printer.forget() if forget else None
    if edited:
        console.say(msg("printer.set_aside", path=edited), err=as_json)
    if as_json:
        console.print_json({"format": saved_printer.FORMAT, "file": str(saved_printer.path()), "settings": settings})
    else:
        console.say_lines(_lines(as_options(settings), saved_printer.path(), bool(typed), forget, dropped))


def _lines(options: list[str], file: Path, saved: bool, forgot: bool, dropped: bool) -> Iterator[str]:
    from pnp.core.messages import msg

    if options:
        yield msg("printer.saved" if saved else "printer.in_use", options=" ".join(options))
        yield f"  {file}"
    else:
        yield msg("printer.forgotten" if forgot else "printer.none")
    if dropped:
        yield msg("printer.offset_forgotten")
