"""What `pnp validate` says when all is well."""

from typing import Any

from pnp.check.rules import Dealt
from pnp.cli import console
from pnp.cli.language import spoken
from pnp.core.messages import listed, msg
from pnp.pipeline.jobs import Validated


def as_json(result: Validated) -> dict[str, Any]:
    setups = [{**seating._asdict(), "piles": piles} for seating, piles in result.setups]
    checked = {"languages": result.languages, "editions": result.editions, "setups": setups}
    return console.verdict_json(result.diagnostics) | checked


def show(result: Validated) -> None:
    game = result.game
    if result.setups:
        _print_setups(result.setups)
        console.say()
    if rules := game.rules:
        counts = {"summary.box_rules": rules.box, "summary.play_rules": rules.play, "summary.setups": result.setups}
        held = [msg(key, count=len(checked)) for key, checked in counts.items() if checked]
        console.say(msg("summary.rules_hold", rules=listed(held)) if held else msg("summary.rules_empty"))
    if secret := [deck.id for deck in game.decks.values() if deck.secret]:
        console.say(msg("summary.secret_decks", decks=listed(secret)))
    looks = listed(result.languages)
    if len(game.editions) > 1:
        looks = msg("summary.in_editions", languages=looks, editions=listed(result.editions))
    warnings = msg("summary.with_warnings", count=len(result.diagnostics)) if result.diagnostics else ""
    name = game.name[spoken() if spoken() in result.languages else result.languages[0]]
    console.say(msg("summary.ready", game=name, count=result.pieces, looks=looks, warnings=warnings))


def _print_setups(setups: list[Dealt]) -> None:
    """A row for each set-up and count, with the range of each pile's size over its variants."""
    piles = list(dict.fromkeys(name for dealt in setups for name in dealt.piles))
    groups: dict[tuple[str, int], list[Dealt]] = {}
    for dealt in setups:
        groups.setdefault((dealt.seating.setup, dealt.seating.players), []).append(dealt)
    rows: list[list[str]] = [[msg("summary.setup"), msg("summary.players"), msg("summary.variants"), *piles]]
    for (setup, players), variants in groups.items():
        sizes = [sorted({dealt.piles.get(name, 0) for dealt in variants}) for name in piles]
        ranges = [f"{each[0]}–{each[-1]}" if len(each) > 1 else str(each[0]) for each in sizes]
        rows.append([setup, str(players), str(len(variants)), *ranges])
    console.print_table(rows)
