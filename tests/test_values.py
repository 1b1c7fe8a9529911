"""Conditions, comparisons and arithmetic mean what a designer means, or say that they may not."""

import pytest
from layout_support import game_with, said, texts_of, words_of
from support import diagnose, write


def column(*elements):
    return [{"padding": 5, "column": list(elements)}]


NAME = {"text": "{{ name }}"}


def table_game(template, table):
    write("cards.csv", table)
    return game_with(template, cards="cards.csv")


@pytest.mark.parametrize(
    ("yes", "no"), [("TRUE", "FALSE"), ("Yes", "No"), ("y", "n"), ("是", "否"), ("WAHR", "FALSCH")]
)
def test_a_column_of_yes_and_no_is_a_flag_that_prints_as_typed(yes, no):
    elements = [
        {"if": "rare", "text": "rare"},
        {"if": "not rare", "text": "common"},
        {"text": "{{ 'A' if rare else 'B' }}{{ rare == true }}"},
        {"text": "{{ rare }}"},
    ]
    game = table_game(column(NAME, *elements), f"name,rare\nElf,{yes}\nOrc,{no}\nImp,\n")
    assert texts_of(game) == [f"Elf rare Atrue {yes}", f"Orc common Bfalse {no}", "Imp common Bfalse"]


def test_a_no_among_other_words_is_just_a_word():
    game = table_game(column(NAME, {"if": "reply", "text": "{{ reply }}"}), "name,reply\nElf,No\nOrc,Maybe\n")
    assert texts_of(game) == ["Elf No", "Orc Maybe"]


def test_a_quiz_does_not_lose_its_false_answers_in_silence():
    table = "name,truth\nFish swim,TRUE\nFish knit,FALSE\n"
    (found,) = diagnose(table_game(column(NAME, {"if": "truth", "text": "{{ truth }}"}), table))
    assert (found.code, found.cards) == ("unprinted-field", ("fish_knit",))
    as_hinted = {"if": found.hint.split("`")[1], "text": "{{ truth }}"}
    assert texts_of(table_game(column(NAME, as_hinted), table)) == ["Fish swim TRUE", "Fish knit FALSE"]


def test_a_zero_is_a_cost_and_not_of_it_is_a_warning():
    cards = {"name": "Free", "cost": 0}, {"name": "Land"}
    assert texts_of(game_with(column(NAME, {"if": "cost", "text": "{{ cost }}"}), *cards)) == ["Free 0", "Land"]
    (found,) = diagnose(game_with(column({"if": "not cost", "text": "none"}), *cards))
    assert (found.code, found.cards) == ("ambiguous-value", ("free",))
    assert texts_of(game_with(column(NAME, {"if": found.hint.split("`")[1], "text": "none"}), *cards)) == [
        "Free",
        "Land none",
    ]


@pytest.mark.parametrize(
    ("condition", "types", "file", "meant"),
    [
        ("type == 'Spel'", ["Spell", "Trap"], "face.yaml", "Spell"),
        ("type in ['spell', 'Trap']", ["Spell", "Trap"], "face.yaml", "Spell"),
        ("'Spell' != type", ["Spell", "spell"], "game.yaml", "Spell"),
        ("type == 'Creature'", ["Creature", "Creture"], "game.yaml", "Creature"),
    ],
)
def test_a_comparison_that_a_typo_spoils(condition, types, file, meant):
    (found,) = diagnose(game_with(column({"if": condition, "text": "a"}), *({"type": each} for each in types)))
    assert (found.code, found.at.file.name, found.hint) == ("near-miss", file, f"did you mean `{meant}`?")


@pytest.mark.parametrize(
    ("wanted", "types"),
    [
        ("Artifact", ["Spell"]),
        ("Tier 1", ["Tier 1", "Tier 2"]),
        ("Common", ["Common", "Uncommon"]),
        ("Age II", ["Age I"]),
    ],
)
def test_values_that_are_only_alike_are_sound(wanted, types):
    assert said(column({"if": f"type == '{wanted}'", "text": "a"}), *({"type": each} for each in types)) == []


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("cost == '10'", "true"),
        ("cost != '10'", "false"),
        ("cost in ['9', '10']", "true"),
        ("{'10': 'ten'}[cost]", "ten"),
        ("3 * 1.1", "3.3"),
        ("cost / 10", "1"),
        ("cost - 9.9", "0.1"),
        ("-(3 * 1.1)", "-3.3"),
        ("[0.1, 0.2] | sum", "0.3"),
        ("0.1 + 0.2 == 0.3", "true"),
        ("cost / 4 ~ 'x'", "2.5x"),
        ("weight", "1.0"),
        ("weight or 0", "1.0"),
        ("cost | pad(4)", "0010"),
        ("'10GG' | symbols | join('.')", "10.G.G"),
        ("'{2}{W/U} X' | symbols | join('.')", "2.W/U.X"),
    ],
)
def test_an_expression(expression, printed):
    card = {"cost": 10, "weight": 1.0}
    template = column({"text": f"{{{{ {expression} }}}}"}, {"if": "cost and weight"})
    assert texts_of(game_with(template, card)) == [printed]


