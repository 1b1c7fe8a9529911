"""New cards for an existing game, as one extension."""

from pnp.studio.action import Action

ACTIONS: dict[str, Action] = {}
