"""A text element's content becomes a Paragraph, and whatever cannot be printed as it is meant is reported."""

from collections.abc import Callable

from pnp.core.diagnostics import Fault
from pnp.core.messages import joined, msg
from pnp.elements.content import Content
from pnp.source.nodes import printed
from pnp.text.markup import Inline
from pnp.text.paragraph import Paragraph

_SIGNS = frozenset("*<{&\\")
_MOST_LISTED = 5  # missing characters in one text; a whole script that is missing needs only one font


def paragraph_of(content: Content, size: float, make: Callable[[list[Inline]], Paragraph]) -> Paragraph:
    """`size` is the one that a `<span>` of a fixed size is measured against."""
    card = content.card

    def field(name: str) -> str | None:
        return None if (value := card.field(name)) is None else printed(value)

    def warn(code: str, message: str, hint: str) -> None:
        card.context.report.warn(code, message, content.at, hint, card.id)

    # Only stars, tags, braces and entities can pair up across two fields.
    source = content.text if _SIGNS.isdisjoint(content.text) and not card.game.replace else content.parts()
    try:
        inlines = card.context.theme.markup(source, field, warn, size)
    except Fault as fault:
        raise fault.but(at=content.at) from None
    try:
        return make(inlines)
    except Fault:
        stand_ins = _report_characters(content, inlines, make)
        return make([each._replace(text=each.text.translate(stand_ins)) for each in inlines])


def _report_characters(
    content: Content, inlines: list[Inline], make: Callable[[list[Inline]], Paragraph]
) -> dict[int, str]:
    """Reports the characters that cannot be set. Returns what a draft prints in place of each."""
    faults, card = {}, content.card
    styled = dict.fromkeys((character, each._replace(text="")) for each in inlines for character in each.text)
    for character, inline in styled:
        try:
            make([inline._replace(text=character)])
        except Fault as fault:
            faults[ord(character)] = fault.diagnostic
    for code in dict.fromkeys(each.code for each in faults.values()):
        first, *others = (point for point, each in faults.items() if each.code == code)
        shown = " ".join(chr(point) for point in others[:_MOST_LISTED] if chr(point).isprintable())
        more = msg("text_element.likewise", others=shown + " …" * (len(others) > _MOST_LISTED)) if shown else ""
        message = joined(msg("text_element.on_card", card=card.id, fault=faults[first].message), more)
        card.context.report.add(faults[first]._replace(message=message, at=content.at), card.id)
    return dict.fromkeys(faults, "?")
