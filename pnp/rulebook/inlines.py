"""Inline Markdown becomes Words. What an expression gives is a card's markup at most, and never Markdown."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.frame import Art
from pnp.rulebook.gamedata import GameData
from pnp.rulebook.palette import palette, readable
from pnp.rulebook.passages import Passage, Passages
from pnp.rulebook.slices import Words
from pnp.rulebook.tokens import Token, is_wide, parsed
from pnp.source.expressions import Scope, fill
from pnp.source.nodes import Text, printed, where
from pnp.text.markup import Inline

_TAGS = {"b": "strong", "strong": "strong", "i": "em", "em": "em"}
_TAG = re.compile(r"<(/?)(\w+)\s*/?>")
_LONG_WORD = re.compile(r"[!-.0-~]{32}(?=[!-~])")
_BEFORE_NUMBER = re.compile(r" (?=[0-9]+$)")
_WEB = re.compile(r"https?://|mailto:", re.I)
_WRAP = Inline(" ")


class InlineReader:
    def __init__(self, data: GameData, report: Report) -> None:
        self.data, self.theme, self._report = data, data.sources.theme, report
        self.colours = palette(self.theme)
        self.passages = Passages(data.game.file, self.theme, data.is_chinese)
        self.links: list[Text] = []  # to places in the book
        self._parsed: dict[str, list[Token]] = {}

    def parse(self, source: str) -> list[Token]:
        if source not in self._parsed:
            self._parsed[source] = parsed(source.strip(), inline=True)
        return self._parsed[source]

    def typed(self, source: str, scope: Scope, *, bold: bool = False) -> Words:
        """A text in a directive."""
        at = where(source) or Span(self.data.game.file)
        return self.words(self.inlines(self.parse(source), at, scope), at, bold=bold)

    def words(self, inlines: Sequence[Inline], at: Span, font: str = "body", *, bold: bool = False) -> Words:
        breakable = [each._replace(text=_LONG_WORD.sub("\\g<0>\u200b", each.text)) for each in inlines]
        try:
            passage = self.passages.get(breakable, font, bold)
        except Fault as fault:
            self._report.add(fault.diagnostic._replace(at=at))
            return Words(Passage([], self.theme.fonts(font)), "", at)
        return Words(passage, "".join(each.text for each in inlines).replace("\u200b", "").strip(), at)

    def markup(self, text: str) -> list[Inline]:
        return [each._replace(colour=each.colour and readable(each.colour)) for each in self.theme.markup(text)]

    def picture(self, token: Token, at: Span) -> Art:
        return self.theme.picture(Text(unquote(str(token.attrs["src"])), at))

    def inlines(self, tokens: Sequence[Token], at: Span, scope: Scope) -> list[Inline]:
        found: list[Inline] = []
        depth, link = {"strong": 0, "em": 0}, None
        for token in tokens:
            tag = _TAG.fullmatch(token.content.lower()) if token.type == "html_inline" else None
            if token.tag in depth:
                depth[token.tag] += token.nesting
            elif tag and tag[2] in _TAGS:
                depth[_TAGS[tag[2]]] += -1 if tag[1] else 1
            elif token.tag == "a":
                link = self._link(str(token.attrs["href"]), at) if token.nesting > 0 else None
            elif token.type == "softbreak":
                found.append(_WRAP)
            else:
                with self._report.catching():
                    own = (
                        [Inline("\n")] if token.tag == "br" or (tag and tag[2] == "br") else self._own(token, at, scope)
                    )
                    found += (self._styled(each, depth, link) for each in own if each.text or each.icon)
            if breaks := token.content.count("\n") + (token.tag == "br"):
                at = Span(at.file, (at.line or 0) + breaks)
        return [each for n, each in enumerate(found) if each is not _WRAP or _needs_space(found, n)]

    def _styled(self, inline: Inline, depth: dict[str, int], link: str | None) -> Inline:
        bold, italic = inline.bold or depth["strong"] > 0, inline.italic or depth["em"] > 0
        return inline._replace(
            bold=bold, italic=italic, colour=self.colours.accent if link else inline.colour, link=link
        )

    def _own(self, token: Token, at: Span, scope: Scope) -> list[Inline]:
        match token.type:
            case "expression":
                text = printed(fill(Text(token.content, at), scope))
                lead, trail = text[: len(text) - len(text.lstrip())], text[len(text.rstrip()) :]
                return [Inline(lead), *self.markup(text), Inline(trail)] if text.strip() else [Inline(text)]
            case "card":
                name = self.data.values(self.data.one(Text(token.content, at)))["name"]
                return self.markup(_BEFORE_NUMBER.sub("\u00a0", name))
            case "icon":
                if art := self.theme.icon(token.content):
                    return [Inline(icon=art)]
                message = msg("rulebook.no_icon", icon=token.content)
                self._report.warn("unknown-icon", message, at, self.theme.icon_hint(token.content))
                return [Inline(f"{{{token.content}}}")]
            case "image":
                return [Inline(icon=self.picture(token, at))]
            case "code_inline":
                return [Inline(breakable_code(token.content), bold=True)]
        return [] if token.type == "html_inline" and token.content.startswith("<!--") else [Inline(token.content)]

    def _link(self, address: str, at: Span) -> str | None:
        if address.startswith("#"):
            self.links.append(Text(unquote(address).lower(), at))
            return str(self.links[-1])
        return address if _WEB.match(address) else None  # a file beside the Markdown is not beside the PDF


def breakable_code(code: str) -> str:
    """A list such as `role,target,purse` may break after a comma."""
    return re.sub(r",(?=[^\s\d])", ",\u200b", code)


def _needs_space(inlines: Sequence[Inline], n: int) -> bool:
    """A line of Chinese that was wrapped in the editor goes on with no space."""
    if not 0 < n < len(inlines) - 1:
        return False
    return not (is_wide(inlines[n - 1].text[-1:]) or is_wide(inlines[n + 1].text[:1]))
