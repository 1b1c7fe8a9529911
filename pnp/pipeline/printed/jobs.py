"""`pnp diff` and `pnp printed`. Each raises InputError, having written nothing, if it cannot do its job."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from pnp.core.diagnostics import Diagnostic, Fault, Report, Span
from pnp.core.messages import msg
from pnp.core.options import Choice
from pnp.core.progress import Progress, silent
from pnp.game.model import Game
from pnp.pipeline.deck import lay_out_deck
from pnp.pipeline.opening import Check, GameName, open_game, read_game
from pnp.pipeline.printed import record
from pnp.pipeline.printed.changes import Changes, compare
from pnp.pipeline.printed.record import Record


class Compared(NamedTuple):
    game: Game
    changes: Changes
    diagnostics: tuple[Diagnostic, ...]  # warnings


def diff(
    game: GameName,
    choice: Choice | None = None,
    *,
    needs_record: bool = True,
    draft: bool = False,
    strict: bool = False,
    checks: Iterable[Check] = (),
    progress: Progress = silent,
) -> Compared:
    """Without `needs_record`, every card of a game that has none is new."""
    choice, report = choice or Choice(), Report()
    with report.stopping():
        checked_game = open_game(game, choice, report, checks)
        found = record.read(record.path_to_read(checked_game.game))
        if needs_record and not found:
            message = msg("printed.no_record", name=record.path_for(checked_game.game).name)
            raise Fault("printed-record", message, Span(checked_game.game.file), msg("printed.no_record_hint"))
        laid_out = lay_out_deck(checked_game, choice, 0, report, progress)
        diagnostics = report.verdict(strict=strict, draft=draft)
        return Compared(checked_game.game, compare(laid_out, choice, found or Record([], {}, {})), diagnostics)


def note_as_printed(changes: Changes, *, rulebook: bool) -> None:
    """Records that the changes are on paper, and with `rulebook` that today's rulebook is too."""
    before, after, pictures = changes.before, changes.after, changes.pictures
    after = after if rulebook else replace(after, rulebook=before and before.rulebook)
    others = [each for each in changes.printouts if each is not before]
    with Report().stopping():
        pictures.draw(side for entry in after.cards for side in entry.sides)
        record.write(changes.path, Record([*others, after], pictures.pages, pictures.pdfs), changes.present.order)


def forget(game: GameName, choice: Choice | None = None) -> Path | None:
    """Removes a game's record, sound or not, and returns where it was."""
    with (report := Report()).stopping():
        path = record.path_for(read_game(game, report, choice or Choice()))
        return path if record.forget(path) else None
