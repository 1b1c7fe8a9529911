"""`pnp pull`, against a server of the tests' own."""

import gzip
import io
import os
import re
import shlex
import threading
from pathlib import Path

import openpyxl
import pytest
from support import run, run_json, write
from web_support import answer, serving

from pnp.core import limits
from pnp.sharing.addresses import is_public, table_address

OLD = b"name,text,cost\r\nCrab,Pinch.,1\r\nEel,Slip away.,2\r\nGull,Steal a card.,3\r\n"
NEW = b"name,text,cost\r\nCrab,Pinch.,2\r\nGull,Steal a card.,3\r\nSeal,Bark.,4\r\n"
ADDRESS = "https://sheets.test/cards.csv"
SHEET = "https://docs.google.com/spreadsheets"
CARDS = Path("cards.csv")


@pytest.fixture
def web(monkeypatch, tmp_path_factory):
    with serving(monkeypatch, tmp_path_factory.mktemp("web")) as web:
        web.pages["/cards.csv"] = OLD
        yield web


def refusal(*arguments):
    (found,) = run_json("pull", *arguments, status=1)["diagnostics"]
    assert found["hint"]
    return f"{found['code']}: {found['message']}"


def game(source=ADDRESS, cards="cards.csv"):
    return write("my game/game.yaml", f"source: {source}\ncards: {cards}\n").parent


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, cards in sheets.items():
        sheet = book.create_sheet(name)
        for row in [("name", "text"), *((card, "Draw a card.") for card in cards)]:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("copied", "suffix", "asked"),
    [
        (f"{SHEET}/d/1a-B_c/edit#gid=7", ".csv", f"{SHEET}/d/1a-B_c/export?format=csv&gid=7"),
        (f"{SHEET}/d/1a/edit?gid=7#gid=8&range=A2", ".tsv", f"{SHEET}/d/1a/export?format=tsv&gid=8"),
        (f"{SHEET}/u/1/d/1a/edit?gid=7", ".csv", f"{SHEET}/d/1a/export?format=csv&gid=7"),
        (f" {SHEET}/d/1a/edit?usp=sharing\n", ".csv", f"{SHEET}/d/1a/export?format=csv"),
        (f"{SHEET}/d/1a/edit?gid=7#gid=7", ".xlsx", f"{SHEET}/d/1a/export?format=xlsx"),
        (f"{SHEET}/d/1a/htmlview?resourcekey=0-k", ".ods", f"{SHEET}/d/1a/export?format=ods&resourcekey=0-k"),
        ("docs.google.com/a/school.edu/spreadsheets/d/1a/", ".csv", f"{SHEET}/d/1a/export?format=csv"),
        (f"{SHEET}/u/1/d/e/2PACX-1/pubhtml#gid=7", ".csv", f"{SHEET}/d/e/2PACX-1/pub?output=csv&gid=7&single=true"),
        (f"{SHEET}/d/e/2PACX-1/pub?gid=7&single=true&output=csv", ".xlsx", f"{SHEET}/d/e/2PACX-1/pub?output=xlsx"),
        (f"{SHEET}/d/1a/gviz/tq?tqx=out:csv&sheet=A", ".csv", f"{SHEET}/d/1a/gviz/tq?tqx=out:csv&sheet=A"),
        ("https://drive.google.com/file/d/1a/view", ".csv", "https://drive.google.com/uc?export=download&id=1a"),
        ("https://github.com/a/b/blob/v1/c.csv?plain=1#L2", ".csv", "https://raw.githubusercontent.com/a/b/v1/c.csv"),
        ("https://gitlab.com/a/b/-/blob/main/c.csv", ".csv", "https://gitlab.com/a/b/-/raw/main/c.csv"),
        ("https://www.dropbox.com/scl/fi/x/c?rlkey=k&dl=0", ".csv", "https://www.dropbox.com/scl/fi/x/c?rlkey=k&dl=1"),
        ("https://bücher.test/卡 1%20.csv", ".csv", "https://xn--bcher-kva.test/%E5%8D%A1%201%20.csv"),
    ],
)
def test_an_address_from_the_browser_becomes_that_of_the_table(copied, suffix, asked):
    assert table_address(copied, suffix) == asked


