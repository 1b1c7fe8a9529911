"""The Design view's actions, without a browser."""

import base64
import random
from pathlib import Path

import pytest
from design_support import (
    TABLE,
    Design,
    cards_of,
    corner,
    default_game,
    edit_at_random,
    errors_of,
    files_in,
    gallery_game,
    own_game,
    vesper,
)
from support import ROOT, diagnose, write

from pnp.elements import lengths, values
from pnp.elements.keys import Key
from pnp.elements.text import TextElement

SEED = 1


@pytest.mark.parametrize(
    ("typed", "by", "expected"),
    [
        ("x: 1cm, y: 10, width: 1in, height: 10mm", (5, 2), "x: 1.5cm, y: 12, width: 1in, height: 10mm"),
        ("right: 5mm, bottom: 5mm, width: 9, height: 9", (-2, 1), "right: 7mm, bottom: 4mm, width: 9, height: 9"),
        ("x: 10%, right: 10%, y: 50% - 5mm, height: 9", (6, 7), "x: 20%, right: 0%, y: 50% + 2mm, height: 9"),
        ("width: 50%, height: 300px", (0, 3), "width: 50%, height: 300px, y: 35.3mm"),
        ("x: 5, y: 5, width: 10, aspect: 2", (5, 2.5, 10, 5), "x: 5, y: 5, width: 20, aspect: 2"),
        ('x: "{{ n }}", y: 5, width: 9, height: 9', (3, 0), 'x: "{{ n }} + 3mm", y: 5, width: 9, height: 9'),
        ("x: 5, y: 5, width: 20, height: 10", (0, 0, 0, 0, 90), "x: 10, y: 0, width: 10, height: 20, rotate: 90"),
    ],
)
def test_a_drag_changes_the_keys_that_the_element_uses_in_their_own_units(studio, typed, by, expected):
    text = "# mine\nlayers:\n  - {{fill: red, {}}}  # a box\n"
    game = own_game(text.format(typed))
    game.write_text(f"size: 60x90mm\n{game.read_text()}")
    Design(studio(game)).drag((0,), *by)
    assert game.with_name("card.yaml").read_text() == text.format(expected)


def test_a_drag_allows_for_the_scale_and_for_a_turned_parent(studio):
    game = own_game(
        "designed_for: 126x176mm\nlayers:\n  - rotate: 180\n    layers: [{x: 20, y: 20, width: 9, height: 9}]"
    )
    Design(studio(game)).drag((0, 0), 3, -1)
    assert "{x: 14, y: 22, width: 9, height: 9}" in game.with_name("card.yaml").read_text()


def test_a_lifted_element_keeps_its_look_and_nothing_else_moves(studio):
    design = Design(studio(gallery_game()))
    before, name = design.elements, design.named("type")
    lifted, pose = design.drag(name, 3, -20)
    after = design.elements
    assert lifted == [1] and design.pose(lifted) == pytest.approx(pose, abs=0.02)
    for address, element in before.items():
        if element["copies"] and address[: len(name)] != name:
            assert after[address]["copies"][0]["pose"] == pytest.approx(element["copies"][0]["pose"], abs=0.03)

    label = "{if: n, with: {word: '{{ name }}'}, bold: true, column: [{if: n > 2, text: '{{ word }}'}]}"
    design = Design(studio(own_game(f"layers: [{label}]")), index=1)
    lifted, _ = design.drag((0, 0), 5, 5)
    assert design.elements[1,]["keys"]["bold"] == "true" and not Design(design.server).elements[1,]["copies"]


def test_a_layer_is_lifted_once_it_leaves_a_group_that_a_column_places(studio):
    design = Design(studio(own_game("layers: [{column: [{height: 20, layers: [{width: 9, height: 9}]}]}]")))
    assert design.drag((0, 0, 0), 3, 3)[0] == [0, 0, 0]
    assert design.drag((0, 0, 0), 0, 30)[0] == [1]


