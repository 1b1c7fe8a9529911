"""What holds for every edit: the secret, where it may write, and that nothing is lost."""

import os
from pathlib import Path

import pytest
from support import run_json, write

from pnp.core import bundled
from pnp.studio import routes
from pnp.studio.action import Arguments
from pnp.studio.editor import Editor


class Set(Arguments):
    keys: list[str | int]
    value: str


class Write(Arguments):
    names: list[str]


def set_key(editor: Editor, given: Set) -> None:
    editor.game_file().set(given.keys, given.value)


def write_files(editor: Editor, given: Write) -> None:
    for name in given.names:
        editor.write(editor.folder / name, b"name: New\n")


def read_game(editor: Editor, given: Arguments) -> int:
    return len(editor.game.cards)


@pytest.fixture(autouse=True)
def plain_actions(monkeypatch):
    for name, action in {"set": set_key, "write": write_files, "read": read_game}.items():
        monkeypatch.setitem(routes._ACTIONS, f"test/{name}", action)


def code_of(answer):
    return answer["diagnostics"][0]["code"]


def test_writing_needs_this_runs_secret_and_the_preview_has_no_way_to_write(studio, preview, picnic):
    before, running, body = picnic.read_bytes(), studio(picnic), {"arguments": {"keys": ["name"], "value": "X"}}
    for secret in ("", studio(picnic).secret):
        assert code_of(running.json("/api/studio/test/set", body, 422, headers={"pnp-secret": secret})) == "no-secret"
    foreign = {"pnp-secret": running.secret, "origin": "http://localhost:1"}
    assert running.ask("/api/studio/test/set", body, foreign).status == 403
    assert preview(picnic).ask("/api/studio/test/set", body).status == 404
    assert picnic.read_bytes() == before
    assert all(running.secret.encode() not in running.ask(path).read() for path in ("/", "/api/start"))


@pytest.mark.parametrize("name", ["../other.yaml", "run.py", "link/cards.yaml", "linked.yaml", "book.xlsx"])
def test_it_writes_only_a_games_files_inside_its_folder(studio, picnic, name):
    outside = write("outside/cards.yaml", "kept")
    (picnic.parent / "link").symlink_to(outside.parent.absolute())
    (picnic.parent / "linked.yaml").symlink_to(outside.absolute())
    write("picnic/book.xlsx", "kept")
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    assert code_of(studio(picnic).act("test/write", 422, names=["fine.yaml", name])) == "cannot-edit"
    assert {path: path.read_bytes() for path in Path().rglob("*.*")} == before


def test_if_one_file_cannot_be_saved_none_is(studio, picnic, monkeypatch):
    def replace(new, path, replace=Path.replace):
        if path.name == "second.yaml":
            raise PermissionError(13, "Permission denied")
        return replace(new, path)

    monkeypatch.setattr(Path, "replace", replace)
    before, answer = picnic.read_bytes(), studio(picnic).act("test/write", 422, names=["game.yaml", "second.yaml"])
    assert "`second.yaml` cannot be saved: Permission denied" in answer["diagnostics"][0]["message"]
    assert os.listdir(picnic.parent) == ["game.yaml"] and picnic.read_bytes() == before


def test_a_built_in_game_gets_an_extension_which_undo_takes_away(studio, documents):
    before, running = (bundled.GAMES / "sherwood/game.yaml").read_bytes(), studio("sherwood")
    answer = running.act("test/set", keys=["name"], value="Mine")
    made = documents / "my-sherwood/game.yaml"
    assert made.read_text() == "extends: sherwood\nname: Mine\n" and str(made.parent) in answer["notes"][0]
    assert running.json("/api/cards", game=answer["game"])["game"]["name"] == "Mine"
    assert running.act("undo")["game"] == "sherwood" and not made.parent.exists()
    assert running.act("redo")["game"] == answer["game"] and made.exists()
    assert (bundled.GAMES / "sherwood/game.yaml").read_bytes() == before


@pytest.mark.parametrize(("neighbours", "made"), [([], "deck"), (["other.csv"], "deck/birds.yaml")])
def test_a_bare_tables_new_game_file_prints_the_same(studio, neighbours, made):
    table = write("deck/birds.csv", "Titel,Kosten,Typ,Regeltext\nOwl,2,Night,Look.%nHoot.\nLark,1,Day,Sing.\n")
    for name in neighbours:
        write(f"deck/{name}", "name\nOther\n")
    run_json("build", table, "--out", "before")
    studio(table).act("test/set", keys=["format"], value="1")
    run_json("build", made, "--out", "after")
    assert Path("after/preview.png").read_bytes() == Path("before/preview.png").read_bytes()


def test_a_run_of_typing_is_one_step(studio, picnic):
    before, running = picnic.read_bytes(), studio(picnic)
    for typed in ("P", "Pe", "Pear"):
        running.act("test/set", group="name", keys=["cards", 0, "name", "en"], value=typed)
    assert not running.act("undo")["can_undo"] and picnic.read_bytes() == before


def test_an_edit_of_a_file_that_was_saved_elsewhere_is_refused_until_the_page_has_seen_that(studio, picnic, retype):
    (running := studio(picnic)).act("test/read")
    retype(picnic, "Bread", "Toast")
    assert code_of(running.act("test/set", 422, keys=["name"], value="Lunch")) == "changed-on-disk"
    running.act("test/read")
    running.act("test/set", keys=["name"], value="Lunch")
    assert "Toast" in (text := picnic.read_text(encoding="utf-8")) and "name: Lunch" in text


def test_undo_keeps_what_was_saved_elsewhere(studio, picnic, retype):
    before, running = picnic.read_text(encoding="utf-8"), studio(picnic)
    running.act("test/set", keys=["cards", 0, "copies"], value="4")
    running.act("test/set", keys=["cards", 1, "copies"], value="2")
    retype(picnic, "Cheese", "Brie")
    running.act("undo")
    assert picnic.read_text(encoding="utf-8") == before.replace("copies: 3", "copies: 4").replace("Cheese", "Brie")
    retype(picnic, "copies: 4", "copies: 5")
    assert code_of(running.act("undo", 422)) == "changed-on-disk" and "copies: 5" in picnic.read_text(encoding="utf-8")
