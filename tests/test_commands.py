"""The command line's contract, and what a build leaves on the disk."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from support import ROOT, chars_by_page, run, run_json, text_in, write

import pnp
from pnp.cli import console

PICNIC = """
    name: Picnic
    cards:
      - {name: Apple, text: Draw two cards., copies: 3, type: fruit}
      - {name: Wasp, text: Discard a card., type: pest}
"""


def contents(folder="build/picnic"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_a_build_writes_its_files_and_says_how_to_print_them():
    result = run("build", write("picnic.yaml", PICNIC))
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Picnic: 4 cards on 1 sheet of A4." in result.stdout
    assert "long edge" in result.stdout
    assert sorted(contents()) == ["cards.pdf", "manifest.json", "preview.png"]
    assert len(Image.open("build/picnic/preview.png").getcolors(10**6)) > 100


def test_the_manifest_is_what_json_prints():
    manifest = run_json("build", "sherwood", "--only", "robin")
    assert manifest == json.loads(Path("build/sherwood/manifest.json").read_text(encoding="utf-8"))
    assert manifest["files"] == ["cards.pdf", "preview.png"]
    assert (manifest["paper"], manifest["edition"], manifest["players"]) == ([210.0, 297.0], "anniversary", None)
    assert manifest["cards"] == [
        {
            "id": "robin",
            "deck": "role",
            "name": "Robin Hood",
            "front": {"page": 1, "x": 14.0, "y": 13.5, "w": 88.0, "h": 63.0, "rotation": 90},
            "back": {"page": 2, "x": 108.0, "y": 13.5, "w": 88.0, "h": 63.0, "rotation": 270},
        }
    ]


@pytest.mark.parametrize(
    ("only", "expected"),
    [
        ("robin", ["robin"]),
        ("guard:2,ROBIN", ["guard", "guard", "robin"]),
        ("target", ["target_gunpowder", "target_muster_order", "target_tax_chest"]),
        ("*gunpowder", ["gunpowder", "target_gunpowder"]),
        ("role=villager", ["villager", "villager"]),
    ],
)
def test_only(only, expected):
    assert [card["id"] for card in run_json("list", "sherwood", "--only", only)["cards"]] == expected


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["sherwod"], "did you mean `sherwood`?"),
        (["sherwood", "--only", "robn"], "did you mean `robin`?"),
        (["sherwood", "--only", "guard:9"], "the 8 of `guard`"),
        (["sherwood", "--only", "gisborne", "--players", "4"], "4 players"),
        (["sherwood", "--players", "4,12"], "not 4, 12"),
        (["sherwood", "--lang", "fr"], "en, zh-TW"),
        (["sherwood", "--edition", "colour"], "anniversary, lineart"),
    ],
)
def test_what_the_game_lacks_is_status_1(arguments, said):
    result = run("build", *arguments, "--json")
    verdict = json.loads(result.stdout)
    assert (result.exit_code, verdict["ok"], len(verdict["diagnostics"])) == (1, False, 1)
    assert said in result.stderr
    assert not Path("build").exists()


@pytest.mark.parametrize(
    "misuse",
    [
        "--players many",
        "--players 7-3",
        "--paper napkin",
        "--bleed -1mm",
        "--layout spiral",
        "--back-offset 1",
        "--what",
    ],
)
def test_a_misused_option_is_status_2(misuse):
    result = run("build", "sherwood", *misuse.split())
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize(
    ("surroundings", "option", "name"),
    [
        ({}, [], "Robin Hood"),
        ({"LC_ALL": "zh_TW.UTF-8"}, [], "羅賓漢"),
        ({"LC_ALL": "fr_FR.UTF-8"}, [], "Robin Hood"),
        ({"LC_ALL": "zh_TW.UTF-8", "PNP_LANG": "en"}, [], "Robin Hood"),
        ({"PNP_LANG": "en"}, ["--lang", "zh_tw"], "羅賓漢"),
    ],
)
def test_the_language_comes_from_the_option_then_pnp_lang_then_the_system(surroundings, option, name, monkeypatch):
    for key, value in surroundings.items():
        monkeypatch.setenv(key, value)
    assert run_json("list", "sherwood", "--only", "robin", *option)["cards"][0]["name"] == name


def test_the_summary_is_in_the_decks_language():
    assert "雙面列印" in run("build", "sherwood", "--only", "robin", "--lang", "zh-TW").stdout


def test_list_without_a_game_and_version():
    assert run_json("list")["games"] == [{"id": "camelot", "name": "Camelot"}, {"id": "sherwood", "name": "Sherwood"}]
    assert run("--version").stdout == f"pnp {pnp.__version__}\n"


@pytest.mark.parametrize("command", ["", "build", "validate", "list", "new", "export", "preview", "score", "simulate"])
def test_help_has_examples(command):
    assert f"  pnp {command}" in run(*command.split(), "--help").stdout


def test_help_does_not_load_the_engine():
    code = (
        "import sys, pnp.cli.app; print(*{'yaml', 'reportlab', 'PIL', 'jinja2', 'rich', 'msgspec'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True).stdout.strip() == b""


def test_the_python_api_does_the_same_job():
    built = pnp.build(write("picnic.yaml", PICNIC), pnp.Choice(only="wasp"), pnp.Printing(paper="letter"), out="api")
    (card,) = built.manifest["cards"]
    assert "Discardacard." in text_in(chars_by_page(built.folder / "cards.pdf"), card["front"])
    with pytest.raises(pnp.InputError) as caught:
        pnp.build("sherwood", pnp.Choice(players=2))
    assert [each.code for each in caught.value.diagnostics] == ["players"]


def test_a_faulty_game_leaves_the_last_output():
    run("build", write("picnic.yaml", PICNIC))
    before = contents()
    assert run("build", write("picnic.yaml", PICNIC.replace("3", "-3"))).exit_code == 1
    assert contents() == before


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()], ids=repr)
@pytest.mark.parametrize(("step", "nth"), [("write", 1), ("write", 3), *(("move", n) for n in range(1, 7))])
def test_a_full_disk_or_ctrl_c_at_any_step_leaves_the_last_output_whole(failure, step, nth, monkeypatch):
    monkeypatch.setenv("PNP_CACHE", "off")  # or its writes would be counted too
    run("build", write("picnic.yaml", PICNIC))
    before = contents()
    game = write("picnic.yaml", PICNIC.replace("Wasp", "Ant"))
    owner, name = (Path, "write_bytes") if step == "write" else (os, "replace")
    real, calls = getattr(owner, name), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == nth:
            raise failure
        return real(*arguments)

    monkeypatch.setattr(owner, name, failing)
    result = run("build", game)
    assert result.exit_code == (1 if isinstance(failure, OSError) else 130)
    assert contents() == before


@pytest.mark.parametrize("name", ["cards.pdf", "preview.png", "manifest.json"])
def test_a_users_own_file_is_never_overwritten(name):
    write(name, "{}")
    for command in ("validate", "build"):
        (error,) = run_json(command, write("picnic.yaml", PICNIC), "--out", ".", status=1)["diagnostics"]
        assert (error["code"], Path(error["file"]).name) == ("output", name)
    assert Path(name).read_text() == "{}"


def test_an_earlier_builds_extra_files_go_and_the_users_stay():
    game = write("picnic.yaml", PICNIC)
    run("build", game, "--manual-duplex")
    write("build/picnic/notes.txt", "mine")
    run("build", game)
    assert sorted(contents()) == ["cards.pdf", "manifest.json", "notes.txt", "preview.png"]


def test_a_manifest_cannot_have_files_outside_its_folder_removed():
    mine = write("mine.txt", "mine")
    write("build/picnic/manifest.json", json.dumps({"format": 1, "game": "x", "files": ["../../mine.txt", str(mine)]}))
    assert run("build", write("picnic.yaml", PICNIC)).exit_code == 0
    assert mine.read_text() == "mine"


def test_long_work_shows_progress_on_standard_error(monkeypatch):
    monkeypatch.setattr(console, "_PATIENCE", 0)
    result = run("build", write("picnic.yaml", PICNIC), "--json")
    assert "Laying out cards" in result.stderr
    assert json.loads(result.stdout)["game"] == "picnic"


@pytest.mark.parametrize("command", ["build", "validate", "list", "score", "simulate"])
def test_only_a_command_that_writes_says_that_nothing_was_written(command):
    last = run(command, "nowhere").stderr.splitlines()[-1]
    assert last == ("1 error. Nothing was written." if command == "build" else "1 error.")


@pytest.mark.parametrize("command", [["build", "picnic.yaml"], ["calibrate"]])
def test_a_folder_that_the_system_cannot_name_is_a_diagnostic(command):
    write("picnic.yaml", PICNIC)
    assert [each["code"] for each in run_json(*command, "--out", "a" * 300, status=1)["diagnostics"]] == ["output"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_file_name_in_another_encoding_is_built():
    assert run_json("build", write(os.fsdecode(b"\xa4\xa4 pets.csv"), "name\nCat"))["game"] == "pets"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")
def test_standard_output_may_be_closed_or_full():
    command = [sys.executable, "-m", "pnp", "build", str(write("picnic.yaml", PICNIC)), "--json"]

    def outcome(*shell, **streams):
        done = subprocess.run([*shell, *command], stderr=subprocess.PIPE, text=True, **streams)
        return done.returncode, [line for line in done.stderr.splitlines() if not line.endswith("…")]

    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as left, open("/dev/full", "w") as full:
        assert outcome(stdout=left) == outcome("sh", "-c", '"$@" >&-', "sh") == (0, [])
        assert outcome(stdout=full) == (1, ["error[output]: cannot write to standard output: No space left on device"])


def test_a_pattern_is_not_replaced_by_file_names_on_windows():
    write("apples.yaml", PICNIC)
    script = """
        import os, types, typer.core
        from pnp.cli import main
        typer.core.os = types.SimpleNamespace(name="nt", environ=os.environ)
        main()
    """
    command = [sys.executable, write("script.py", script), "list", "apples.yaml", "--only", "app*", "--json"]
    done = subprocess.run(command, capture_output=True, check=True)
    assert {card["id"] for card in json.loads(done.stdout)["cards"]} == {"apple"}