def test_a_picture_that_is_made_taller_stays_in_its_column_and_pushes_the_text_down(studio):
    design = Design(studio(gallery_game()))
    window, top = design.named("window"), corner(design.pose(design.named("box")))[1]
    landed, pose = design.drag(window, 0, 4, 0, 8)
    assert landed == [*window] and design.pose(window)[2:4] == pytest.approx(pose[2:4], abs=0.02)
    assert corner(design.pose(design.named("box")))[1] == pytest.approx(top + 8, abs=2)


def test_a_built_in_template_is_extended_and_copied_only_as_a_last_resort(studio):
    design = Design(studio(game := default_game()))
    design("set", design.named("name"), key="size", value="12pt")
    assert "my-default.yaml" in design.answer["notes"][0]
    design("delete", design.named("type"))
    design("add", kind="shape", content="ellipse")
    file = game.parent / "templates/my-default.yaml"
    assert file.read_text().startswith("extends: default\nchange:\n  name: {size: 12pt}\nremove: [type]\nlayers:\n")
    assert game.read_text().endswith("template: templates/my-default.yaml\n")

    look, unnamed = design.picture(), (*design.named("panel"), 0)
    design("set", unnamed, key="opacity", value="1")
    assert "whole copy" in design.answer["notes"][0] and "extends" not in file.read_text()
    assert design.picture() == look and not errors_of(game)


@pytest.mark.parametrize("name", ["auto", "trading", "flash", "poker"])
def test_a_design_prints_the_same_once_it_is_written_out(studio, name):
    game = gallery_game(name) if name != "auto" else write("game/cards.csv", TABLE)
    design, said = Design(studio(game)), [each.code for each in diagnose(game)]
    sides = [{"index": index, "back": back} for index in range(3) for back in (False, True)]
    looks = [design.picture(**side) for side in sides]
    design("set", (0,), key="opacity", value="1")
    assert design("view")["template"] == f"templates/my-{name}.yaml"
    assert [design.picture(**side) for side in sides] == looks
    assert [each.code for each in diagnose(game.parent)] == said
    design("choose", key="template", value=name)
    assert "back" not in (game.parent / "game.yaml").read_text()


def test_a_built_in_game_gets_an_extension_whose_decks_use_the_new_template_and_theme(studio, documents):
    design = Design(server := studio("camelot"))
    firsts = {card.template: index for index, card in enumerate(cards_of("camelot"))}
    looks = {index: design.picture(index=index) for index in firsts.values()}
    for index in looks:  # every template is copied whole, with the pictures that lie beside it
        other = Design(server, index)
        other("move", (len([each for each in other.elements if len(each) == 1]) - 1,), into=(), place=0)
        other("move", (0,), into=(), place=99)
    assert {index: design.picture(index=index) for index in looks} == looks
    design("set_colour", key="paper", value="#ffeedd")
    design("set_font", key="title", value="Alegreya")
    theme = design("view")["theme"]
    assert (theme["colours"]["paper"], theme["fonts"]["title"]) == ("#ffeedd", "Alegreya")
    assert server.act("design/view", index=0, query={"edition": "lineart"})["result"]["theme"] != theme
    assert not errors_of(documents / "my-camelot")


def test_a_wrong_value_is_refused_in_its_readers_words_and_nothing_is_saved(studio):
    design = Design(studio(game := default_game()))
    before, name = files_in(game.parent), design.named("name")
    for key, value, said in [
        ("size", "big", "big"),
        ("colour", "blu", "blu"),
        ("fill", {"gradient": ["red"]}, "colours"),
        ("shadow", {"blurr": "1"}, "blurr"),
        ("if", "cost >", "cost >"),
        ("text", "{{ name", "{{"),
        ("text", "{{ nmae }}", "nmae"),
        ("avoid", "nothing", "nothing"),
        ("text", " ", "empty"),
        ("column", "x", "column"),
    ]:
        assert said in design.refusal("set", name, key=key, value=value)["message"]
    assert "blu" in design.refusal("set_font", key="body", value="blu")["message"]
    assert design.refusal("add_font", file="a.ttf", data="AAAA") and design.refusal("add", kind="icon", content="x")
    assert design.refusal("choose", key="size", value="huge") and design.refusal("delete", (9, 9))
    assert files_in(game.parent) == before


