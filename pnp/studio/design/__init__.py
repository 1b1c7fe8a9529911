"""The canvas on which templates and themes are edited."""

from pnp.studio.action import Action
from pnp.studio.design import arranging, controls, gallery, placing, setting, theme, view

ACTIONS: dict[str, Action] = {
    "view": view.view,
    "controls": controls.controls,
    "set": setting.set_key,
    "place": placing.place,
    "add": arranging.add,
    "copy": arranging.copy,
    "delete": arranging.delete,
    "move": arranging.move,
    "gallery": gallery.gallery,
    "sizes": gallery.sizes,
    "choose": gallery.choose,
    "set_colour": theme.set_colour,
    "set_font": theme.set_font,
    "choose_theme": theme.choose_theme,
    "add_font": theme.add_font,
}
