"""Which CSS declarations apply to each element of an SVG, in the order of the cascade."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import cssselect2
import tinycss2

from pnp.pictures.svgsize import Element

Lost = Callable[[str, Element], object]  # is told what will not print as a browser shows it, and where
_ON_SCREEN = re.compile(r"(only)?(all|screen)?(and)?(\(prefers-(color-scheme:light|reduced-motion:no-preference)\))?")
_NEVER = re.compile(r"(only)?print.*|.*\((prefers-(color-scheme:dark|reduced-motion(:reduce)?)|forced-colors.*)\)")
_WITHOUT_EFFECT = ("charset", "font-face", "keyframes", "-webkit-keyframes", "namespace", "page")


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool = False


def cascade(root: Element, more_css: str, lost: Lost) -> Iterator[tuple[Element, list[Declaration]]]:
    """Parents before their children, and the weakest declaration first. Attributes are not among them."""
    matcher = cssselect2.Matcher()
    sheets = [(each.text or "", each) for each in root.iter("{*}style") if _applies(each.get("media", ""), each, lost)]
    for css, source in (*sheets, (more_css, root)):
        _add_rules(matcher, tinycss2.parse_stylesheet(css, True, True), source, lost)
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        matched = [each for *_, pseudo, payload in matcher.match(wrapper) if not pseudo for each in payload]
        yield element, sorted([*matched, *declarations(element.get("style", ""))], key=lambda each: each.important)


@lru_cache(maxsize=4096)
def declarations(style: str) -> tuple[Declaration, ...]:
    return tuple(_declaration(each) for each in tinycss2.parse_blocks_contents(style) if each.type == "declaration")


def _declaration(parsed: Any) -> Declaration:
    name = parsed.name if parsed.name.startswith("--") else parsed.lower_name
    value = tinycss2.serialize(token for token in parsed.value if token.type != "comment")
    return Declaration(name, value.strip(), parsed.important)


def _add_rules(matcher: Any, rules: list[Any], source: Element, lost: Lost) -> None:
    for rule in rules:
        if rule.type == "qualified-rule":
            contents = tinycss2.parse_blocks_contents(rule.content, True, True)
            if any(each.type.endswith("rule") for each in contents):
                lost(f"{tinycss2.serialize(rule.prelude).strip()} {{ … {{ … }} }}", source)
            for selector in _selectors(rule.prelude):
                matcher.add_selector(selector, [_declaration(each) for each in contents if each.type == "declaration"])
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media":
            if _applies(tinycss2.serialize(rule.prelude), source, lost):
                _add_rules(matcher, tinycss2.parse_rule_list(rule.content or [], True, True), source, lost)
        elif rule.type == "at-rule" and rule.lower_at_keyword not in _WITHOUT_EFFECT:
            lost(f"@{rule.lower_at_keyword}", source)


def _selectors(prelude: list[Any]) -> list[Any]:
    try:
        return list(cssselect2.compile_selector_list(prelude))
    except (cssselect2.SelectorError, AttributeError):  # the latter for a lone `|`; a browser skips such rules too
        return []


def _applies(media: str, source: Element, lost: Lost) -> bool:
    """As on a screen in light mode."""
    queries = "".join(media.lower().split()).split(",")
    if any(map(_ON_SCREEN.fullmatch, queries)):
        return True
    if not all(map(_NEVER.fullmatch, queries)):
        lost(f"@media {media.strip()}", source)
    return False
