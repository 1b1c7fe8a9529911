"""`pnp build`, and `pnp validate`, which takes the very same options."""

from typing import TYPE_CHECKING, Any

import typer

from pnp.cli import options as o

if TYPE_CHECKING:
    from pnp.core.options import Choice


@o.with_choice()
def build_or_validate(
    context: typer.Context,
    game: o.Game,
    *,
    choice: "Choice",
    out: o.Out = None,
    paper: o.Paper = None,
    layout: o.Layout = None,
    bleed: o.Bleed = None,
    margin: o.Margin = None,
    marks: o.Marks = None,
    flip: o.Flip = None,
    back_offset: o.BackOffset = None,
    manual_duplex: o.ManualDuplex = False,
    reverse_backs: o.ReverseBacks = False,
    no_saved_printer: o.NoSavedPrinter = False,
    no_rulebook: o.NoRulebook = False,
    booklet: o.Booklet = False,
    box: o.Box = False,
    card_thickness: o.CardThickness = None,
    sleeved: o.Sleeved = False,
    cut_file: o.CutFile = False,
    dpi: o.Dpi = None,
    changed: o.Changed = False,
    draft: o.Draft = False,
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    given = dict(locals())
    from pnp.cli import console, summary, validate_report
    from pnp.cli.printing import printing_from
    from pnp.pipeline import jobs
    from pnp.referees import check_effects

    with console.guarded(as_json, writes=context.info_name == "build"):
        printing, saved = printing_from(given)
        common: dict[str, Any] = {"out": out, "draft": draft, "strict": strict, "checks": [check_effects]}
        result: jobs.Built | jobs.Validated
        with console.progress_bar() as progress:
            if context.info_name == "build":
                result = jobs.build(game, choice, printing, changed=changed, progress=progress, **common)
            else:
                result = jobs.validate(game, choice, printing, progress=progress, **common)
    console.show_diagnostics(result.diagnostics)
    if isinstance(result, jobs.Validated):
        console.say_lines(summary.from_saved(saved), err=True)
        if as_json:
            console.print_json(validate_report.as_json(result))
        else:
            validate_report.show(result)
    elif as_json:
        notes = [*summary.from_saved(saved), *result.cleared.lines(), *summary.since_printed(result)]
        console.say_lines(notes, err=True)
        console.print_json(result.manifest)
    else:
        console.say_lines(summary.built_lines(result, printing, saved))
