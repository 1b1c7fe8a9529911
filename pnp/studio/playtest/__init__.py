"""What has changed since the cards were printed, and the deck's statistics."""

from pnp.studio.action import Action
from pnp.studio.playtest import charts, paper

ACTIONS: dict[str, Action] = {
    "changes": paper.changes,
    "download": paper.download,
    "printed": paper.printed,
    "stats": charts.stats,
}
