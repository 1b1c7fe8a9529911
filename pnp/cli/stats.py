"""`pnp stats`."""

from typing import Annotated

from pnp.cli import options as o


def stats(
    game: o.Game,
    by: Annotated[str | None, o.option("FIELD")] = None,
    field: Annotated[list[str] | None, o.option("FIELD")] = None,
    players: o.Players = None,
    lang: o.Lang = None,
    edition: o.Edition = None,
    only: o.Only = None,
    with_decks: o.With = None,
    art: o.Art = None,
    template: o.Template = None,
    theme: o.Theme = None,
    size: o.Size = None,
    back: o.Back = None,
    grid: o.Grid = None,
    back_pages: o.BackPages = None,
    sheet: o.Sheet = None,
    column: o.Column = None,
    encoding: o.Encoding = None,
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    given = dict(locals())
    from pnp.cli import bars, console
    from pnp.pipeline import stats as counting

    with console.guarded(as_json, writes=False):
        found = counting.stats(game, o.choice_from(given), by=by, fields=field or (), strict=strict)
    console.show_diagnostics(found.diagnostics)
    if as_json:
        console.print_json(found.as_json())
    else:
        bars.show(found)
