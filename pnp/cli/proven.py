"""What `pnp validate` says when all is well."""

from typing import Any

from pnp.check.rules import Dealt
from pnp.cli import console
from pnp.core.phrases import counted
from pnp.pipeline.jobs import Validated


def as_json(result: Validated) -> dict[str, Any]:
    setups = [{**seating._asdict(), "piles": piles} for seating, piles in result.setups]
    checked = {"languages": result.languages, "editions": result.editions, "setups": setups}
    return console.verdict_json(result.diagnostics) | checked


def print_proven(result: Validated) -> None:
    game = result.game
    if result.setups:
        _print_setups(result.setups)
        console.say()
    if rules := game.rules:
        held = [f"{counted(len(rules.box), 'rule')} of the box"] if rules.box else []
        held += [f"{counted(len(rules.play), 'rule')} of play"] if rules.play else []
        held += [counted(len(result.setups), "set-up")] if result.setups else []
        console.say(f"Proven: {', '.join(held) or 'nothing, as the rules are empty'}.")
    if secret := [deck.id for deck in game.decks.values() if deck.secret]:
        console.say(f"Alike from behind: {', '.join(secret)}.")
    looks = ", ".join(result.languages) + (f" ({', '.join(result.editions)})" if len(game.editions) > 1 else "")
    warnings = f", with {counted(len(result.diagnostics), 'warning')}" if result.diagnostics else ""
    name = game.name[result.languages[0]]
    console.say(f"{name} is ready to print: {counted(result.pieces, 'piece')} in {looks}{warnings}.")


def _print_setups(setups: list[Dealt]) -> None:
    """A row for each set-up and count, with the range of each pile's size over its variants."""
    piles = list(dict.fromkeys(name for dealt in setups for name in dealt.piles))
    groups: dict[tuple[str, int], list[Dealt]] = {}
    for dealt in setups:
        groups.setdefault((dealt.seating.setup, dealt.seating.players), []).append(dealt)
    rows = [["set-up", "players", "variants", *piles]]
    for (setup, players), variants in groups.items():
        sizes = [sorted({dealt.piles.get(name, 0) for dealt in variants}) for name in piles]
        ranges = [f"{each[0]}–{each[-1]}" if len(each) > 1 else str(each[0]) for each in sizes]
        rows.append([setup, str(players), str(len(variants)), *ranges])
    console.print_table(rows)
