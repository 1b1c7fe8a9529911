"""YAML to nodes. Built from the parser's events, so that no tag runs, no value is retyped and no key is lost."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.source import files, yaml_errors
from pnp.source.nodes import Items, Node, Table, Text, is_empty

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_REREAD_BYTES = 1_000_000  # each corrected line costs another reading of the file
# A `#` that looks like part of the value: a colour, or "card #1".
_FALSE_COMMENT = re.compile(r"\s+(#(?:[0-9a-fA-F]{3,8}\b|\s?[0-9]).*)")
_KEY_AND_COLOUR = re.compile(r""".*: +["']#""")


def read_yaml(path: Path, report: Report, at: Span | None = None) -> Node:
    """The file's one document. `at` is where the file was named."""
    return parse_yaml(files.read(path, files.YAML, at), path, report)


def parse_yaml(data: bytes, path: Path, report: Report) -> Node:
    """A typo with an obvious correction is reported and then corrected, so that it hides no other fault."""
    typos: dict[int, Fault] = {}  # by line
    try:
        return _corrected(data, path, report, typos)
    finally:
        for fault in typos.values():
            report.add(fault.diagnostic)


def _corrected(data: bytes, path: Path, report: Report, typos: dict[int, Fault]) -> Node:
    while True:
        try:
            return _Reader(data, path, report).document()
        except yaml.reader.ReaderError as error:
            at = Span(path, data[: error.position].count(b"\n") + 1)
            raise Fault("encoding", msg("yaml.encoding"), at, msg("yaml.save_as_utf8")) from None
        except yaml.MarkedYAMLError as error:
            lines = _lines(data)
            if "nesting" in (error.problem or "") and error.problem_mark:
                raise _too_deep(Span(path, error.problem_mark.line + 1)) from None
            fault, line = yaml_errors.explain(error, lines, path)
            number = (fault.diagnostic.at.line if fault.diagnostic.at else None) or 1
            # If the corrected line fails too, the correction was a wrong guess.
            if typos.pop(number, None) or line is None or (len(typos) + 1) * (len(data) + 10_000) > _REREAD_BYTES:
                raise fault from None
            typos[number] = fault
            data = "\n".join([*lines[: number - 1], line, *lines[number:]]).encode()


def _end_of(event: Any) -> tuple[int, int]:
    return event.end_mark.line + 1, event.end_mark.column + 1


def _too_deep(at: Span) -> Fault:
    return Fault("limit", msg("yaml.too_deep", limit=limits.NESTING), at, msg("yaml.flatten"))


def _lines(data: bytes) -> list[str]:
    """The file's lines as the parser counts them. Like the parser, this reads UTF-16 too."""
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", errors="replace")
    return re.split("\r\n|[\r\n\x85\u2028\u2029]", text)


