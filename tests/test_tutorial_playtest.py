"""docs/tutorial-playtest.md is followed as a reader would follow it, with a server of the tests' own for the sheet."""

import csv
import io
import re
import shlex
import zipfile
from collections import Counter
from pathlib import Path

from support import ROOT, chars_by_page, run, squeezed, write
from web_support import serving

PAGE = (ROOT / "docs/tutorial-playtest.md").read_text(encoding="utf-8")
STEP = re.compile(
    r"^(?P<table>(?:\|.*\n)+)|`(?P<file>\S+\.yaml)`.*\n\n```yaml\n(?P<yaml>[^`]*)|^```console\n([^`]*)", re.M
)
WORDS = re.compile("Deckhand|Cook|Parrot|Kraken|Captain|Gunner|anotehr|v1|v2")


def as_csv(table):
    rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines() if "---" not in line]
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


def words_in(pdf):
    return Counter(WORDS.findall(squeezed("".join(char["text"] for page in chars_by_page(pdf) for char in page))))


def test_two_weeks_of_changes_and_a_release(monkeypatch, tmp_path_factory):
    built, said = [], {}
    with serving(monkeypatch, tmp_path_factory.mktemp("web")) as web:
        for table, file, text, console in STEP.findall(PAGE):
            if table:
                web.pages["/spreadsheets/d/1AbC/export?format=csv&gid=0"] = as_csv(table)
            elif file:
                write(file, text)
            for command, *shown in map(str.splitlines, console.split("$ pnp ")[1:]):
                result = run(*shlex.split(command))
                assert (result.exit_code, result.stderr) == (0, ""), command
                lines = [line.rstrip() for line in result.stdout.replace("\\", "/").splitlines()]
                assert [line for line in shown if line not in lines] == [], result.stdout
                said.setdefault(command, []).append(result.stdout)
                if command.startswith("build"):
                    built.append(words_in(Path("build/harbour/cards.pdf")))
        assert len(web.asked) == PAGE.count("$ pnp pull") == 4
    assert built == [
        {"Deckhand": 4, "Cook": 3, "Parrot": 2, "Kraken": 1, "v1": 10},
        {"Captain": 2, "anotehr": 2, "Kraken": 1, "v2": 3},
        {"Captain": 2, "Kraken": 1, "v2": 3},
        {"Gunner": 3, "Cook": 1, "v2": 4},
    ]
    assert "Parrot" in said["build harbour --changed"][1]
    assert set(WORDS.findall(said["list harbour --only 'cost>3'"][0])) == {"Captain", "Kraken"}
    for paper in ("A4", "US Letter"):
        released = words_in(zipfile.ZipFile("harbour.zip").extract(f"{paper}/Cards.pdf"))
        assert released == {"Deckhand": 4, "Cook": 4, "Gunner": 3, "Captain": 2, "Kraken": 1, "v2": 14}
