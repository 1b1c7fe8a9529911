"""The markup of a card's text."""

import random
import re

import pytest
from support import chars_by_page, diagnose, write
from text_support import area_of, fonts_of, game_of, lines_of, printed, rendered

from pnp.core.diagnostics import Fault
from pnp.text.markup import Markup

PLAIN = "template: plain.yaml\n"


def read(text, **keys):
    """Bold in square brackets, and italic in angled ones; and the codes of the warnings."""
    warnings = []
    inlines = Markup(lambda name: None, warn=lambda code, *_: warnings.append(code), **keys).read(text)
    shown = "".join(f"{'[' * i.bold}{'⟨' * i.italic}{i.text}{'⟩' * i.italic}{']' * i.bold}" for i in inlines)
    return shown.replace("][", "").replace("⟩⟨", ""), warnings


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<b>one <b>two</b> three</b>", "[one two three]"),
        ("<B>a <i>b</i></B> *c **d** e*", "[a ⟨b⟩] ⟨c ⟩[⟨d⟩]⟨ e⟩"),
        ("*(Only flyers block it.)*", "⟨(Only flyers block it.)⟩"),
        ("**2+** or **(**", "[2+] or [(]"),
        ("抽2**張牌**3次", "抽2[張牌]3次"),
        ("**施法時間：**1 分鐘，2**「箭」**x3***快！***A", "[施法時間：]1 分鐘，2[「箭」]x3[⟨快！⟩]A"),
        ("a**“b”**c 2*（3）*4", "a[“b”]c 2*（3）*4"),
        ("攻*2，防*3", "攻*2，防*3"),
        ("<b>*</b> or <b>*</b>", "[*] or [*]"),
        ("&amp; &lt;b&gt; &#42;x&#x2a; &mdash; &amp;amp;", "& <b> *x* — &amp;"),
        (r"\<b>\&amp; \*x\*", "<b>&amp; *x*"),
        *((text, text) for text in ("(*) or two (*)", "*/*", "a */1+* b", '"*" or "*"', "X<Y and Y>3", "R&D; Q&A")),
    ],
)
def test_sound_markup(text, shown):
    assert read(text) == (shown, [])


@pytest.mark.parametrize(
    "text",
    [
        *("<blink>x</blink>", "<color=red>x</color>", "<size=20>y</size>"),
        *("a &nope; b", "&#0;", "&#xd800;", "<b>open", "closed</i>"),
    ],
)
def test_what_is_not_known_is_printed_with_one_warning(text):
    assert read(text) == (text, ["unknown-markup"])


@pytest.mark.parametrize(
    ("template", "a", "b", "shown", "bold"),
    [
        ("{{ a }}/{{ b }}", "*", "1+*", "*/1+*", ""),
        ("{{ a }} {{ b }}", "**x", "y**", "**x y**", ""),
        ("**{{ a }}** {{ b }}", "x", "y", "x y", "x"),
        ("**{{ a }}**, <b>{{ b }}</b>", "x*", "y", "x*, y", "x*y"),
        ("{{ a }} and {{ b }}", "**x**", "y", "x and y", "x"),
        ("{{ a }}*{{ b }}*{{ a }}", "2", "3", "2*3*2", ""),
    ],
)
def test_markup_never_opens_in_one_field_and_closes_in_another(template, a, b, shown, bold):
    write("two.yaml", f"layers: [{{text: '{template}', x: 5, y: 5}}]")
    chars = printed(write("game.yaml", f"template: two.yaml\ncards: [{{a: '{a}', b: '{b}'}}]"), strict=True)
    assert lines_of(chars) == [shown]
    assert "".join(char["text"] for char in chars if "Regular" not in char["fontname"]) == bold


def test_a_template_can_take_a_spans_colour_from_a_field():
    (inline,) = Markup(lambda name: None, colour=str.upper).read(
        [('<span style="color: ', False), ("red", True), ('">x</span>', False)]
    )
    assert (inline.text, inline.colour) == ("x", "RED")


def test_sizes_and_colours_within_a_text():
    text = (
        'a<sup>b</sup><sub>c</sub><small>d</small><span style="color: #f00; font-size: 20pt">e<small>f</small></span>'
    )
    a, b, c, d, e, f = printed(game_of(text), strict=True)
    assert [round(char["size"], 1) for char in (a, b, c, d, e, f)] == [12, 7.8, 7.8, 9.6, 20, 16]
    assert c["matrix"][5] < a["matrix"][5] == d["matrix"][5] < b["matrix"][5]
    assert e["non_stroking_color"] == f["non_stroking_color"] == (1, 0, 0) != a["non_stroking_color"]


