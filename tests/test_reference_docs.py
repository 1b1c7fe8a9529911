"""The tutorials and references are true: their examples build, and their keys are the accepted ones."""

import re
import runpy
import shlex
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest
from schema_support import faults_in
from support import ROOT, run, run_json

from pnp.core import bundled
from pnp.core.geometry import CARD_SIZES
from pnp.frame.outlines import SHAPES
from pnp.game import rules, spec
from pnp.source import files, sandbox
from pnp.source.spec import Spec
from pnp.template import spec as template

DOCS = ROOT / "docs"
READER = SimpleNamespace(**runpy.run_path(str(DOCS / "make_tutorial_pictures.py")))
TUTORIALS = ["tutorial-morgan.md", "tutorial-list.md", "tutorial-game.md"]
TUTORIALS += ["tutorial-morgan.zh-TW.md", "tutorial-list.zh-TW.md"]
REFERENCES = ["games.md", "templates.md", "rules.md", "pieces.md"]
TABLES = {
    spec.GameSpec: ("games.md", "game key"),
    spec.CardSpec: ("games.md", "card key"),
    spec.DeckSpec: ("games.md", "deck key"),
    spec.ThemeSpec: ("games.md", "theme key"),
    spec.FamilySpec: ("games.md", "family key"),
    spec.EditionSpec: ("games.md", "edition key"),
    template.TemplateSpec: ("template-keys.md", "template key"),
    template.ElementSpec: ("template-keys.md", "element key"),
    rules.Rules: ("rules.md", "rules key"),
    rules.Count: ("rules.md", "count key"),
    rules.Setup: ("rules.md", "set-up key"),
    rules.Pile: ("rules.md", "pile key"),
    rules.Take: ("rules.md", "take key"),
}


def read(page):
    return (DOCS / page).read_text(encoding="utf-8")


def rows(page, heading):
    """The cells of every table whose first column has this heading."""
    tables = re.findall(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", read(page), re.M)
    return [row.split(" | ") for table in tables for row in table.splitlines()]


def names(cell):
    return re.findall(r"`([^`]+)`", cell)


def documented(page, heading):
    return sorted(name for row in rows(page, heading) for name in names(row[0]))


def kind_of(path):
    text = path.read_text(encoding="utf-8")
    return "template" if re.search("^layers:", text, re.M) else "rules" if path.stem == "rules" else "game"


def succeeds(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0 and "warning[" not in result.stderr, (arguments, result.stderr)


@pytest.mark.parametrize("page", TUTORIALS + REFERENCES)
def test_every_example_builds_with_no_warning(page, monkeypatch):
    """A file that no command on the page goes on to read is built at the end of its section."""
    unread, game, real = set(), None, files.read
    monkeypatch.setenv("PNP_LANG", READER.language(DOCS / page))
    monkeypatch.setattr(files, "read", lambda path, *more: unread.discard(path.resolve()) or real(path, *more))
    for step in READER.steps(DOCS / page):
        if step.file:
            if Path(step.file).resolve() in unread:
                succeeds("build", game, "--no-rulebook")
            unread.add(path := READER.save(step, Path.cwd()).resolve())
            if step.kind == "yaml":
                assert faults_in(path, kind_of(path)) == []
                game = path if kind_of(path) == "game" else game
        elif step.kind == "sh":
            for line in step.text.splitlines():
                succeeds(*shlex.split(line)[1:])
        elif step.kind == "console":
            command, *said = step.text.splitlines()
            result, fails = run(*shlex.split(command)[2:]), said[0].startswith("error[")
            assert result.exit_code == fails and "warning[" not in result.stderr
            output = result.stderr if fails else result.stdout
            assert all(part in output for line in said for part in line.split("…")), output
        elif step.kind == "picture":
            assert (DOCS / "images" / step.text).stat().st_size < 150_000
        else:
            assert step.kind == "section"
            if page in REFERENCES or game:
                for each in sorted(path for path in unread if kind_of(path) == "game") or [game] * bool(unread):
                    succeeds("build", each, "--no-rulebook", *(["--only", "new"] * ("add:" in each.read_text("utf-8"))))
    assert not unread


@pytest.mark.parametrize("example", sorted(path.name for path in (ROOT / "examples").iterdir() if path.is_dir()))
def test_the_examples_build_with_no_warning(example):
    run_json("validate", ROOT / "examples" / example, "--strict")
    manifest = run_json("build", ROOT / "examples" / example, "--strict")
    assert manifest["cards"] and Path("build", example, "cards.pdf").is_file()
    assert not list((ROOT / "examples" / example).rglob("*.py"))


def test_the_example_morgans_can_be_played():
    arguments = "score", ROOT / "examples/morgans", "dragon:5", "dragon:4"
    assert run_json(*arguments)["totals"]["dragon"] == 9
    assert run_json(*arguments[:2], "morgan_raven", *arguments[2:])["totals"]["dragon"] == 12


@pytest.mark.parametrize("model", TABLES, ids=lambda model: model.__name__)
def test_the_documented_keys_are_the_accepted_ones(model):
    assert documented(*TABLES[model]) == sorted(field.encode_name for field in msgspec.structs.fields(model))


def test_every_model_has_its_table():
    found = {each for module in (spec, rules, template) for each in vars(module).values() if isinstance(each, type)}
    found = {
        each for each in found if not each.__module__.startswith("pnp.elements")
    }  # their tables are made from them
    assert {each for each in found if issubclass(each, Spec) and not each.__subclasses__()} == TABLES.keys()


def test_the_documented_sizes_filters_shapes_themes_and_templates_are_the_real_ones():
    sizes = {name: re.findall(r"[\d.]+", row[1]) for row in rows("games.md", "size") for name in names(row[0])}
    assert {name: tuple(map(float, size)) for name, size in sizes.items()} == CARD_SIZES
    assert documented("templates.md", "filter") == sorted(sandbox.FILTER_NAMES)
    shapes = next(row[1] for row in rows("template-keys.md", "element key") if names(row[0]) == ["shape"])
    assert names(shapes) == list(SHAPES)
    themes = re.search("The built-in themes are .*", read("games.md"))[0]
    assert sorted(names(themes)) == sorted(path.stem for path in bundled.THEMES.glob("*.yaml"))
    for name, _, ids in rows("templates.md", "built-in template"):
        source = (bundled.TEMPLATES / f"{names(name)[0]}.yaml").read_text(encoding="utf-8")
        for base in re.findall(r"^extends: ([\w-]+)", source, re.M):
            source += (bundled.TEMPLATES / f"{base}.yaml").read_text(encoding="utf-8")
        assert set(names(ids)) <= set(re.findall(r"id: (\w+)", source))
