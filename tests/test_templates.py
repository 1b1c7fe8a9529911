"""The box layout and the template language, on numbers."""

import pytest
from support import diagnose, write

from pnp import Choice
from pnp.core.diagnostics import Report
from pnp.core.geometry import PT
from pnp.frame import Colour, Shape, TextRun, leaves
from pnp.pipeline.deck import lay_out_deck
from pnp.pipeline.opening import open_game


def game_with(template, card="{name: Elf}", size="60x90mm"):
    write("face.yaml", template)
    return write("game.yaml", f"size: {size}\ntemplate: face.yaml\nback: none\ncards: [{card}]")


def face(template, **game):
    report = Report()
    (piece,) = lay_out_deck(open_game(game_with(template, **game), Choice(), report), Choice(), 3, report).pieces
    assert report.diagnostics == ()
    return [item for item, _ in leaves(piece.front.items)]


def boxes(template, **game):
    """x, y, width and height of each filled rectangle."""
    outlines = [item.outline for item in face(template, **game) if isinstance(item, Shape)]
    return [tuple(round(n, 3) for n in (*o[0], o[2][0] - o[0][0], o[2][1] - o[0][1])) for o in outlines]


def texts(template, **game):
    return [item.text for item in face(template, **game) if isinstance(item, TextRun)]


@pytest.mark.parametrize(
    ("place", "box"),
    [
        ("x: 5, y: 1cm, width: 20mm, height: 72pt", (5, 10, 20, 25.4)),
        ("right: 5, bottom: 10, width: 50%, height: 10%", (25, 71, 30, 9)),
        ("x: 5, right: 10, y: 5, bottom: 5", (5, 5, 45, 80)),
        ("width: 20, height: 10", (20, 40, 20, 10)),
        ("x: 5, y: 5, width: 20, aspect: 4/3", (5, 5, 20, 15)),
        ("y: 0, height: 10", (-3, -3, 66, 13)),
        ("right: 0, bottom: 0, width: 10, height: 10", (50, 80, 13, 13)),
    ],
)
def test_a_layers_place_and_its_way_into_the_bleed(place, box):
    assert boxes(f"layers: [{{fill: red, {place}}}]") == [box]


def test_a_background_reaches_the_bleed():
    assert boxes("background: red") == [(-3, -3, 66, 96)]


def test_a_column_shares_what_is_left():
    children = "{fill: red, height: 10}, {fill: red, height: 1fr}, {fill: red, height: 3fr, width: 20}"
    found = boxes(f"layers: [{{padding: 5 10, gap: 1, column: [{children}]}}]")
    assert found == [(10, 5, 40, 10), (10, 16, 40, 17), (20, 34, 20, 51)]


def test_a_row_repeats_and_aligns():
    row = "row: [{repeat: swords, fill: red, width: 4}]"
    template = f"layers: [{{x: 5, right: 5, y: 5, height: 8, gap: 2, align: right, {row}}}]"
    assert boxes(template, card="{name: Elf, swords: 3}") == [(39, 5, 4, 8), (45, 5, 4, 8), (51, 5, 4, 8)]


def test_an_auto_height_follows_the_text():
    text = 'text: "{{ text }}", size: 10, line_height: 1.5'
    template = f"layers: [{{x: 5, y: 5, width: 40, height: auto, fill: red, padding: 1, {text}}}]"
    assert boxes(template, card='{text: "a\\nb\\nc"}') == [(5, 5, 40, round(45 * PT + 2, 3))]


def test_conditions_lists_and_fields_that_a_card_lacks():
    template = """
        fields: {rarity: common}
        layers:
          - padding: 5
            column:
              - {if: cost, text: "costs {{ cost }}"}
              - {if: cost > 0, text: never}
              - {repeat: tags, text: "{{ index }}={{ item | upper }}"}
              - text: "{{ rarity }}"
              - text: "{{ card['hit_points'] + 1 }}"
    """
    card = "{name: Elf, cost: 0, tags: [a, b], Hit Points: 4}"
    assert texts(template, card=card) == ["costs 0", "1=A", "2=B", "common", "5"]


