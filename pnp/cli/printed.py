"""`pnp printed` and `pnp diff`."""

from typing import TYPE_CHECKING, Annotated

from pnp.cli import options as o

if TYPE_CHECKING:
    from pnp.core.options import Choice
    from pnp.pipeline.printed.jobs import Compared


@o.with_choice()
def diff(
    game: o.Game,
    *,
    choice: "Choice",
    draft: o.Draft = False,
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    from pnp.cli import changes, console

    with console.guarded(as_json, writes=False):
        compared = _compared(game, choice, needs_record=True, draft=draft, strict=strict)
    console.show_diagnostics(compared.diagnostics)
    if as_json:
        console.print_json(compared.changes.as_json())
    else:
        changes.show_diff(compared.changes, compared.game)


@o.with_choice()
def printed(
    game: o.Game,
    *,
    choice: "Choice",
    no_rulebook: o.NoRulebook = False,
    forget: Annotated[bool, o.flag("--forget")] = False,
    draft: o.Draft = False,
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    from pnp.cli import changes, console
    from pnp.core.messages import msg
    from pnp.pipeline.printed import jobs

    with console.guarded(as_json):
        if forget:
            path = jobs.forget(game, choice)
            if as_json:
                return console.print_json({"forgotten": path and str(path)})
            said = msg("printed.forgotten", path=console.shown_path(path)) if path else msg("printed.nothing_yet")
            return console.say(said)
        _, found, warnings = _compared(game, choice, needs_record=False, draft=draft, strict=strict)
        rulebook = not (no_rulebook or choice.only or choice.sheets)
        jobs.note_as_printed(found, rulebook=rulebook)
    console.show_diagnostics(warnings)
    if as_json:
        on_paper = sum(entry.copies for entry in found.after.cards)
        console.print_json({"record": str(found.path), "on_paper": on_paper, **found.as_json()})
    else:
        console.say_lines(changes.recorded_lines(found, rulebook))


def _compared(game: str, choice: "Choice", **flags: bool) -> "Compared":
    from pnp.cli import console
    from pnp.pipeline.printed import jobs
    from pnp.referees import check_effects

    with console.progress_bar() as progress:
        return jobs.diff(game, choice, checks=[check_effects], progress=progress, **flags)
