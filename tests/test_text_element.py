"""The keys of a text element, read from the finished PDF."""

import random

import pytest
from support import MM, chars_by_page, codes, diagnose, squeezed, write
from text_support import PDF, area_of, extracted, game_of, lines_of, printed, rendered, rows_of

from pnp.core.geometry import PT
from pnp.text.fonts import FontStack
from pnp.text.markup import Inline
from pnp.text.paragraph import Paragraph, Tightness

LONG = "When this creature enters play, each opponent discards a card and loses two life unless they pay the toll. " * 2
LEFT, RIGHT = 3 + 4, 3 + 59  # of the text's box on the page, which has a bleed


def edges(row):
    inked = [char for char in row if char["text"].strip()]
    return round(inked[0]["x0"] / MM, 1), round(inked[-1]["x1"] / MM, 1)


def card(*layers, text=LONG, more="back: none"):
    write("own.yaml", f"layers: [{', '.join(layers)}]")
    return write("game.yaml", f"template: own.yaml\n{more}\ncards: [{{id: a, text: '{text}'}}]")


@pytest.mark.parametrize("text", [LONG, "你可以查看一位玩家的陣營卡，然後抽2張牌。" * 3 + "完了"])
def test_justified_lines_reach_both_edges_but_for_a_paragraphs_last(text):
    *full, last, short = rows_of(printed(game_of(text.strip() + "\nEnd", keys="align: justify"), strict=True))
    assert len(full) > 2 and {edges(row) for row in full} == {(LEFT, RIGHT)}
    assert edges(last)[1] < RIGHT - 1 and edges(short)[0] == LEFT


def test_spaced_letters_stay_centred_and_searchable():
    plain, spaced = (edges(printed(game_of("Wildfire", keys=f"align: centre, letter_spacing: {mm}"))) for mm in (0, 1))
    assert plain[0] - spaced[0] == pytest.approx(3.5, abs=0.25)
    assert all("Wildfire" in found for found in extracted())


def test_paragraphs_have_space_between_them_and_it_counts_as_height():
    rows = rows_of(printed(game_of(LONG[:50] + "\nTwo", keys="paragraph_spacing: 3mm")))
    a, b, c = (row[0]["matrix"][5] / MM for row in rows)
    assert (b - c) - (a - b) == pytest.approx(3, abs=0.01)
    assert codes(game_of("a\nb\nc", keys="paragraph_spacing: 60mm")) == ["overflow"]


@pytest.mark.parametrize("bullet", ["• ", "- ", "12. "])
def test_lines_hang_under_the_first_word_after_a_bullet(bullet):
    first, second, _, plain = rows_of(printed(game_of(f"{bullet}{LONG[:50]}\n{LONG[:50]}", keys="hanging: true")))
    assert second[0]["x0"] == pytest.approx(first[len(bullet)]["x0"], abs=0.02)
    assert edges(plain)[0] == LEFT


def test_a_soft_hyphen_shows_only_where_a_line_breaks():
    word = "Donau\u00addampf\u00adschiff\u00adfahrts\u00adgesellschafts\u00adkapitäns\u00admütze"
    assert lines_of(printed(game_of(word), strict=True)) == ["Donaudampfschifffahrts-", "gesellschaftskapitänsmütze"]


@pytest.mark.parametrize(("wrap", "keys"), [(lambda text: {"de": text}, "true"), (str, "de")])
def test_hyphenation_follows_the_language(wrap, keys):
    lines = lines_of(printed(game_of(wrap("Die Rindfleischetikettierungsüberwachung"), keys=f"hyphenate: {keys}")))
    assert lines == ["Die Rindfleischetikettierungs-", "überwachung"]


def test_hyphenation_is_nothing_to_chinese_and_an_unknown_language_is_an_error():
    assert codes(game_of({"zh-TW": "抽牌"}, keys="hyphenate: true")) == []
    assert codes(game_of("a", keys="hyphenate: xx")) == ["wrong-value"]


def test_an_outline_and_a_shadow_are_drawn_and_the_text_is_found_once():
    keys = "colour: white, outline: {colour: red, width: 0.4mm}, shadow: {colour: blue, x: 0, y: 5, blur: 0}"
    assert lines_of(printed(game_of("Ember", keys=keys), strict=True)) == ["Ember"]
    page = rendered()
    assert 10 < area_of(page, (255, 0, 0)) < area_of(page, (0, 0, 255)) < 50
    assert [found.count("Ember") for found in extracted()] == [1, 1]


