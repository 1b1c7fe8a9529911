"""What `pnp build` says: what it made, how to print it, and what would save paper."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.cli.printing import OFFSET_SET_ASIDE
from pnp.core.diagnostics import cards_of
from pnp.core.messages import joined, listed, msg
from pnp.core.options import Printing
from pnp.game.pieces import count_pieces
from pnp.game.rules import spell_players
from pnp.pipeline import documents
from pnp.pipeline.jobs import Built


def built_lines(built: Built, printing: Printing, saved: Sequence[str]) -> Iterator[str]:
    """`saved` are the options that came from a saved printer."""
    if not built.manifest["files"]:
        yield from since_printed(built)
        yield msg("printed.nothing_written" if built.changes else "summary.unchanged", folder=built.folder)
        return
    yield _headline(built, printing)
    yield from (f"  {built.folder / name}" for name in built.manifest["files"])
    if built.game.columns:
        yield msg("summary.columns", columns=listed(f"{header} → {key}" for header, key in built.game.columns.items()))
    yield from built.game.remarks
    yield from built.notes
    yield from built.cleared.lines()
    if drafts := cards_of(each for each in built.diagnostics if each.forgiven):
        yield msg("summary.drafts", cards=listed(sorted(drafts)))
    yield from from_saved(saved)
    yield from _how_to_print(built, printing)
    yield from _about_the_box(built, printing)
    yield from _savings(built, printing)
    yield from since_printed(built)


def since_printed(built: Built) -> Iterator[str]:
    if built.changes:
        from pnp.cli.changes import to_print_lines

        yield from to_print_lines(built.changes)


def from_saved(saved: Sequence[str]) -> Iterator[str]:
    if used := " ".join(option for option in saved if option != OFFSET_SET_ASIDE):
        yield msg("summary.saved_printer", options=used)
    if OFFSET_SET_ASIDE in saved:
        yield msg("summary.offset_unused")


def flip_edge(printing: Printing) -> str:
    return msg("summary.long_edge" if printing.flip == "long" else "summary.short_edge")


def _headline(built: Built, printing: Printing) -> str:
    manifest = built.manifest
    game = built.game.name[manifest["lang"]]
    if players := manifest["players"]:
        counts = tuple(players) if isinstance(players, list) else (players,)
        game = msg("summary.for_players", game=game, players=spell_players(counts), count=max(counts))
    return msg(
        "summary.on_pages" if printing.layout == "single" else "summary.on_sheets",
        game=game,
        pieces=count_pieces(piece.card.form.role for piece in built.documents.sheets.pieces),
        count=manifest["sheets"],
        paper=printing.paper_name,
    )


def _how_to_print(built: Built, printing: Printing) -> Iterator[str]:
    files, edge, sheets = built.manifest["files"], flip_edge(printing), built.documents.sheets
    for stock, run in sheets.runs.items():
        file, fronts, backs = documents.sheet_files(stock)
        if printing.layout == "single":
            yield msg("summary.print_single", file=file)
        elif backs in files:
            sheet = msg("summary.last_sheet" if printing.reverse_backs else "summary.first_sheet")
            yield msg("summary.print_twice", fronts=fronts, backs=backs, edge=edge, sheet=sheet)
        elif run.two_sided:
            yield msg("summary.print_duplex", file=file, edge=edge)
        else:
            yield msg("summary.print_folded" if run.folded else "summary.print_one_side", file=file)
        if stock:
            yield msg("pieces.own_stock", file=file, stock=stock)
    if printing.layout == "single" and len({laid.back is None or bool(laid.strip) for laid in sheets.laid}) > 1:
        yield msg("summary.unpaired")
    if any(laid.strip for laid in sheets.laid):
        yield msg("pieces.fold_standees")
    parts = Counter(laid.card for laid in sheets.laid if laid.part and laid.part[2:] != laid.card.size)
    for card, count in parts.items():
        copies = sum(piece.card is card for piece in sheets.pieces)
        yield msg("pieces.join_board", name=card.name[built.manifest["lang"]] or card.id, count=count // copies)
    if printing.cut_file:
        yield msg("pieces.cut_files")
    if documents.BOOKLET in files:
        yield msg("summary.print_booklet", file=documents.BOOKLET)


def _about_the_box(built: Built, printing: Printing) -> Iterator[str]:
    if box := built.documents.pdfs.get(documents.BOX):
        from pnp.sheets.tuckbox import not_in_box

        thickness = printing.card_thickness
        holds = msg("summary.holds_sleeved" if printing.sleeved else "summary.holds_unsleeved", thickness=thickness)
        key = "summary.print_split_box" if len(box.pages) > 1 else "summary.print_box"
        yield msg(key, file=documents.BOX, holds=holds)
        if left := not_in_box(built.documents.sheets.pieces):
            yield msg("pieces.not_in_box", names=listed(dict.fromkeys(piece.card.deck for piece in left)))
    elif printing.sleeved or printing.card_thickness != Printing.card_thickness:
        yield msg("summary.no_box")


def _savings(built: Built, printing: Printing) -> Iterator[str]:
    if printing.layout == "single":
        return
    sheets = built.documents.sheets
    fewest, ways = float(built.manifest["sheets"]), {}
    for bleed, option in ((2, "--bleed 2mm"), (0, "--bleed 0")):
        if bleed < printing.bleed and (needed := sheets.needed_with(replace(printing, bleed=bleed))) < fewest:
            fewest, ways[option] = needed, int(needed)
    if ways:
        needs = (msg("summary.needs", option=option, count=count) for option, count in ways.items())
        yield msg("summary.save_paper", ways=joined(*needs, between=msg("summary.between_ways")))
