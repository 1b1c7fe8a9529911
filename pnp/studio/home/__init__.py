"""The home page: opening, starting and dropping games."""

from pnp.studio.action import Action
from pnp.studio.home import dropped, folders, offers

ACTIONS: dict[str, Action] = {
    "offers": offers.offers,
    "hand": offers.hand,
    "forget": offers.forget,
    "new": offers.new_deck,
    "drop": dropped.start_from,
    "folder": folders.listing,
    "choose_folder": folders.choose,
    "open": folders.open_game,
}
