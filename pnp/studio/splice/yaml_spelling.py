"""New values, written as a person would type them."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from pnp.studio.splice.yaml_nodes import parse

_WIDTH = 110  # a map that is longer than this gets a line for each key
_STEP = "  "


def as_read(value: Any) -> Any:
    """What reading the written value gives back: every scalar is a str."""
    if isinstance(value, Mapping):
        return {str(key): as_read(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_read(item) for item in value]
    return str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)


def inline(value: Any, in_braces: bool = False, quote: str = "") -> str:
    """On one line. A scalar keeps the `quote` that the old one had."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key, True)}: {inline(item, True)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    if quote not in ("'", '"') and _needs_no_quotes(value, in_braces):
        return str(value)
    if quote == "'" and value.isprintable():
        return "'" + str(value).replace("'", "''") + "'"
    return str(yaml.safe_dump(value, default_style='"', allow_unicode=True, width=10**9)).rstrip("\n")


def after_key(value: Any, indent: str) -> str:
    """What follows the colon of a key at that indent."""
    inner = indent + _STEP
    if isinstance(value, str) and _is_lines(value):
        return " |-" + "".join(f"\n{inner}{line}" if line else "\n" for line in value.split("\n"))
    if _fits_a_line(value, indent):
        return " " + inline(value)
    return f"\n{inner}{block(value, inner)}"


def block(value: Any, indent: str) -> str:
    """A map or a list with a line for each entry. Its first line has no indent."""
    if isinstance(value, dict):
        return f"\n{indent}".join(f"{inline(key)}:{after_key(each, indent)}" for key, each in value.items())
    return f"\n{indent}".join(item(each, indent) for each in value)


def item(value: Any, indent: str, in_braces: bool = True) -> str:
    """An item of a list, from its dash on. Without `in_braces`, even a short map gets a line for each key."""
    if isinstance(value, str) or not value or (in_braces and _fits_a_line(value, indent)):
        return "- " + inline(value)
    return "- " + block(value, indent + _STEP)


def _fits_a_line(value: Any, indent: str) -> bool:
    if isinstance(value, str) or not value:
        return True
    inside = value.values() if isinstance(value, dict) else value
    return all(isinstance(each, str) for each in inside) and len(indent + inline(value)) <= _WIDTH


def _is_lines(text: str) -> bool:
    lines = text.split("\n")
    return len(lines) > 1 and text == text.strip() and all(line.isprintable() for line in lines)


def _needs_no_quotes(text: str, in_braces: bool) -> bool:
    if text in ("", "~", "null", "<<") or not text.isprintable() or (in_braces and re.search(r"[,:?\[\]{}]", text)):
        return False
    try:
        node = parse(f"key: {text}")
    except yaml.YAMLError:
        return False
    return bool(node and node.value(False) == {"key": text} and not node.entries[0].value.style)
