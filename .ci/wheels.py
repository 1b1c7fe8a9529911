"""Checks that what a plain install of pnp picks has wheels for macOS 13 and 64-bit Windows.

The versions are fixed first. Asked for wheels alone, pip would hide a missing one by going back to an older version.
"""

import json
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
MAC = {"sys_platform": "darwin", "platform_system": "Darwin", "os_name": "posix"}
WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"}
SYSTEMS = {
    "macosx_13_0_x86_64": MAC | {"platform_machine": "x86_64"},
    "macosx_13_0_arm64": MAC | {"platform_machine": "arm64"},
    "win_amd64": WINDOWS | {"platform_machine": "AMD64"},
}


def dependencies() -> list[str]:
    project = (Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8")
    return tomllib.loads(project)["project"]["dependencies"]


def dry_run(*arguments: str) -> list[dict[str, Any]]:
    """The metadata of what pip would install. Raises CalledProcessError."""
    with tempfile.TemporaryDirectory() as nowhere:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--dry-run", "--ignore-installed", "--report", "-"]
        done = subprocess.run([*pip, "--target", nowhere, *arguments], capture_output=True, check=True)
    return [each["metadata"] for each in json.loads(done.stdout)["install"]]


def picked(requirements: Iterable[str], system: str, python: str) -> list[str]:
    """As `name==version`. pip reads markers only for the system that it runs on, so they are followed here."""
    environment = SYSTEMS[system] | {"python_version": python, "python_full_version": f"{python}.0"}
    wanted: dict[str, Requirement] = {}
    found: dict[str, dict[str, Any]] = {}
    waiting = [(text, {""}) for text in requirements]
    while waiting:
        for text, extras in waiting:
            each = Requirement(text)
            if not each.marker or any(each.marker.evaluate(environment | {"extra": extra}) for extra in extras):
                known = wanted.setdefault(canonicalize_name(each.name), Requirement(each.name))
                known.specifier &= each.specifier
                known.extras |= each.extras
        due = [name for name in wanted if name not in found or found[name]["version"] not in wanted[name].specifier]
        metadata = _newest([str(wanted[name]) for name in due])
        found |= {canonicalize_name(each["name"]): each for each in metadata}
        waiting = [(text, {"", *wanted[name].extras}) for name in due for text in found[name].get("requires_dist", ())]
    return [f"{name}=={each['version']}" for name, each in sorted(found.items())]


_NEWEST: dict[tuple[str, ...], list[dict[str, Any]]] = {(): []}


def _newest(requirements: list[str]) -> list[dict[str, Any]]:
    if (key := tuple(sorted(requirements))) not in _NEWEST:
        _NEWEST[key] = dry_run("--no-deps", *key)
    return _NEWEST[key]


def wheels_only(system: str, python: str) -> list[str]:
    """pip's options."""
    return ["--no-deps", "--only-binary=:all:", "--platform", system, "--python-version", python]


def complaint(system: str, python: str, versions: list[str]) -> str:
    try:
        dry_run(*wheels_only(system, python), *versions)
    except subprocess.CalledProcessError as error:
        said = [line for line in error.stderr.decode(errors="replace").splitlines() if line.startswith("ERROR")]
        return f"Python {python} on {system}: {said[-1] if said else error}"
    return ""


def main() -> None:
    cases = [(system, python, picked(dependencies(), system, python)) for system, python in product(SYSTEMS, PYTHONS)]
    with ThreadPoolExecutor(2) as pool:
        if complaints := [each for each in pool.map(complaint, *zip(*cases, strict=True)) if each]:
            sys.exit("\n".join(complaints))
    print(f"Every dependency has a wheel for Python {PYTHONS[0]} to {PYTHONS[-1]} on {', '.join(SYSTEMS)}.")


if __name__ == "__main__":
    main()
