"""The first stage of every job: a game is read, checked against its rules, and its cards are chosen."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.check.rules import Dealt, check_rules
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.core.options import Choice
from pnp.design.gallery import has_design
from pnp.game.load import load_game
from pnp.game.model import Game
from pnp.game.ready_made import ReadyMade
from pnp.game.select import Selection, select
from pnp.pipeline.printed import record

GameName = str | os.PathLike[str]
Check = Callable[[Game, Report], None]  # a further check of the caller's, such as a referee's


class CheckedGame(NamedTuple):
    game: Game
    selection: Selection
    dealt: list[Dealt]


def read_game(name: GameName, report: Report, choice: Choice) -> Game:
    """`load_game`, for a PDF of cards too."""
    game = load_game(name, report, choice, _cut_pdf)
    if (choice.grid or choice.back_pages) and not game.pictures:
        report.warn("unused-option", msg("cut.not_a_pdf"), hint=msg("cut.not_a_pdf_hint"))
    return replace(game, printed_order=record.order_on_paper(game)) if has_design(game) else game


def _cut_pdf(path: Path, choice: Choice, report: Report) -> ReadyMade:
    from pnp.pipeline.pdf_cards import cut_pdf  # pypdf is slow to load

    return cut_pdf(path, choice, report)


def read_selection(name: GameName, choice: Choice, report: Report) -> tuple[Game, Selection, str]:
    """The game, the chosen cards and their language. The rules are not checked, so that a miscount can be studied."""
    game = read_game(name, report, choice)
    lang = game.language(choice.lang)
    game.edition(choice.edition)  # only to refuse one that the game lacks
    return game, select(game, choice.player_counts, choice.only_items, report, choice.with_decks), lang


def open_game(
    name: GameName, choice: Choice, report: Report, checks: Iterable[Check] = (), *, every_deck: bool = False
) -> CheckedGame:
    """Raises a Fault if there is no game. `every_deck` also chooses the optional decks, unless `--only` is given."""
    game = read_game(name, report, choice)
    if not any(card.copies for card in game.all_cards) and not report.error_count:
        raise Fault("no-cards", msg("game.no_cards"), Span(game.file, 1), msg("game.no_cards_hint"))
    if game.unreadable_cards:
        game = replace(game, rulebook=None)  # each mention of a lost card would be one more error
    # If a file could not be read, an option may ask for something that was in it. That is not reported as well.
    lost_players = report.error_count and choice.player_counts and not (game.rules and game.rules.players)
    partly_read = game.unreadable_cards or lost_players
    dealt, selection = [], {card: card.copies for card in game.cards if card.copies}
    with report.catching():
        dealt = check_rules(game, choice.player_counts, report)
    for check in checks:
        with report.catching():
            check(game, report)
    option_report = Report() if partly_read else report
    with option_report.catching():
        with_decks = [*choice.with_decks, *(game.decks if every_deck and not choice.only_items else ())]
        selection = select(game, choice.player_counts, choice.only_items, option_report, with_decks)
        if not selection and not report.errors:
            raise Fault("only", msg("game.nothing_left"), hint=msg("game.choose_others"))
    return CheckedGame(game, selection, dealt)
