"""CommonMark with tables, and a book's three inline marks: `{{ expression }}`, `[[card]]` and `{icon}`."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis

from pnp.rulebook.tokens import NESTING, is_wide

_MARK = re.compile(
    r"(?P<expression>\{\{.{0,2100}?\}\}(?!\})|\{\{)|\[\[(?P<card>[\w -]+)\]\]|\{(?P<icon>[\w-]+)\}", re.S
)
_ADDRESS = re.compile(r"$|#|\.{0,2}/|[a-z]+://|(mailto|tel|data):|.*(\.[a-z]\w{1,4}([#?].*)?|/)$", re.I)
_OPERAND_ENDS, _OPERAND_STARTS = re.compile(r"[A-Za-z0-9)%]"), re.compile(r"[A-Za-z0-9(]")


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """`[Merlin]: wins` and `[2](max)` are text: a link needs a web address, a heading or a file."""
        return bool(_ADDRESS.match(url)) and super().validateLink(url)


@cache
def parser() -> MarkdownIt:
    options = {"typographer": True, "maxNesting": NESTING, "inline_definitions": True, "store_labels": True}
    markdown = _Markdown("commonmark", options).enable(["table", "smartquotes"])
    markdown.inline.ruler.before("link", "pnp", _mark)
    markdown.inline.ruler.at("emphasis", _emphasis)
    markdown.parse("*a*")  # its rules are compiled on first use, which two threads must not share
    return markdown


def _mark(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "{[" or not (mark := _MARK.match(state.src, state.pos, state.posMax)):
        return False
    if silent and mark["card"]:  # or a link's text could not hold one: links may not nest
        return False
    if not silent:
        kind = mark.lastgroup or ""
        state.push(kind, "", 0).content = mark[kind]
    state.pos = mark.end()
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space beside `**結算：**`, and Chinese has none. And it would swallow the stars of `2*3*4`."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, stars, after = (
        state.src[start - 1 : start],
        state.src[start : state.pos],
        state.src[state.pos : state.pos + 1],
    )
    for delimiter in state.delimiters[known:] if stars[0] == "*" else ():
        if is_wide(before) or is_wide(after):
            delimiter.open, delimiter.close = bool(after.strip()), bool(before.strip())
        if stars == "*" or (before.isdigit() and after.isdigit()):
            between_operands = _OPERAND_ENDS.match(before) and _OPERAND_STARTS.match(after)
            delimiter.open &= not between_operands and after not in tuple(")]/,）")  # `(*)`, `*/*`
            delimiter.close &= not after.isdigit()
    return True
