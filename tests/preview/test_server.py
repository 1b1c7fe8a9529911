"""The command, and whom the server answers."""

import json
import os
import signal
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from support import run, write


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl+C as a POSIX signal")
def test_the_command_moves_off_a_taken_port_and_stops_cleanly_with_a_page_open(picnic, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        command = [sys.executable, "-m", "pnp", "preview", picnic, "--no-browser", f"--port={taken}", "--only=apple"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(scratch)}, **pipes) as process:
            try:
                address = process.stdout.readline().strip()
                assert address.startswith("http://127.0.0.1:")
                assert address != f"http://127.0.0.1:{taken}/"
                with build_opener(ProxyHandler({})).open(f"{address}api/events", timeout=90) as events:
                    state = json.loads(next(line for line in events if line.startswith(b"data: "))[6:])
                    process.send_signal(signal.SIGINT)
                    said = process.communicate(timeout=90)[1]
            finally:
                process.kill()
    assert [card["id"] for card in state["cards"]] == ["apple"]
    assert (process.returncode, len(said.splitlines()), list(scratch.iterdir())) == (0, 2, [])
    assert f"Port {taken} is not free" in said


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["nowhere"], "game-missing"),
        (["notes.txt"], "file-kind"),
        (["picnic", "--players", "3"], "players"),
        (["picnic", "--only", "pear"], "only"),
        (["picnic", "--lang", "fr"], "unknown-language"),
        (["picnic", "--edition", "gold"], "unknown-edition"),
        (["picnic", "--art", "nowhere"], "file-missing"),
    ],
)
def test_a_slip_on_the_command_line_starts_no_server(picnic, arguments, code):
    write("notes.txt", "words")
    result = run("preview", *arguments, "--no-browser", "--port", "0")
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"error[{code}]" in result.stderr


def test_only_its_own_page_is_answered(preview, picnic):
    shown = preview(picnic)
    own = f"127.0.0.1:{shown.port}"
    answers = {
        200: [{}, {"Host": f"localhost:{shown.port}"}, {"Origin": f"http://{own}", "Sec-Fetch-Site": "same-origin"}],
        403: [
            {"Host": f"other.test:{shown.port}"},
            {"Host": "localhost.other.test"},
            {"Host": "other.test", "Origin": "http://other.test"},
            {"Origin": "http://other.test"},
            {"Origin": "http://127.0.0.1:1"},
            {"Origin": "null"},
            {"Sec-Fetch-Site": "cross-site"},
        ],
    }
    for status, cases in answers.items():
        for headers in cases:
            assert shown.ask("/api/cards", headers=headers).status == status, headers
    assert shown.ask("/", headers={"Host": "other.test"}).status == 403
    assert shown.ask("/api/pdf/cards.pdf", b"", {"Origin": "http://other.test"}).status == 403
    assert "default-src 'self'" in shown.ask("/").headers["Content-Security-Policy"]


def test_no_file_is_served_but_its_own(preview, picnic):
    shown = preview(picnic)
    digest = shown.json("/api/cards")["cards"][0]["front"]["picture"]
    paths = [
        "/game.yaml",
        "/picnic/game.yaml",
        "/preview/page/../routes.py",
        "/preview/page/..%2Froutes.py",
        f"/preview/page/{picnic}",
    ]
    for path in [*paths, "/picture/game.yaml/600", f"/picture/{digest}/99999"]:
        assert shown.ask(path).status == 404, path
    assert shown.ask("/api/pdf/manifest.json", b"").status == 422


def test_with_no_game_the_built_in_ones_are_offered_and_no_others(preview, picnic):
    shown = preview(only="robin")
    assert shown.json("/api/start", lang="zh-TW")["games"][1] == {"id": "sherwood", "name": "謝伍德"}
    assert [card["name"] for card in shown.json("/api/cards", game="sherwood")["cards"]] == ["Robin Hood"]
    assert shown.events(game=str(picnic)).until(kind="trouble")[0]["code"] == "game-missing"


def test_the_page_chooses_the_cards_that_the_command_line_would(preview):
    shown = preview("sherwood", players=10, only="role")
    state = shown.json("/api/cards", players="4", lang="zh-TW", edition="lineart")
    listed = run("list", "sherwood", "--players", "4", "--lang", "zh-TW", "--only", "role", "--json")
    names = [card["name"] for card in state["cards"] for _ in range(card["copies"])]
    assert names == [card["name"] for card in json.loads(listed.stdout)["cards"]]
    assert (state["game"]["players"], state["game"]["edition"]) == ("4", "lineart")
