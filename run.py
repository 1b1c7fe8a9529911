"""Runs pnp from this checkout, first installing what it needs into .venv.

python run.py build sherwood --players 10     any pnp command
python run.py test                            the tests; further arguments go to pytest
"""

import hashlib
import locale
import os
import re
import signal
import subprocess
import sys
import venv
from pathlib import Path

HOME = Path(__file__).resolve().parent
VENV = HOME / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# How pip words each cause. The first that matches is the cause, as one without a network also finds no version.
CAUSES = {
    "install.no_room": r"No space left|not enough space|Errno 28|WinError 112|quota exceeded",
    "install.forbidden": r"Permission denied|Errno 13|WinError (5|32)\b|Read-only file",
    "install.long_path": r"Long Path support|WinError 206",
    "install.compiling": r"Failed building wheel|metadata-generation-failed|build wheel did not run",
    "install.certificate": r"CERTIFICATE_VERIFY_FAILED|SSLError",
    "install.no_network": r"connection broken|ConnectionError|ProxyError|timed out|HTTP error",
    "install.no_version": r"No matching distribution|ResolutionImpossible|requires a different Python",
}


def words(key: str, **arguments: object) -> str:
    """pnp's catalogues need nothing that has to be installed."""
    from pnp.core.messages import msg

    wished = os.environ.get("PNP_LANG") or locale.getlocale()[0] or "en"
    return msg(key, **arguments).in_language("zh-TW" if wished.startswith("Chinese (Traditional)") else wished)


def install(extras: str) -> None:
    """Once for each version of pyproject.toml."""
    wanted = f"{HOME}{extras}"
    stamp = VENV / hashlib.sha256(os.fsencode(wanted) + (HOME / "pyproject.toml").read_bytes()).hexdigest()[:16]
    mend_path_file()
    if stamp.exists() and PYTHON.exists():
        return
    print(words("install.installing"), file=sys.stderr)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except OSError as error:
        sys.exit(words("install.no_folder", folder=VENV, cause=error.strerror))
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit(words("install.no_pip"))
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    done = subprocess.run([*pip, "--editable", f".{extras}"], cwd=HOME, capture_output=True, errors="replace")
    mend_path_file()
    if done.returncode:
        said = done.stdout + done.stderr
        sys.exit(f"{said}\n{words(cause_in(said))}")
    stamp.touch()


def cause_in(said: str) -> str:
    return next((key for key, pattern in CAUSES.items() if re.search(pattern, said)), "install.failed")


def mend_path_file() -> None:
    """pip notes this folder's path in UTF-8, and Python reads that in the system's code page or dies.

    The way up from the note to this folder is ASCII, whatever the folder is called.
    """
    for file in (*VENV.glob("Lib/site-packages/*pnp_cards.pth"), *VENV.glob("lib/*/site-packages/*pnp_cards.pth")):
        if not file.read_bytes().isascii():
            file.write_text(os.path.relpath(HOME, file.parent) + "\n", encoding="ascii")


def hand_over(*arguments: str) -> int:
    """From here on, Ctrl-C and other signals are pnp's to answer."""
    command = [str(PYTHON), "-m", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec, and tells both processes
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("pnp needs Python 3.11 or later, from https://www.python.org/downloads/")
    if os.name != "nt" and os.environ.get("PYTHONUTF8") != "1" and re.search("[\udc80-\udcff]", str(HOME)):
        # The locale cannot spell this folder's name, which is then most likely UTF-8.
        os.execve(sys.executable, [sys.executable, __file__, *arguments], os.environ | {"PYTHONUTF8": "1"})
    if arguments[:1] == ["test"]:
        install("[test]")
        os.chdir(HOME)
        return hand_over("pytest", "-n", "auto", *arguments[1:])
    install("")
    return hand_over("pnp", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
