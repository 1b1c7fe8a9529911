"""The keys of a template file. Those of its elements come from the classes in `pnp.elements`."""

from typing import Annotated, Any

import msgspec

from pnp.elements.gradient import GradientSpec
from pnp.elements.kinds import KEYS, KINDS
from pnp.game.spec import CardSize
from pnp.source.spec import Spec, about

# These decide which elements there are, and so belong to no kind.
_OF_THE_TREE: dict[str, tuple[Any, str]] = {
    "id": (str, "A name by which other elements, and a template that extends this one, can refer to it."),
    "if": (str, "An expression. The element is left out if that is false or empty. A number always counts, even 0."),
    "repeat": (str, "An expression that gives a number or a list. Each copy has `index`, from 1, and `item`."),
    "use": (str, "A component to start from. The element's own keys replace the component's."),
    "with": (dict[str, Any], "Named values for this element and all inside it; in a component, its parameters."),
}


def _fields() -> list[tuple[str, Any, Any]]:
    held = {name: (None if kind.holds_children else str, kind.__doc__ or "") for name, kind in KINDS.items()}
    own = {name: (key.typed_as, key.about) for name, key in KEYS.items()}
    return [
        (name, Annotated[typed | None if typed else "list[ElementSpec] | None", about(text)], None)
        for name, (typed, text) in (_OF_THE_TREE | held | own).items()
    ]


_ElementKeys: Any = msgspec.defstruct("_ElementKeys", _fields(), bases=(Spec,), module=__name__, kw_only=True)


class ElementSpec(_ElementKeys):  # type: ignore[misc]
    """A box on the card. It holds a text, a picture, an icon or other elements, or is just a shape."""


class TemplateSpec(Spec):
    """The layout of one face of a card."""

    extends: Annotated[str | None, about("A template to start from: a built-in name, or a file.")] = None
    include: Annotated[list[str], about("Templates whose `components` and `values` this one can use.")] = []
    designed_for: Annotated[CardSize | None, about("The card size of its lengths. Other sizes scale them.")] = None
    dpi: Annotated[int | None, about("How many `px` make an inch. 300 by default.")] = None
    safe: Annotated[str | None, about("How far inside the trim text must stay. 3mm by default.")] = None
    fields: Annotated[dict[str, Any], about("Values for fields that a card may lack.")] = {}
    values: Annotated[dict[str, Any], about("Named values for expressions. Each may use those above it.")] = {}
    components: Annotated[dict[str, ElementSpec], about("Elements by name, for other elements to `use`.")] = {}
    background: Annotated[
        str | GradientSpec | None, about("The colour or gradient of the whole card, out to the bleed.")
    ] = None
    layers: Annotated[list[ElementSpec], about("Its elements, over those of the template that it extends.")] = []
    change: Annotated[dict[str, ElementSpec], about("New keys for inherited elements, by id.")] = {}
    remove: Annotated[list[str], about("Ids of inherited elements to leave out.")] = []
