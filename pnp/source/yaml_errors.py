"""Explains a YAML parser's errors to someone who has never heard of YAML."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from pnp.core.diagnostics import Fault, Span
from pnp.core.messages import msg

_KEY = r"( *(?:- +)*[\w.-]+)"
_TIGHT = re.compile(rf"{_KEY}(?::(?=[^ ])|：)\s*(.*)")
_ENTRY = re.compile(rf"{_KEY}: +(\S.*?)\s*")
_SIGNS = ("{", "[", "*", "&", "|", ">", "@", "%", "`", '"', "'", ",", "]", "}", "- ", "? ")
_WHOLE = re.compile(r"""(\{.*:.*|\[[^]]*(]|,)?|[|>][-+0-9]*|[&*][\w-]+|"([^"\\]|\\.)*"|'([^']|'')*')(\s+#.*)?""")


class SyntaxFault(NamedTuple):
    fault: Fault
    corrected: str | None = None  # the corrected line, with which the rest of the file can be checked


def explain(error: yaml.MarkedYAMLError, lines: Sequence[str], path: Path) -> SyntaxFault:
    context, problem = error.context or "", error.problem or ""
    # The parser notices an open quote or a lost colon late; the mistake is where they began.
    began = any(cause in context for cause in ("quoted scalar", "simple key", "flow"))
    mark = error.context_mark if began else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    line, at = lines[number], Span(path, number + 1, mark.column + 1 if mark else None)

    def found(message: str, hint: str, corrected: str | None = None, at: Span = at) -> SyntaxFault:
        return SyntaxFault(Fault("yaml-syntax", message, at, hint), corrected)

    if re.match(r" *\t", line):
        return found(msg("yaml.odd_indent"), msg("yaml.use_spaces"))
    if line.startswith("```"):
        return found(msg("yaml.code_fence"), msg("yaml.delete_line"), "")
    for place in (number, number - 1) if number and "mapping values" in problem else (number,):
        if tight := _TIGHT.fullmatch(lines[place]):
            corrected, colon = f"{tight[1]}: {tight[2]}", Span(path, place + 1, tight.end(1) + 1)
            return found(msg("yaml.colon"), _write(corrected), corrected, colon)
    entry = None if _has_anchor_in_use(line, lines) else _ENTRY.fullmatch(line)
    if entry and (why := _needs_quotes(entry[2], problem)):
        corrected = f"{entry[1]}: {_in_quotes(without_comment(entry[2]))}"
        return found(why, _write(corrected), corrected, Span(path, number + 1, entry.start(2) + 1))
    if "escape" in problem:
        return found(msg("yaml.backslash"), msg("yaml.single_quotes"))
    if "quoted scalar" in context:
        return found(msg("yaml.open_quote"), msg("yaml.close_quote"))
    if "flow" in context:
        return found(msg("yaml.open_bracket"), msg("yaml.close_bracket"))
    if "simple key" in context:
        return found(msg("yaml.no_key"), msg("yaml.add_key"))
    if "block" in context or "not allowed" in problem or "document start" in problem:
        return found(msg("yaml.misaligned"), msg("yaml.line_up"), at=Span(path, at.line, _indent(line) + 1))
    return found(msg("yaml.invalid", problem=problem), msg("yaml.quote_if_text"))


def without_comment(text: str) -> str:
    """Only a comment that is clearly one is left out: `card #1` is text."""
    return re.sub(r"\s+#\s+\D.*", "", text).strip()


def _has_anchor_in_use(line: str, lines: Sequence[str]) -> bool:
    """Whether other lines refer to this line's `&name`. Putting it in quotes would break them."""
    anchor = re.match(rf"{_KEY}: +&([\w-]+)", line)
    return anchor is not None and any(f"*{anchor[2]}" in each for each in lines)


def _in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _needs_quotes(value: str, problem: str) -> str | None:
    is_open = value[0] in "\"'" and value.count(value[0]) == 1
    if is_open or "escape" in problem or _WHOLE.fullmatch(value):
        return None
    if value.startswith(_SIGNS):
        return msg("yaml.starts_with_sign", sign=value[0])
    return msg("yaml.has_colon") if re.search(r":(\s|$)", value) else None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _write(line: str) -> str:
    """The whole line, however long, since the user may paste it."""
    return msg("yaml.write", line=line.strip())
