"""Sheets, rulebooks and new cards, as the page gets them."""

import io
import shlex
import tempfile
import zipfile
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image
from support import run_json, squeezed, write

from pnp.preview import newcard

TOO_LONG = "Skip a turn and then another one. " * 60
FOG = {"like": "morgan_5", "name": "Morgan's Fog", "text": "Only 11 or 12: no more."}


def text_of(data):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return squeezed("".join(char["text"] for page in pdf.pages for char in page.chars))


def codes(answer):
    return [each["code"] for each in answer["diagnostics"]]


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_download_is_what_a_build_writes(preview, picnic):
    options = {"lang": "zh-TW", "paper": "letter", "bleed": "2", "flip": "short", "back_offset": "0.5,-1"}
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    run_json("build", picnic.parent, "--out", "out", *flags)
    download = preview(picnic.parent).download("/api/pdf/cards.pdf", **options)
    assert download == ("picnic-cards.pdf", Path("out/cards.pdf").read_bytes())


def test_a_faulty_deck_is_refused_or_marked_as_a_draft(preview, picnic, retype):
    shown = preview(picnic)
    retype(picnic, "Skip a turn.", TOO_LONG)  # whether or not the watcher has seen it yet
    assert codes(shown.json("/api/pdf/cards.pdf", b"", 422)) == ["overflow"]
    name, data = shown.download("/api/pdf/cards.pdf", draft="yes")
    assert (name, text_of(data).count("DRAFT")) == ("game-draft-cards.pdf", 1)


def test_a_download_is_held_to_the_referee_too(preview):
    game = write("fog.yaml", "extends: camelot\nadd: [{like: morgan_5, name: Fog, effect: {sucess: [11]}}]")
    refused = preview(game, only="new").json("/api/pdf/cards.pdf", b"", 422)
    assert codes(refused) == codes(run_json("build", game, "--only", "new", status=1))


def test_the_sheets_follow_the_options_and_the_last_good_ones_stay(preview, picnic, retype):
    events = preview(picnic).events(view="print", paper="100x120mm", layout="fronts")
    good = events.until(kind="pages")
    assert [(page["width"], page["height"]) for page in good["files"]["cards.pdf"]] == [(100, 120)] * 5
    retype(picnic, "Skip a turn.", TOO_LONG)
    faulty = events.until(lambda state: codes(state) == ["overflow"], "pages")
    assert (faulty["ok"], faulty["kept"], faulty["files"]) == (False, True, good["files"])


@pytest.mark.parametrize(
    ("options", "code"),
    [({"paper": "napkin"}, "wrong-value"), ({"bleed": "99"}, "wrong-value"), ({"paper": "50x50mm"}, "paper")],
)
def test_print_options_that_cannot_work_are_explained(preview, picnic, options, code):
    shown = preview(picnic)
    assert codes(shown.events(view="print", **options).until(kind="pages")) == [code]
    assert codes(shown.json("/api/pdf/cards.pdf", b"", 422, **options)) == [code]


def test_the_rulebook_is_shown_watched_and_downloaded(preview, retype):
    rules = write("books/rules.md", "# Playing\n\nThe youngest starts.\n")
    shown = preview(write("game/game.yaml", "rulebook: ../books/rules.md\ncards: [{name: Apple}]"))
    before = (events := shown.events(view="rulebook")).until(kind="pages")
    assert list(before["files"]) == ["rulebook.pdf"]
    retype(rules, "youngest", "hungriest")
    events.until(lambda state: state["ok"] and state["files"] != before["files"], "pages")
    run_json("build", "game", "--booklet", "--out", "out")
    for name in ("rulebook.pdf", "rulebook-booklet.pdf"):
        data = shown.download(f"/api/pdf/{name}")[1]
        assert "Thehungrieststarts." in text_of(data)
        assert data == Path("out", name).read_bytes()


def test_a_new_morgan_with_a_picture_builds_as_it_is_downloaded(preview):
    shown = preview("camelot", only="morgan_5")
    assert shown.json("/api/cards")["cards"][0]["blanks"]["pictures"] == ["emblem", "art"]
    Image.new("RGB", (600, 600), "teal").save(photo := io.BytesIO(), "PNG")
    form = FOG | {"pictures": {"emblem": shown.json("/api/new/picture", photo.getvalue(), name="霧 1.PNG")["name"]}}
    name, data = shown.download("/api/new/extension", form)
    zipfile.ZipFile(io.BytesIO(data)).extractall("unpacked")
    built = run_json("build", "unpacked/morgans_fog.yaml", "--only", "new", "--out", "out")
    assert (name, [(each["deck"], each["name"]) for each in built["cards"]]) == (
        "morgans_fog.zip",
        [("rumor", "Morgan's Fog")],
    )
    assert shown.download("/api/new/sheet", form) == ("morgans_fog-cards.pdf", Path("out/cards.pdf").read_bytes())
    with pdfplumber.open("out/cards.pdf") as pdf:
        assert len(pdf.pages[0].images) == 1


