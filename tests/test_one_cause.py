"""One slip gives one message, however many cards or lines depend on it."""

import pytest
from support import copy_game, diagnose, run_json, write

THEME = 'colours:\n  sea: "#c3e5f9"\n  sand: "#eaa62c"\n  leaf: "#389648"\n'


@pytest.mark.parametrize(
    ("right", "slip", "code"),
    [
        ("colours", "colors", "unknown-key"),
        ('f9"', "f9", "yaml-syntax"),
        ('"#c3', "#c3", "yaml-comment"),
        ("  leaf", "leaf", "unknown-key"),
        ("sand", "snad", "unknown-colour"),
    ],
)
def test_a_slip_in_a_theme(right, slip, code):
    write("sea.yaml", THEME.replace(right, slip))
    write("face.yaml", "layers:\n" + "".join(f"  - fill: {name}\n" for name in ("sea", "sand", "leaf") * 2))
    game = write("game.yaml", "theme: sea.yaml\ntemplate: face.yaml\ncards: [{name: Elf}]")
    assert [each.code for each in diagnose(game)] == [code]


@pytest.mark.parametrize("slip", ["&ours {name: a, text: b", "&ours name: a, text: b}"])
def test_a_slip_in_a_value_that_other_lines_copy(slip):
    (found,) = diagnose(write("game.yaml", f"cards:\n- name: Elf\n  origin: {slip}\n- name: Orc\n  origin: *ours"))
    assert (found.code, found.at.line) == ("yaml-syntax", 3)


def test_a_missing_icon_is_one_warning_for_all_of_its_cards():
    found = diagnose(write("cards.csv", "name,text\nElf,Gain {coin}.\nOrc,Pay {coin} or {gem}."))
    assert [(each.code, each.cards) for each in found] == [("unknown-icon", ("elf", "orc")), ("unknown-icon", ("orc",))]


@pytest.mark.parametrize(("right", "slip"), [("\n  name:", "\n   name:"), ("\n- id:", "\n  id:")])
def test_a_slip_in_a_file_of_cards_that_rules_and_effects_name(right, slip):
    roles = copy_game("sherwood") / "roles.yaml"
    write(roles, roles.read_text(encoding="utf-8").replace(right, slip, 1))
    (found,) = run_json("validate", roles.parent, status=1)["diagnostics"]
    assert found["file"].endswith("roles.yaml")
