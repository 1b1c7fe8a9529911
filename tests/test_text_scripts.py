"""Arabic, Hebrew, Hindi and Thai, in Debian's Noto fonts: against Pango's glyphs, and searched in two readers."""

import json
import re
import unicodedata
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from support import MM, write
from text_support import copy_noto, extracted, game_of, printed, rendered, rows_of, tool

from pnp.core.geometry import Box
from pnp.frame import BLACK
from pnp.text.fontfile import FontFile
from pnp.text.fonts import Family, FontStack, TextContext
from pnp.text.markup import Inline
from pnp.text.paragraph import Paragraph

FONTS = {
    "NotoSans-Regular": "Noto Sans",
    "NotoNaskhArabic-Regular": "Noto Naskh Arabic",
    "NotoSansHebrew-Regular": "Noto Sans Hebrew",
    "NotoSerifDevanagari-Regular": "Noto Serif Devanagari",
    "NotoSansThai-Regular": "Noto Sans Thai",
}
TEXTS = [
    "اسحب بطاقتين ثم العب واحدة لا أكثر",
    "بِسْمِ اللَّهِ السلام عليكم",
    "اسحب 3 بطاقات (Robin Hood) ثم ١٢٥ نقطة!",
    "שלוף 12 קלפים (Robin Hood), ואז שחק אחד.",
    "שָׁלוֹם עוֹלָם",
    "The words שלום עולם (peace) and سلام, 25% more",
    "דרקון \u2066+1/+1\u2069 אדום",
    "दो कार्ड निकालें और किसी खिलाड़ी को क्षति पहुँचाएँ",
    "HPकि Robin धर्म हिन्दी",
    "ผู้เล่นที่มีน้ำมากที่สุดชนะ Robin จั่วการ์ด 2 ใบ",
]


def glyphs(inlines, *paths, lang="und"):
    """From left to right, without those that have no ink."""
    context = TextContext()
    context.lang = lang
    paragraph = Paragraph(inlines, FontStack(*(Family(FontFile(path)) for path in paths), context=context))
    runs = sorted(paragraph.draw(paragraph.lines(999, 1), Box(0, 0, 999, 9), 1, 1, BLACK), key=lambda run: run.x)
    found = [(word.face.font, glyph.id) for run in runs for word in run.words for glyph in word.glyphs]
    return [glyph for font, glyph in found if font.get_glyph_extents(glyph).width]


@pytest.mark.parametrize("text", TEXTS)
def test_the_glyphs_and_their_order_are_pangos(text, monkeypatch):
    folder = copy_noto("noto", *FONTS)
    config = write("fonts.conf", f"<fontconfig><dir>{folder}</dir><cachedir>{folder}/cache</cachedir></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(config))
    # Noto Sans has Devanagari too, so the font for it goes first.
    names = sorted(FONTS, key=lambda name: "Devanagari" not in name or not re.search("[ऀ-ॿ]", text))
    families = ",".join(FONTS[name] for name in names)
    tool("pango-view", "-q", "--font", f"{families} 12", "--text", text, "--serialize-to", "pango.json")
    (line,) = json.loads(Path("pango.json").read_text(encoding="utf-8"))["output"]["lines"]
    fonts = {name: TTFont(folder / f"{stem}.ttf") for stem, name in FONTS.items()}
    spaces = {name: font.getGlyphID(font.getBestCmap()[ord(" ")]) for name, font in fonts.items()}
    theirs = [
        each["glyph"]
        for run in line["runs"]
        for each in run["glyphs"]
        if each["glyph"] != spaces[run["font"]["description"].removesuffix(" 12")] and each["glyph"] < 0xFFFF
    ]
    assert glyphs([Inline(text)], *(folder / f"{name}.ttf" for name in names)) == theirs


@pytest.mark.parametrize("text", TEXTS)
def test_each_word_can_be_found_and_both_readers_draw_it_alike(text):
    copy_noto("fonts", *FONTS)
    printed(game_of(text.replace("ชนะ ", "ชนะ\n").replace("มาก", "\nมาก")), strict=True)
    rendered()
    for found in extracted():
        words = re.findall(r"[^\s\u2066\u2069(),.!+/%0-9]+", unicodedata.normalize("NFC", text.replace("มาก", " มาก")))
        assert [word for word in words if word not in unicodedata.normalize("NFC", found)] == []


def test_arabic_letters_join_across_a_change_of_style():
    font = copy_noto("noto", "NotoNaskhArabic-Regular") / "NotoNaskhArabic-Regular.ttf"
    assert glyphs([Inline("يلع", colour=BLACK), Inline("بون")], font) == glyphs([Inline("يلعبون")], font)


def test_a_right_to_left_paragraph_wraps_in_reading_order_and_starts_at_the_right():
    copy_noto("fonts", "NotoSansHebrew-Regular")
    first, second, english = rows_of(printed(game_of("אאא " + "בבבב " * 6 + "תתת\nLeft")))
    assert max(first, key=lambda char: char["x1"])["text"] == "א"
    assert min(second, key=lambda char: char["x0"])["text"] == "ת"
    assert [round(max(char["x1"] for char in row) / MM) for row in (first, second)] == [3 + 59] * 2
    assert round(english[0]["x0"] / MM) == 3 + 4


def test_in_a_right_to_left_language_a_text_may_start_with_a_latin_word():
    copy_noto("fonts", "NotoSansHebrew-Regular")
    places = {c["text"]: c["x0"] for c in printed(game_of({"he": "X שלום"}))}
    assert places["X"] > places["ש"]


def test_the_language_picks_the_forms_of_letters():
    font = copy_noto("noto", "NotoSerif-Italic") / "NotoSerif-Italic.ttf"
    russian, serbian = (glyphs([Inline("пт")], font, lang=lang) for lang in ("ru", "sr"))
    assert set(russian).isdisjoint(serbian)
