"""A compiled template and a card's fields become an element tree."""

from collections.abc import Iterator
from typing import Any

from pnp.core import bundled, limits
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.geometry import PT
from pnp.frame import Art
from pnp.game.model import Card
from pnp.layout.elements import Element
from pnp.source.expressions import Scope, evaluate, fill, has_expression, holds, names_in
from pnp.source.nodes import Text, printed, where
from pnp.template.compile import Compiled, Stencil, read
from pnp.template.theme import Theme
from pnp.text.fonts import FontStack
from pnp.text.markup import Inline, parse_markup
from pnp.text.paragraph import Paragraph

SIZE = 9 * PT
FLOOR = 8 * PT
_MOST_LISTED = 5  # missing characters in one text; a whole script that is missing needs only one font


class Filler:
    """An element with a fault is reported and left out, so that one run finds them all."""

    def __init__(self, compiled: Compiled, card: Card, theme: Theme, report: Report) -> None:
        self._compiled, self._card, self._theme, self._report = compiled, card, theme, report
        self._count = self._characters = 0

    def tree(self, scope: Scope) -> Element:
        return next(self._elements(self._compiled.root, scope), Element())

    def _elements(self, stencil: Stencil, scope: Scope) -> Iterator[Element]:
        try:
            for own in self._repeated(stencil.repeat, scope) if stencil.repeat else (scope,):
                self._count += 1
                if self._count > limits.ELEMENTS:
                    message = f"with its repeats written out, this is past the limit of {limits.ELEMENTS:,} elements"
                    raise Fault("limit", message, Span(self._compiled.template.path), "repeat fewer")
                if (not stencil.when or holds(evaluate(stencil.when, own))) and (made := self._element(stencil, own)):
                    yield made
        except Fault as fault:
            self._report.add(fault.diagnostic, self._card.id)

    def _repeated(self, source: Text, scope: Scope) -> list[Scope]:
        items = evaluate(source, scope)
        at = self._origin(source, items, bare=True)[1]
        if not (items is None or isinstance(items, list | tuple) or (isinstance(items, int) and items >= 0)):
            message = f"`{source}` is `{printed(items)}`, and an element can be repeated only by a number or a list"
            raise Fault("wrong-value", message, at, "use a whole number, 0 or more")
        if (items if isinstance(items, int) else len(items or ())) > limits.REPEATS:
            raise Fault("limit", f"`{source}` is past the limit of {limits.REPEATS} repeats", at, "repeat fewer")
        items = range(1, items + 1) if isinstance(items, int) else items or ()
        return [{**scope, "item": item, "index": index} for index, item in enumerate(items, 1)]

    def _element(self, stencil: Stencil, scope: Scope) -> Element | None:
        keys = stencil.settled.copy()
        for key, source, reader in stencil.open:
            if (value := fill(source, scope)) not in (None, ""):
                keys[key] = read(key, value, reader, source)
        fonts, bold, italic = keys.pop("font", None), keys.pop("bold", False), keys.pop("italic", False)
        if not stencil.content:
            children = tuple([made for child in stencil.children for made in self._elements(child, scope)])
            if keys.get("flow") != "row":
                return Element(**keys, children=children, at=keys["origin"])
            # What a built-in template's row cannot hold is mended on the card.
            built_in = keys["origin"].file.is_relative_to(bundled.TEMPLATES)
            label = "row of numbers" if built_in and stencil.repeat else "row"
            return Element(**keys, children=children, label=label, at=self._card.at() if built_in else keys["origin"])
        kind, source = stencil.content
        value = fill(source, scope)
        if not (text := printed(value)).strip():
            return None
        keys["label"], keys["at"] = self._origin(source, value, kind=kind)
        if kind == "text":
            self._characters += len(text)
            if self._characters > limits.FACE_TEXT:
                message = f"with its repeats written out, this is past the limit of {limits.FACE_TEXT:,} characters"
                raise Fault("limit", message, Span(self._compiled.template.path), "repeat fewer")
            # A smaller card scales its text down, but not past the floor.
            typed = keys.get("size", SIZE)
            keys["min_size"] = min(keys.get("min_size", FLOOR), typed)
            keys["size"] = max(typed * self._compiled.scale, keys["min_size"])
            keys["text"] = self._paragraph(text, fonts or self._theme.fonts("body"), bold, italic, keys["at"])
        elif kind == "icon":
            keys["picture"], keys["fit"] = self._icon(text, keys["at"]), keys.get("fit", "contain")
        else:
            name = text if where(text) else Text(text, keys["at"])
            keys["picture"] = self._theme.picture(name, source.at.file.parent)
        return Element(**keys)

    def _origin(self, source: Text, value: Any, *, kind: str = "", bare: bool = False) -> tuple[str, Span]:
        """Which of the card's fields a value came from, and where that was typed."""
        if bare or has_expression(source):
            entry = self._card.entry
            for name in sorted(names_in(source, bare=bare), key=source.find):
                if name in entry:
                    return name, where(value) or entry[name].at
        return kind, where(value) or source.at

    def _icon(self, name: str, at: Span) -> Art:
        if art := self._theme.icon(name):
            return art
        raise Fault("unknown-icon", f"there is no icon `{name}`", at, self._theme.icon_hint(name))

    def _paragraph(self, text: str, fonts: FontStack, bold: bool, italic: bool, at: Span) -> Paragraph:
        def icon(name: str) -> Art | None:
            if not (art := self._theme.icon(name)):
                message = f"there is no icon `{name}`, so `{{{name}}}` is printed as typed"
                hint = f"{self._theme.icon_hint(name)} (`\\{{` prints a brace with no warning)"
                self._report.warn("unknown-icon", message, at, hint, self._card.id)
            return art

        inlines = parse_markup(text, icon)
        try:
            return Paragraph(inlines, fonts, bold, italic)
        except Fault:
            stand_ins = self._report_characters(inlines, fonts, at)
            return Paragraph(
                [each._replace(text=each.text.translate(stand_ins)) for each in inlines], fonts, bold, italic
            )

    def _report_characters(self, inlines: list[Inline], fonts: FontStack, at: Span) -> dict[int, str]:
        """Reports those that cannot be set, and gives a draft something to print for them."""
        faults = {}
        for character in dict.fromkeys("".join(inline.text for inline in inlines)):
            try:
                Paragraph([Inline(character)], fonts)
            except Fault as fault:
                faults[ord(character)] = fault.diagnostic
        for code in dict.fromkeys(each.code for each in faults.values()):
            first, *others = (point for point, each in faults.items() if each.code == code)
            shown = " ".join(chr(point) for point in others[:_MOST_LISTED] if chr(point).isprintable())
            more = f"; likewise {shown}" + " …" * (len(others) > _MOST_LISTED) if shown else ""
            message = f"on `{self._card.id}`, {faults[first].message}{more}"
            self._report.add(faults[first]._replace(message=message, at=at), self._card.id)
        return dict.fromkeys(faults, "?")