def test_a_soft_shadow_is_alike_in_both_readers():
    printed(game_of("Ember", keys="shadow: {colour: blue, y: 5, blur: 0.6}"), strict=True)
    assert area_of(rendered(), (200, 200, 255)) > 3


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
@pytest.mark.parametrize("x", [4, 20, 39])
def test_lines_keep_clear_of_what_they_avoid(x, valign):
    badge = f"{{id: badge, x: {x}, y: 30, width: 20, height: 15, fill: red}}"
    text = f"{{text: '{{{{ text }}}}', x: 4, right: 4, y: 15, height: 40, avoid: badge, valign: {valign}}}"
    chars = printed(card(badge, text), strict=True)
    beside = [c for c in chars if c["bottom"] / MM > 3 + 30 and c["top"] / MM < 3 + 45]
    assert beside and all(c["x1"] / MM < 3 + x - 0.7 or c["x0"] / MM > 3 + x + 20.7 for c in beside)
    assert squeezed("".join(lines_of(chars))) == squeezed(LONG)
    assert valign != "bottom" or chars[-1]["bottom"] / MM > 3 + 53


def test_lines_pass_under_something_that_leaves_no_room_beside_it():
    bar = "{id: bar, y: 8, width: 54, height: 10, fill: red}"
    chars = printed(card(bar, "{text: '{{ text }}', padding: 4, avoid: bar}", text="Abracadabra " * 6), strict=True)
    assert not [c for c in chars if 3 + 8 < c["bottom"] / MM < 3 + 20]


def test_a_vertical_title_runs_down_from_the_right_and_can_be_found():
    keys = "x: 20, y: 10, width: 20, height: 26, size: 20pt, vertical: true"
    chars = {
        c["text"]: c for c in printed(card(f"{{text: '{{{{ text }}}}', {keys}}}", text="羅賓漢\\n12箭Bo"), strict=True)
    }
    rendered()
    assert all("羅賓漢" in found for found in extracted())
    assert chars["羅"]["x0"] == chars["漢"]["x0"] > chars["箭"]["x1"]
    assert (chars["漢"]["top"] - chars["羅"]["top"]) == pytest.approx(40, abs=0.1)
    assert chars["1"]["top"] == chars["2"]["top"] and chars["1"]["upright"] and not chars["B"]["upright"]


def test_a_vertical_title_that_is_too_long_is_an_error():
    keys = "x: 20, y: 10, width: 4, height: 10, vertical: true"
    assert codes(card(f"{{text: '{{{{ text }}}}', {keys}}}", text="羅賓漢的長弓")) == ["overflow"]


@pytest.mark.parametrize(
    "front",
    [
        "{text: '{{ text }}', x: 4, right: 4, y: 4, height: 12, overflow: back, hyphenate: true}",
        "{x: 4, right: 4, y: 4, height: 16, column: [{text: T}, {text: '{{ text }}', overflow: back}]}",
    ],
)
def test_a_long_text_continues_on_the_back_with_its_style(front):
    write("rear.yaml", "layers: [{text: '{{ text }}', padding: 9, size: 11pt, continues: true}]")
    printed(card(front, text=f"**{LONG.strip()}**", more="back: rear.yaml"), strict=True)
    first, second = chars_by_page(PDF)
    assert " ".join(lines_of(first) + lines_of(second)).removeprefix("T ").replace("- ", "") == LONG.strip()
    assert {(round(c["size"]), c["fontname"][-4:]) for c in second} == {(11, "Bold")}
    printed(card(front, text="Short", more="back: rear.yaml"), strict=True)
    assert not chars_by_page(PDF)[1]


def test_a_text_that_no_back_takes_is_an_error():
    (error,) = diagnose(card("{text: '{{ text }}', x: 4, right: 4, y: 4, height: 12, overflow: back}"))
    assert error.severity == "error" and error.cards == ("a",)


def test_whole_names_and_tall_digits_never_make_chinese_overflow():
    """Each box is just as large as the text needs with short digits, broken anywhere."""
    chance, cards = random.Random(3), []
    for n in range(40):
        text = "".join(chance.choices(["獅心王的詔令", "抽17張", "可以", "得11分，"], k=chance.randint(1, 8))).rstrip(
            "，"
        )
        paragraph = Paragraph([Inline(text)], FontStack(), tightness=Tightness.BROKEN_ANYWHERE)
        lines = paragraph.lines(chance.uniform(18, 40), 8 * PT)
        width, height = max(line.width for line in lines) * 8 * PT, paragraph.height(lines, 8 * PT, 1.2)
        cards.append(f"{{id: c{n}, text: '{text}', w: {width + 0.001:.4f}, h: {height:.4f}}}")
    write("own.yaml", "layers: [{text: '{{ text }}', width: '{{ w }}', height: '{{ h }}'}]")
    game = write("game.yaml", f"template: own.yaml\nwords: {{a: 獅心王的詔令}}\ncards: [{', '.join(cards)}]")
    assert codes(game) == []
