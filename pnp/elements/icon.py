"""One of the game's icons."""

from typing import Any, Self

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.elements.content import Content
from pnp.elements.picture import PictureElement


class Icon(PictureElement):
    """One of the game's icons, by name. It has a picture's keys, and is contained unless `fit` says otherwise."""

    holds = "icon"
    fit = "contain"

    @classmethod
    def of(cls, content: Content, keys: dict[str, Any]) -> Self:
        theme, name = content.card.context.theme, content.text
        if not (art := theme.icon(name)):
            raise Fault("unknown-icon", msg("elements.no_icon", name=name), content.at, theme.icon_hint(name))
        return cls.showing(art, content, keys)
