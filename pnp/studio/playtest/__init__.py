"""What has changed since the cards were printed, and the deck's statistics."""

from pnp.studio.action import Action

ACTIONS: dict[str, Action] = {}
