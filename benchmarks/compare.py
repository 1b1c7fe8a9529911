"""Times pnp beside three other ways to make the same deck. See docs/performance.md. Linux and macOS only."""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import decks

from pnp.core import bundled

RIVALS = {"ReportLab": "plain_reportlab.py", "Typst": "with_typst.py", "WeasyPrint": "with_weasyprint.py"}
PNP = [sys.executable, "-m", "pnp"]
BUDGET = 30  # seconds; a job that has had this long is not run again


class Job(NamedTuple):
    command: list[str | Path]
    pdf: Path | None = None


class Result(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float


def run(job: Job) -> Result:
    began = time.perf_counter()
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(job.command, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - began, status
        if status:
            log.seek(0)
            sys.exit(f"{job.command} failed:\n{log.read().decode()}")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Result(seconds, usage.ru_utime + usage.ru_stime, peak)


def measure(jobs: dict[str, Job], rounds: int) -> dict[str, Result]:
    """The jobs take turns, so that a busy moment slows them all. Each figure is a median."""
    runs: dict[str, list[Result]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            if sum(each.seconds for each in runs[name]) < BUDGET:
                runs[name].append(run(job))
    results = {name: Result(*map(statistics.median, zip(*each, strict=True))) for name, each in runs.items()}
    for name, (seconds, cpu, megabytes) in results.items():
        pdf = jobs[name].pdf
        size = f"{pdf.stat().st_size / 1000:,.0f}" if pdf else ""
        print(f"| {name} | {seconds:.3f} | {cpu:.3f} | {megabytes:.0f} | {size} |", flush=True)
    return results


def build(game: str | Path, out: Path, *options: str) -> Job:
    return Job([*PNP, "build", game, "--out", out, "--lang", "en", *options], out / "cards.pdf")


def deck_jobs(home: Path, count: int, rivals: list[str]) -> dict[str, Job]:
    deck = decks.distinct(home / f"deck-{count}", count)
    alike = ("--layout", "fronts", "--bleed", "0")
    jobs = {f"pnp, {count:,} cards": build(deck, deck / "out", *alike, "--encoding", "utf-8")}  # as the others are told
    if count == 67:
        jobs["pnp, the same with no --encoding"] = build(deck, deck / "guessed", *alike)
    for name in rivals:
        script, pdf = Path(__file__).parent / "rivals" / RIVALS[name], deck / f"{name}.pdf"
        jobs[f"{name}, {count:,} cards"] = Job([sys.executable, script, deck, bundled.FONTS, pdf], pdf)
    return jobs


def print_ratios(results: dict[str, Result]) -> None:
    pairs = [(f"pnp, {count} cards", f"{rival}, {count} cards") for count in ("67", "670", "6,700") for rival in RIVALS]
    pairs += [("pnp, 670 cards", "pnp, 67 cards"), ("pnp, 6,700 cards", "pnp, 670 cards")]
    pairs += [("pnp, 1,000 copies", "pnp, 1 copy"), ("pnp, Sherwood for ten", "ReportLab, 67 cards")]
    pairs += [("pnp --help", "import typer")]
    print("\n| time of | over the time of | ratio |\n| --- | --- | --- |")
    for ours, theirs in pairs:
        if ours in results and theirs in results:
            print(f"| {ours} | {theirs} | {results[ours].seconds / results[theirs].seconds:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, nargs="*", default=[67, 670, 6700])
    parser.add_argument("--rivals", nargs="*", choices=RIVALS, default=list(RIVALS))
    parser.add_argument("--photos", type=int, default=200, help="0 leaves the photos out")
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--keep", type=Path, help="a new folder in which to keep the decks and PDFs")
    asked = parser.parse_args()
    compileall.compile_dir(Path(bundled.__file__).parent, quiet=1)  # as pip does, and has done for the others
    with tempfile.TemporaryDirectory() as temporary:
        home = (asked.keep or Path(temporary)).absolute()
        os.environ["PNP_CONFIG"] = temporary  # no saved printer
        jobs = {}
        for count in asked.cards:
            jobs |= deck_jobs(home, count, asked.rivals)
        for name, copies in (("1 copy", 1), ("1,000 copies", 1000)):
            jobs[f"pnp, {name}"] = build(decks.distinct(home / f"copies-{copies}", 1, copies), home / f"out-{copies}")
        jobs["pnp, Sherwood for ten"] = build("sherwood", home / "sherwood", "--players", "10")
        jobs["pnp, the same with no rulebook"] = build("sherwood", home / "cards", "--players", "10", "--no-rulebook")
        if asked.photos:
            with ProcessPoolExecutor(1) as apart:  # a child's peak memory starts at this process's own
                photos = apart.submit(decks.photographed, home / "photos", asked.photos).result()
            jobs[f"pnp, {asked.photos} photos"] = build(photos, home / "album")
        print("| job | seconds | CPU seconds | peak MB | PDF kB |\n| --- | --- | --- | --- | --- |")
        results = measure(jobs, asked.rounds)
        quick = {"pnp --help": Job([*PNP, "--help"]), "import typer": Job([sys.executable, "-c", "import typer"])}
        print_ratios(results | measure(quick, asked.rounds))


if __name__ == "__main__":
    main()
