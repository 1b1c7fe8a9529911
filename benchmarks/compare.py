"""Times pnp beside other ways to make the same deck, and prints the table in docs/performance.md. Linux and macOS."""

import argparse
import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import decks

from pnp.core import bundled

RIVALS = {"ReportLab": "plain_reportlab.py", "Typst": "with_typst.py", "WeasyPrint": "with_weasyprint.py"}
PARTS = ("table", "template", "sherwood", "photos")
BUDGET = 30  # seconds; a job that has had this long is not run again


class Job(NamedTuple):
    command: list[str | Path]
    cache: Path | None = None
    before: Callable[[], object] = lambda: None  # each run, and not timed


class Row(NamedTuple):
    name: str
    jobs: dict[str, Job]  # by column


def run(job: Job, *, watch_memory: bool = False) -> tuple[float, float]:
    """Seconds, and the most megabytes that it and its workers held at once."""
    job.before()
    environment = os.environ | {"PNP_CACHE": str(job.cache or "off")}
    with tempfile.TemporaryFile() as log:
        began, together = time.perf_counter(), 0.0
        process = subprocess.Popen(job.command, stdout=log, stderr=log, env=environment)
        while not (ended := os.wait4(process.pid, os.WNOHANG if watch_memory else 0))[0]:
            together = max(together, megabytes_with_children(process.pid))
            time.sleep(0.02)
        seconds, (_, process.returncode, usage) = time.perf_counter() - began, ended
        if process.returncode:
            log.seek(0)
            sys.exit(f"{job.command} failed:\n{log.read().decode()}")
    return seconds, max(together, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def megabytes_with_children(pid: int) -> float:
    lines = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "rss="], text=True).splitlines()
    return sum(int(rss) for own, parent, rss in map(str.split, lines) if str(pid) in (own, parent)) / 2**10


def measure(row: Row, rounds: int) -> dict[str, str]:
    """The first run fills a warm job's cache, and the second is watched for memory, which slows it.

    Then the jobs take turns, so that a busy moment slows them all. Each time is a median.
    """
    if "warm" in row.jobs:
        run(row.jobs["warm"])
    megabytes = {name: run(job, watch_memory=True)[1] for name, job in row.jobs.items()}
    runs: dict[str, list[float]] = {name: [] for name in row.jobs}
    for _ in range(rounds):
        for name, job in row.jobs.items():
            if sum(runs[name]) < BUDGET:
                runs[name].append(run(job)[0])
    seconds = {name: statistics.median(each) for name, each in runs.items()}
    cells = {name: f"{seconds[name]:.2f} s, {megabytes[name]:.0f} MB" for name in row.jobs}
    for name in ("cold", "warm") if "ReportLab" in seconds else ():
        cells[name] = cells[name].replace(" s,", f" s ({seconds[name] / seconds['ReportLab']:.2f}×),")
    return cells


def builds(game: Path, edit: Callable[[], object], home: Path, *options: str) -> dict[str, Job]:
    """A cold build starts with an empty cache. Before a warm one, a cell is changed."""
    command: list[str | Path] = [sys.executable, "-m", "pnp", "build", game, "--lang", "en", *options, "--out"]
    empty = partial(shutil.rmtree, home / "cold-cache", ignore_errors=True)
    return {
        "cold": Job([*command, home / "cold"], home / "cold-cache", empty),
        "warm": Job([*command, home / "warm"], home / "warm-cache", edit),
    }


def rival(script: str, deck: Path, home: Path) -> Job:
    path = Path(__file__).parent / "rivals" / script
    return Job([sys.executable, path, deck, bundled.FONTS, home / f"{path.stem}.pdf"])


def rows(asked: argparse.Namespace, top: Path) -> Iterator[Row]:
    for count in asked.cards if "table" in asked.parts else ():
        deck = decks.distinct((home := top / f"table-{count}") / "deck", count)
        ours = builds(deck / "cards.csv", partial(decks.edit_table, deck), home)
        yield Row(f"a bare table, {count:,} cards", ours | {"ReportLab": rival("plain_table.py", deck, home)})
    for count in asked.cards if "template" in asked.parts else ():
        deck = decks.with_template(decks.distinct((home := top / f"template-{count}") / "deck", count))
        alike = ("--layout", "fronts", "--bleed", "0", "--encoding", "utf-8")  # as the others are told
        theirs = {name: rival(RIVALS[name], deck, home) for name in asked.rivals}
        yield Row(
            f"a small template, {count:,} cards", builds(deck, partial(decks.edit_table, deck), home, *alike) | theirs
        )
    if "sherwood" in asked.parts:
        game = decks.sherwood(home := top / "sherwood")
        theirs = {"ReportLab": rival(RIVALS["ReportLab"], decks.distinct(home / "deck", 67), home)}
        ours = builds(game, partial(decks.edit_sherwood, game), home, "--players", "10")
        yield Row("Sherwood for ten: 67 cards and a rulebook", ours | theirs)
    if "photos" in asked.parts:
        with ProcessPoolExecutor(1) as apart:  # a child's peak memory starts at this process's own
            deck = apart.submit(decks.photographed, (home := top / "photos") / "deck", asked.photos).result()
        yield Row(f"{asked.photos} photos of 12 megapixels", builds(deck, partial(decks.edit_table, deck), home))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--cards", type=int, nargs="+", default=[67, 670, 6700])
    parser.add_argument("--rivals", nargs="*", choices=RIVALS, default=["ReportLab", "Typst"])
    parser.add_argument("--photos", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--keep", type=Path, help="a new folder in which to keep the decks and PDFs")
    asked = parser.parse_args()
    compileall.compile_dir(Path(bundled.__file__).parents[1], quiet=1)  # as pip does, and has done for the others
    columns = list(dict.fromkeys(["cold", "warm", "ReportLab", *asked.rivals]))
    print("| deck | pnp, cold | pnp, warm |", " | ".join(columns[2:]), "|\n|", "--- | " * len(columns) + "--- |")
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["PNP_CONFIG"] = temporary  # no saved printer
        for row in rows(asked, (asked.keep or Path(temporary)).absolute()):
            cells = measure(row, asked.rounds)
            print("|", " | ".join([row.name, *(cells.get(name, "") for name in columns)]), "|", flush=True)


if __name__ == "__main__":
    main()
