"""An SVG prints as a browser shows it, or there is a warning."""

import base64
import io
import shutil
from pathlib import Path

import numpy as np
import pdfplumber
import pytest
from PIL import Image
from support import diagnose, pixels, write

import pnp
from pnp.core import bundled
from pnp.core.diagnostics import Report
from pnp.core.geometry import Box, Size
from pnp.frame import Frame, Picture
from pnp.pdf.writer import write_pdf
from pnp.pictures.cache import PictureCache


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20" width="40" height="40">{body}</svg>'


def square(attributes):
    return f'<rect width="20" height="20" {attributes}/>'


def styled(declarations):
    return square(f'style="{declarations}"')


def sheet(css):
    return f'<style>{css}</style><g class="g"><rect class="a" id="r" width="20" height="20"/></g>'


COLOURS = [
    *("var(--x, red)", "rgb(255 0 0 / 80%)", "rgba(255,0,0,50%)", "rgb(0, 99, 0)", "hsl(120deg 100% 30%)", "RED"),
    *("lab(50 60 40)", "oklch(.6 .2 30)", "color(display-p3 1 0 0)", "rebeccapurple", "light-dark(red, blue)", "null"),
]
DRAWN = [
    *(square(f'fill="{colour}"') for colour in COLOURS),
    styled("fill: red; fill: color(display-p3 0 1 0)"),
    styled(r"fill: red; filter: a\1 b"),
    sheet("| {fill: blue} .a {fill: red}"),
    styled("FILL: red; fill: nonsense"),
    styled("color: red; fill: currentcolor"),
    styled("transform: translate(10px, 5px) rotate(.05turn)"),
    styled("transform: scaleX(.5); transform-origin: center"),
    styled("rx: 10px; width: 1rem"),
    styled("vector-effect: none; -inkscape-stroke: none; font-variation-settings: normal; enable-background: new"),
    styled("vector-effect: non-scaling-stroke; fill: red"),
    f"<g fill='red'>{styled('fill: blue; fill: var(--none)')}</g>",
    "<path style='d: path(\"M0 0H20V20Z\")'/>",
    '<rect width="10" height="10" style="filter: drop-shadow(5px 5px 0 rgb(255 0 0 / 80%))"/>',
    sheet(":root {--c: 0 99 0; --d: rgb(var(--c))} .a {fill: var(--d)}"),
    sheet("rect:nth-child(1):not(.b)[id^=r] {fill: red} .a:hover {fill: blue}"),
    sheet(".a {fill: red !important} #r {fill: blue}"),
    sheet("@media screen {.a {fill: red}} @media (prefers-color-scheme: dark) {.a {fill: blue}}"),
    sheet("svg {background: red} .a {display: none} .unused {width: calc(1px + 1px)}"),
    '<linearGradient id="g"><stop stop-color="oklch(.6 .2 250)"/></linearGradient>' + sheet('.a {fill: url("#g")}'),
    '<switch><foreignObject requiredExtensions="http://ns.adobe.com/AdobeIllustrator/10.0/" width="1" height="1">'
    f"<aipgfRef/></foreignObject><g>{styled('fill: red')}</g></switch>",
    "<flowRoot><flowRegion/><flowPara/></flowRoot>",
]
DROPPED = {
    "color-mix": square('fill="color-mix(in srgb, red, blue)"'),
    "calc": styled("stroke: red; stroke-width: calc(4px + 4px)"),
    "clip-path": styled("clip-path: circle(30%)"),
    "rotate": styled("rotate: 45deg"),
    "translate(50%)": styled("transform: translate(50%)"),
    "transform-box": styled("transform: scale(.5); transform-box: fill-box"),
    "vector-effect": square('stroke="red" vector-effect="non-scaling-stroke"'),
    "mask-image": styled("mask-image: linear-gradient(black, transparent)"),
    "@media": sheet("@media (min-width: 1px) {.a {fill: red}}"),
    "@layer": sheet("@layer x {.a {fill: red}}"),
    "@import": sheet("@import 'more.css';"),
    ".g {": sheet(".g {.a {fill: red}}"),
    "var(--f)": sheet(
        ".a {--a: red;"
        + "".join(f"--{b}: {f'var(--{a}) ' * 9};" for a, b in zip("abcde", "bcdef", strict=True))
        + "fill: var(--f)}"
    ),
    "<set>": '<rect width="20" height="20" opacity="0"><set attributeName="opacity" to="1"/></rect>',
    "--c": '<defs><rect id="q" width="20" height="20" fill="var(--c, blue)"/></defs><use href="#q" style="--c: red"/>',
    "HTML": '<foreignObject width="9" height="9"><p xmlns="http://www.w3.org/1999/xhtml">a</p></foreignObject>',
    "cursive": '<text y="9" font-family="cursive">a</text>',
    "Papyrus": '<text y="9" font-family="Papyrus">a</text>',
}


def opened(body):
    art = PictureCache(report := Report()).open(write("a.svg", svg(body)))
    return art, report.diagnostics


