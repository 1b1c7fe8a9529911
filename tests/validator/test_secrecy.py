"""Cards that are dealt in secret cannot be told apart by their size, back or edge."""

import pytest
from PIL import Image
from support import run, write


@pytest.fixture(autouse=True)
def looks():
    for name, colour in (("red", "darkred"), ("twin", "darkred"), ("blue", "navy")):
        Image.new("RGB", (750, 1050), colour).save(f"{name}.png")
    Image.new("RGB", (900, 900), "red").save("square.png")
    write("plain.yaml", 'fields: {tint: white}\nbackground: "{{ tint }}"')
    write("telling.yaml", 'layers: [{text: "{{ name }}", x: 10, y: 10}]')


def deck(odd="", common="", secret="true"):
    return f"""
        decks:
          role:
            secret: {secret}
            {common}
            cards:
              - {{name: A, copies: 2}}
              - name: B
                {odd}
              - {{name: C}}
        """


@pytest.mark.parametrize(
    ("odd", "common", "code", "severity"),
    [
        ("size: poker", "", "secret-size", "error"),
        ("back: blue.png", "", "secret-back", "error"),
        ("back: blue.png", "back: red.png", "secret-back", "error"),
        ("back_bleed: 3mm", "back: red.png", "secret-back", "error"),
        ("back: none", "", "secret-back", "error"),
        ("tint: black", "back: plain.yaml", "secret-back", "error"),
        ("tint: black", "template: plain.yaml", "secret-edge", "warning"),
        ("art: blue.png", "fields: {art: red.png, template: picture}", "secret-edge", "warning"),
    ],
)
def test_a_card_that_stands_out(said, odd, common, code, severity):
    got = said(deck(odd, common))
    assert (got.lines, got.severities) == ([(code, 8)], [severity])
    assert "`b`" in got.words
    assert code not in said(deck(odd, common, secret="false")).codes


@pytest.mark.parametrize(
    ("odd", "common"),
    [
        ("back: twin.png", "back: red.png"),
        ("size: 6.3x8.8cm", ""),
        ("art: blue.png", ""),
        ('tint: "#fcfcfc"', "template: plain.yaml"),
    ],
)
def test_differences_that_do_not_show(said, odd, common):
    assert said(deck(odd, common)) == []


def test_a_back_that_prints_the_name_is_one_fault(said):
    assert said(deck(common="back: telling.yaml")).lines == [("secret-back", 4)]


@pytest.mark.parametrize("odd", ["back: nowhere.png", "back: nowhere", "template: nowhere"])
def test_a_missing_face_is_not_a_different_one_as_well(said, odd):
    assert said(deck(odd)).lines == [("file-missing", 8)]


@pytest.mark.parametrize(
    ("key", "code"),
    [
        ("size: 63x88mm", "secret-size"),
        ("back: square.png", "secret-back"),
        ("ground: wine", "secret-back"),
        ("template: plain.yaml", "secret-edge"),
    ],
)
def test_a_new_card_must_hide_among_the_old_however_many_there_are(said, key, code):
    text = f"extends: camelot\nadd:\n- id: fog\n  like: morgan_5\n  copies: 99\n  {key}"
    got = said(text, only="new", lang="en", edition="colour")
    assert {place for place in got.places if place[0] != "secret-edge" or code == "secret-edge"} == {
        (code, "game.yaml:6")
    }


def test_an_extension_may_match_a_box_on_the_shelf(said):
    text = "extends: camelot\nsize: 72x72mm\nback: square.png\nadd: [{id: fog, like: morgan_5}]"
    assert said(text, only="new", lang="en", edition="colour") == []


def test_a_draft_does_not_forgive_it():
    result = run("build", write("game.yaml", deck("back: blue.png")), "--draft", "--only", "a")
    assert (result.exit_code, "error[secret-back]" in result.stderr) == (1, True)
