"""`pnp schema`."""

import json
from pathlib import Path

import jsonschema
import pytest
from schema_support import faults_in
from support import ROOT, codes, run, run_json, write

from pnp.starters.new import file_kind

HOMES = ["cards", "templates", "examples", "pnp/starters", "tests/fixtures/format-1"]
SHIPPED = sorted(
    path.relative_to(ROOT)
    for home in HOMES
    for path in (ROOT / home).rglob("*.yaml")
    if path.stem != "printer" and path.parent.name != "designs"  # those have slots, and are not templates yet
)


def test_it_writes_five_schemas_that_need_no_network():
    assert run("schema").exit_code == 0
    written = {path.name.split(".")[0]: json.loads(path.read_bytes()) for path in Path("schemas").iterdir()}
    assert written == run_json("schema") and len(written) == 5
    for schema in written.values():
        jsonschema.Draft7Validator.check_schema(schema)
        assert json.dumps(schema).count('"$ref"') == json.dumps(schema).count('"$ref": "#/definitions/')
    assert "trim size" in run_json("schema", "game")["properties"]["size"]["description"]


def test_it_replaces_its_own_files_and_no_others():
    assert run("schema", "rules", "--out", "mine").exit_code == run("schema", "rules", "--out", "mine").exit_code == 0
    own = write("mine/theme.schema.json", "{}")
    assert run("schema", "--out", "mine").exit_code == 1
    assert own.read_text() == "{}" and len(list(own.parent.iterdir())) == 2
    assert run("schema", "gam").exit_code == 2


@pytest.mark.parametrize("name", SHIPPED, ids=str)
def test_all_that_ships_is_valid(name):
    assert faults_in(ROOT / name, file_kind(name, (ROOT / name).read_bytes())) == []


@pytest.mark.parametrize(
    "text",
    [
        "{name: 1984, cards: [{id: 7, name: true, text: 1.10, copies: '3', _anything: [1]}]}",
        "{date: 2025-01-31, cards: [{name: A}]}",
        "{date: '2025-01-31', cards: [{name: A}]}",
        "{languages: en, theme: ~, cards: [{name: A, copies: ~}]}",
        "{decks: {a: {secret: 'yes', cards: [{name: A}]}}}",
        "{cards: [{name: A, cost: 1}], rules: {players: 2, play: {a: {rule: A, cards: {cost: 1}, count: 1}}}}",
        "{extends: camelot, remove: morgan_2, rules: {play: {morgans: {at_least: 5}, traitors: off}}}",
    ],
)
def test_what_the_loader_takes_is_valid(text):
    path = write("game.yaml", text)
    assert codes(path, only="*:1") == [] == faults_in(path, "game")


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("game", "date: [2025]"),
        ("game", "carsd: cards.csv"),
        ("game", "decks: {a: {secert: true}}"),
        ("game", "decks: {a: {secret: maybe}}"),
        ("game", "theme: {colors: {ink: red}}"),
        ("game", "rules: {play: {a: {at_lest: 1}}}"),
        ("game", "cards: [{name: A, copies: two}]"),
        ("cards", "[{name: A, copies: -1}]"),
        ("rules", "play: {a: {count: 1}}"),
        ("rules", "piles: {a: {rule: A, take: [{cuont: 1}]}}"),
        ("template", "layers: [{column: [{txet: A}]}]"),
        ("theme", "fonts: {body: {bold: a.ttf}}"),
    ],
)
def test_a_mistake_is_flagged(kind, text):
    assert faults_in(write("file.yaml", text), kind)
