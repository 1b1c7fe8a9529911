"""The table of cards."""

from pnp.studio.action import Action

ACTIONS: dict[str, Action] = {}
