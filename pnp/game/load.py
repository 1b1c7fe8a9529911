"""From a GAME argument to a Game."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pnp.core import limits
from pnp.core.diagnostics import Report
from pnp.core.messages import listed, msg
from pnp.core.options import Choice
from pnp.game.builder import GameBuilder
from pnp.game.card_lists import CardLists
from pnp.game.cards import DEFAULT_TEMPLATE
from pnp.game.locate import is_bare, locate, read_spec
from pnp.game.model import Game
from pnp.game.online_tables import check_pulled
from pnp.game.other_tools import other_tools_marks
from pnp.game.overrides import overrides, warn_of_unused
from pnp.game.picture_folder import read_folder
from pnp.game.pictures import warn_of_unused_pictures
from pnp.game.ready_made import ReadyMade
from pnp.game.spec import GameSpec
from pnp.game.unreadable_cards import UnreadableCards
from pnp.source import files
from pnp.source.filesystem import current
from pnp.source.nodes import Text

PdfCutter = Callable[[Path, Choice, Report], ReadyMade]


def load_game(
    name: str | os.PathLike[str], report: Report, choice: Choice | None = None, cut_pdf: PdfCutter | None = None
) -> Game:
    """Faults that leave something to go on with are added to the report. Any other is raised as a Fault.

    A PDF of cards can be read only with `cut_pdf`.
    """
    choice, unreadable_cards = choice or Choice(), list[UnreadableCards]()
    game_id, file = locate(os.fspath(name))
    options = overrides(choice, file, report)
    ready_made: list[ReadyMade] = []

    def read(path: Path) -> GameSpec:
        if current().is_folder(path):
            if (back := options.get("back")) and current().is_file(path / back):
                options["back"] = Text(str(path / back), back.at)
            ready_made.append(read_folder(path, options.get("back"), "size" in options, report))
        elif cut_pdf and path.suffix.lower() in files.PDF.suffixes:
            ready_made.append(cut_pdf(path, choice, report))
        else:
            return read_spec(path, report, unreadable_cards)
        return ready_made[0].spec(path, report)

    own = read(file)
    layers = [(file, own)]
    while base := layers[0][1].extends:
        _, path = locate(base)
        if any(current().is_same(path, seen) for seen, _ in layers) or len(layers) > limits.NESTING:
            raise files.extends_loop([*(seen for seen, _ in reversed(layers)), path], base)
        layers.insert(0, (path, read(path)))
    lists = CardLists(choice, is_bare(file, own), report, any(spec.guess_columns for _, spec in layers))
    builder = GameBuilder(report, lists, unreadable_cards)
    for path, spec in layers:
        with report.catching():
            check_pulled(spec, path, report)
        builder.add_lookups(spec)
    for _, spec in layers:
        builder.add(spec, options if spec is own else {})
    game = builder.game(game_id, [path for path, _ in reversed(layers)])
    if not report.error_count:
        for folder in builder.art_folders:
            warn_of_unused_pictures(folder, game.known_cards, report, only_for_cards=False)
        warn_of_unused(options, game.all_cards, report)
        if choice.sheets and not lists.sheets_used:
            report.error("unknown-sheet", msg("game.sheet_unused"), hint=msg("game.sheet_unused_hint"))
    for ready in ready_made:  # at most one, since it extends nothing
        game = replace(game, remarks=(*ready.remarks, *game.remarks), pictures=ready.pictures)
    if (game.bare or lists.guess) and choice.template != DEFAULT_TEMPLATE and (marks := other_tools_marks(game.cards)):
        remark = msg("game.marks", marks=listed(list(marks)[:8], quoted=True))
        return replace(game, replace={**marks, **game.replace}, remarks=(*game.remarks, remark))
    return game
