"""Diagnostics for the page, each with the cards that it is shown beside."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pnp.core.diagnostics import Diagnostic, Span
from pnp.preview.image_store import Json
from pnp.source import files

_MOST = 200


@dataclass(frozen=True)
class PageDiagnostic:
    """It is translated only when it is sent, since pages in different languages share one state."""

    diagnostic: Diagnostic
    field: str | None = None  # of the new-card form

    def as_json(self, lang: str) -> Json:
        return self.diagnostic.in_language(lang).as_json() | {"place": place(self.diagnostic.at), "field": self.field}


def described(
    diagnostics: Iterable[Diagnostic], cards_at: Callable[[Span], tuple[str, ...]] = lambda at: ()
) -> list[PageDiagnostic]:
    """Errors first. One that names no card, such as a YAML error, gets the cards that `cards_at` finds at its place."""
    ordered = sorted(diagnostics, key=lambda each: each.severity != "error")[:_MOST]
    return [
        PageDiagnostic(each._replace(cards=cards_at(each.at)) if each.at and not each.cards else each)
        for each in ordered
    ]


def place(at: Span | None) -> Json | None:
    if not at:
        return None
    end_line, end_column = at.end or (None, None)
    where = {"file": at.file.name, "sheet": at.sheet, "line": at.line, "column": at.column}
    return where | {
        "end_line": end_line,
        "end_column": end_column,
        "table": at.file.suffix.lower() in files.TABLE.suffixes,
    }