def test_extends_changes_and_removes():
    write("base.yaml", "layers: [{id: a, fill: red, x: 5, y: 5, width: 5, height: 5}, {id: b, fill: blue}]")
    template = "extends: base\nchange: {a: {width: 9}}\nremove: [b]\nlayers: [{fill: red, width: 2, height: 2}]"
    assert boxes(template) == [(5, 5, 9, 5), (29, 44, 2, 2)]


def test_another_size_scales_lengths_but_not_text_past_the_floor():
    template = "designed_for: 120x180mm\nlayers: [{fill: red, x: 10, y: 10, width: 80, height: 40, text: a, size: 12}]"
    assert boxes(template) == [(5, 5, 40, 20)]
    assert face(template)[1].size == pytest.approx(8 * PT)


def test_colours_come_from_the_theme_and_text_keys_are_inherited():
    game = game_with("layers: [{padding: 5, colour: accent, column: [{text: a}]}]")
    game.write_text(game.read_text() + '\ntheme: {colours: {accent: brand, brand: "#ff0000"}}')
    report = Report()
    (piece,) = lay_out_deck(open_game(game, Choice(), report), Choice(), 0, report).pieces
    assert [item.colour for item in piece.front.items] == [Colour(1, 0, 0)]


@pytest.mark.parametrize(
    ("element", "code", "said"),
    [
        ('text: "{{ nmae }}"', "unknown-field", "`name`"),
        ("widht: 5", "unknown-key", "`width`"),
        ("fill: acent", "unknown-colour", "`accent`"),
        ("{text: a, font: titel, padding: 5}", "unknown-font", "`title`"),
        ("width: wide", "wrong-value", "length"),
        ('text: "{{ name.__class__ }}"', "unknown-field", "__class__"),
        ('text: "{{ name | nope }}"', "expression", "no filter"),
        ("{text: a, x: 1, y: 20}", "safe-area", "3 mm"),
        ("{text: a, x: -1, y: 20}", "off-card", "over the edge"),
        ("{repeat: 999, fill: red}", "limit", "repeats"),
    ],
)
def test_a_fault_in_a_template_points_at_its_line(element, code, said):
    (found,) = diagnose(game_with(f"layers:\n  - {element}", card="{name: Elf}, {name: Orc}"))
    assert (found.code, found.at.file.name, found.at.line) == (code, "face.yaml", 2)
    assert said in f"{found.message} {found.hint}"


def test_an_element_that_does_not_count_is_left_out_of_the_counted_frame_with_its_children():
    def front(name, version, counts="false"):
        stamp = f"{{y: 70, height: 10, counts: {counts}, fill: white, column: [{{text: '{version}'}}]}}"
        game, report = game_with(f"layers: [{{text: {name}}}, {stamp}]"), Report()
        (sides,) = lay_out_deck(open_game(game, Choice(), report), Choice(), 3, report).faces.values()
        return sides.front

    old, new, counting = front("Elf", 1), front("Elf", 2), front("Elf", 1, "true")
    assert old.frame == counting.frame != new.frame
    assert old.counted_frame == new.counted_frame != front("Orc", 1).counted_frame
    assert counting.counted_frame is counting.frame


def test_a_fault_in_an_element_that_cards_share_points_to_each_card_s_own_line():
    cards = "\n{name: A, text: Fits, room: 50},\n{name: B, text: Fits, room: 1},\n{name: C, text: Fits, room: 1}"
    template = "layers: [{x: 9, y: 30, height: '{{ room }}', column: [{text: '{{ text }}'}]}]"
    assert [(each.code, each.at.line, each.cards) for each in diagnose(game_with(template, cards))] == [
        ("overflow", 6, ("b",)),
        ("overflow", 7, ("c",)),
    ]


def test_a_back_field_of_one_deck_leaves_the_backs_of_another_as_they_are():
    cards = "{name: Elf, back_name: Orc, back: same}, {name: Imp, back: same}, {name: Inn, deck: places, back: same}"
    game, report = game_with("layers: [{text: '{{ name }}'}]", cards), Report()
    faces = lay_out_deck(open_game(game, Choice(), report), Choice(), 3, report).faces.values()
    assert [[run.text for run in back.frame.items] for _, back in faces] == [["Orc"], [], ["Inn"]]