def test_which_numbers_are_public():
    assert all(map(is_public, ["8.8.8.8", "2606:4700::1", "::ffff:8.8.8.8", "64:ff9b::808:808"]))
    own = "127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.0.1 100.64.0.1 224.0.0.1 255.255.255.255 :: ::1"
    own += " fe80::1%1 fd00::1 fec0::1 ff0e::1 ::ffff:127.0.0.1 ::127.0.0.1 64:ff9b::a00:1 2002:c0a8:101::1"
    assert list(filter(is_public, own.split())) == []


def test_it_shows_each_address_first_and_says_what_changed(web):
    web.pages["/spreadsheets/d/1a/export?format=csv&gid=7"] = answer(status=307, Location="//files.test/cards.csv")
    copied = f"{SHEET}/d/1a/edit?gid=7#gid=7"
    assert run("pull", copied, CARDS).stdout.splitlines() == [
        f"Fetching {SHEET}/d/1a/export?format=csv&gid=7",
        "Fetching https://files.test/cards.csv",
        "Saved cards.csv: 3 rows.",
    ]
    assert CARDS.read_bytes() == OLD
    assert run("pull", copied, CARDS).stdout.endswith("cards.csv is up to date.\n")
    web.pages["/cards.csv"] = answer(gzip.compress(NEW), Content_Encoding="gzip")
    said = run("pull", copied, CARDS).stdout
    assert said.endswith("Updated cards.csv.\n  1 added: Seal\n  1 changed: Crab\n  1 removed: Eel\n")
    assert (CARDS.read_bytes(), sorted(os.listdir())) == (NEW, [".pnp-pulled.json", "cards.csv"])


def test_a_build_hints_at_pull_and_never_fetches(web):
    folder = game()
    (found,) = run_json("build", folder, status=1)["diagnostics"]
    assert web.looked_up == []
    (saved,) = run_json(*shlex.split(re.search("`pnp (.*)`", found["hint"])[1]))["files"]
    assert (saved["file"], saved["status"], saved["rows"]) == (str(folder / CARDS), "new", 3)
    assert len(run_json("build", folder)["cards"]) == 3
    assert web.looked_up == ["sheets.test"]  # once, so that it cannot change between the check and the connection


def test_decks_that_share_a_workbook_fetch_it_once(web):
    web.pages["/spreadsheets/d/1a/export?format=xlsx"] = workbook(Sea=["Crab", "Eel"], Sky=["Gull"])
    decks = (
        f"  {name}:\n    source: {SHEET}/d/1a/edit#gid={tab}\n    cards: data/all.xlsx\n    sheet: {name}\n"
        for tab, name in enumerate(["sea", "sky"])
    )
    path = write("game.yaml", "decks:\n" + "".join(decks))
    assert run_json("pull", path)["files"][0]["added"] == ["Crab", "Eel", "Gull"]
    assert len(web.asked) == 1
    assert [card["deck"] for card in run_json("build", path)["cards"]] == ["sea", "sea", "sky"]


def stall(request):
    request.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + NEW)
    request.rfile.read(1)  # until pnp hangs up


def drip(request):
    request.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
    while not threading.Event().wait(0.01):
        request.wfile.write(b"a")


