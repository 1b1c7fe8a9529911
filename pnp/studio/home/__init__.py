"""The home page: opening, starting and dropping games."""

from pnp.studio.action import Action

ACTIONS: dict[str, Action] = {}
