"""Photos, icons and emoji for cards."""

from pnp.studio.action import Action

ACTIONS: dict[str, Action] = {}