def test_a_key_is_reset_to_what_lies_under_it_and_then_to_its_default(studio):
    design = Design(studio(own_game("components: {box: {fill: red}}\nlayers: [{use: box, fill: blue}]")))
    for left in ({"fill": "red"}, {}):
        design("set", (0,), key="fill", value=None)
        assert design.elements[0,]["keys"] == left and bool(design.elements[0,]["colours"]) == bool(left)


def test_deleting_an_element_lets_go_of_the_texts_that_avoid_it(studio):
    game = own_game("layers:\n  - {id: a, width: 1}\n  - {id: b, width: 1}\n  - {text: Hi, padding: 5, avoid: a b}")
    Design(studio(game))("delete", (0,))
    assert "avoid: [b]" in game.with_name("card.yaml").read_text() and not errors_of(game)


def test_another_design_size_and_font_reach_only_the_cards_that_they_are_for(studio):
    game = write(
        "game/game.yaml", "cards:\n  - {name: A, deck: Red}\n  - {name: B, deck: Blue}\n  - {name: C, deck: Blue}"
    )
    design = Design(studio(game), index=1)
    assert len({each["face"]["picture"] for each in design("gallery")}) == 9
    design("choose", key="template", value="party")
    design("choose", key="size", value="tarot")
    views = [Design(design.server, index)("view") for index in range(3)]
    assert [(each["template"], each["size"]) for each in views] == [
        ("default", "63x88mm"),
        *[("party", "70x120mm")] * 2,
    ]

    data = base64.b64encode((ROOT / "fonts/Cinzel-Bold.ttf").read_bytes()).decode()
    assert design("add_font", file="My Font.ttf", data=data) == "my_font"
    design("set_font", key="body", value="my_font")
    assert design("view")["theme"]["fonts"]["body"] == "my-font" and not diagnose(game)


def test_a_new_key_gets_its_control_from_its_reader(studio, monkeypatch):
    new = {
        "glow": Key(values.colour, "Its glow.", None, str, False),
        "indent": Key(lengths.length, "Of its first line.", 2.5, str, False),
        "case": Key(values.word("upper", "lower"), "Of its letters.", "lower", str, False),
        "underline": Key(values.flag, "A line under it.", False, str, False),
    }
    monkeypatch.setattr(TextElement, "keys", TextElement.keys | new)
    found = {each["name"]: each for each in Design(studio(default_game()))("controls")["text"]}
    assert [(found[name]["control"], found[name]["default"]) for name in new] == [
        ("colour", ""),
        ("length", "2.5mm"),
        ("choice", "lower"),
        ("flag", "false"),
    ]
    assert (found["case"]["choices"], found["case"]["about"]) == (["upper", "lower"], "Of its letters.")
    assert [each["control"] for each in found["shadow"]["parts"]] == ["colour", "length", "length", "length"]
    assert (found["size"]["default"], found["font"]["control"]) == ("9pt", "font")


@pytest.mark.parametrize("start", [gallery_game, default_game, vesper, lambda: "sherwood"])
def test_any_run_of_edits_builds_and_can_be_undone(studio, documents, start):
    game, chance = start(), random.Random(SEED)
    design, before = Design(studio(game)), files_in(Path("game"), documents)
    for _ in range(16):
        edit_at_random(design, chance)
    assert not errors_of(documents / "my-sherwood" if game == "sherwood" else game)
    while design.server.act("undo")["can_undo"]:
        pass
    assert files_in(Path("game"), documents) == before
