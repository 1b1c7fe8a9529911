"""The designs, and the templates that each could be for a deck."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.core.geometry import Size
from pnp.core.messages import Message, msg
from pnp.design.skeleton import skeleton, written
from pnp.design.slots import plans, slots
from pnp.design.study import Study
from pnp.game.cards import AUTO_TEMPLATE
from pnp.game.model import Card, Game

DESIGNS = (AUTO_TEMPLATE, "trading", "party", "flash", "poker", "tarot", "spell", "plain")


class Proposal(NamedTuple):
    """Templates, as YAML."""

    front: str
    back: str | None  # None for the default one
    hardest: list[Card]  # if these fit, the others should


def described(design: str) -> Message:
    return msg(f"designs.{design}")


def proposals(design: str, study: Study, size: Size) -> Iterator[Proposal]:
    """From the best-looking to the one that holds most."""
    own, seen = skeleton(design), set[tuple[str, str | None]]()
    if design == AUTO_TEMPLATE and study.is_only_pictures:
        yield Proposal("extends: default\n", None, [])
        return
    for plan in plans(study):
        filling = slots(study, plan, size, float(own["margin"]), ranked="ranked" in own)
        sides = written(design, "front", filling), written(design, "back", filling) if "back" in own else None
        if sides not in seen:
            seen.add(sides)
            yield Proposal(*sides, study.hardest(plan.emblem_under))


def has_design(game: Game) -> bool:
    return any(card.template in DESIGNS for card in game.all_cards)
