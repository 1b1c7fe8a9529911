"""A file that is not as pnp left it is never overwritten or deleted, and a run that is stopped leaves nothing."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pypdf
import pytest
from PIL import Image
from pypdf.annotations import Text
from support import write

import pnp
from pnp.core.diagnostics import Fault
from pnp.export import Target, export
from pnp.pdf import seal
from pnp.pipeline import earlier, output
from pnp.pipeline.scratch import scratch_in

OUT = Path("out")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def game():
    write("plain.yaml", "layers: [{text: '{{ name }}', x: 9mm, y: 9mm}]")
    return write("game.yaml", "name: G\ntemplate: plain.yaml\ncards: [{id: a, name: A}, {id: b, name: B}]")


def build(**printing):
    return pnp.build(game(), printing=pnp.Printing(**printing), out=OUT)


def pictures(only=()):
    return export(game(), Target("png", dpi=30), pnp.Choice(only=only), out=OUT)


def contents():
    return {path.name: path.read_bytes() for path in OUT.iterdir()}


def refused(job):
    """The one error, after which the folder is as it was."""
    before = contents()
    with pytest.raises(pnp.InputError) as raised:
        job()
    (error,) = raised.value.diagnostics
    assert error.code == "output" and contents() == before
    return error


def append(path):
    path.write_bytes(path.read_bytes() + b" ")


def annotate(path):
    """As a viewer does, by adding to the end of the file."""
    pdf = pypdf.PdfWriter(path, incremental=True)
    pdf.add_annotation(0, Text(rect=(9, 9, 20, 20), text="mine"))
    pdf.write(path)


def save_again(path):
    pypdf.PdfWriter(clone_from=path).write(path) if path.suffix == ".pdf" else Image.open(path).save(path)


def as_version_1_0_left_it():
    for path in OUT.glob("*.pdf"):
        path.write_bytes(path.read_bytes().replace(b"pnp-seal-", b"something"))
    for path in {OUT / "manifest.json", OUT / "export.json"} & {*OUT.iterdir()}:
        record = json.loads(path.read_bytes())
        del record["digests"]
        path.write_bytes(earlier.as_json(record).encode())


@pytest.mark.parametrize(
    ("job", "name"),
    [(build, "cards.pdf"), (build, "preview.png"), (build, "manifest.json")]
    + [(pictures, name) for name in ("README.txt", "export.json", "001-cards-a-x1-front.png")],
)
def test_a_changed_file_stops_the_run_until_it_is_moved(job, name):
    job()
    first = contents()
    append(OUT / name)
    error = refused(job)
    assert error.at.file.name == name and "has been changed" in error.message
    (OUT / name).rename("mine")
    if name == "export.json":  # with no record, nothing shows that the README is pnp's
        (OUT / refused(job).at.file.name).unlink()
    job()
    assert contents() == first


def test_a_manifest_that_is_edited_to_name_a_users_file_is_not_believed():
    build()
    write("out/notes.txt", "mine")
    manifest = OUT / "manifest.json"
    manifest.write_bytes(manifest.read_bytes().replace(b'"files": [', b'"files": ["notes.txt", '))
    assert refused(build).at.file == manifest


def test_what_is_no_longer_made_is_removed_and_named_unless_it_is_changed():
    build(manual_duplex=True)
    shutil.copy(OUT / "cards.pdf", OUT / "cards-backs.pdf")
    mine = contents()["cards-backs.pdf"]
    cleared = output.publish(OUT, [("a.txt", b"a")], {"format": 1, "game": "g", "files": ["a.txt"]})
    assert sorted(contents()) == ["a.txt", "cards-backs.pdf", "manifest.json"]
    removed, kept = cleared.lines()
    assert removed.endswith(": cards-fronts.pdf, cards.pdf, preview.png.") and kept.endswith(": cards-backs.pdf.")
    refused(lambda: build(manual_duplex=True))
    assert contents()["cards-backs.pdf"] == mine


def test_a_changed_picture_is_neither_removed_nor_mixed_into_the_next_export():
    pictures()
    save_again(OUT / "002-cards-b-x1-front.png")
    assert "would mix" in refused(lambda: pictures("a")).message


def test_a_file_that_is_changed_while_the_run_goes_on_is_kept():
    def edit(doing, *_):
        if "Rendering" in doing:
            write("out/README.txt", "mine")

    pictures()
    with pytest.raises(pnp.InputError):
        export(game(), Target("png", dpi=30), out=OUT, progress=edit)
    assert contents()["README.txt"] == b"mine"


@pytest.mark.parametrize("job", [build, pictures, lambda: export(game(), "tts", out=OUT)])
def test_a_folder_from_version_1_0_is_made_again(job):
    job()
    first = contents()
    as_version_1_0_left_it()
    job()
    assert contents() == first


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize("with_manifest", [False, True])
@pytest.mark.parametrize(
    ("name", "change"), [("cards.pdf", annotate), ("cards.pdf", save_again), ("preview.png", save_again)]
)
def test_a_file_that_another_program_has_saved_is_known(name, change, with_manifest, old):
    build()
    if old:
        as_version_1_0_left_it()
    if not with_manifest:
        (OUT / "manifest.json").unlink()
    change(OUT / name)
    assert refused(build).at.file.name == name


def test_a_readme_from_version_1_0_that_is_newer_than_its_record_is_the_users():
    pictures()
    as_version_1_0_left_it()
    os.utime(OUT / "README.txt", (time.time() + 5,) * 2)
    assert refused(pictures).at.file.name == "README.txt"


def test_a_manifest_from_version_1_0_that_looks_edited_is_set_aside():
    build()
    as_version_1_0_left_it()
    append(OUT / "manifest.json")
    mine = contents()["manifest.json"]
    build()
    assert contents()["manifest.edited.json"] == mine


def test_a_single_file_is_replaced_only_while_its_seal_is_whole():
    path, text = OUT / "printer.yaml", f"# {seal.BLANK}\npaper: a4\n".encode()
    for _ in range(2):
        assert output.write_file(path, text, "") is None
    append(path)
    mine = path.read_bytes()
    with pytest.raises(Fault, match="has been changed"):
        output.write_file(path, text, "", unsealed=lambda data: True)
    assert output.write_file(path, text, "", set_aside=True).read_bytes() == mine
    assert sorted(contents()) == ["printer.edited.yaml", "printer.yaml"]


def test_a_file_that_is_open_in_a_viewer_is_named(monkeypatch):
    build()
    real = os.replace

    def as_on_windows(source, target):
        if Path(source) == OUT / "preview.png":
            raise PermissionError(13, "it is being used by another process")
        real(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    error = refused(build)
    assert "preview.png" in error.message and "viewer" in error.hint


def test_a_scratch_folder_that_cannot_be_removed_fails_nothing_and_goes_next_time(monkeypatch):
    def held(*_, **__):
        raise PermissionError(13, "held by a sync client")

    with monkeypatch.context() as patch:
        patch.setattr(os, "rmdir", held)
        build()
    assert len(list(OUT.glob(".pnp-*"))) == 1
    build()
    assert list(OUT.glob(".pnp-*")) == []


def test_only_leftovers_are_cleared():
    write("out/.pnp-k1ll3d_x/new/cards.pdf", "half")
    mine = write("out/.pnp-my_notes/notes.txt", "mine").parent
    with scratch_in(OUT) as in_use:
        build()
        assert {path.name for path in OUT.glob(".pnp-*")} == {in_use.name, mine.name}


@posix
@pytest.mark.parametrize(("name", "to_group"), [("SIGINT", True), ("SIGTERM", False), ("SIGKILL", False)])
def test_an_export_that_is_stopped_leaves_no_process_and_no_scratch_folder(name, to_group):
    write("game.yaml", "cards: [" + ", ".join(f"{{name: C{n}}}" for n in range(60)) + "]")
    # A shell starts a background job with Ctrl-C ignored, and the tests may be one.
    script = "import loky, signal, pnp.cli; signal.signal(signal.SIGINT, signal.default_int_handler); "
    script += "loky.cpu_count = lambda: 2; pnp.cli.main()"
    command = [sys.executable, "-c", script, "export", "game.yaml", "--to", "png", "--dpi", "600", "--out", OUT]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as run:
        while not any(OUT.glob(".pnp-*/new/*.png")):
            assert run.poll() is None
            time.sleep(0.02)
        (os.killpg if to_group else os.kill)(run.pid, number := getattr(signal, name))
        said = run.stderr.read()  # until every process that has the pipe is gone
    if name != "SIGKILL":
        assert (run.returncode, os.listdir(OUT), "Traceback" in said) == (128 + number, [], False)
    pictures()
    assert list(OUT.glob(".pnp-*")) == []


@posix
def test_ctrl_c_while_modules_load_is_quiet():
    script = """
        import os, signal, sys, pnp.cli
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.addaudithook(lambda event, given: event == "import" and given[0] == "typer" and os.kill(os.getpid(), 2))
        pnp.cli.main()
    """
    done = subprocess.run([sys.executable, write("script.py", script), "--version"], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes")
def test_new_files_are_not_for_their_owner_alone(monkeypatch):
    """On Windows, a file keeps the rights of the folder that it was made in, so the scratch folder counts too."""
    monkeypatch.setenv("PNP_CACHE", "off")  # whose folder is private
    folders, before = [], os.umask(0o022)
    monkeypatch.setattr(os, "replace", lambda old, new: folders.append(Path(old).parent.stat()) or os.rename(old, new))
    try:
        build()
    finally:
        os.umask(before)
    assert {each.st_mode & 0o777 for each in folders} == {0o755}
    assert {path.stat().st_mode & 0o777 for path in OUT.iterdir()} == {0o644}
