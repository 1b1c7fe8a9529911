"""Where fonts come from, what stands in for them, and emoji."""

import io
import re
import shutil
from pathlib import Path

import numpy as np
import pdfplumber
import pypdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from support import codes, diagnose, write
from text_support import PDF, area_of, copy_noto, extracted, fonts_of, game_of, lines_of, printed, rendered

from pnp.core import bundled

PLAIN = "template: plain.yaml\n"


def made_font(family, characters, style="Regular", blank=""):
    """Each character is a bar, 0.1 em wide."""
    names = {ord(c): f"u{ord(c):x}" for c in f" {characters}{blank}"}
    outlines = {}
    for point, name in {0: ".notdef", **names}.items():
        pen = TTGlyphPen(None)
        if chr(point) in characters:
            pen.moveTo((0, 0))
            for corner in ((0, 700), (100, 700), (100, 0)):
                pen.lineTo(corner)
            pen.closePath()
        outlines[name] = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap(names)
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(dict.fromkeys(outlines, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    full = f"{family} {style}"
    builder.setupNameTable(
        {"familyName": family, "styleName": style, "fullName": full, "psName": full.replace(" ", "")}
    )
    builder.setupOS2(usWeightClass=700 if style == "Bold" else 400)
    builder.setupPost()
    return builder


@pytest.fixture
def install(monkeypatch):
    Path("installed/deeper").mkdir(parents=True)
    write("installed/damaged.ttf", "no font")
    monkeypatch.setenv("PNP_FONT_PATH", str(Path("installed").absolute()))
    return lambda family, *more: made_font(family, *more).save(f"installed/deeper/{family}{more[1:]}.ttf")


@pytest.mark.parametrize(("more", "keys"), [("fonts: {body: my serif}", ""), ("", "font: My Serif")])
def test_a_font_can_be_named_as_it_is_installed(install, more, keys):
    install("My Serif", "ab")
    install("My Serif", "ab", "Bold")
    fonts = fonts_of(printed(game_of("a **b**", more=PLAIN + more, keys=keys), strict=True))
    assert (fonts["a"], fonts["b"]) == ("MySerifRegular", "MySerifBold")


def test_a_misspelt_installed_font_gets_a_guess(install):
    install("My Serif", "ab")
    (error,) = diagnose(game_of("a", more="fonts: {body: My Serf}"))
    assert (error.code, error.hint) == ("unknown-font", "did you mean `My Serif`?")


def test_an_installed_font_stands_in_with_one_warning_whose_hint_keeps_it_with_the_game(install, monkeypatch):
    install("Few", "ก")
    install("Many", "กขค")
    game = game_of("กข **ค** ก")
    (warning,) = diagnose(game)
    assert (warning.severity, warning.code) == ("warning", "installed-font") and "Many" in warning.message
    font, folder = re.findall("`(.*?)`", warning.hint)[:2]
    Path(folder).mkdir()
    shutil.copy(font, folder)
    monkeypatch.setenv("PNP_FONT_PATH", "")
    assert fonts_of(printed(game, strict=True))["ก"] == "ManyRegular"


def test_no_installed_font_is_trusted_with_a_private_character(install):
    install("Icons", "\ue123")
    assert codes(game_of("\ue123")) == ["missing-glyph"]


@pytest.mark.parametrize(
    ("text", "font"), [("ก", "Noto Sans Thai"), ("한", "Noto Serif KR"), ("ع", "Noto Naskh Arabic")]
)
def test_with_no_font_at_all_the_error_names_one_to_get(text, font):
    (error,) = diagnose(game_of(text))
    assert error.code == "missing-glyph" and font in error.hint


def test_japanese_comes_whole_from_one_font_and_chinese_borrows_only_what_it_lacks(install):
    install("Noto Serif SC", "山の畑𠀋")
    install("Noto Serif JP", "山の畑𠀋")
    assert set(fonts_of(printed(game_of("山の𠀋"))).values()) == {"NotoSerifJPRegular"}
    assert fonts_of(printed(game_of({"zh-TW": "山𠀋"})))["山"] == "NotoSerifTC-Regular"


def test_korean_breaks_between_words(install):
    install("Hangul", "카드를")
    assert {line.replace("카드를", "").strip() for line in lines_of(printed(game_of("카드를 " * 20)))} == {""}


@pytest.mark.parametrize("flavour", ["woff", "woff2"])
def test_a_web_font_is_printed_and_a_damaged_one_is_refused(flavour):
    font = made_font("Web", "ab").font
    font.flavor = flavour
    font.save(path := Path(f"web.{flavour}"))
    game = game_of("ab", more=PLAIN + f"fonts: {{body: {path}}}")
    assert fonts_of(printed(game, strict=True))["a"] == "WebRegular"
    path.write_bytes(path.read_bytes()[:150])
    assert codes(game) == ["font-unreadable"]


def test_one_font_of_a_collection_can_be_chosen():
    collection = TTCollection()
    collection.fonts = [made_font(name, "a").font for name in ("First", "Second")]
    collection.save("both.ttc")
    assert fonts_of(printed(game_of("a", more=PLAIN + "fonts: {body: both.ttc#1}")))["a"] == "SecondRegular"


def test_an_empty_glyph_counts_as_missing():
    made_font("Holes", "a", blank="bก").save("holes.ttf")
    more = PLAIN + "fonts: {body: holes.ttf}"
    fonts = fonts_of(printed(game_of("a b", more=more)))
    assert (fonts["a"], fonts["b"]) == ("HolesRegular", "Alegreya-Regular")
    assert codes(game_of("ก", more=more)) == ["missing-glyph"]


@pytest.mark.parametrize("family", ["var.ttf", "{regular: var.ttf, bold: var.ttf}"])
def test_a_variable_font_is_its_own_bold(family):
    builder = made_font("Var", "a")
    builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
    wider = [(0, 0), (0, 0), (200, 0), (200, 0), *[(0, 0)] * 4]
    builder.setupGvar({"u61": [TupleVariation({"wght": (0, 1, 1)}, wider)]})
    builder.save("var.ttf")
    inks = []
    for text in ("aaaa", "**aaaa**"):
        printed(game_of(text, more=PLAIN + f"fonts: {{body: {family}}}"))
        inks.append((255 - rendered()).sum())
    assert 2.5 < inks[1] / inks[0] < 3.5


@pytest.mark.parametrize("title", ["Straße 2", "Tôi yêu tiếng Việt!", "mā má mǎ mà"])
def test_a_title_is_spelt_as_typed_in_one_font(title):
    chars = printed(game_of(title, keys="font: title"))
    assert lines_of(chars) == [title]
    assert {font for text, font in fonts_of(chars).items() if text.strip()} == {"Alegreya-Regular"}


def test_a_users_font_keeps_its_hinting():
    copy_noto("own", "NotoSans-Regular")
    printed(game_of("a", more=PLAIN + "back: none\nfonts: {body: own/NotoSans-Regular.ttf}"))
    reader = pypdf.PdfReader(PDF)
    objects = (reader.get_object(number) for number in reader.xref[0] if number)
    (data,) = (each["/FontFile2"].get_data() for each in objects if isinstance(each, dict) and "/FontFile2" in each)
    assert {"fpgm", "prep", "cvt "} <= set(TTFont(io.BytesIO(data)).keys())


def colourful(page):
    """How many square millimetres are not grey."""
    return (np.ptp(page.astype(int), axis=2) > 60).sum() / 100


@pytest.mark.parametrize("emoji", ["🐉", "👍🏽", "🇹🇼", "🧙‍♀️", "❤️‍🔥"])
def test_an_emoji_is_a_searchable_vector_drawing_in_colour(emoji):
    printed(game_of(f"a {emoji} b", more=PLAIN + "back: none"), strict=True)
    assert 3 < colourful(rendered()) < 25
    assert all(emoji in found for found in extracted())
    with pdfplumber.open(PDF) as pdf:
        assert not pdf.pages[0].images


def test_emoji_are_line_drawings_in_lineart():
    chars = printed(game_of("🐉⚡", more=PLAIN + "theme: lineart"), strict=True)
    assert set(fonts_of(chars).values()) == {"NotoEmoji-Regular"} and not colourful(rendered())


@pytest.mark.parametrize(
    ("text", "name", "more", "coloured"),
    [
        ("♥️", "A", "", False),
        ("♥️", "🔥", "", True),
        ("♥", "🔥", "", False),
        ("♥️", "A", "fonts: {emoji: Noto Color Emoji}", True),
    ],
)
def test_a_sign_that_the_text_fonts_have_is_in_colour_only_among_other_emoji(text, name, more, coloured):
    printed(game_of(text, name, PLAIN + more))
    assert (colourful(rendered()) > 3) == coloured


def test_a_colour_font_of_the_users_is_drawn():
    shutil.copy(bundled.FONTS / "NotoColorEmoji-Regular.ttf", "mine.ttf")
    printed(game_of("🐉", more=PLAIN + "fonts: {extra: mine.ttf}"), strict=True)
    assert colourful(rendered()) > 3


def test_an_emoji_can_be_a_cards_picture():
    printed(game_of("Roar", more="theme: {colours: {ground: white}}", art="🐉"), strict=True)
    assert area_of(rendered(), (0, 172, 71)) > 150


def test_an_icon_in_current_colour_takes_the_colour_of_its_text():
    write("icons/box.svg", '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="currentColor"/></svg>')
    printed(game_of('{box} <span style="color: blue">{box}</span>', more=PLAIN + "icons: icons", keys="colour: red"))
    page = rendered()
    assert 20 < area_of(page, (255, 0, 0)) < 26 and 20 < area_of(page, (0, 0, 255)) < 26
