"""`pnp stats`."""

from typing import TYPE_CHECKING, Annotated

from pnp.cli import options as o

if TYPE_CHECKING:
    from pnp.core.options import Choice


@o.with_choice()
def stats(
    game: o.Game,
    by: Annotated[str | None, o.option("FIELD")] = None,
    field: Annotated[list[str] | None, o.option("FIELD")] = None,
    *,
    choice: "Choice",
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    from pnp.cli import bars, console
    from pnp.pipeline import stats as counting

    with console.guarded(as_json, writes=False):
        found = counting.stats(game, choice, by=by, fields=field or (), strict=strict)
    console.show_diagnostics(found.diagnostics)
    if as_json:
        console.print_json(found.as_json())
    else:
        bars.show(found)
