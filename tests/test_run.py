"""run.py, with pip's part played by a stand-in."""

import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from support import ROOT


@pytest.fixture
def script():
    """A copy, in a folder whose name is not Big5 when its UTF-8 is read as that."""
    home = Path("桌面", "我的 遊戲").absolute()
    home.mkdir(parents=True)
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, home)
    spec = importlib.util.spec_from_file_location("run", home / "run.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("error: command 'clang' failed\nERROR: Failed building wheel for lxml", "no ready-made build"),
        ("Retrying after connection broken by 'x'\nERROR: No matching distribution found for hatchling", "network"),
        ("Retrying after connection broken by 'SSLError(CERTIFICATE_VERIFY_FAILED)'", "certificate"),
        ("ERROR: No matching distribution found for icu4py>=1.0", "no version"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [WinError 5] 存取被拒。", "in use or may not be written"),
        ("something new", "reason is above"),
    ],
)
def test_a_failure_gives_pips_words_and_their_cause(script, monkeypatch, said, cause):
    asked = []

    def pip(command, **_):
        asked.extend(command)
        return subprocess.CompletedProcess(command, 1, "", said)

    monkeypatch.setattr(script.venv, "create", lambda *_, **__: None)
    monkeypatch.setattr(script.subprocess, "run", pip)
    with pytest.raises(SystemExit) as stopped:
        script.install("")
    assert stopped.value.code.startswith(said) and cause in stopped.value.code.removeprefix(said)
    assert "--prefer-binary" in asked and not script.VENV.exists()


def test_python_finds_the_checkout_whatever_the_code_page(script):
    """ASCII stands in for Big5: under either, a path file in UTF-8 kills Python 3.11 as it starts."""
    venv.create(script.VENV, symlinks=os.name != "nt")
    packages = next(script.VENV.rglob("site-packages"))
    (packages / "_editable_impl_pnp_cards.pth").write_text(str(script.HOME), encoding="utf-8")
    (script.HOME / "marker.py").write_text("print('found')")
    script.mend_path_file()
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONPATH": ""}
    done = subprocess.run([script.PYTHON, "-m", "marker"], env=os.environ | plain, capture_output=True)
    assert done.stdout.strip() == b"found", done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no exec")
def test_pnp_takes_over_the_process_so_that_signals_reach_it(script):
    venv.create(script.VENV, symlinks=True)
    Path("whoami.py").write_text("import os; print(os.getpid())")
    command = [sys.executable, "-c", "import run; run.hand_over('whoami')"]
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(script.HOME)}, stdout=subprocess.PIPE) as run:
        assert int(run.stdout.read()) == run.pid
