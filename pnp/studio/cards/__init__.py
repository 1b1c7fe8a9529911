"""The table of cards."""

from pnp.studio.action import Action
from pnp.studio.cards import edits
from pnp.studio.cards.sheets import set_values

__all__ = ["ACTIONS", "set_values"]

ACTIONS: dict[str, Action] = {
    "read": edits.read,
    "set": edits.set_cell,
    "paste": edits.paste,
    "add": edits.add,
    "copy": edits.copy,
    "remove": edits.remove,
    "move": edits.move,
    "add_column": edits.add_column,
    "change_column": edits.change_column,
    "remove_column": edits.remove_column,
}
