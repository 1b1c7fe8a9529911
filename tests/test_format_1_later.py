"""A game with the later keys of format 1 still builds, and its record of printed cards still holds."""

import shutil
from pathlib import Path

import pytest
from support import ROOT, chars_by_page, run_json, squeezed, text_in

FROZEN = ROOT / "tests/fixtures/format-1-later/orchard"


@pytest.mark.parametrize(
    ("lang", "words"), [("en", "Ripe (Pick it now.) Gain 2"), ("zh-TW", "成熟（現在就能採收。）獲得 2")]
)
def test_it_builds_the_cards_that_are_on_paper(lang, words):
    options = ["--strict", "--with", "aid", "--lang", lang]
    manifest = run_json("build", FROZEN, *options)
    assert [len(manifest[kind]) for kind in ("cards", "tokens", "boards")] == [5, 5, 1]
    assert squeezed(words) in text_in(chars_by_page("build/orchard/cards.pdf"), manifest["cards"][0]["front"])
    assert run_json("diff", FROZEN, *options) == {"added": [], "changed": [], "removed": []}


def test_the_record_holds_by_its_pixels_alone_and_can_be_added_to(monkeypatch):
    """As when a release arranges a face in another way, and every digest differs."""
    monkeypatch.setattr("pnp.pipeline.printed.present.look_of", lambda frame: frame.digest())
    table = Path(shutil.copytree(FROZEN, "orchard"), "fruit.csv")
    table.write_bytes(table.read_bytes().replace(b"summer,1", b"summer,3"))
    found = run_json("printed", "orchard", "--with", "aid")
    assert (found["added"], found["removed"], found["on_paper"]) == ([], [], 11)
    assert [(card["id"], card["sides"], card["words"][0]["old"]) for card in found["changed"]] == [
        ("cherry", ["front"], "1")
    ]
