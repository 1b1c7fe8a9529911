"""What pnp says about bad input: where, why, and what to do."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, NamedTuple, final

import msgspec

from pnp.core.messages import listed, msg, translated

Severity = Literal["error", "warning"]
_AMOUNT = re.compile(r"[0-9.]+ (mm|dpi)\b")
# These are reported once for each name, in however many places it is typed.
_ONE_FOR_EACH_NAME = ("unknown-icon", "unknown-colour", "unknown-markup")
_FEW = 5  # if more texts than this lack the same font, they are reported as one fault


@final
class Span(msgspec.Struct, frozen=True, gc=False):
    """A place in a file. Lines and columns count from 1; in a table they are the row and the column."""

    file: Path
    line: int | None = None
    column: int | None = None
    end: tuple[int, int] | None = None  # the line and column just after it; in a table, its last cell
    sheet: str | None = None  # in a workbook

    def __iter__(self) -> Iterator[Any]:
        """Scripts may unpack a place as its file, line and column."""
        return iter((self.file, self.line, self.column))


class Diagnostic(NamedTuple):
    severity: Severity
    code: str
    message: str
    at: Span | None = None
    hint: str | None = None
    cards: tuple[str, ...] = ()  # ids of the cards that it spoils, if it spoils nothing else
    forgiven: bool = False  # an error that --draft let through as a warning
    cause: str = ""  # those with one code and one cause are one fault, whatever their messages and places

    def in_language(self, lang: str) -> "Diagnostic":
        return self._replace(message=translated(self.message, lang), hint=self.hint and translated(self.hint, lang))

    def as_json(self) -> dict[str, Any]:
        file, line, column = self.at or (None, None, None)
        return {
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "file": file and str(file),
            "line": line,
            "column": column,
            "hint": self.hint,
            "cards": list(self.cards),
        }


class Fault(Exception):
    """An error that stops the piece of work in hand. `Report.catching` records it, and the next piece goes on."""

    def __init__(self, code: str, message: str, at: Span | None = None, hint: str | None = None) -> None:
        super().__init__(message)
        self.diagnostic = Diagnostic("error", code, message, at, hint)

    def but(self, **changes: Any) -> "Fault":
        """The same fault with another `at`, `message` or `hint`, from a caller who knows more."""
        found = self.diagnostic._replace(**changes)
        return Fault(found.code, found.message, found.at, found.hint)


class BadValue(ValueError):
    """A ValueError with a hint. The caller, who knows the place, turns it into a Fault."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


def hint_of(error: Exception | None, otherwise: str) -> str:
    return error.hint if isinstance(error, BadValue) else otherwise


class InputError(Exception):
    """The input has errors, and nothing was written."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__("\n".join(each.message for each in self.diagnostics if each.severity == "error"))


_Key = tuple[str, str, Span | bool | None]


class Report:
    """Collects diagnostics, each once however many cards, copies or languages meet it."""

    def __init__(self) -> None:
        self._found: dict[_Key, tuple[Diagnostic, dict[str, None]]] = {}
        self._lacking: dict[str | None, dict[_Key, None]] = {}  # cards' missing glyphs, by the font to get
        self.count = self.error_count = 0  # with repeats, so that a step can tell whether it met any

    def add(self, diagnostic: Diagnostic, card: str | None = None) -> None:
        cause = diagnostic.message
        if diagnostic.at and (own := card or next(iter(diagnostic.cards), None)):
            # One line that spoils many cards, each by its own amount, is one fault.
            cause = _AMOUNT.sub("", cause.replace(f"`{own}`", ""))
        self.count += 1
        self.error_count += diagnostic.severity == "error"
        # A fault in some cards stays apart from one in the whole game, which a draft does not forgive.
        place = bool(card or diagnostic.cards) if diagnostic.code in _ONE_FOR_EACH_NAME else diagnostic.at
        key = (diagnostic.code, diagnostic.cause, None) if diagnostic.cause else (diagnostic.code, cause, place)
        if diagnostic.code == "missing-glyph" and card:
            key = self._first_if_many(key, self._lacking.setdefault(diagnostic.hint, {}))
        _, cards = self._found.setdefault(key, (diagnostic, {}))
        cards.update(dict.fromkeys([card] if card else diagnostic.cards))

    def _first_if_many(self, key: _Key, alike: dict[_Key, None]) -> _Key:
        """The key to file this fault under. Once more than a few are alike, all are merged into the first."""
        if len(alike) <= _FEW:
            alike[key] = None
        if len(alike) <= _FEW:
            return key
        first, *others = alike
        for other in others:
            if merged := self._found.pop(other, None):
                self._found[first][1].update(merged[1])
        return first

    def error(
        self, code: str, message: str, at: Span | None = None, hint: str | None = None, card: str | None = None
    ) -> None:
        self.add(Diagnostic("error", code, message, at, hint), card)

    def warn(
        self, code: str, message: str, at: Span | None = None, hint: str | None = None, card: str | None = None
    ) -> None:
        self.add(Diagnostic("warning", code, message, at, hint), card)

    @contextmanager
    def catching(self, card: str | None = None) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.add(fault.diagnostic, card)

    @contextmanager
    def stopping(self) -> Iterator[None]:
        """Around a whole job: a Fault ends it as an InputError, with all that was found before."""
        try:
            yield
        except Fault as fault:
            self.add(fault.diagnostic)
            raise InputError(self.diagnostics) from None

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(diagnostic._replace(cards=tuple(cards)) for diagnostic, cards in self._found.values())

    @property
    def errors(self) -> tuple[Diagnostic, ...]:
        return tuple(each for each in self.diagnostics if each.severity == "error")

    def verdict(self, *, strict: bool = False, draft: bool = False) -> tuple[Diagnostic, ...]:
        """The diagnostics, or InputError if they forbid printing. A draft forgives faults in single cards."""

        def judged(each: Diagnostic) -> Diagnostic:
            if strict:
                return each._replace(severity="error")
            forgiven = draft and bool(each.cards) and each.severity == "error"
            return each._replace(severity="warning", forgiven=True) if forgiven else each

        diagnostics = tuple(map(judged, self.diagnostics))
        if any(each.severity == "error" for each in diagnostics):
            raise InputError(diagnostics)
        return diagnostics


def cards_of(diagnostics: Iterable[Diagnostic]) -> set[str]:
    return {card for each in diagnostics for card in each.cards}


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_lower = {choice.lower(): choice for choice in choices}
    close = get_close_matches(word[:100].lower(), by_lower, 1, cutoff)
    return by_lower[close[0]] if close else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A hint for a name that is not among the choices."""
    choices = list(dict.fromkeys(choices))
    if close := nearest(word, choices):
        return msg("core.did_you_mean", name=close)
    if not choices:
        return msg("core.no_choices")
    return msg("core.choose_from", choices=listed(choices, most=24))
