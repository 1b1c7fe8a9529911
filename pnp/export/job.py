"""The way from a game's files to an export. It passes the same checks as a build."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from pnp.core.diagnostics import Diagnostic, Fault, Report, Span, cards_of
from pnp.core.messages import msg
from pnp.core.options import Choice
from pnp.core.progress import Progress, silent
from pnp.export import pictures, shop_checks
from pnp.export.readme import README, advice, readme
from pnp.export.result import Design, Result
from pnp.export.target import PNG, TTS, Target
from pnp.game.model import Card, Game
from pnp.game.select import Selection
from pnp.pdf.images import PRINT_DPI
from pnp.pipeline import manifest, output
from pnp.pipeline.deck import LaidOutDeck, lay_out_deck
from pnp.pipeline.earlier import EarlierFiles
from pnp.pipeline.opening import Check, CheckedGame, GameName, open_game
from pnp.sheets.impose import upright_front, upright_sizes

RECORD = "export.json"  # one name for every target, so that each export clears away the last


@dataclass(frozen=True)
class Exported:
    game: Game
    folder: Path
    record: dict[str, Any]  # as in export.json
    diagnostics: tuple[Diagnostic, ...]  # warnings
    advice: list[str]  # what it made and what to do with it, in the deck's language
    cleared: output.Cleared  # what became of the last export's other files


def export(
    game: GameName,
    target: Target | str,
    choice: Choice | None = None,
    *,
    out: str | os.PathLike[str] | None = None,
    draft: bool = False,
    strict: bool = False,
    checks: Iterable[Check] = (),
    progress: Progress = silent,
) -> Exported:
    """Writes the files, README.txt and export.json. Raises InputError, having written nothing, if it cannot."""
    target, choice, report = Target(target) if isinstance(target, str) else target, choice or Choice(), Report()
    with report.stopping():
        checked = open_game(game, choice, report, checks)
        folder = Path("build", f"{checked.game.id}-{target.to}") if out is None else Path(out)
        laid_out, designs = _lay_out(checked, choice, target, report, progress)
        result = _make_files(designs, laid_out, target, folder, report, progress)
        diagnostics = report.verdict(strict=strict, draft=draft)
        left_out = {card: copies for card, copies in checked.selection.items() if card not in result.places}
        record = _record(designs, result, left_out, laid_out, choice, target)
        drafts = cards_of(each for each in diagnostics if each.forgiven)
        messages = advice(designs, result, left_out, drafts, laid_out, target)
        lines = [each.in_language(laid_out.lang) for each in messages]
        _check_strays(folder, record["files"])
        text = readme(lines, record["cards"] + record["tokens"], laid_out.lang)
        cleared = output.publish(folder, chain(result.files, [(README, text)]), record, RECORD)
    return Exported(checked.game, folder, record, diagnostics, lines, cleared)


def _lay_out(
    checked: CheckedGame, choice: Choice, target: Target, report: Report, progress: Progress
) -> tuple[LaidOutDeck, list[Design]]:
    game, shop, dpi = checked.game, target.shop, target.resolution
    chosen = checked.selection
    if shop:
        chosen = shop_checks.sold(game, chosen, shop, bool(choice.only_items), report)
    bleed = target.shown_bleed + 2 * 25.4 / dpi  # past the picture's edge, so that its last row is not pale
    sizes = shop_checks.shop_sizes(chosen, shop) if shop else None
    laid_out = lay_out_deck(
        checked._replace(selection=chosen), choice, bleed, report, progress, dpi=max(dpi, PRINT_DPI), sizes=sizes
    )
    pieces, designs = list({piece.card: piece for piece in laid_out.pieces}.values()), list[Design]()
    for (card, front, back), size in zip(pieces, upright_sizes(pieces), strict=True):
        if front.size != size and target.to != PNG:  # a sideways card, which lies in its deck like the others
            front = upright_front(front, size)
        designs.append(Design(card, chosen[card], front, back, shop.product_for(card.size) if shop else None))
    if shop:
        shop_checks.check_safe_area(designs, laid_out.faces, shop, report)
        designs.sort(key=lambda design: shop.products.index(design.product))  # each is an order of its own
    return laid_out, designs


def _make_files(
    designs: Sequence[Design], laid_out: LaidOutDeck, target: Target, folder: Path, report: Report, progress: Progress
) -> Result:
    if target.to == TTS:
        from pnp.export.tabletop import saved_object

        return saved_object(designs, laid_out, target, folder, progress)
    if target.shop and target.press:
        from pnp.export.pdfx import press_files

        return press_files(designs, laid_out, target.shop, target.press, report, progress)
    return pictures.pictures(designs, target, laid_out.image_cache, report, progress)


def _record(
    designs: Sequence[Design],
    result: Result,
    left_out: Selection,
    laid_out: LaidOutDeck,
    choice: Choice,
    target: Target,
) -> dict[str, Any]:
    def entry(card: Card, copies: int) -> dict[str, Any]:
        return {"id": card.id, "deck": card.deck, "name": card.name[laid_out.lang], "copies": copies}

    entries: dict[str, list[dict[str, Any]]] = {"cards": [], "tokens": []}
    for card, copies, front, _, product in designs:
        own = {"size": [round(float(side), 3) for side in front.size], "product": product and product.name}
        key, kind = ("tokens", {"kind": card.form.role}) if laid_out.game.is_token(card) else ("cards", {})
        entries[key].append(entry(card, copies) | kind | own | result.places[card])
    return {
        "format": manifest.FORMAT,
        "game": laid_out.game.id,
        "players": manifest.players_entry(choice.player_counts),
        "lang": laid_out.lang,
        "edition": laid_out.edition.id,
        "to": target.to,
        "files": [*result.names, README],
        **entries,
        "left_out": [entry(card, copies) for card, copies in left_out.items()],
    }


def _check_strays(folder: Path, names: Sequence[str]) -> None:
    """Refuses a folder with older pictures that pnp may not remove, since they would be uploaded with the new ones."""
    earlier = EarlierFiles(folder, RECORD)
    for path in sorted(folder.glob("*.png")):
        if path.name not in names and pictures.NAME.fullmatch(path.name) and not earlier.may_remove(path.name):
            raise Fault("output", msg("export.stray", path=path), Span(path), msg("export.stray_hint"))
