"""`pnp printer`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pnp.cli import options as o

Forget = Annotated[bool, o.flag("--forget", "Forget all that was saved before.")]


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
    """Save your printer's settings, so that every build uses them; or show them.

    \b
    Examples:
      pnp printer --paper letter --back-offset 0.5,-1
      pnp printer --margin 7mm --reverse-backs
      pnp printer
      pnp printer --forget
    """
    given = dict(locals())
    from pnp.cli import console, saved_printer
    from pnp.cli.printing import as_options, checked, typed_options, unsaid

    typed = typed_options(given)
    checked(typed)
    with console.guarded(as_json):
        old = {} if forget else saved_printer.load()
        kept = unsaid(old, typed)
        dropped = kept.get("back_offset") == (0, 0)
        settings = {name: value for name, value in (kept | typed).items() if value != (0, 0)}
        checked(settings)
        if typed:
            saved_printer.save(settings)
        elif forget:
            saved_printer.forget()
    if as_json:
        console.print_json({"format": saved_printer.FORMAT, "file": str(saved_printer.path()), "settings": settings})
    else:
        console.say("\n".join(_lines(as_options(settings), saved_printer.path(), bool(typed), forget, dropped)))


def _lines(options: list[str], file: Path, saved: bool, forgot: bool, dropped: bool) -> Iterator[str]:
    from functools import partial

    from pnp.core.phrases import phrase
    from pnp.game.languages import own_language

    say = partial(phrase, own_language())
    if options:
        start = say("Saved. ", "已儲存。") if saved else ""
        yield start + say("Builds use: ", "輸出時會套用：") + " ".join(options)
        yield f"  {file}"
    elif forgot:
        yield say("The saved printer is forgotten.", "已清除儲存的印表機設定。")
    else:
        yield say(
            "No settings are saved. `pnp calibrate` measures a printer, and `pnp printer --help` says how to save it.",
            "尚未儲存設定。可先用 `pnp calibrate` 測量印表機，儲存方式見 `pnp printer --help`。",
        )
    if dropped:
        yield say(
            "The old back offset was for the other flip, and is forgotten. Measure it again with `pnp calibrate`.",
            "原本的背面位移是以另一種翻轉方式測得，已清除。請用 `pnp calibrate` 重新測量。",
        )
