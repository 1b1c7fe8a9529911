"""Text as people type it, and as it comes out of the PDF."""

import random
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image
from support import MM, diagnose, squeezed
from text_support import fonts_of, game_of, lines_of, printed

from pnp.core.geometry import PT
from pnp.text.fonts import BUNDLED, FontStack, TextContext
from pnp.text.markup import Inline
from pnp.text.paragraph import Paragraph
from pnp.text.words import Names

STACK = FontStack(BUNDLED["alegreya"])


def broken(text, ems, stack=STACK):
    paragraph = Paragraph([Inline(text)], stack)
    lines = paragraph.lines(ems, 1)
    return ["".join(chunk.text for chunk in line.chunks).strip() for line in lines], lines


@pytest.mark.parametrize(
    "text",
    [
        *("Spell & Trap, if X < 3, 2*3*4", "50%", "a_b_c", "# 1", "{{ 7*7 }}", "{% if x %}", "1. first", "- dash"),
        *("<script>x</script>", "R&D", "[a](b)", "`code`", "5 * 3 * 2", r"C:\temp", "office fjord"),
        *("Ñandú Łoś", "Їжак", "Ωμέγα", "★ → ♠ ♂ × ½", "裏着 Robin 的弓"),
    ],
)
def test_text_is_printed_as_typed_in_a_title_too(text):
    found = squeezed("".join(char["text"] for char in printed(game_of(text, name=text, more=""))))
    assert found == squeezed(text) * 2


@pytest.mark.parametrize("between", ["\n", "\r\n", "\\n", "<br>", "<BR/>", "<br />"])
def test_line_breaks(between):
    assert lines_of(printed(game_of(f"one{between}two"))) == ["one", "two"]


@pytest.mark.parametrize(
    ("text", "style"),
    [
        ("a **x** b", "Bold"),
        ("a *x* b", "Italic"),
        ("a <b>x</b> b", "Bold"),
        ("a <i>x</i> b", "Italic"),
        ("a ***x*** b", "BoldItalic"),
        ("a <b><i>x</i></b> b", "BoldItalic"),
    ],
)
def test_bold_and_italic(text, style):
    styles = {char["text"]: char["fontname"].rpartition("-")[2] for char in printed(game_of(text))}
    assert (styles["a"], styles["x"], styles["b"]) == ("Regular", style, "Regular")


def test_chinese_is_stressed_with_weight_even_beside_punctuation():
    fonts = {char["text"]: char["fontname"].partition("+")[2] for char in printed(game_of("是**「弓」**和*箭*"))}
    assert [fonts[c] for c in "是弓和箭"] == ["NotoSerifTC-Regular", "NotoSerifTC-Bold"] * 2


def test_text_is_kerned():
    a, v = printed(game_of("AV"))
    assert v["x0"] < a["x1"] - 0.3


def test_an_icon_stands_on_the_baseline_among_words():
    Path("icons").mkdir()
    Image.new("RGB", (200, 200), "red").save("icons/fire.png")
    chars = printed(game_of("a {fire} b", more="template: plain.yaml\nicons: icons"))
    with pdfplumber.open("build/game/cards.pdf") as pdf:
        (icon,) = pdf.pages[0].images
    baseline = chars[0]["matrix"][5]
    assert chars[0]["x1"] < icon["x0"] < icon["x1"] < chars[-1]["x0"]
    assert baseline - 3 < icon["y0"] < baseline < baseline + 9 < icon["y1"]


def test_an_unknown_icon_is_printed_as_typed_with_a_warning():
    game = game_of("Pay {fier}.")
    assert lines_of(printed(game)) == ["Pay {fier}."]
    assert [(each.severity, each.code, each.at.line) for each in diagnose(game)] == [("warning", "unknown-icon", 3)]


@pytest.mark.parametrize("character", ["\ue123", "ก", "\x07"])
def test_a_character_that_no_font_has_is_an_error(character):
    (error,) = diagnose(game_of(f"Here be {character}", name="Dragon"))
    assert (error.code, error.at.line, error.cards) == ("missing-glyph", 3, ("dragon",))
    assert f"U+{ord(character):04X}" in error.message
    assert "fonts:" in error.hint


def test_a_variation_selector_is_no_fault():
    assert lines_of(printed(game_of("♠\ufe0f ★\ufe0e"))) == ["♠ ★"]


