"""The table of cards."""

from pnp.studio.action import Action
from pnp.studio.cards import cells, columns, pasting, rows
from pnp.studio.cards.sheets import set_values

__all__ = ["ACTIONS", "set_values"]

ACTIONS: dict[str, Action] = {
    "read": cells.read,
    "set": cells.set_cell,
    "paste": pasting.paste,
    "add": rows.add,
    "copy": rows.copy,
    "remove": rows.remove,
    "move": rows.move,
    "add_column": columns.add_column,
    "change_column": columns.change_column,
    "remove_column": columns.remove_column,
}
