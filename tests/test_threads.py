"""The Python API gives the same bytes from several threads as from one."""

import subprocess
import sys

from openpyxl import Workbook
from PIL import Image
from support import write

# In a new process, so that the threads also race to fill every cache and to import every module.
SCRIPT = """
    import sys, threading, warnings
    from concurrent.futures import ThreadPoolExecutor
    from pathlib import Path
    import pnp

    def files(result):
        return {path.name: path.read_bytes() for path in result.folder.iterdir()}

    def export(*arguments, **options):
        from pnp.export import export
        return files(export(*arguments, **options))

    JOBS = [
        lambda out: files(pnp.build("game.yaml", out=out)),
        lambda out: files(pnp.build("sherwood", pnp.Choice(only="robin,guard", lang="zh-TW"), out=out)),
        lambda out: export("game.yaml", "drivethru", out=out),
        lambda out: export("game.yaml", "mpc", out=out),
        lambda out: pnp.validate("game.yaml", out=out).diagnostics,
        lambda out: pnp.list_cards("game.yaml").cards,
    ] * 2
    start = threading.Barrier(len(JOBS))

    def side_by_side(n):
        start.wait()
        return JOBS[n](f"thread-{n}")

    sys.setswitchinterval(1e-4)
    with ThreadPoolExecutor(len(JOBS)) as pool:
        together = list(pool.map(side_by_side, range(len(JOBS))))
    alone = [job(f"alone-{n}") for n, job in enumerate(JOBS[: len(JOBS) // 2])] * 2
    print([n for n in range(len(JOBS)) if together[n] != alone[n]])
    warnings.warn("still heard")
"""


def test_jobs_side_by_side_give_what_each_gives_alone(monkeypatch):
    monkeypatch.setenv("PNP_CACHE", "off")  # or one run would copy from another
    book = Workbook()
    for row in [
        ("name", "text", "art", "copies"),
        *[(f"Card {n}", "**Draw** 兩張 *cards*.", "a.png", 2) for n in "AB"],
    ]:
        book.active.append(row)
    book.save("cards.xlsx")
    Image.linear_gradient("L").resize((900, 900)).save("a.png")
    write("rules.md", "# Rules\n\nDeal *five* cards, and **play** one.")
    write("game.yaml", "name: G\nsize: poker\nrulebook: rules.md\ncards: cards.xlsx")
    done = subprocess.run([sys.executable, write("script.py", SCRIPT)], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "[]\n"), done.stderr
    assert "still heard" in done.stderr