@pytest.mark.parametrize(
    ("text", "way"), [("\n".join(["line"] * 40), "tall"), ("word " * 400, "tall"), ("W" * 40, "wide")]
)
def test_text_past_the_floor_is_an_error_that_says_by_how_much(text, way):
    (error,) = diagnose(game_of(text, name="Essay"))
    assert error.code == "overflow"
    assert all(part in error.message for part in ("`essay`", f"mm too {way}", "8 pt"))


@pytest.mark.parametrize("text", ["\n".join(["line"] * 21), "word " * 170, "W" * 18, "字" * 330])
def test_text_shrinks_to_fit_and_stays_whole(text):
    chars = printed(game_of(text))
    assert squeezed("".join(char["text"] for char in chars)) == squeezed(text)
    assert 8 <= round(chars[0]["size"], 2) < 12
    assert max(char["x1"] for char in chars) / MM < 3 + 59.05
    assert max(char["bottom"] for char in chars) / MM < 3 + 84.2


def test_chinese_lines_break_by_the_rules():
    chance = random.Random(1)
    parts = [
        *"羅賓漢要偷的是火藥",
        "「弓」",
        "（箭）",
        "《書》",
        "，",
        "。",
        "、",
        "！",
        "——",
        "……",
        "Robin",
        "12",
        "·",
        "：",
        "？",
    ]
    for _ in range(300):
        text = "".join(part + "字" for part in chance.choices(parts, k=20))
        ems = chance.uniform(7, 16)
        texts, lines = broken("字" + text, ems)
        assert "".join(texts) == "字" + text
        assert all(line.width <= ems + 1e-6 for line in lines)
        assert not any(line[0] in "，。、！？：」）》·" or line[-1] in "「（《" for line in texts)
        assert all("\n".join(texts).count(whole) == text.count(whole) for whole in ("——", "……", "Robin", "12"))


def test_a_last_line_does_not_have_one_character():
    assert broken("一二三四五六七八九十一。", 10)[0] == ["一二三四五六七八九", "十一。"]


def test_han_and_latin_have_a_little_space_between_them():
    han, latin, _ = printed(game_of("弓A弓"))
    assert 0 < (latin["x0"] - han["x1"]) / MM <= 12 * PT / 4


class WithNames(TextContext):
    names = Names(["阿爾溫", "獅心王的詔令 2"])


@pytest.mark.parametrize(
    "lines",
    [
        ["你可以查看一位", "玩家的陣營"],
        ["一二三四五，放", "7把白劍"],
        ["一二三四五，", "持有者可以抽牌"],
        ["一二三四五，", "獅心王的詔令 2"],
        ["直到你的下個", "回合，你不能抽"],
        ["一二三，其餘的", "卡牌都不變"],
    ],
)
def test_chinese_breaks_between_words_and_keeps_a_number_with_its_word(lines):
    assert broken("".join(lines), 8, FontStack(context=WithNames()))[0] == lines


@pytest.mark.parametrize("balanced", [False, True])
def test_chinese_never_breaks_inside_a_name_that_fits_a_line(balanced):
    chance, stack = random.Random(2), FontStack(context=WithNames())
    for _ in range(200):
        text = "".join(chance.choices(["阿爾溫", "獅心王的詔令", "可以", "抽", "兩張牌，", "3"], k=12))
        lines = Paragraph([Inline(text)], stack).lines(ems := chance.uniform(8, 16), 1, balanced=balanced)
        whole = "\n".join("".join(chunk.text for chunk in line.chunks) for line in lines)
        assert all(line.width <= ems + 1e-6 for line in lines)
        assert [whole.count(name) for name in ("阿爾溫", "獅心王的詔令")] == [text.count("阿"), text.count("獅")]


def test_a_name_that_is_longer_than_the_line_is_broken():
    assert broken("獅心王的詔令", 4, FontStack(context=WithNames()))[0] == ["獅心王的", "詔令"]


@pytest.mark.parametrize("more", ["words: {who: 阿爾溫}", "name: 阿爾溫", ""])
def test_the_names_are_those_of_the_game(more):
    game = game_of(
        "一二三四五六七八九十阿爾溫來了", name="卡" if more else "阿爾溫", more=f"template: plain.yaml\n{more}"
    )
    assert lines_of(printed(game))[1] == "阿爾溫來了"


def test_digits_in_chinese_come_from_its_own_font_unless_they_are_part_of_a_latin_word():
    fonts = fonts_of(printed(game_of("抽+2張，擲D6")))
    assert [fonts[c] for c in "抽+2D6"] == ["NotoSerifTC-Regular"] * 3 + ["Alegreya-Regular"] * 2
