"""`pnp printed` and `pnp diff`."""

from typing import TYPE_CHECKING, Annotated, Any

from pnp.cli import options as o

if TYPE_CHECKING:
    from pnp.pipeline.printed.jobs import Compared


def diff(
    game: o.Game,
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
    draft: o.Draft = False,
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    given = dict(locals())
    from pnp.cli import changes, console

    with console.guarded(as_json, writes=False):
        compared = _compared(given, needs_record=True)
    console.show_diagnostics(compared.diagnostics)
    if as_json:
        console.print_json(compared.changes.as_json())
    else:
        changes.show_diff(compared.changes, compared.game)


def printed(
    game: o.Game,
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
    no_rulebook: o.NoRulebook = False,
    forget: Annotated[bool, o.flag("--forget")] = False,
    draft: o.Draft = False,
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    given = dict(locals())
    from pnp.cli import changes, console
    from pnp.core.messages import msg
    from pnp.pipeline.printed import jobs

    with console.guarded(as_json):
        if forget:
            path = jobs.forget(game, o.choice_from(given))
            if as_json:
                return console.print_json({"forgotten": path and str(path)})
            said = msg("printed.forgotten", path=console.shown_path(path)) if path else msg("printed.nothing_yet")
            return console.say(said)
        _, found, warnings = _compared(given, needs_record=False)
        rulebook = not (no_rulebook or only or sheet)
        jobs.note_as_printed(found, rulebook=rulebook)
    console.show_diagnostics(warnings)
    if as_json:
        on_paper = sum(entry.copies for entry in found.after.cards)
        console.print_json({"record": str(found.path), "on_paper": on_paper, **found.as_json()})
    else:
        console.say_lines(changes.recorded_lines(found, rulebook))


def _compared(given: dict[str, Any], *, needs_record: bool) -> "Compared":
    from pnp.cli import console
    from pnp.pipeline.printed import jobs
    from pnp.referees import check_effects

    with console.progress_bar() as progress:
        return jobs.diff(
            given["game"],
            o.choice_from(given),
            needs_record=needs_record,
            draft=given["draft"],
            strict=given["strict"],
            checks=[check_effects],
            progress=progress,
        )
