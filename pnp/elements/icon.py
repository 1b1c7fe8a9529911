"""One of the game's icons."""

from typing import Any, Self

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.elements import values
from pnp.elements.content import Content
from pnp.elements.keys import key
from pnp.elements.picture import PictureElement
from pnp.elements.text import TextElement
from pnp.frame import Colour
from pnp.text.emoji import in_colour


class Icon(PictureElement):
    """One of the game's icons, by name. It has a picture's keys, and is contained unless `fit` says otherwise."""

    holds = "icon"
    fit = "contain"
    colour: Colour | None = key(values.colour, TextElement.keys["colour"].about, None, inherited=True)

    @classmethod
    def of(cls, content: Content, keys: dict[str, Any]) -> Self:
        theme, name = content.card.context.theme, content.text
        if not (art := theme.icon(name)):
            raise Fault("unknown-icon", msg("elements.no_icon", name=name), content.at, theme.icon_hint(name))
        art = in_colour(art, keys["colour"]) if keys.get("colour") else art
        return cls.showing(art, content, keys)
