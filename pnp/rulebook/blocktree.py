"""A Markdown file as a tree of blocks, without the stretches that `<!-- if: … -->` leaves out."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.rulebook.tokens import NESTING, Token, parsed
from pnp.source import files
from pnp.source.expressions import Scope, evaluate, holds
from pnp.source.nodes import Text

PAGE_MARKS = ("new page", "one page")
_COMMENT = re.compile(r"\s*<!--\s*(.*?)\s*-->(.*)", re.S)


class Node(NamedTuple):
    token: Token
    at: Span
    children: list["Node"]


def read_blocks(path: Path, named_at: Span | None, scope: Scope, report: Report) -> list[Node]:
    data = files.read(path, files.MARKDOWN, named_at)
    hint = msg("rulebook.not_utf8_hint")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        at = Span(path, data.count(b"\n", 0, error.start) + 1)
        raise Fault("encoding", msg("rulebook.not_utf8"), at, hint) from None
    if len(text) > limits.RULEBOOK_LENGTH:
        message = msg("rulebook.too_long", limit=limits.RULEBOOK_LENGTH)
        raise Fault("limit", message, Span(path), msg("rulebook.too_long_hint"))
    if not text.strip():
        report.warn("rulebook-syntax", msg("rulebook.empty"), Span(path, 1), msg("rulebook.empty_hint"))
    tokens = parsed(text)
    _check_rows(tokens, re.split(r"\r\n?|\n", text), path, report)
    tokens = _without_definitions(tokens, path, report)
    return _chosen(_tree(iter(tokens), Span(path, 1)), scope, report)


def _check_rows(tokens: list[Token], lines: list[str], path: Path, report: Report) -> None:
    """Markdown drops the cells that a table's heading has no column for."""
    columns = 0
    for token in tokens:
        columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
        if token.type == "tr_open" and token.map and columns:
            cells = re.split(r"(?<!\\)\|", lines[token.map[0]].lstrip(" \t>").removeprefix("|"))
            if "".join(cells[columns:]).strip():
                message, at = msg("rulebook.extra_cells"), Span(path, token.map[0] + 1)
                report.error("rulebook-syntax", message, at, msg("rulebook.extra_cells_hint"))


def _without_definitions(tokens: list[Token], path: Path, report: Report) -> list[Token]:
    """A line such as `[shop]: https://…` gives a link its address, and is not printed. So it must have a link."""
    used = {inline.meta.get("label") for token in tokens for inline in token.children or ()}
    for token in tokens:
        if token.type == "definition" and token.map:
            if token.meta["id"] not in used and token.meta["url"] not in ("", "#"):  # those two make a comment
                message, hint = (
                    msg("rulebook.unused_address", label=token.meta["label"]),
                    msg("rulebook.unused_address_hint"),
                )
                report.warn("rulebook-syntax", message, Span(path, token.map[0] + 1), hint)
            used.discard(token.meta["id"])  # a second one of that name is never used
    return [token for token in tokens if token.type != "definition"]


def _tree(tokens: Iterator[Token], at: Span) -> list[Node]:
    nodes = []
    for token in tokens:
        if token.nesting < 0:
            break
        at = Span(at.file, token.map[0] + 1) if token.map else at
        if token.level >= NESTING - 1:
            raise Fault("limit", msg("rulebook.too_deep"), at, msg("rulebook.too_deep_hint"))
        nodes.append(Node(token, at, _tree(tokens, at) if token.nesting else []))
    return nodes


def _chosen(nodes: list[Node], scope: Scope, report: Report) -> list[Node]:
    kept: list[Node] = []
    conditions: list[tuple[bool, Span]] = []
    for node in nodes:
        shown = all(met for met, _ in conditions)
        comment = _COMMENT.fullmatch(node.token.content) if node.token.type == "html_block" else None
        if not comment:
            kept += [node._replace(children=_chosen(node.children, scope, report))] if shown else []
            continue
        mark = comment[1].lower()
        if comment[2].strip():
            report.error("rulebook-syntax", msg("rulebook.after_comment"), node.at, msg("rulebook.after_comment_hint"))
        if mark.startswith("if:"):
            conditions.append((False, node.at))
            with report.catching():
                conditions[-1] = shown and holds(evaluate(Text(comment[1][3:], node.at), scope)), node.at
        elif mark in ("else", "end") and not conditions:
            report.error("rulebook-syntax", msg("rulebook.no_if", mark=mark), node.at, msg("rulebook.no_if_hint"))
        elif mark in ("else", "end"):
            met, at = conditions.pop()
            conditions += [(not met, at)] if mark == "else" else []
        elif mark in PAGE_MARKS and shown:
            kept.append(node._replace(token=Token(mark)))
    for _, at in conditions:
        report.error("rulebook-syntax", msg("rulebook.no_end"), at, msg("rulebook.no_end_hint"))
    return kept