def test_the_command_in_an_extension_prints_what_the_page_showed(preview):
    shown, options = preview("camelot", only="morgan_5"), {"edition": "lineart", "paper": "letter", "bleed": "2"}
    name, data = shown.download("/api/new/extension", FOG, lang="zh-TW", **options)
    Path(name).write_bytes(data)
    run_json(*shlex.split(data.decode().splitlines()[0].partition("pnp ")[2]), "--out", "out")
    assert shown.download("/api/new/sheet", FOG, lang="zh-TW", **options)[1] == Path("out/cards.pdf").read_bytes()


def test_trying_a_new_card_writes_no_file(preview, picnic, monkeypatch):
    shown = preview(picnic)
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="5"/></svg>'
    monkeypatch.setattr(tempfile, "tempdir", "nowhere")
    name = shown.json("/api/new/picture", drawing, name="jam.svg")["name"]
    tried = shown.json("/api/new/card", {"like": "apple", "name": "Jam", "text": "", "pictures": {"art": name}})
    assert tried["ok"] and shown.picture(tried["card"]["front"])
    assert not newcard._FOLDER.exists()


def test_a_new_card_starts_from_one_that_the_rules_allow_another_of(preview):
    shown = preview("sherwood")
    like = shown.json("/api/new/model")["like"]
    assert shown.json("/api/new/card", {"like": like, "name": "Much", "text": "Hello."})["diagnostics"] == []


@pytest.mark.parametrize("copies", ["0", "2.5", "", "-1"])
def test_copies_that_make_no_sense_are_refused(preview, picnic, copies):
    shown, form = preview(picnic), {"like": "apple", "name": "Jam", "text": "", "copies": copies}
    [error] = shown.json("/api/new/card", form)["diagnostics"]
    assert (error["code"], error["field"]) == ("wrong-value", "copies")
    assert codes(shown.json("/api/new/sheet", form, 422)) == ["wrong-value"]


def test_each_languages_rulebook_has_its_own_name(preview):
    write("rules.md", "# Playing\n\nThe youngest starts.\n")
    shown = preview(write("game.yaml", "languages: [en, fr]\nrulebook: rules.md\ncards: [{name: Apple}]"))
    names = [shown.download("/api/pdf/rulebook.pdf", lang=lang)[0] for lang in ("en", "fr")]
    assert names == ["game-en-rulebook.pdf", "game-fr-rulebook.pdf"]


@pytest.mark.parametrize("name", ["No", "null", "a: b # c", "{{ 7 * 7 }}", "../up", "- [x", "新卡", "New card"])
def test_what_is_typed_in_the_form_stays_text_and_no_file_of_the_game_is_written(preview, picnic, name):
    before = snapshot(picnic.parent.parent)
    saved, data = preview(picnic).download("/api/new/extension", {"like": "apple", "name": name, "text": "1.10\n'x'"})
    assert snapshot(picnic.parent.parent) == before
    Path(saved).write_bytes(data)
    [card] = run_json("list", saved, "--only", "new")["cards"]
    assert (card["name"], card["text"]) == (name, "1.10\n'x'")


def test_a_new_card_offers_the_fields_in_which_cards_differ(preview):
    game = write("game.yaml", "cards: [{name: Apple, cost: 1, type: Food}, {name: Bread, cost: 2, type: Food}]")
    shown = preview(game)
    assert shown.json("/api/cards")["cards"][1]["blanks"] == {
        "pictures": ["art"],
        "fields": {"cost": "2"},
        "choices": {},
    }
    form = {"like": "bread", "name": "Jam", "text": "", "copies": 2, "fields": {"cost": "7"}}
    card = shown.json("/api/new/card", form)["card"]
    assert (card["copies"], card["fields"]) == (2, {"cost": "7", "type": "Food"})


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"text": TOO_LONG}, "overflow"),
        ({"like": "pear"}, "unknown-card"),
        ({"pictures": {"art": "../picnic/secret.png"}}, "file-missing"),
    ],
    ids=["overflow", "model", "picture"],
)
def test_a_faulty_new_card_is_explained_and_not_handed_out(preview, picnic, change, code):
    shown, form = preview(picnic), {"like": "apple", "name": "Jam", "text": "Sticky."} | change
    tried = shown.json("/api/new/card", form)
    assert (tried["ok"], codes(tried)) == (False, [code])
    for part in ("sheet", "extension"):
        assert code in codes(shown.json(f"/api/new/{part}", form, 422))


def test_a_file_that_is_no_picture_is_explained(preview, picnic):
    shown = preview(picnic)
    assert codes(shown.json("/api/new/picture", b"words", 422, name="notes.txt")) == ["file-kind"]
    name = shown.json("/api/new/picture", b"words", name="notes.png")["name"]
    form = {"like": "apple", "name": "Jam", "text": "", "pictures": {"art": name}}
    assert codes(shown.json("/api/new/card", form)) == ["picture-unreadable"]
    assert codes(shown.json("/api/new/card", b"{", 422)) == ["wrong-value"]
