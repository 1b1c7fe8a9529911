"""The two built-in games, read back from the finished PDF."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pypdf
import pytest
from pdf_objects import objects_in
from support import (
    ROOT,
    build_for,
    chars_by_page,
    cut_out,
    pixels,
    run,
    run_json,
    shared_build,
    squeezed,
    text_in,
    write,
)

import pnp

COUNTS = {
    "sherwood": dict(zip(range(3, 11), [23, 34, 39, 47, 50, 55, 62, 67], strict=True)),
    "camelot": dict(zip(range(1, 8), [73, 77, 78, 79, 80, 81, 82], strict=True)),
}
EDITIONS = {"sherwood": ["anniversary", "lineart"], "camelot": ["colour", "lineart"]}


@pytest.fixture(params=[(game, lang) for game in COUNTS for lang in ("en", "zh-TW")], ids="-".join)
def built(request):
    return shared_build(*request.param)


@pytest.mark.parametrize(("game", "players", "pieces"), [("sherwood", 3, 23), ("camelot", 7, 82 + 26)])
def test_every_language_and_edition_is_ready_to_print(game, players, pieces):
    checked = pnp.validate(game, pnp.Choice(players=players))
    assert (checked.diagnostics, checked.pieces) == ((), pieces)
    assert (checked.languages, list(checked.editions)) == (("en", "zh-TW"), EDITIONS[game])


@pytest.mark.parametrize(("game", "players"), [(game, players) for game in COUNTS for players in COUNTS[game]])
def test_every_count_builds_its_own_cards_with_no_warning(game, players):
    for paper, lang in (("a4", "en"), ("letter", "zh-TW")):
        manifest = build_for(game, players, paper).manifest
        assert (len(manifest["cards"]), len(manifest["tokens"])) == (COUNTS[game][players], 26 * (game == "camelot"))
        assert (manifest["players"], manifest["lang"]) == (players, lang)


@pytest.mark.parametrize(
    ("game", "players", "legal"), [("sherwood", 2, "3 to 10"), ("sherwood", 11, "3 to 10"), ("camelot", 8, "1 to 7")]
)
def test_another_count_is_an_error_that_gives_the_range(game, players, legal):
    result = run("build", game, "--players", players)
    assert result.exit_code == 1
    assert legal in result.stderr
    assert not Path("build").exists()


def test_a_range_of_counts_takes_what_any_of_them_uses():
    def ids(players):
        return Counter(card["id"] for card in run_json("list", "sherwood", "--players", players)["cards"])

    assert ids("5-7") == ids("5") | ids("6") | ids("7")


def test_each_card_has_its_name_and_its_whole_text_inside_its_box(built):
    pages = chars_by_page(built.folder / "cards.pdf")
    listed = pnp.list_cards(built.manifest["game"], pnp.Choice(lang=built.manifest["lang"])).cards
    texts = {card["id"]: re.sub(r"\*|\{\w+\}|\u2060", "", card["text"]) for card in listed}
    assert len(built.manifest["cards"]) == len(listed)
    for card in built.manifest["cards"]:
        printed = text_in(pages, card["front"]).replace("\u2060", "")
        assert squeezed(card["name"]) in printed
        assert squeezed(texts[card["id"]]) in printed
        assert text_in(pages, card["back"]) == ""


def test_each_back_is_behind_its_front(built):
    width = built.manifest["paper"][0]
    for piece in built.manifest["cards"] + built.manifest["tokens"]:
        front, back = piece["front"], piece["back"]
        assert front["page"] % 2 == 1
        mirrored = {
            "page": front["page"] + 1,
            "x": width - front["x"] - front["w"],
            "rotation": -front["rotation"] % 360,
        }
        assert back == pytest.approx(front | mirrored)


def test_ink_runs_right_out_to_the_bleed(built):
    pages = {}
    for card in built.manifest["cards"]:
        for box in (card["front"], card["back"]):
            if box["page"] not in pages:
                pages[box["page"]] = pixels(built.folder / "cards.pdf", box["page"], 4)
            face = cut_out(pages[box["page"]], box, 4, bleed=2.75)
            # The corners are left out, where the ticks are.
            rim = np.concatenate([face[0, 20:-20], face[-1, 20:-20], face[20:-20, 0], face[20:-20, -1]])
            assert rim.min(axis=1).max() < 128, card["id"]


def test_the_file_is_small_vector_art_with_embedded_fonts(built):
    path = built.folder / "cards.pdf"
    assert path.stat().st_size < 2_000_000
    pdf = pypdf.PdfReader(path, strict=True)
    objects = objects_in(pdf)
    assert not [each for each in objects if each.get("/Subtype") == "/Image"]
    fonts = [each for each in objects if each.get("/Type") == "/Font"]
    assert {font["/Subtype"] for font in fonts} == {"/Type0", "/CIDFontType2"}
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts if font["/Subtype"] != "/Type0")
    assert pdf.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
    assert pdf.root_object["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipLongEdge"
    assert pdf.root_object["/Lang"] == built.manifest["lang"]


def test_two_processes_write_the_same_bytes(monkeypatch):
    monkeypatch.setenv("PNP_CACHE", "off")  # or one run would copy from another
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        command = [
            sys.executable,
            "-m",
            "pnp",
            "build",
            "sherwood",
            "--players",
            "10",
            "--lang",
            "zh-TW",
            "--out",
            seed,
        ]
        subprocess.run(command, check=True, capture_output=True)
    first, second = ({path.name: path.read_bytes() for path in Path(seed).iterdir()} for seed in "12")
    assert sorted(first) == ["cards.pdf", "manifest.json", "preview.png", "rulebook.pdf"]
    assert first == second


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
@pytest.mark.parametrize(("game", "box", "aids"), [("camelot", 82, 3), ("sherwood", 67, 4)])
def test_the_player_aids_are_printed_on_request(game, box, aids, lang):
    assert len(run_json("list", game)["cards"]) == box
    assert len(run_json("list", game, "--with", "aid")["cards"]) == box + aids
    cards = run_json("build", game, "--only", "aid", "--lang", lang, "--strict", "--out", "out")["cards"]
    pages = chars_by_page(Path("out/cards.pdf"))
    assert [card["id"] for card in cards if len(text_in(pages, card["front"])) < 90] == []


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
def test_the_aid_counts_the_items_that_each_number_of_players_uses(lang):
    (aid,) = run_json("list", "sherwood", "--only", "aid_items", "--lang", lang)["cards"]
    heading, *rows, totals = (line.split(" | ") for line in aid["fields"]["table"].splitlines())
    assert heading[1:] == list(map(str, range(3, 11)))
    for column, players in enumerate(heading[1:], 1):
        items = pnp.list_cards("sherwood", pnp.Choice(players=int(players), only="item", lang=lang)).cards
        counted = Counter({row[0]: int(row[column].replace("–", "0")) for row in rows})
        counted.update(card["name"] for card in items if card["name"] in aid["text"])
        assert counted == Counter(card["name"] for card in items)
        assert int(totals[column]) == len(items)


def test_an_extensions_own_deck_called_aid_is_printed_with_the_games_front():
    write("mine.yaml", "extends: sherwood\ndecks: {aid: {cards: [{id: note, name: Note, text: Hush.}]}}")
    (card,) = run_json("build", "mine.yaml", "--only", "new", "--out", "out")["cards"]
    assert text_in(chars_by_page(Path("out/cards.pdf")), card["front"]).count("Playeraid") == 1


def test_the_special_rumors_still_fit_an_extensions_smaller_cards():
    write("small.yaml", "extends: camelot\nsize: 56x56mm\nadd: [{like: morgan_5, name: Tide}]")
    assert run_json("validate", "small.yaml", "--only", "morgan_*,merlin_*,vivien")["diagnostics"] == []


def test_camelots_box():
    listed = run_json("list", "camelot")
    assert Counter(card["deck"] for card in listed["cards"]) == {"identity": 9, "rumor": 64, "knight": 9}
    assert Counter(token["deck"] for token in listed["tokens"]) == {"quest_token": 10, "sword": 16}
    values = [card["fields"]["value"] for card in listed["cards"] if card["fields"].get("quest") == "grail"]
    assert values == ["?", "?", "?", "?", 2, 3, 4, 4, 5]


def test_no_code_outside_the_referees_names_a_game_or_its_cards():
    """The command line's help gives examples."""
    sources = [path for path in (ROOT / "pnp").rglob("*.py") if not {"referees", "cli"} & set(path.parts)]
    named = re.compile(r"""["'](camelot|sherwood|morgan|merlin|robin|rumor)\w*["']""", re.I)
    assert [path.name for path in sources if named.search(path.read_text(encoding="utf-8"))] == []
