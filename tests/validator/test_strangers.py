"""A game runs no code, reaches no network, reads files only as what they claim to be, and writes only its output."""

import os
import socket
from pathlib import Path

import pypdf
import pytest
from PIL import Image
from support import run, write

ONE = "cards: [{name: A}]\n"
ART = "cards: [{name: A, art: art.svg}]"
PRIVATE = "pineapple42"
posix = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


def svg(body, head=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    write("art.svg", f'{head}<svg {spaces} viewBox="0 0 99 99">{body}</svg>')


@pytest.fixture
def address():
    """Of a listener of the test's own, which nothing may call."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize("tag", ["!!python/object/apply:os.mkdir [ran]", "!include other.yaml", "!!binary aGk="])
def test_yaml_tags(said, tag):
    assert said(f"cards: [{{name: {tag}}}]").codes == ["yaml-tag"]
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    "expression",
    [
        "name.__class__",
        "name.upper()",
        "name['__class__']",
        "(name ~ '').__class__",
        "card.items",
        "name | attr('upper')",
        "cycler.__init__",
        "self.__dict__",
        "range(9)",
        "[name] | max(attribute='__class__')",
        "'%s' % name",
    ],
)
def test_an_expression_reaches_nothing_of_pythons(said, expression):
    write("face.yaml", f'layers: [{{text: "{{{{ {expression} }}}}"}}]')
    for game in ("template: face.yaml", f'rules: {{box: {{a: {{rule: R, where: "{expression}", count: 1}}}}}}'):
        assert said(ONE + game).codes in (["expression"], ["unknown-field"])


@pytest.mark.parametrize(
    "game",
    [
        "extends: URL/game.yaml",
        "cards: URL/cards.csv",
        "cards: [{art: 'URL/a.png'}]",
        *(f"{ONE}{key}: URL/a.yaml" for key in ("template", "theme", "rules", "icons", "art_folder", "back")),
        ONE + "fonts: {title: 'URL/a.ttf'}",
        ONE + "icons: {coin: 'URL/a.svg'}",
    ],
)
def test_an_address_is_refused(said, address, game):
    got = said(game.replace("URL", address))
    assert (got.codes, "download" in got.words) == (["no-network"], True)


@pytest.mark.parametrize(
    "body",
    [
        '<image href="URL/a.png"/>',
        '<image xlink:href="URL/a.png"/>',
        '<use href="URL/a.svg#a"/>',
        '<rect fill="url(URL/a.svg#a)"/>',
        '<filter><feImage href="URL/a.png"/></filter>',
    ],
)
def test_an_address_in_an_svg_is_refused(said, address, body):
    svg(body.replace("URL", address))
    assert said(ART).codes == ["no-network"]


def test_scripts_styles_and_links_in_an_svg_do_nothing(address):
    body = f"<style>@import url({address}/a.css); rect {{ fill: url({address}/a.svg#a) }}</style>"
    body += f'<script>fetch("{address}")</script><a href="{address}"><rect width="9" height="9"/></a>'
    svg(body, f'<?xml-stylesheet href="{address}/b.css"?><!DOCTYPE svg SYSTEM "{address}/a.dtd">')
    assert run("build", write("game.yaml", ART)).exit_code == 0
    assert not any("/Annots" in page for page in pypdf.PdfReader("build/game/cards.pdf").pages)
    assert address.encode() not in Path("build/game/cards.pdf").read_bytes()


@pytest.mark.parametrize("name", ["private.txt", "private.png"])
@pytest.mark.parametrize(
    "game",
    [
        "extends: NAME",
        "cards: NAME",
        "cards: [{art: NAME}]",
        *(f"{ONE}{key}: NAME" for key in ("template", "theme", "rules", "back", "rulebook")),
        ONE + "fonts: {title: NAME}",
    ],
)
def test_a_file_of_another_kind_is_neither_read_nor_quoted(game, name):
    write(name, f"name: {PRIVATE}")
    result = run("build", write("game.yaml", game.replace("NAME", name)))
    assert (result.exit_code, PRIVATE in result.output) == (1, False)


@pytest.mark.parametrize(
    ("body", "head"),
    [
        ('<image href="private.txt"/>', ""),
        ('<use href="private.txt#a"/>', ""),
        ('<text y="20">&a;</text>', '<!DOCTYPE svg [<!ENTITY a SYSTEM "PATH">]>'),
    ],
)
def test_an_svg_takes_in_no_other_file(body, head):
    svg(body, head.replace("PATH", write("private.txt", PRIVATE).as_uri()))
    result = run("build", write("game.yaml", ART))
    assert (result.exit_code, PRIVATE in result.output) == (1, False)


@posix
@pytest.mark.parametrize(("link", "key"), [("cards.csv", "cards"), ("cards.yaml", "cards"), ("a.svg", "back")])
def test_a_link_does_not_change_a_files_kind(said, link, key):
    Path(link).symlink_to(write("private.txt", f"name\n{PRIVATE}"))
    got = said(f"{ONE * (key != 'cards')}{key}: {link}")
    assert (got.codes, PRIVATE in got.words) == (["file-kind"], False)


@posix
def test_a_pipe_is_not_waited_for(said):
    os.mkfifo("cards.csv")
    assert said("cards: cards.csv").codes == ["file-missing"]


def test_a_picture_is_read_only_in_the_formats_that_pnp_names(said):
    Image.new("RGB", (900, 900)).save("art.png", "EPS")
    assert said("cards: [{art: art.png}]").codes == ["picture-unreadable"]


@pytest.mark.parametrize(("file", "out"), [("game.yaml", "build/game"), (". ..yaml", "build/cards")])
def test_nothing_is_written_outside_the_output_folder(tmp_path, monkeypatch, file, out):
    kept = write("a/b/kept.txt", "mine")
    monkeypatch.chdir(kept.parent)
    write(file, "name: ../../x\neditions: {../../e: {}}\ndecks: {../../d: {cards: [{id: ../../c, name: ../../n}]}}")
    write(f"{out}/manifest.json", '{"format": 1, "game": "x", "files": ["../../kept.txt"]}')

    def outside():
        return {p: p.read_bytes() for p in tmp_path.rglob("*") if p.is_file() and p.parent != kept.parent / out}

    before = outside()
    assert run("build", file).exit_code == 0
    assert outside() == before and Path(out, "cards.pdf").is_file()


def test_a_games_words_cannot_steer_the_terminal():
    result = run("validate", write("game.yaml", ONE + '"\\e[2J\\u202e": 1'))
    assert result.exit_code == 1 and not {"\x1b", "\u202e"} & set(result.output)