BAD = {
    "sign-in": (answer(b"\n<!DOCTYPE html><p>a,b\nc,d", Content_Type="text/csv"), "download: .* web page"),
    "page": (answer(b"<p>Sign in,\nplease</p>", Content_Type="text/html; charset=utf-8"), "download: .* web page"),
    "google": (answer(status=302, Location="https://accounts.google.com/ServiceLogin"), "download: .* sign in"),
    "private": (answer(NEW, 401), "download: .* sign in"),
    "gone": (answer(NEW, 404), "download: .* 404"),
    "part": (answer(NEW, 206), "download: .* 206"),
    "short": (answer(NEW, Content_Length=len(NEW) + 1), "download: .* cut off"),
    "no end": (answer(NEW, Content_Length=None), "download: .* cut off"),
    "chunks": (answer(b"4\r\na\nb\n\r\n", Content_Length=None, Transfer_Encoding="chunked"), "download: .* cut off"),
    "short gzip": (answer(gzip.compress(NEW)[:-9], Content_Encoding="gzip"), "download: .* cut off"),
    "bad gzip": (answer(NEW, Content_Encoding="gzip"), "download: .* damaged"),
    "no HTTP": (lambda request: request.wfile.write(b"hello\r\n"), "download: .* damaged"),
    "said large": (answer(NEW, Content_Length=10**10), "limit: .* 8 MB"),
    "large": (lambda request: answer(NEW * 130_000, Content_Length=None)(request), "limit: .* 8 MB"),
    "large gzip": (answer(gzip.compress(NEW * 10_000) * 13, Content_Encoding="gzip"), "limit: .* 8 MB"),
    "stall": (stall, "download: .* sent nothing"),
    "drip": (drip, "download: .* took more"),
    "loop": (answer(status=302, Location="/cards.csv"), "download: .* 10 times"),
    "to a file": (answer(status=302, Location="file:///cards.csv"), "address: .* not a web address"),
    "no host": (answer(status=302, Location="https://nowhere.test/"), "download: cannot find"),
    "other name": (answer(status=302, Location="https://uncertified.test/"), "download: the certificate"),
    "empty": (b"", "download: .* no rows"),
    "one line": (b"Not found\n", "download: .* no rows"),
    "two lines": (b"Error 429\nToo many requests\n", "download: .* no header"),
    "UTF-16 page": ("<p>Sign in</p>\n<p>first</p>".encode("utf-16"), "download: .* web page"),
    "JSON": (b'{\n"error": "denied"\n}', r"download: .* not a \.csv"),
    "workbook": (workbook(Sea=["Crab"]), r"download: .* not a \.csv"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "download: .* cannot be read"),
    "open quote": (b'name,text\nCrab,"Pin\nch', "download: .* cannot be read"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_download_is_an_error_and_the_old_file_stays(case, web, monkeypatch):
    run_json("pull", ADDRESS, CARDS)
    before = {path: path.read_bytes() for path in Path().iterdir()}
    web.pages["/cards.csv"], expected = BAD[case]
    if case in ("stall", "drip"):
        monkeypatch.setattr(limits, "SILENT_SECONDS" if case == "stall" else "DOWNLOAD_SECONDS", 0.3)
    assert re.match(expected, refusal(ADDRESS, CARDS))
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize("name", ["cards.xlsx", "cards.ods", "cards.json"])
def test_a_download_must_be_of_the_files_kind(name, web):
    assert refusal(ADDRESS, name).startswith("download: ")
    assert os.listdir() == []


def test_a_certificate_that_the_system_does_not_know_is_refused(monkeypatch, tmp_path_factory):
    with serving(monkeypatch, tmp_path_factory.mktemp("web"), trusted=False) as web:
        assert "certificate" in refusal(ADDRESS, CARDS)
        assert web.asked == []


def test_work_done_by_hand_is_never_lost(web):
    CARDS.write_bytes(b"name\nMine\n")
    assert refusal(ADDRESS, CARDS).startswith("edited: `cards.csv` was not pulled")
    assert "kept as cards.edited.csv" in run("pull", ADDRESS, CARDS, "--force").stdout
    CARDS.write_bytes(OLD + b"Ray,Glide.,5\r\n")
    assert refusal(ADDRESS, CARDS).startswith("edited: `cards.csv` has been edited")
    assert b"Ray" in CARDS.read_bytes()
    kept = run_json("pull", ADDRESS, CARDS, "--force")["files"][0]["kept"]
    assert (CARDS.read_bytes(), b"Ray" in Path(kept).read_bytes()) == (OLD, True)
    assert Path("cards.edited.csv").read_bytes() == b"name\nMine\n"


def test_a_file_that_loses_nothing_is_replaced(web):
    """One that is the same as the sheet, an earlier pull, or one whose ends of lines Git has changed."""
    CARDS.write_bytes(OLD)
    assert run_json("pull", ADDRESS, CARDS)["files"][0]["status"] == "unchanged"
    web.pages["/cards.csv"] = NEW
    for earlier in (OLD, OLD.replace(b"\r", b"")):
        CARDS.write_bytes(earlier)
        assert run_json("pull", ADDRESS, CARDS)["files"][0]["status"] == "updated"


def test_a_games_address_must_be_public_and_a_typed_one_need_not(monkeypatch, tmp_path_factory):
    with serving(monkeypatch, tmp_path_factory.mktemp("web"), public=False) as web:
        web.pages["/cards.csv"] = OLD
        assert "not on the public internet" in refusal(game())
        assert "not HTTPS" in refusal(game("http://sheets.test/cards.csv"))
        assert web.connections == 0
        assert run_json("pull", "http://sheets.test/cards.csv", CARDS)["ok"]


def test_each_redirect_of_a_games_address_is_checked(web, monkeypatch):
    web.pages["/plain"] = answer(status=302, Location="http://files.test/cards.csv")
    web.pages["/inward"] = answer(status=302, Location="/cards.csv")
    assert "not HTTPS" in refusal(game("https://sheets.test/plain"))
    verdicts = iter([True, False])  # the same name leads somewhere private the second time
    monkeypatch.setattr("pnp.sharing.download.is_public", lambda _: next(verdicts))
    assert "not on the public internet" in refusal(game("https://sheets.test/inward"))
    assert web.connections == 2


@pytest.mark.parametrize(
    "cards", ["../a.csv", "..\\a.csv", "ABSOLUTE", "link/a.csv", ".hidden/a.json", "game.yaml", "a.py", "[{name: A}]"]
)
def test_a_game_gets_only_a_table_in_its_own_folder(cards, web, tmp_path):
    folder = game(cards=cards.replace("ABSOLUTE", str(tmp_path / "a.csv")))
    if cards.startswith("link"):
        if os.name == "nt":
            pytest.skip("links need privileges")
        (folder / "link").symlink_to(tmp_path)
    assert re.match("output|file-kind|missing-key", refusal(folder, "--force"))
    assert (web.looked_up, os.listdir()) == ([], ["my game"])


def test_a_games_tables_are_saved_all_or_none(web, monkeypatch):
    second = "{source: 'https://files.test/b.csv', cards: b.csv}"
    path = write("game.yaml", f"source: {ADDRESS}\ncards: cards.csv\ndecks: {{b: {second}}}")
    assert "404" in refusal(path)
    assert os.listdir() == ["game.yaml"]
    web.pages["/b.csv"] = OLD
    run_json("pull", path)
    web.pages["/b.csv"] = web.pages["/cards.csv"] = NEW
    replace = os.replace

    def locked(source, target):
        if Path(target).name == "b.csv":
            raise PermissionError(13, "Permission denied")
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", locked)
        assert "cannot write" in refusal(path)
    assert CARDS.read_bytes() == Path("b.csv").read_bytes() == OLD
    assert [each["status"] for each in run_json("pull", path)["files"]] == ["updated"] * 2


def test_what_cannot_be_pulled(web):
    assert "names no online sheet" in refusal("sherwood")
    assert "not a web address" in refusal("cards", CARDS)
    assert "password" in refusal("https://me:secret@sheets.test/cards.csv", CARDS)
    assert "not the name of a table" in refusal(ADDRESS, "cards.txt")
    assert "JSON" in refusal(f"{SHEET}/d/1a/edit", "cards.json")
    two = f"decks:\n  a: {{source: '{ADDRESS}', cards: a.csv}}\n  b: {{source: '{ADDRESS}2', cards: a.csv}}"
    assert "two different addresses" in refusal(write("two.yaml", two))
    assert "needs a file" in run("build", write("lone.yaml", f"source: {ADDRESS}")).stderr
    assert run("pull", ADDRESS).exit_code == 2
    assert web.looked_up == []