@pytest.mark.parametrize("field", ["text", "art", "speed"])
def test_a_column_that_ones_own_template_never_prints(field):
    write("a.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    (found,) = diagnose(table_game(column(NAME), f"name,{field},_note\nElf,a.svg,old\n"))
    assert (found.code, found.at.file.name, found.at.line, found.at.column) == ("unprinted-field", "cards.csv", 1, 2)
    placed, note = found.hint.split("`")[1::2]
    assert texts_of(table_game(column(NAME, {"text": placed}), f"name,{field}\nElf,a.svg\n")) == ["Elf a.svg"]
    assert texts_of(table_game(column(NAME), f"name,{note}\nElf,a.svg\n")) == ["Elf"]


@pytest.mark.parametrize("field", ["group", "mp_cost", "keywords"])
def test_a_name_that_only_resembles_one_of_ours_is_no_typo(field):
    game = write("game.yaml", f"cards: [{{name: Elf, {field}: 3}}]")
    assert [each.code for each in diagnose(game)] == ["unprinted-field"]


@pytest.mark.parametrize("template", ["default", "window"])
@pytest.mark.parametrize("field", ["words", "lang", "icons", "card", "deck_name", "number"])
def test_a_field_with_a_built_in_name_leaves_built_in_templates_alone(template, field):
    card = "name: Elf, text: Runs." + ", attack: 3" * (template == "default")
    plain = texts_of(write("game.yaml", f"template: {template}\ncards: [{{{card}}}]"))
    game = write("game.yaml", f"template: {template}\ncards: [{{{card}, {field}: 7}}]")
    assert texts_of(game, strict=False) == plain
    assert [each.code for each in diagnose(game)] == ["unprinted-field"]


def test_a_field_wins_over_a_built_in_name_in_ones_own_template():
    assert texts_of(game_with(column({"text": "{{ number }} {{ words }}"}), {"number": 7, "words": "many"})) == [
        "7 many"
    ]


def test_a_heart_does_not_make_labels_chinese():
    game = write("game.yaml", "back: none\ncards: [{name: Healer, text: Gain 2 ♥️., attack: 3, health: 4}]")
    assert texts_of(game)[0].endswith("Attack Health")


def test_marks_that_a_template_gives_in_two_expressions_still_pair_up():
    game = game_with(column({"text": "{{ '**' if rare }}{{ name }}{{ '**' if rare }}"}), {"name": "Elf", "rare": True})
    assert "Bold" in words_of(game)["Elf"]["chars"][0]["fontname"]


@pytest.mark.parametrize("header", ["_name", "_old name", "_Qty", "_text", "_Image"])
def test_a_note_has_none_of_the_usual_meanings(header):
    game = table_game(column(NAME, {"text": "{{ text }}"}), f"Title,{header},Effect\nElf,3,Runs.\n")
    assert texts_of(game) == ["Elf Runs."]


def test_a_template_may_mention_a_column_that_has_no_values_yet():
    template = column(NAME, {"text": "{{ build_time }}"}, {"if": "rare", "text": "{{ rare }}"})
    assert texts_of(table_game(template, "name,Build Time,rare\nElf,,\nOrc,,\n")) == ["Elf", "Orc"]


def test_an_empty_column_hides_no_built_in_name():
    assert texts_of(table_game(column({"text": "{{ name }} {{ total }}"}), "name,total\nElf,\n")) == ["Elf 1"]


def test_a_back_text_is_never_guessed_to_be_the_text():
    assert texts_of(write("cards.csv", "name,back_text\nElf,It is the long answer.\n"))[0] == "Elf"


@pytest.mark.parametrize("header", ["truth", "Correct?", "True or false"])
def test_a_bare_quiz_prints_its_false_answers(header):
    faces = texts_of(write("cards.csv", f"name,text,{header}\nOne,Fish swim.,TRUE\nTwo,Fish knit.,FALSE\n"))
    assert [word for face in faces for word in face.split() if word.isupper()] == ["TRUE", "FALSE"]


@pytest.mark.parametrize("stray", ["FLASE", "-"])
def test_one_stray_value_does_not_make_every_card_rare_in_silence(stray):
    table = f"name,rare\nElf,TRUE\nOrc,FALSE\nImp,{stray}\nOx,FALSE\n"
    (found,) = diagnose(table_game(column(NAME, {"if": "rare", "text": "rare"}), table))
    assert (found.code, found.at.file.name, found.at.line) == ("ambiguous-value", "cards.csv", 4)


def test_a_column_of_ones_and_zeros_in_a_condition():
    table = "name,rare\nElf,1\nOrc,0\n"
    (found,) = diagnose(table_game(column(NAME, {"if": "rare", "text": "rare"}), table))
    assert texts_of(table_game(column(NAME, {"if": found.hint.split("`")[1], "text": "rare"}), table)) == [
        "Elf rare",
        "Orc",
    ]
    assert texts_of(table_game(column(NAME, {"if": "rare", "text": "{{ rare }}"}), table)) == ["Elf 1", "Orc 0"]