class _Reader:
    def __init__(self, data: bytes, path: Path, report: Report) -> None:
        self.events: Iterator[Any] = yaml.parse(data, LOADER)
        self.data, self.path, self.report = data, path, report
        self.lines = _lines(data) if b"#" in data else []
        self.unused: dict[str, Text] = {}  # texts with an anchor that nothing refers to
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with its count of values, and its depth
        self.values = self.deepest = 0
        self.end: tuple[int, int] | None = None  # of the last value read

    def document(self) -> Node:
        found: list[Node] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and not is_empty(node := self.node(event, 0)):
                found.append(node)
        if len(found) > 1:
            raise Fault("yaml-syntax", msg("yaml.second_document"), found[1].at, msg("yaml.remove_dashes"))
        for name, text in self.unused.items():
            message = msg("yaml.anchor", name=name)
            self.report.warn("yaml-comment", message, text.at, msg("yaml.quote_if_text"))
        return found[0] if found else Text("", Span(self.path, 1, 1))

    def node(self, event: Any, depth: int) -> Node:
        at = Span(self.path, event.start_mark.line + 1, event.start_mark.column + 1, _end_of(event))
        kind = type(event)
        if kind is yaml.AliasEvent:
            self.end = at.end
            return self.alias(event.anchor, at, depth)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise Fault("yaml-tag", msg("yaml.tag", tag=event.tag), at, msg("yaml.quote_if_text"))
        values, deepest, self.deepest = self.values, self.deepest, depth
        self.count(1, depth, at)
        node: Node
        if kind is yaml.ScalarEvent:
            node = self.scalar(event, at)
            if event.anchor:
                self.unused[event.anchor] = node
        elif kind is yaml.SequenceStartEvent:
            node = Items(at, self.children(depth))
        else:
            node = self.table(at, depth, event.flow_style)
        if kind is not yaml.ScalarEvent:
            node.at = Span(self.path, at.line, at.column, self.end)
        self.end = node.at.end
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values, self.deepest - depth
        self.deepest = max(self.deepest, deepest)
        return node

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)
        # Only a closing bracket has a width. An indented block ends with its last value, before any comment.
        closing: Any = event
        if closing.end_mark.index > closing.start_mark.index:
            self.end = _end_of(closing)

    def alias(self, name: str, at: Span, depth: int) -> Node:
        if name not in self.anchors:
            raise Fault("yaml-syntax", msg("yaml.alias", name=name), at, msg("yaml.quote_if_text"))
        self.unused.pop(name, None)
        node, values, height = self.anchors[name]
        self.count(values + (len(node) // 100 if isinstance(node, Text) else 0), depth + height, at)
        return node

    def count(self, values: int, depth: int, at: Span) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise _too_deep(at)
        if self.values > limits.YAML_VALUES:
            message = msg("yaml.too_many_values", limit=limits.YAML_VALUES)
            raise Fault("limit", message, at, msg("yaml.fewer_aliases"))

    def scalar(self, event: Any, at: Span) -> Text:
        text = Text(event.value, at, plain=not event.style and not event.tag)
        if len(text) > limits.TEXT_LENGTH:
            raise Fault("limit", msg("yaml.too_long", limit=limits.TEXT_LENGTH), at, msg("yaml.shorten"))
        end = event.end_mark
        if event.style in ("'", '"') and end.line > event.start_mark.line and self.ends_at_next_value(end):
            raise Fault("yaml-syntax", msg("yaml.open_quote"), at, msg("yaml.close_quote"))
        line = self.lines[end.line] if text.plain and end.line < len(self.lines) else ""
        if lost := _FALSE_COMMENT.match(line, end.column):
            if text and lost[0].startswith("  ") and lost[1].startswith("# "):
                return text  # set apart like that, it is meant as a comment
            if text:
                message = msg("yaml.comment_cuts", comment=lost[1], text=text)
                self.report.warn("yaml-comment", message, at, msg("yaml.quote_value"))
            else:
                message = msg("yaml.comment_only", comment=lost[1])
                meant = yaml_errors.without_comment(lost[1])
                self.report.error("yaml-comment", message, at, msg("yaml.quote_comment", text=meant))
                return Text(meant, at)
        return text

    def ends_at_next_value(self, end: Any) -> bool:
        """A quote left open is closed by the opening one of `key: "#rrggbb"`, whose rest then passes for a comment."""
        return end.line < len(self.lines) and bool(_KEY_AND_COLOUR.fullmatch(self.lines[end.line][: end.column + 1]))

    def table(self, at: Span, depth: int, in_braces: bool) -> Table:
        table, inherited = Table(at), Table(at)
        children = self.children(depth)
        restarted = False  # the first key came again: the next entry has lost its dash, and repeats the others too
        for key, value in zip(children, children, strict=True):
            if in_braces and isinstance(key, Table):
                raise Fault("yaml-syntax", msg("yaml.bare_expression"), at, msg("yaml.quote_expression"))
            if not isinstance(key, Text) or not key:
                raise Fault("yaml-syntax", msg("yaml.own_signs"), at, msg("yaml.quote_if_text"))
            if key[0].isspace() and key.plain:
                raise Fault("yaml-syntax", msg("yaml.odd_indent"), key.at, msg("yaml.use_spaces"))
            if in_braces and table and value == "" and self.lacks_colon(key):
                message = msg("yaml.comma_cuts", text=key[:60])
                self.report.error("yaml-syntax", message, key.at, msg("yaml.quote_text"))
            elif key == "<<" and key.plain:
                for other in reversed(value if isinstance(value, Items) else [value]):
                    if not isinstance(other, Table):
                        raise Fault("yaml-syntax", msg("yaml.merge"), key.at, msg("yaml.write_merge"))
                    inherited.update(other)
            elif key in table:
                if not restarted:
                    message = msg("yaml.twice", key=key, line=table[key].at.line)
                    self.report.error("duplicate-key", message, key.at, msg("yaml.remove_or_new_entry"))
                restarted |= key == next(iter(table))
            else:
                table[key] = value
        return Table(at, {**inherited, **table}) if inherited else table

    def lacks_colon(self, key: Text) -> bool:
        self.lines = self.lines or _lines(self.data)
        rest = self.lines[(key.at.line or 1) - 1][(key.at.column or 1) - 1 + len(key) :]
        return key.plain and not rest.lstrip().startswith(":")
