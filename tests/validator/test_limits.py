"""Each published limit is refused, before the work that it would cost."""

import struct
import zipfile
import zlib
from pathlib import Path

import pytest
from PIL import Image
from support import write

from pnp.core import limits

ONE = "cards: [{name: A}]\n"
ART = "cards: [{name: A, art: art.svg}]"


def refused(got, limit, code="limit"):
    assert (got.codes, got.severities) == ([code], ["error"])
    assert (f"{limit // 10**6} M" if limit > 5 * 10**6 else f"{limit:,}") in got.words.replace("megapixels", "M")


def svg(body):
    write("art.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>')


def aliases(first, levels):
    return f"_0: &n0 {first}\n" + "".join(f"_{n + 1}: &n{n + 1} [{f'*n{n}, ' * 9}]\n" for n in range(levels))


@pytest.mark.parametrize(
    ("name", "game", "limit"),
    [
        ("big.yaml", "cards: big.yaml", limits.TEXT_FILE_BYTES),
        ("big.csv", "cards: big.csv", limits.TEXT_FILE_BYTES),
        ("art.svg", ART, limits.TEXT_FILE_BYTES),
        ("big.xlsx", "cards: big.xlsx", limits.BINARY_FILE_BYTES),
        ("big.png", "cards: [{art: big.png}]", limits.BINARY_FILE_BYTES),
        ("big.ttf", ONE + "fonts: {title: big.ttf}", limits.BINARY_FILE_BYTES),
    ],
)
def test_file_sizes(said, name, game, limit):
    with open(name, "wb") as file:
        file.truncate(limit + 1)
    refused(said(game), limit)


PAST = {
    "nesting": ("cards: " + "[" * 100_000, limits.NESTING),
    "nesting by aliases": ("".join(f"_{n + 1}: &n{n + 1} [{f'*n{n}' * bool(n)}]\n" for n in range(50)), limits.NESTING),
    "aliases": (aliases("x", 12), limits.YAML_VALUES),
    "aliases of a long text": (aliases("x" * 19_000, 4), limits.YAML_VALUES),
    "text": (f"cards: [{{name: {'x' * 20_001}}}]", limits.TEXT_LENGTH),
    "copies": ("cards: [{name: A, copies: 10001}]", limits.COPIES),
    "cards": ("cards:\n" + "- {name: A, copies: 10000}\n" * 6, limits.CARDS),
    "combine": ("cards:\n- combine:\n  - &a [" + "{}, " * 100 + "]\n" + "  - *a\n" * 8, limits.CARDS),
    "players": (ONE + "rules: {players: '" + "1-999999," * 2000 + "1'}", limits.PLAYERS),
    "set-ups": (ONE + "rules: {players: 1-99, setups: {a: {options: {a: &a [1, 2, 3], b: *a, c: *a}}}}", limits.SETUPS),
}


@pytest.mark.parametrize("kind", PAST)
def test_game_files(counted, kind):
    refused(counted(PAST[kind][0]), PAST[kind][1])


@pytest.mark.parametrize(
    ("element", "limit", "code"),
    [
        ("{repeat: 1000000000}", limits.REPEATS, "limit"),
        ("{repeat: 200, layers: [{repeat: 200, layers: [{repeat: 200}]}]}", limits.ELEMENTS, "limit"),
        ('{text: "{{ name * 1000000000 }}"}', limits.TEXT_LENGTH, "expression"),
        ('{text: "' + "{{ name * 19000 }}" * 500 + '"}', limits.TEXT_LENGTH, "expression"),
        ('{text: "{{ (name * 19000) ~ (name * 19000) }}"}', limits.TEXT_LENGTH, "expression"),
        ('{text: "{{ (name * 9000) | replace(name, name * 9000) }}"}', limits.TEXT_LENGTH, "expression"),
        ('{text: "{{ ' + "1 + " * 600 + '1 }}"}', limits.EXPRESSION_LENGTH, "expression"),
        (
            "{repeat: 200, text: \"{{ name * 50 }}{{ ' A' * 100 }}\", size: 1, x: 5, y: 5, right: 5, bottom: 5}",
            limits.FACE_TEXT,
            "limit",
        ),
        ("{width: 6000mm}", limits.LENGTH_MM, "wrong-value"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_templates(said, element, limit, code):
    write("face.yaml", f"layers: [{element}]")
    refused(said(ONE + "template: face.yaml"), limit, code)


@pytest.mark.parametrize("expression", ["9 ** 9 ** 9 ** 9", "(" * 900 + "1" + ")" * 900], ids=["power", "brackets"])
def test_expressions_that_would_never_end(said, expression):
    write("face.yaml", f'layers: [{{text: "{{{{ {expression} }}}}"}}]')
    assert said(ONE + "template: face.yaml").codes == ["expression"]


@pytest.mark.parametrize("art", ["huge.png", "art.svg"])
@pytest.mark.parametrize("side", [11_000, 100_000])
def test_pixels(said, art, side):
    Image.new("1", (1, 1)).save("huge.png")
    data = Path("huge.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    Path("huge.png").write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    svg('<image href="huge.png"/>')
    refused(said(f"cards: [{{art: {art}}}]"), limits.PIXELS)


def nested(shape):
    return '<g id="n0"/>' + "".join(shape.format(n + 1, n) for n in range(12))


@pytest.mark.parametrize(
    "body",
    [
        "<g/>" * 1_000_000,
        nested('<g id="n{0}">' + '<use href="#n{1}"/>' * 9 + "</g>"),
        nested('<pattern id="n{0}">' + '<rect fill="url(#n{1})"/>' * 9 + "</pattern>"),
        '<g id="a"><use href="#a"/></g>',
    ],
    ids=["elements", "uses", "patterns", "loop"],
)
def test_svg_elements(said, body):
    svg(body)
    refused(said(ART), limits.SVG_ELEMENTS)


@pytest.mark.parametrize(
    ("step", "uses"),
    [
        ('<feGaussianBlur stdDeviation="1"/>', 1001),
        ('<feGaussianBlur stdDeviation="1"/>' * 1001, 0),
        ('<feMorphology radius="3"/>', 1),
        ('<feTurbulence numOctaves="1e999"/>', 1),
        ('<feConvolveMatrix order="200"/>', 1),
    ],
    ids=["uses", "steps", "morphology", "turbulence", "convolution"],
)
def test_svg_filters(said, step, uses):
    svg(f'<filter id="f">{step}</filter>' + '<rect width="9" height="9" filter="url(#f)"/>' * uses)
    refused(said(ART), limits.SVG_FILTER_STEPS)


def test_an_ordinary_filter_is_drawn(said):
    svg('<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><rect width="9" height="9" filter="url(#f)"/>')
    assert said(ART).codes == []


def test_photos_in_an_svg(said):
    Image.new("RGB", (1000, 1000)).save("photo.png", compress_level=0)
    svg('<image href="photo.png"/>' * 9000)
    refused(said(ART), limits.SVG_PHOTO_BYTES)


def test_xml_entities(said):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    write("art.svg", f'<!DOCTYPE svg [<!ENTITY e0 "x">{entities}]><svg viewBox="0 0 9 9"><desc>&e12;</desc></svg>')
    assert said(ART).codes == ["picture-unreadable"]


TABLES = {
    "lines": ("name" + "\n" * 7_000_000, limits.TABLE_LINES),
    "rows": ("name\n" + "a\n" * 1_000_000, limits.CARDS),
    "columns": ("name" + ",a" * 1_001, limits.TABLE_COLUMNS),
    "cells": ("name" + ",a" * 999 + ("\nb" + ",b" * 999) * 1_000, limits.TABLE_CELLS),
    "cell": ("name\n" + "a" * 20_001, limits.TEXT_LENGTH),
    "huge cell": ("name\n" + "a" * 200_000, limits.TEXT_LENGTH),
}


@pytest.mark.parametrize("kind", TABLES)
def test_tables(counted, kind):
    Path("cards.csv").write_text(TABLES[kind][0])
    refused(counted(Path("cards.csv")), TABLES[kind][1])


def test_a_workbook_that_unpacks_too_far(counted):
    with zipfile.ZipFile("cards.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/media/image.png", bytes(limits.WORKBOOK_BYTES + 1))
    refused(counted(Path("cards.xlsx")), limits.WORKBOOK_BYTES)
