"""An edit to a YAML file changes its own span, and no other text."""

import codecs
import copy
import random
from pathlib import Path

import pytest
import yaml
from support import ROOT

from pnp.core.diagnostics import Fault, Report
from pnp.source.yamlfile import parse_yaml
from pnp.studio.splice.yaml_text import YamlText

FILE = Path("game.yaml")
TYPED = """\
# The game
Name:   'Picnic'   # its title
theme:
  colours: {ink: "#123", paper: white}

cards:
# fruit
- name: Apple   # red
  text: |
    Draw two.
    Keep one.

  tags: [a, b]
- {name: Bread, cost: 2}
-   name: "Cheese"
    text:
layers:
  - id: frame  # outermost
    column:
      - text: one
      - row:
          - {icon: sword}
          - text: >-
              folded
              words
  - fill: red
"""
WORDS = ["7", "No", "null", "a: b", "#1", "it's", '"x"', "兩張牌", "{{ name }}", "a, b", "one\ntwo", " x ", "", "- x"]
WORDS += ["a\n\n  b\n", "🐉", "x #y", "*star*", "tab\tbed", "\u2028"]


def edited(typed, edit):
    text = YamlText(typed.encode(), FILE)
    edit(text)
    return text.data.decode()


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (lambda t: t.set(["name"], "Bob's"), "'Picnic'", "'Bob''s'"),
        (lambda t: t.set(["cards", 0, "name"], "Pear"), "Apple", "Pear"),
        (lambda t: t.set(["cards", 0, "name"], "a\nb"), "Apple", '"a\\nb"'),
        (lambda t: t.set(["cards", 2, "text"], "a\nb"), "    text:\n", "    text: |-\n      a\n      b\n"),
        (lambda t: t.set(["cards", 1, "text"], "a, b"), "cost: 2}", 'cost: 2, text: "a, b"}'),
        (lambda t: t.set(["cards", 0, "cost"], 3), "[a, b]\n", "[a, b]\n  cost: 3\n"),
        (lambda t: t.set(["theme", "fonts", "title"], "Cinzel"), "white}\n", "white}\n  fonts: {title: Cinzel}\n"),
        (lambda t: t.remove(["cards", 1]), "- {name: Bread, cost: 2}\n", ""),
        (lambda t: t.remove(["cards", 2, "name"]), 'name: "Cheese"\n    ', ""),
        (lambda t: t.remove(["theme", "colours", "ink"]), 'ink: "#123", ', ""),
        (lambda t: t.rename(["cards", 1, "cost"], "price"), "cost", "price"),
        (lambda t: t.insert(["cards"], 2, {"name": "Jam"}), "cost: 2}\n", "cost: 2}\n- {name: Jam}\n"),
    ],
)
def test_an_edit_changes_only_its_span(edit, old, new):
    assert edited(TYPED, edit) == TYPED.replace(old, new)
    assert edited(TYPED.replace("\n", "\r\n"), edit) == TYPED.replace(old, new).replace("\n", "\r\n")


def test_a_moved_element_keeps_its_comments_and_spelling():
    moved = edited(TYPED, lambda text: text.move(["layers", 0], ["layers"], 2))
    start, end = TYPED.index("  - id: frame"), TYPED.index("  - fill")
    assert moved == TYPED[:start] + TYPED[end:] + TYPED[start:end]


@pytest.mark.parametrize(("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")])
def test_the_encoding_stays(mark, encoding):
    text = YamlText(mark + "a: 牌🐉\nb: [🐉, 1]".encode(encoding), FILE)
    text.set(["b", 1], "二")
    assert text.data == mark + "a: 牌🐉\nb: [🐉, 二]".encode(encoding)


def test_an_alias_is_written_out_and_an_anchor_that_is_in_use_stays():
    typed = "a: &same {x: 1}\nb: *same\n"
    assert edited(typed, lambda text: text.set(["b", "x"], 2)) == "a: &same {x: 1}\nb: {x: 2}\n"
    with pytest.raises(Fault, match="without changing something else"):
        edited(typed, lambda text: text.remove(["a"]))


def test_a_place_that_the_engine_read_leads_to_its_keys():
    read, text = parse_yaml(TYPED.encode(), FILE, Report()), YamlText(TYPED.encode(), FILE)
    assert text.keys_at(read["layers"][0]["column"][1].at) == ["layers", 0, "column", 1]
    assert text.keys_at(read["cards"][0]["name"].at) == ["cards", 0, "name"]


def ways(value, keys=()):
    yield keys, value
    for key, each in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield from ways(each, (*keys, key))


def any_value(chance, depth=0):
    kind = chance.choice([str] * 4 + [list, dict] * (depth < 2))
    if kind is str:
        return chance.choice(WORDS)
    values = [any_value(chance, depth + 1) for _ in range(chance.randint(1, 3))]
    return values if kind is list else {f"k{n}": each for n, each in enumerate(values)}


def edit_both(chance, text, model):
    """Returns the way to the value whose text may change."""
    keys, owner = chance.choice([(keys, each) for keys, each in ways(model) if each and not isinstance(each, str)])
    key, value = chance.choice(list(owner) if isinstance(owner, dict) else range(len(owner))), any_value(chance)
    match chance.choice(["set", "add", "remove", "move"]), owner:
        case "remove", _ if keys:
            text.remove([*keys, key])
            del owner[key]
        case "add", list():
            text.insert(keys, key, value)
            owner.insert(key, value)
        case "move", list():
            text.move([*keys, key], keys, len(owner))
            owner.append(owner.pop(key))
        case what, _:
            key = "new_key" if what == "add" else key
            text.set([*keys, key], value)
            owner[key] = value
    return keys


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_edits_reads_back_and_leaves_the_text_around_it(seed):
    chance = random.Random(seed)
    typed = [TYPED, (ROOT / "templates/glass-back.yaml").read_text(encoding="utf-8")][seed % 4 == 3]
    text = YamlText(typed.replace("\n", chance.choice(["\n", "\r\n"])).encode(), FILE)
    model = yaml.load(typed, yaml.BaseLoader)
    for _ in range(25):
        before, old = text.data.decode(), copy.deepcopy(model)
        keys = edit_both(chance, text, model)
        after = text.data.decode()
        assert yaml.load(after, yaml.BaseLoader) == model, (before, after)
        node = yaml.compose(before)
        for key in keys:
            node = node.value[key] if isinstance(key, int) else next(v for k, v in node.value if k.value == key)
        lines, first = before.splitlines(keepends=True), node.start_mark.line
        # A map or list that was emptied moves up beside its key.
        assert after.startswith("".join(lines[: max(0, first - 2)])), (old, keys)
        assert after.endswith("".join(lines[node.end_mark.line + 1 :])), (old, keys)
