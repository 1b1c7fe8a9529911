"""Pulling an online sheet, and making a release."""

from pnp.studio.action import Action

ACTIONS: dict[str, Action] = {}
