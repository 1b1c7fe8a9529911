"""The manual's lists of codes, limits, headers and commands say what the code does."""

import ast
import re

from support import ROOT, run, write

from pnp.core import limits
from pnp.source.tables.spellings import meaning

DIAGNOSTICS = (ROOT / "docs" / "diagnostics.md").read_text(encoding="utf-8")
TABLES = (ROOT / "docs" / "tables.md").read_text(encoding="utf-8")


def code_arguments(tree):
    """The first argument of each call that makes a diagnostic, and whatever is assigned to `code`."""
    # A diagnostic that may be of either severity is made through one of these.
    chosen = ("say", "tell") if re.search(r"\.warn if|\.error if", ast.unparse(tree)) else ()
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "code":
            yield node.value
        elif isinstance(node, ast.Call):
            name = ast.unparse(node.func).rpartition(".")[2]
            if name in ("Fault", "error", "warn") and len(node.args) > 1:
                yield node.args[0]
            elif name == "Diagnostic":
                yield node.args[1]
            elif name in chosen:
                yield node.args[0]


def test_the_codes_are_those_in_the_source():
    used = set()
    for path in (ROOT / "pnp").rglob("*.py"):
        for node in code_arguments(ast.parse(path.read_text(encoding="utf-8"))):
            choices = [node.body, node.orelse] if isinstance(node, ast.IfExp) else [node]
            used |= {each.value for each in choices if isinstance(each, ast.Constant) and isinstance(each.value, str)}
    assert sorted(re.findall(r"^\| `([a-z-]+)` \| (?:E|W|E, W) \|", DIAGNOSTICS, re.M)) == sorted(used)


def test_the_limits_are_those_in_the_source():
    listed = re.findall(r"\| ([\d,]+) \| `([A-Z_]+)` \|", DIAGNOSTICS)
    assert {name: int(number.replace(",", "")) for number, name in listed} == {
        name: value for name, value in vars(limits).items() if name.isupper()
    }


def test_the_headers_mean_what_the_table_says():
    rows = re.findall(r"^\| `(\w+)` \| (.*) \|$", TABLES.partition("## Columns")[2].partition("\n- ")[0], re.M)
    assert len(rows) == 8
    assert all(meaning(header) == field for field, headers in rows for header in re.findall("`(.*?)`", headers))


def test_the_commands_are_those_in_the_help():
    table = (ROOT / "docs/python.md").read_text(encoding="utf-8").partition("| command |")[2].partition("\n\n")[0]
    listed = re.findall(r"`(\w+)", " ".join(re.findall(r"^\| (`.*?) \|", table, re.M)))
    assert set(listed) == set(re.findall(r"^  (\w+) ", run("--help").stdout.partition("Commands:")[2], re.M))


def test_the_example_stamp_builds():
    page = (ROOT / "docs/playtesting.md").read_text(encoding="utf-8")
    stamped = write("stamped.yaml", page.partition("```yaml\n")[2].partition("```")[0])
    assert run("build", write("cards.csv", "name,text\nAnt,Bite.\n"), "--template", stamped, "--strict").exit_code == 0


def test_the_example_table_builds():
    result = run("build", write("cards.csv", TABLES.partition("```csv\n")[2].partition("```")[0]), "--strict")
    assert (result.exit_code, "5 cards" in result.stdout) == (0, True)
