"""Works out an SVG's CSS as a browser would, and leaves each element with plain values that the converter reads."""

import re
from collections.abc import Mapping
from contextlib import suppress

from lxml import etree

from pnp.pictures.cssrules import Declaration, Lost, cascade, declarations
from pnp.pictures.cssvalues import Invalid, Unsupported, plain, substituted
from pnp.pictures.svgplain import GEOMETRY, STYLED, is_plain_attribute
from pnp.pictures.svgsize import URL, Element

Values = dict[str, str]
_SHAPES = ("rect", "circle", "ellipse", "image")
_DROPPED = {"rotate", "scale", "translate", "offset-path", "mask-image", "background-image", "text-shadow"}
_DROPPED |= {"text-transform", "animation", "animation-name", "vector-effect", "transform-box", "border-radius"}
_WITHOUT_EFFECT = ("none", "initial", "unset", "inherit", "0", "0px", "view-box")
_INHERITED = re.compile(r"--|fill|stroke|color$|font|text-anchor|visibility|(letter|word)-spacing")
_INITIAL = {"fill": "black", "stroke": "none", "color": "black", "stroke-width": "1"}
_FONT = re.compile(r"(.*?)([\d.]+(?:p[xt]|r?em|mm|%))(?:\s*/\s*\S+)?\s+(.+)", re.S)
_NOT_IN_XML = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PATH = re.compile(r"""path\(\s*["'](.*)["']\s*\)""", re.S)


def resolve_styles(root: Element, more_css: str, lost: Lost) -> None:
    """Afterwards the drawing has no <style>. `more_css` counts as its last one."""
    inherited: dict[Element, Values] = {}
    with_variables = set()
    for element, found in list(cascade(root, more_css, lost)):
        attributes = [Declaration(name, value) for name, value in element.items() if name in STYLED]
        if any("var(" in each.value for each in (*attributes, *found)):
            with_variables.add(element)
        context = inherited.get(element.getparent(), {})
        context = context | {name: value for name, value, _ in found if name.startswith("--")}
        _resolve_attributes(element, attributes, context, lost)
        style = _resolve_style(element, found, context, lost)
        own = {name: value for name, value in (dict(element.attrib) | style).items() if _INHERITED.match(name)}
        inherited[element] = context | own
        for name, value in (*element.items(), *style.items()):
            if _is_dropped(element, name, value, style, inherited[element]):
                lost(f"{name}: {value}", element)
        element.attrib.pop("style", None)
        if style:
            element.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))
    _check_uses(root, inherited, with_variables, lost)
    etree.strip_elements(root, "{*}style", with_tail=False)


def value_of(element: Element, name: str) -> str | None:
    """Its own, once the styles are resolved."""
    found: str | None = {each.name: each.value for each in declarations(element.get("style", ""))}.get(name)
    return found or element.get(name)


def _resolve_attributes(element: Element, attributes: list[Declaration], context: Values, lost: Lost) -> None:
    for name, value, _ in attributes:
        if not is_plain_attribute(name, value) and not (name in GEOMETRY and element.getparent() is None):
            try:
                element.set(name, _resolved(name, value, context))
            except Unsupported:
                lost(f"{name}: {value}", element)
            except Invalid:
                del element.attrib[name]


def _resolve_style(element: Element, found: list[Declaration], context: Values, lost: Lost) -> Values:
    style: Values = {}
    unsupported: Values = {}
    tag = etree.QName(element).localname
    for name, value, _ in found:
        name = "background-color" if name == "background" and element.getparent() is None else name
        if name.startswith("-") or (name in GEOMETRY and (tag not in _SHAPES or value == "auto")):
            continue
        try:
            with suppress(Invalid):
                resolved = _resolved(name, value, context)
                # A style sheet never made pnp look for other files, and a browser loads none for a picture.
                if any(not url.startswith("#") and url not in element.get("style", "") for url in URL.findall(value)):
                    raise Unsupported
                style |= _font_parts(resolved) if name == "font" else {name: resolved}
                unsupported.pop(name, None)
        except Unsupported:
            unsupported[name] = value
    for name, value in unsupported.items():
        lost(f"{name}: {value}", element)
    for name in GEOMETRY & style.keys():
        element.set(name, style.pop(name))
    if path := _PATH.fullmatch(style.pop("d", "")):
        element.set("d", path[1])
    return style


def _font_parts(shorthand: str) -> Values:
    if not (parts := _FONT.fullmatch(shorthand)):
        raise Invalid if shorthand == "inherit" else Unsupported
    weight, slant = re.search(r"bold\w*|lighter|\d00", parts[1]), re.search("italic|oblique", parts[1])
    return {
        "font-weight": weight[0] if weight else "normal",
        "font-style": slant[0] if slant else "normal",
        "font-size": parts[2],
        "font-family": parts[3],
    }


def _resolved(name: str, value: str, context: Mapping[str, str]) -> str:
    try:
        value = substituted(value, context)
    except Invalid:
        value = "unset"
    if value.lower() == "initial" and name in _INITIAL:
        return _INITIAL[name]
    if value.lower() in ("unset", "revert") and _INHERITED.match(name):
        return "inherit"
    value = plain(name, value) if name in STYLED or name in ("transform", "font") else value
    if _NOT_IN_XML.search(name + value):  # a CSS escape can make any character
        raise Invalid
    return value


def _is_dropped(element: Element, name: str, value: str, style: Values, inherited: Values) -> bool:
    if name not in _DROPPED or value.lower() in _WITHOUT_EFFECT:
        return False
    if name == "vector-effect":
        return inherited.get("stroke", "none") != "none"
    if name == "transform-box":
        return "transform" in style or "transform" in element.attrib
    if name == "border-radius":
        return element.getparent() is None
    return name in style  # `rotate` and `scale` are also the attributes of some elements


def _check_uses(root: Element, inherited: Mapping[Element, Values], with_variables: set[Element], lost: Lost) -> None:
    """A part has taken its variables from where it is written, and a browser takes them from each <use> of it."""
    by_id = {f"#{each.get('id')}": each for each in root.iterfind(".//*[@id]")} if with_variables else {}
    for use in root.iter("{*}use"):
        part = by_id.get(next((value for name, value in use.items() if name.endswith("href")), ""))
        if part is not None and not with_variables.isdisjoint(part.iter()):
            at_home = inherited[part.getparent()]
            for name, value in inherited[use].items():
                if name.startswith("--") and at_home.get(name) != value:
                    lost(f"<use style='{name}: …'>", use)
