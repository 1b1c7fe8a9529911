"""`Files`, through which a game is read, and the spans of what is read from YAML."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml
from support import diagnose, write

import pnp
from pnp.core.diagnostics import Report
from pnp.source.filesystem import Files, current
from pnp.source.nodes import Items, Table
from pnp.source.yamlfile import parse_yaml


def names_in(game):
    return [card["name"] for card in pnp.list_cards(game).cards]


def test_it_records_each_file_that_a_check_reads_and_each_folder_that_it_looks_in():
    drawing = write("art/apple.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="5"/></svg>')
    table, unused = write("cards.csv", "name,art\nApple,art/apple.svg"), write("unused.yaml", "[]")
    game = write("game.yaml", "cards: cards.csv")
    for _ in range(2):  # the second time, caches have some of them
        with Files().in_use() as files:
            pnp.validate(game)
        assert {game, table, drawing} <= files.files_read.keys() and unused not in files.files_read
        assert files.folders_read[drawing.parent] == ("apple.svg",)


def test_unsaved_text_wins_over_the_disk_and_only_while_it_is_in_use():
    game = write("game.yaml", "cards: [{name: Saved}]")
    with Files({Path("game.yaml"): b"cards: [{name: Unsaved}]"}).in_use():
        assert names_in(game) == ["Unsaved"]
    assert names_in(game) == ["Saved"]


def test_an_unsaved_template_wins_over_the_one_that_was_used_before():
    template = write("plain.yaml", "layers: [{text: '{{ name }}', x: 9, y: 9, width: 40, height: 20}]")
    game = write("game.yaml", "template: plain.yaml\ncards: [{name: Apple}]")
    pnp.validate(game)
    with Files({template: b"layers: [{txet: a}]"}).in_use(), pytest.raises(pnp.InputError, match="txet"):
        pnp.validate(game)


def test_unsaved_files_need_no_folder_on_the_disk():
    unsaved = {Path("new/game.yaml"): b"cards: Lists/CARDS", Path("new/lists/cards.csv"): b"name\nApple"}
    with Files(unsaved).in_use() as files:
        assert names_in("new") == ["Apple"]
        assert files.names(Path("new")) == ["game.yaml", "lists"]
    assert list(Path().iterdir()) == []


def test_threads_see_only_their_own_files():
    game, together = write("game.yaml", "cards: [{name: Saved}]"), threading.Barrier(3)

    def read(name):
        with Files({game: b"cards: [{name: %s}]" % name} if name else {}).in_use() as files:
            together.wait()
            names = names_in(game)
            together.wait()
            return names, current() is files, game in files.files_read

    with ThreadPoolExecutor(3) as pool:
        seen = list(pool.map(read, [b"One", b"Two", None]))
    assert seen == [(["One"], True, False), (["Two"], True, False), (["Saved"], True, True)]


DOCUMENT = """\
plain: two words  # a comment
quoted: "a \\"b\\""
single: 'it''s'
中文: 蘋果😀派
long: one
  two
block: |
  first
  second
folded: >-
  first
  second

flow: {a: [1, 2], b: {}}   # a comment
spread: [
  x,
  y
  ]
list:
  - name: Apple
    tags:
      - red
      - [round]
  # a comment
  - last

# the end
"""


def nodes_in(node):
    yield node
    children = [*node, *node.values()] if isinstance(node, Table) else node if isinstance(node, Items) else []
    for child in children:
        yield from nodes_in(child)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_text_between_a_spans_start_and_end_is_its_value(line_end):
    lines = DOCUMENT.replace("\n", line_end).splitlines(keepends=True)
    nodes = list(nodes_in(parse_yaml("".join(lines).encode(), Path("a.yaml"), Report())))
    assert len(nodes) == 38
    for node in nodes:
        start, end = (sum(map(len, lines[: n - 1])) + c - 1 for n, c in ((node.at.line, node.at.column), node.at.end))
        typed = "".join(lines)[start:end]
        assert yaml.load(" " * (node.at.column - 1) + typed, yaml.BaseLoader) == node
        assert typed[0] in "|>" or (typed == typed.strip() and "#" not in typed.splitlines()[-1])


def test_a_correction_that_does_not_help_is_not_offered():
    [error] = diagnose(write("game.yaml", "- name: Apple\n   origin: &ours {a: b}\n"))
    assert (error.at.line, error.message) == (2, "this line does not line up with those above it")