@pytest.mark.parametrize("tag", ["u", "s"])
def test_a_rule_runs_unbroken_through_spaces(tag):
    chars = printed(game_of(f"<{tag}>. . . . . . . .</{tag}>", keys="colour: red"))
    page = rendered()
    rows = ((page[..., 1] < 160).sum(axis=1) > (chars[-1]["x1"] - chars[0]["x0"]) * 3.4).nonzero()[0]
    baseline = len(page) - chars[0]["matrix"][5] * 254 / 72
    assert len(rows) and (rows.min() > baseline) == (tag == "u") and area_of(page, (255, 0, 0))


@pytest.mark.parametrize(("style", "code"), [("color: redd", "unknown-colour"), ("float: left", "unknown-markup")])
def test_a_style_that_cannot_be_used_is_a_warning(style, code):
    (warning,) = diagnose(game_of(f'<span style="{style}">x</span>'))
    assert (warning.severity, warning.code, warning.at.line) == ("warning", code, 3)


def test_a_name_is_an_icon_then_a_keyword_then_a_field():
    write("icons/both.svg", '<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>')
    more = PLAIN + 'icons: icons\nkeywords: {both: "no", flying: "**Flying** *({damage})*", cost: keyword}'
    chars = printed(game_of("{both}{Flying} {cost} {name}", more=more, damage=3, cost=9))
    assert lines_of(chars) == ["Flying (3) keyword Card"]
    assert (fonts_of(chars)["F"], fonts_of(chars)["3"]) == ("Alegreya-Bold", "Alegreya-Italic")


def test_cards_with_one_text_each_print_their_own_field():
    game_of("")
    cards = "[{id: a, text: '{damage}', damage: 1}, {id: b, text: '{damage}', damage: 2}]"
    game = write("game.yaml", f"{PLAIN}back: none\ncards: {cards}")
    printed(game, strict=True)
    assert [lines_of(page) for page in chars_by_page("build/game/cards.pdf")] == [["1"], ["2"]]


def test_another_tools_marks_are_replaced_once():
    more = PLAIN + 'replace: {"%n": "\\n", "%": "%n", "[": "<b>", "]": "</b>"}'
    chars = printed(game_of("5%%n[x]", more=more), strict=True)
    assert lines_of(chars) == ["5%n", "x"] and fonts_of(chars)["x"] == "Alegreya-Bold"


def test_a_keyword_that_holds_itself_is_a_warning():
    assert read("{a}", phrase={"a": "x {b}", "b": "y {a}"}.get) == ("x y {a}", ["unknown-markup"])


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("{a}", {"phrase": {"a": "{b}" * 99, "b": "{c}" * 99, "c": "{d}" * 99, "d": ""}.get}),
        ("x" * 999, {"replace": {"x": "y" * 999}}),
        ("<b>" * 999 + "</b>" * 999, {}),
    ],
    ids=["keywords", "replace", "nesting"],
)
def test_a_text_cannot_grow_or_nest_without_limit(text, keys):
    with pytest.raises(Fault, match="past the limit"):
        read(text, **keys)


def test_no_mix_of_marks_loses_or_reorders_a_letter():
    chance = random.Random(4)
    marks = ["*", "**", "<b>", "</b>", "<i>", "</i>", "<u>", "</u>", " ", "(", ")", "\\", "&amp;", "<", "{", "}"]
    for _ in range(2000):
        parts = [("".join(chance.choices([*marks, *"甲乙丙丁"], k=6)), chance.random() < 0.5) for _ in range(3)]
        typed = "".join(part for part, _ in parts)
        assert re.findall("[甲乙丙丁]", read(parts)[0]) == re.findall("[甲乙丙丁]", typed)


def test_a_theme_that_cannot_be_read_is_one_error_whatever_uses_its_colours():
    write("mine.yaml", "colours:\n  sea: blue\n   sand: tan\n")
    game = game_of('<span style="color: sand">a</span>', more=PLAIN + "theme: mine.yaml", keys="colour: sea")
    assert [each.code for each in diagnose(game)] == ["yaml-syntax"]
