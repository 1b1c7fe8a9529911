"""Print-and-play cards, sheets and rulebooks. See docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pnp.core.diagnostics import Diagnostic, InputError
    from pnp.core.options import Choice, Printing
    from pnp.pipeline.jobs import Built, Validated, build, validate
    from pnp.pipeline.listing import list_cards

__version__ = "1.0.0"
__all__ = ["Built", "Choice", "Diagnostic", "InputError", "Printing", "Validated", "build", "list_cards", "validate"]

_HOMES = {
    "Diagnostic": "core.diagnostics",
    "InputError": "core.diagnostics",
    "Choice": "core.options",
    "Printing": "core.options",
    "list_cards": "pipeline.listing",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `pnp --help` does not load the engine.
    if name not in __all__:
        raise AttributeError(f"module 'pnp' has no attribute {name!r}")
    return getattr(import_module(f"pnp.{_HOMES.get(name, 'pipeline.jobs')}"), name)
