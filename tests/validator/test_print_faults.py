"""What would print badly is found in every language and edition, and told once."""

import io
from pathlib import Path

import pytest
from PIL import Image
from support import write

LONG = "word " * 400
TWO_LOOKS = "languages: [en, zh-TW]\neditions: {day: {}, night: {art_folder: night}}\ncards:\n- name: A\n  copies: 3\n"


@pytest.fixture(autouse=True)
def night():
    Path("night").mkdir()


def picture(width, height, kind="PNG"):
    Image.effect_noise((width, height), 50).convert("RGB").save(data := io.BytesIO(), kind)
    return data.getvalue()


@pytest.mark.parametrize(
    ("chinese", "code", "words"),
    [
        ("很長的句子。" * 200, "overflow", "mm too tall"),
        ("笑ก", "missing-glyph", "U+0E01"),
        ("~", "missing-translation", "no text in zh-TW"),
    ],
    ids=lambda value: value[:16],
)
def test_a_fault_in_the_second_language(said, chinese, code, words):
    text = f"{TWO_LOOKS}  text:\n    en: Fine\n    zh-TW: {chinese}"
    got = said(text)
    assert (got.lines, got.severities) == ([(code, 7 if chinese == "~" else 8)], ["error"])
    assert (got[0].cards, words in got.words) == (("a",), True)
    assert said(text, lang="en") == []


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("a.png", picture(100, 100), "low-resolution"),
        ("a.png", b"not a picture", "picture-unreadable"),
        ("a.png", picture(700, 900)[:9000], "picture-unreadable"),
        ("a.jpg", picture(700, 900, "JPEG")[:9000], "picture-unreadable"),
        ("a.svg", b"<svg", "picture-unreadable"),
        ("a.svg", b'<svg viewBox="0 0 9 9"><image href="gone.png"/></svg>', "file-missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_in_the_second_edition(said, name, data, code):
    Path("night", name).write_bytes(data)
    assert said(TWO_LOOKS).codes == [code]
    assert said(TWO_LOOKS, edition="day") == []


@pytest.mark.parametrize(("dpi", "codes"), [(198, ["low-resolution"]), (201, [])])
def test_200_dpi_at_the_printed_size(said, dpi, codes):
    Path("a.png").write_bytes(picture(dpi * 2, dpi * 3))
    got = said("size: 2x3in\ntemplate: picture\ncards: [{art: a.png}]")
    assert (got.codes, got.severities) == (codes, ["warning"] * len(codes))


@pytest.mark.parametrize(("x", "found"), [(3.1, []), (1, [("safe-area", "warning")]), (-2, [("off-card", "error")])])
def test_text_near_the_edge(said, x, found):
    write("face.yaml", f'layers:\n- {{text: "{{{{ name }}}}", x: {x}, y: 10, width: 30, height: 9}}')
    got = said("template: face.yaml\ncards: [{name: Apple}, {name: Pear}]")
    assert list(zip(got.codes, got.severities, strict=True)) == found
    assert all(place == "face.yaml:2" for _, place in got.places)


def test_text_that_overflows_in_every_look_is_one_fault(said):
    editions = "editions: {day: {}, night: {theme: {fonts: {body: cinzel}}}}"
    assert said(f"languages: [en, zh-TW]\n{editions}\ncards:\n- {{name: A, text: {LONG}}}").lines == [("overflow", 4)]


def test_one_line_that_spoils_many_cards_is_one_fault(said):
    got = said(f"fields:\n  text: {LONG}\n  flavour: ก\ncards: [{{name: A}}, {{name: B, cost: 1}}]")
    assert got.lines == [("overflow", 2), ("missing-glyph", 3)]
    assert [each.cards for each in got] == [("a", "b"), ("a", "b")]


def test_a_translation_that_was_never_promised_is_a_warning(said):
    got = said("cards:\n- name: {en: A, zh-TW: 甲}\n- name: {en: B}")
    assert (got.lines, got.severities) == ([("missing-translation", 3)], ["warning"])


def test_a_missing_word_or_deck_name(said):
    got = said("languages: [en, fr]\nwords: {hi: {en: Hi}}\ndecks:\n  a: {name: {en: A}, cards: [{name: A}]}")
    assert got.lines == [("missing-translation", 2), ("missing-translation", 4)]


def test_a_card_that_is_not_printed_does_not_stop_the_others(said):
    assert said(f"cards:\n- {{name: A, text: {LONG}}}\n- {{name: B}}", only="b") == []
