"""`pnp pull`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import options as o

if TYPE_CHECKING:
    from pnp.sharing.pull import Pull

What = Annotated[str, typer.Argument(metavar="GAME|ADDRESS")]
File = Annotated[Path | None, typer.Argument(metavar="[FILE]")]
Force = Annotated[bool, o.flag("--force")]
_MOST_NAMED = 12


def pull(
    what: What, file: File = None, force: Force = False, encoding: o.Encoding = None, as_json: o.Json = False
) -> None:
    from pnp.cli import console
    from pnp.core.diagnostics import Fault
    from pnp.core.messages import msg
    from pnp.sharing import pull

    def show(address: str) -> None:
        console.say(msg("pull.fetching", address=address), err=as_json)

    if file is None and "://" in what:
        raise typer.BadParameter(msg("pull.give_a_file"), param_hint="FILE")
    with console.guarded(as_json):
        if not (sources := [pull.typed_source(what, file)] if file else pull.game_sources(what)):
            raise Fault("missing-key", msg("pull.no_source", game=what), hint=msg("pull.no_source_hint"))
        pulls = pull.save(pull.fetch(sources, show, force=force, encoding=encoding))
    if as_json:
        console.print_json(console.verdict_json(()) | {"files": [each.as_json() for each in pulls]})
    else:
        console.say_lines(line for each in pulls for line in _lines(each))


def _lines(pull: "Pull") -> Iterator[str]:
    from pnp.cli.console import shown_path
    from pnp.core.messages import listed, msg

    file, changes = shown_path(pull.source.file), pull.changes
    if pull.status == "unchanged":
        yield msg("pull.unchanged", file=file)
    elif not changes:
        yield msg("pull.saved", file=file)
    elif pull.status == "new":
        yield msg("pull.saved_rows", file=file, count=changes.rows)
    else:
        kinds = {"pull.added": changes.added, "pull.changed": changes.changed, "pull.removed": changes.removed}
        yield msg("pull.updated" if any(kinds.values()) else "pull.same_cards", file=file)
        for key, names in kinds.items():
            if names:
                yield msg(key, count=len(names), names=listed(names, most=_MOST_NAMED))
    if pull.kept:
        yield msg("pull.kept", file=shown_path(pull.kept))
