"""Pulling an online sheet, and making a release."""

from pnp.studio.action import Action
from pnp.studio.sharing import pulling, releasing

ACTIONS: dict[str, Action] = {
    "sources": pulling.sources,
    "address": pulling.address,
    "link": pulling.link,
    "pull": pulling.pull,
    "release": releasing.release,
}
