"""New cards for a game, which together are one extension of it."""

from pnp.studio.action import Action
from pnp.studio.extension import edits, effects, results, view

ACTIONS: dict[str, Action] = {
    "kinds": view.kinds,
    "show": view.show,
    "add": edits.add,
    "set": edits.set_field,
    "remove": edits.remove,
    "set_effect": effects.set_word,
    "use_wording": effects.use_wording,
    "simulate": results.simulate,
    "sheet": results.sheet,
    "share": results.share,
}
