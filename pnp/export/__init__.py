"""Files for a print shop or a virtual table. See docs/exports.md."""

from pnp.export.job import Exported, export
from pnp.export.readme import README
from pnp.export.target import Target

__all__ = ["README", "Exported", "Target", "export"]