def game(body, more=""):
    write("a.svg", svg(body))
    return write("game.yaml", f"template: picture\nback: none\ncards: [{{art: a.svg, art_fit: cover}}]\n{more}")


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_css_prints_as_a_browser_shows_it():
    from playwright.sync_api import sync_playwright

    sources = [base64.b64encode(svg(body).encode()).decode() for body in DRAWN]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 40, "height": 40 * len(DRAWN)})
        images = "".join(f'<img style="display: block" src="data:image/svg+xml;base64,{each}">' for each in sources)
        page.set_content(f'<body style="margin: 0">{images}')
        shown = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB")).astype(int)
    arts, said = zip(*map(opened, DRAWN), strict=True)
    assert not any(said)
    pictures = tuple(Picture(art, Box(0, 10 * n, 10, 10)) for n, art in enumerate(arts))
    Path("a.pdf").write_bytes(write_pdf([Frame(Size(10, 10 * len(arts)), pictures)]))
    printed = np.asarray(Image.fromarray(pixels("a.pdf", 1, 16)).resize(shown.shape[1::-1], Image.Resampling.BOX))
    differences = np.abs(printed - shown).reshape(len(DRAWN), -1).mean(axis=1)
    assert [body for body, difference in zip(DRAWN, differences, strict=True) if difference > 5] == []


@pytest.mark.parametrize("named", DROPPED)
def test_what_cannot_be_drawn_is_named(named):
    _, (warning,) = opened(DROPPED[named])
    assert (warning.code, warning.severity) == ("picture-lossy", "warning") and named in warning.message


def test_a_part_from_another_file_keeps_its_style_sheet():
    write("parts.svg", svg(sheet(".a {fill: rgb(255 0 0 / 1)}")))
    pnp.build(game('<use href="parts.svg#r"/>'), printing=pnp.Printing(layout="single"), strict=True)
    assert tuple(pixels("build/game/cards.pdf", 1)[100, 100]) == (255, 0, 0)


def fonts_used(body, more=""):
    pnp.build(game(body, more), printing=pnp.Printing(layout="single"), strict=True)
    with pdfplumber.open("build/game/cards.pdf") as pdf:
        return {char["fontname"].partition("+")[2] for char in pdf.pages[0].chars}


@pytest.mark.parametrize(
    ("attributes", "font"),
    [
        ("", "Alegreya-Regular"),
        ('font-family="sans-serif"', "AlegreyaSans-Regular"),
        ('font-family="Nowhere, Arial" font-weight="bold"', "AlegreyaSans-Bold"),
        ("style=\"font: italic 4px/1.2 'No Where', sans-serif\"", "AlegreyaSans-Italic"),
        ('font-family="cinzel"', "Cinzel-Bold"),
        ('font-family="monospace"', "DejaVuSansMono"),
    ],
)
def test_text_is_set_in_a_font_of_its_kind(attributes, font):
    assert fonts_used(f'<g {attributes}><text x="5" y="9" font-size="4">A<tspan>b</tspan></text></g>') == {font}


@pytest.mark.parametrize(
    ("family", "latin"),
    [
        ("sans-serif", "AlegreyaSans-Regular"),
        ("Cinzel", "Cinzel-Bold"),
        ("Courier New", "DejaVuSansMono"),
        ("serif", "NotoSerifTC-Regular"),
    ],
)
def test_only_what_its_font_lacks_comes_from_another(family, latin):
    lines = 'fix 中文 <tspan fill="red">b</tspan> c<tspan x="1" y="9">字d</tspan>'
    fonts_used(f'<text x="1" y="4" font-size="2" font-family="{family}">{lines}</text>')
    with pdfplumber.open("build/game/cards.pdf") as pdf:
        chars = [char for char in pdf.pages[0].chars if char["text"].strip()]
    fonts = {char["text"]: char["fontname"].partition("+")[2] for char in chars}
    assert "".join(char["text"] for char in chars).startswith("fix中文bc字d")  # and again, for the bleed
    assert [fonts[each] for each in "x中字d"] == [latin, "NotoSerifTC-Regular", "NotoSerifTC-Regular", latin]


def test_a_character_that_no_font_has_is_an_error_whose_hint_works():
    from fontTools.ttLib import TTFont

    body = '<text x="5" y="9" font-size="4">A 한</text><text display="none">글</text>'
    (error,) = diagnose(game(body))
    assert (error.code, error.at.file.name) == ("missing-glyph", "a.svg") and "한" in error.message
    with TTFont(bundled.FONTS / "Cinzel-Bold.ttf") as font:
        for table in font["cmap"].tables:
            table.cmap[ord("한")] = table.cmap[ord("H")]
        for name in font["name"].names:
            name.string = "Mine"
        font.save("MyFont.ttf")
    assert "Mine" in fonts_used(body, error.hint.split("`")[1])


@pytest.mark.parametrize("size", ["63x88mm", "180x260mm"])
def test_a_filter_is_drawn_at_print_resolution(size):
    body = '<filter id="f"><feOffset/></filter><rect x="5" y="5" width="10" height="10" filter="url(#f)"/>'
    pnp.build(game(body, f"size: {size}"), printing=pnp.Printing(layout="single"), strict=True)
    with pdfplumber.open("build/game/cards.pdf") as pdf:
        assert 298 < min(image["srcsize"][0] / image["width"] * 72 for image in pdf.pages[0].images) < 310
