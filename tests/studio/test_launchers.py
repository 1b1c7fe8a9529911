"""The files to double-click. The one for Windows is run by .ci/windows.py."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="they are for sh")


def launched(name, pythons):
    """In a copy of the project's top whose run.py only tells how it was called, with only those Pythons on PATH."""
    home, tools = Path("我的 pnp").absolute(), Path("tools").absolute()
    home.mkdir(), tools.mkdir()
    for launcher in ROOT.glob("studio-*"):
        shutil.copy(launcher, home)
    (home / "run.py").write_text("import os, sys; print(os.path.basename(os.getcwd()), *sys.argv[1:])")
    for tool, real in {"dirname": shutil.which("dirname"), **pythons}.items():
        (tools / tool).write_text(f'#!/bin/sh\nexec "{real}" "$@"\n')
        (tools / tool).chmod(0o755)
    env = {"PATH": str(tools), "PYTHONUTF8": "1"}
    return subprocess.run([home / name], env=env, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("name", ["studio-linux.sh", "studio-mac.command"])
def test_it_passes_over_a_python_that_will_not_do_and_starts_the_studio(name):
    done = launched(name, {"python3": shutil.which("false"), "python3.12": sys.executable})
    assert (done.returncode, done.stdout) == (0, "我的 pnp studio\n")


def test_without_python_it_says_where_to_get_it_in_both_languages():
    done = launched("studio-mac.command", {})
    assert done.returncode == 1 and "https://www.python.org/downloads/" in done.stdout and "需要 Python" in done.stdout


def test_the_one_for_windows_has_its_line_ends():
    data = (ROOT / "studio-windows.bat").read_bytes()
    assert data.count(b"\n") == data.count(b"\r\n") > 0
