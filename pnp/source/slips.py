"""What a YAML parser's complaint means to someone who has never heard of YAML."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from pnp.core.diagnostics import Fault, Span

ODD_INDENT = "this line is indented with a tab or a special space"
USE_SPACES = "indent it with plain spaces, as far as the lines that it belongs with"
_KEY = r"( *(?:- +)*[\w.-]+)"
_TIGHT = re.compile(rf"{_KEY}(?::(?=[^ ])|：)\s*(.*)")
_ENTRY = re.compile(rf"{_KEY}: +(\S.*?)\s*")
_SIGNS = ("{", "[", "*", "&", "|", ">", "@", "%", "`", '"', "'", ",", "]", "}", "- ", "? ")
_WHOLE = re.compile(r"""(\{.*:.*|\[[^]]*(]|,)?|[|>][-+0-9]*|[&*][\w-]+|"([^"\\]|\\.)*"|'([^']|'')*')(\s+#.*)?""")


class Slip(NamedTuple):
    fault: Fault
    mended: str | None = None  # its line as it was surely meant, so that the rest of the file can be checked


def explain(error: yaml.MarkedYAMLError, lines: Sequence[str], path: Path) -> Slip:
    context, problem = error.context or "", error.problem or ""
    # The parser notices an open quote or a lost colon late; the mistake is where they began.
    began = any(cause in context for cause in ("quoted scalar", "simple key", "flow"))
    mark = error.context_mark if began else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    line, at = lines[number], Span(path, number + 1, mark.column + 1 if mark else None)

    def slip(message: str, hint: str, mended: str | None = None, at: Span = at) -> Slip:
        return Slip(Fault("yaml-syntax", message, at, hint), mended)

    if re.match(r" *\t", line):
        return slip(ODD_INDENT, USE_SPACES)
    if line.startswith("```"):
        return slip("this line was copied along with the text, and is no part of it", "delete it", "")
    for place in (number, number - 1) if number and "mapping values" in problem else (number,):
        if tight := _TIGHT.fullmatch(lines[place]):
            mended, colon = f"{tight[1]}: {tight[2]}", Span(path, place + 1, tight.end(1) + 1)
            return slip("a key needs a plain colon after it, and then a space", _write(mended), mended, colon)
    if (entry := _ENTRY.fullmatch(line)) and (why := _needs_quotes(entry[2], problem)):
        mended = f"{entry[1]}: {in_quotes(entry[2])}"
        return slip(why, _write(mended), mended, Span(path, number + 1, entry.start(2) + 1))
    if "escape" in problem:
        return slip("between double quotes, a backslash is a special sign", "use single quotes, or write `\\\\`")
    if "quoted scalar" in context:
        return slip("the quotation mark here is never closed", "close it at the end of the text")
    if "flow" in context:
        hint = "close it; inside it, put quotes around any text that has `#`, `,`, `:` or a bracket"
        return slip("the bracket here is not closed, or has a stray sign inside", hint)
    if "simple key" in context:
        return slip("this line has no `key:`", "add one; or, if it goes on from the line above, indent it further")
    if "block" in context or "not allowed" in problem or "document start" in problem:
        hint = "start the keys of one entry in the same column, and each entry of a list with `- `"
        return slip("this line does not line up with those above it", hint, at=Span(path, at.line, _indent(line) + 1))
    return slip(f"this is not valid YAML: {problem}", "if it is text, put it in quotes")


def in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _needs_quotes(value: str, problem: str) -> str | None:
    is_open = value[0] in "\"'" and value.count(value[0]) == 1
    if is_open or "escape" in problem or _WHOLE.fullmatch(value):
        return None
    if value.startswith(_SIGNS):
        return f"text that starts with `{value[0]}` needs quotes around the whole of it"
    return "text with a colon in it needs quotes around it" if re.search(r":(\s|$)", value) else None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _write(line: str) -> str:
    line = line.strip()
    return f"write `{line if len(line) < 90 else f'{line[:60]}…{line[-20:]}'}`"
