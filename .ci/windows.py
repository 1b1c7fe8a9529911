"""Tries pnp on Windows Python under Wine, from a folder with a Chinese name. CI does not run it.

    .venv/bin/python .ci/windows.py [CACHE]

It needs micromamba, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32. What it downloads stays in CACHE, which
is build/windows unless you name another. Delete that folder to try the newest versions.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

import wheels

from pnp.preview.image_store import SIDES

CHECKOUT = Path(__file__).resolve().parent.parent
PYTHON = "3.11"  # later ones copy files by a call that Wine 8 lacks
# Rust's standard library needs this function, and Wine 8 lacks it.
PROCESS_PRNG = """
__declspec(dllimport) unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *to, unsigned long long size) { return SystemFunction036(to, size); }
"""


def install_python(home: Path) -> None:
    if not (home / "bcryptprimitives.dll").exists():
        create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64", "--channel", "conda-forge"]
        subprocess.run([*create, "--prefix", home, f"python={PYTHON}"], check=True)
        compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-xc", "-", "-o", home / "bcryptprimitives.dll", "-ladvapi32"]
        subprocess.run(compiler, input=PROCESS_PRNG, text=True, check=True)


def download_wheels(folder: Path) -> None:
    stamp, wanted = folder / "wanted.txt", [*wheels.dependencies(), "hatchling", "editables"]
    if not stamp.exists() or stamp.read_text() != str(wanted):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--dest", folder]
        versions = wheels.picked(wanted, "win_amd64", PYTHON)
        subprocess.run([*pip, *wheels.wheels_only("win_amd64", PYTHON), *versions], check=True)
        stamp.write_text(str(wanted))


def copy_checkout(folder: Path) -> None:
    """As it is now, keeping the .venv of the last run."""
    for path in folder.glob("*"):
        if path.name != ".venv":
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    git = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(git, cwd=CHECKOUT, text=True).split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(CHECKOUT / name, folder / name)


class Windows:
    def __init__(self, cache: Path) -> None:
        self.folder = cache / "桌面" / "我的 遊戲"
        self._command = ["wine", str(cache / "python/python.exe"), "run.py"]
        self._environment = {
            **{name: os.environ[name] for name in ("PATH", "HOME")},
            **{"WINEPREFIX": str(cache / "wine"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8", "PNP_LANG": "en"},
            **{"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": (cache / "wheels").as_uri().replace("///", "///Z:/", 1)},
            "WINEPATH": f"Z:{cache / 'python/Library/bin'};Z:{cache / 'python'}",
        }

    def boot(self) -> None:
        """Wine's services would otherwise start with the first command, and keep its output open."""
        Path(self._environment["WINEPREFIX"]).mkdir(exist_ok=True)
        for command in (["wineserver", "--persistent"], ["wine", "winecfg", "-v", "win10"]):
            subprocess.run(command, env=self._environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def start(self, *arguments: str, stderr: int = subprocess.PIPE) -> "subprocess.Popen[bytes]":
        print("== py run.py", *arguments, flush=True)
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": stderr}
        return subprocess.Popen([*self._command, *arguments], cwd=self.folder, env=self._environment, **streams)

    def double_click(self, *command: str) -> "subprocess.Popen[bytes]":
        print("==", *command, flush=True)
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(["wine", "cmd", "/c", *command], cwd=self.folder, env=self._environment, **streams)

    def pnp(self, *arguments: str, status: int = 0) -> dict:
        """What it prints as JSON."""
        with self.start(*arguments, *["--json"] * (arguments[0] != "new")) as run:
            printed, said = run.communicate()
        expect(run.returncode == status and b"Traceback" not in said, (printed + said).decode(errors="replace"))
        return {} if arguments[0] == "new" else json.loads(printed)

    def hold_open(self, name: str) -> "subprocess.Popen[bytes]":
        """As a PDF viewer does, until its standard input is closed."""
        script = f"import sys; file = open({name!a}, 'rb'); print(flush=True); sys.stdin.read()"
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        viewer = subprocess.Popen([*self._command[:2], "-c", script], cwd=self.folder, env=self._environment, **streams)
        viewer.stdout.readline()
        return viewer

    def shut_down(self) -> None:
        """Ends what runs in this script's own Wine prefix."""
        subprocess.run(["wineserver", "--kill"], env=self._environment, check=False)


def expect(holds: object, otherwise: object) -> None:
    if not holds:
        sys.exit(f"Failed: {otherwise}")


def try_building(windows: Windows) -> None:
    built = windows.pnp("build", "sherwood", "--players", "10", "--strict")
    with tempfile.TemporaryDirectory() as out:
        here = [sys.executable, "-m", "pnp", "build", "sherwood", "--players", "10", "--lang", "en", "--json"]
        on_linux = json.loads(subprocess.check_output([*here, "--no-saved-printer", "--out", out], cwd=windows.folder))
    expect(built["cards"] == on_linux["cards"], "the cards lie elsewhere than on Linux")
    built = windows.pnp("build", "camelot", "--lang", "zh-TW", "--box", "--booklet", "--strict", "--out", "輸出")
    expect(built == json.loads((windows.folder / "輸出/manifest.json").read_bytes()), "the JSON is not the manifest")
    with windows.hold_open("輸出/cards.pdf"):
        (error,) = windows.pnp("build", "camelot", "--only", "sword", "--out", "輸出", status=1)["diagnostics"]
    expect("cards.pdf" in error["message"], error)
    expect({*os.listdir(windows.folder / "輸出")} == {*built["files"], "manifest.json"}, "a failure changed the folder")
    (windows.folder / "roles.yaml").touch()
    decks = {card["deck"] for card in windows.pnp("build", "sherwood", "--only", "role*")["cards"]}
    expect(decks == {"role"}, decks)


def try_exporting(windows: Windows) -> None:
    windows.pnp("new", "game", "新遊戲")
    for game, to in (("sherwood", "mpc"), ("新遊戲", "drivethru"), ("新遊戲", "tts")):
        names = windows.pnp("export", game, "--to", to, "--out", "匯出")["files"]
        expect({*os.listdir(windows.folder / "匯出")} == {*names, "export.json"}, f"--to {to} left other files")


def try_the_studio(windows: Windows) -> None:
    """From the file to double-click, to an edit on the disk and its picture."""
    studio = windows.double_click("studio-windows.bat", "新遊戲", "--no-browser", "--port", "0")
    address, _, secret = studio.stdout.readline().decode().strip().partition("#")
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def ask(path: str, body: dict | None = None) -> bytes:
        request = urllib.request.Request(address + path, body and json.dumps(body).encode(), {"pnp-secret": secret})
        with opener.open(request, timeout=120) as response:
            return response.read()

    table = windows.folder / "新遊戲/cards.csv"
    before = table.read_bytes()
    expect(b"<html" in ask("") and b"import" in ask("studio/page/main.js"), "there is no page")
    cell = {"sheet": 0, "row": 0, "column": 0, "title": "name", "text": "井"}
    (front,) = json.loads(ask("api/studio/cards/set", {"arguments": cell, "redraw": [0]}))["fronts"]
    expect("井".encode() in table.read_bytes(), "the edit was not saved")
    expect(ask(f"picture/{front['front']['picture']}/{min(SIDES)}").startswith(b"\xff\xd8"), "the picture is no JPEG")
    ask("api/studio/undo", {"redraw": []})
    expect(table.read_bytes() == before, "the edit was not undone")
    expect(json.loads(ask("api/studio/home/folder", {"redraw": []}))["result"]["above"], "no folder can be listed")
    ask("api/studio/quit", {"redraw": []})
    expect(studio.wait(120) == 0, "the studio did not stop")


def try_playtesting(windows: Windows) -> None:
    windows.pnp("printed", "新遊戲")
    expect(windows.pnp("diff", "新遊戲")["changed"] == [], "cards changed by themselves")
    expect(windows.pnp("release", "新遊戲", "--out", "新遊戲.zip")["files"], "the release is empty")
    (windows.folder / "many.csv").write_text("name,text\n" + "".join(f"Card {n},Draw {n}.\n" for n in range(1500)))
    expect(len(windows.pnp("build", "many.csv", "--strict")["cards"]) == 1500, "a large deck lost cards")


def main() -> None:
    cache = Path(sys.argv[1] if sys.argv[1:] else CHECKOUT / "build/windows").resolve()
    windows = Windows(cache)
    install_python(cache / "python")
    download_wheels(cache / "wheels")
    copy_checkout(windows.folder)
    try:
        windows.boot()
        try_building(windows)
        try_exporting(windows)
        try_the_studio(windows)
        try_playtesting(windows)
    finally:
        windows.shut_down()
    print("pnp installs, builds, exports, edits and releases on Windows Python under Wine.")


if __name__ == "__main__":
    main()
