"""The canvas on which templates and themes are edited."""

from pnp.studio.action import Action

ACTIONS: dict[str, Action] = {}
