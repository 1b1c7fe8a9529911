"""Which cards share a sheet: secret decks, sideways cards and small sizes."""

import json
import math
import random
from collections import Counter

import numpy as np
import pytest
from sheet_support import CARDS, assert_spread, box_of, numbered_deck
from support import build_for, chars_by_page, cut_out, pixels, run, run_json, squeezed, write

import pnp
from pnp.core.geometry import Size
from pnp.sheets.packing import Stack, pack

SIDEWAYS = "  - {id: wide, name: wide, n: 5, size: 88x63mm}"


@pytest.mark.parametrize(("paper", "to_a_sheet"), [("a4", 8), ("letter", 6)])
@pytest.mark.parametrize(
    ("game", "deck", "counts"), [("camelot", "identity", range(1, 8)), ("sherwood", "role", range(3, 11))]
)
def test_no_sheet_marks_an_identity_or_a_role(game, deck, counts, paper, to_a_sheet):
    sides = {card["id"]: card["fields"].get("side") for card in pnp.list_cards(game).cards}
    for players in (None, *counts):
        cards = [card for card in build_for(game, players, paper).manifest["cards"] if card["deck"] == deck]
        assert_spread(cards, sides)
        assert len({card["front"]["page"] for card in cards}) == math.ceil(len(cards) / to_a_sheet)


def secret_deck(cards):
    decks = {"hidden": {"secret": True, "cards": cards}}
    return run_json("build", write("deck.yaml", json.dumps({"decks": decks})))["cards"]


def test_two_fields_that_cross_are_both_spread_and_the_manifest_keeps_its_order():
    cards = [
        {"id": f"{suit}{rank}", "name": suit + rank, "_suit": suit, "_rank": rank}
        for suit in "abcd"
        for rank in "12345678"
    ]
    entries = secret_deck(cards)
    assert [entry["id"] for entry in entries] == [card["id"] for card in cards]
    for field in ("_suit", "_rank"):
        assert_spread(entries, {card["id"]: card[field] for card in cards})
    assert secret_deck(cards) == entries


def test_no_place_on_the_sheets_marks_a_card():
    entries = secret_deck([{"name": "Good", "copies": 28}, {"name": "Spy", "copies": 4}])
    spies = [entry["front"] for entry in entries if entry["id"] == "spy"]
    assert len({spy["page"] for spy in spies}) == len({spy["y"] for spy in spies}) == 4
    assert list(Counter(spy["x"] for spy in spies).values()) == [2, 2]


def test_any_secret_decks_get_even_shares_of_no_more_paper():
    dice = random.Random(0)
    for _ in range(500):
        decks = [None, *map(str, range(dice.randint(1, 6)))]
        counts = {Stack(Size(63, 88), deck): dice.randint(1, 20) for deck in decks[dice.randrange(2) :]}
        sheets = [Counter(batch.places) for (batch,) in pack(counts, pnp.Printing())]
        assert len(sheets) == math.ceil(sum(counts.values()) / 8) and max(each.total() for each in sheets) <= 8
        assert sum(sheets, Counter()) == counts
        for shares in ([each[stack] for each in sheets if stack in each] for stack in counts if stack.secret_deck):
            assert max(shares) - min(shares) <= 1


@pytest.mark.parametrize(("paper", "sheets"), [("a4", 14), ("letter", 15)])
def test_camelots_tokens_take_no_sheet_of_their_own(paper, sheets):
    """On Letter, the sheet that they save keeps the identities on two sheets instead of three."""
    manifest = build_for("camelot", None, paper).manifest
    assert manifest["sheets"] == sheets
    assert {each["front"]["page"] for each in manifest["tokens"]} < {
        each["front"]["page"] for each in manifest["cards"]
    }


def test_one_token_joins_a_full_sheet_where_there_is_room_and_the_label_says_how_to_cut():
    deck = numbered_deck(6, "70x70mm", "  - {id: coin, name: coin, n: 7, size: 40x40mm}")
    assert run_json("build", deck, "--strict")["sheets"] == 1
    assert squeezed("cut the solid grey lines first") in squeezed(
        "".join(char["text"] for char in chars_by_page(CARDS)[0])
    )
    assert "To save paper" not in run("build", deck).stdout


@pytest.mark.parametrize("options", ["", "--bleed 2 --flip short", "--layout gutterfold", "--layout single"])
def test_a_sideways_card_is_the_same_card_turned(options):
    """Its back is where an upright card's would be, and its front reads once it is turned as the manifest says."""
    upright = run_json("build", numbered_deck(5), *options.split())["cards"][4]
    back = cut_out(pixels(CARDS, upright["back"]["page"]), upright["back"])
    alone = run_json("build", numbered_deck(5, "88x63mm"), "--layout", "single")["cards"][4]["front"]
    assert (alone["w"], alone["rotation"]) == (88, 0)
    front = cut_out(pixels(CARDS, alone["page"]), alone)
    wide = run_json("build", numbered_deck(4, more=SIDEWAYS), *options.split(), "--strict")["cards"][4]
    assert wide["back"] == upright["back"] and box_of(wide["front"]) == box_of(upright["front"])
    assert wide["front"]["rotation"] == (upright["front"]["rotation"] + 270) % 360
    for side, face in (("front", front), ("back", back)):
        seen = cut_out(pixels(CARDS, wide[side]["page"]), wide[side])
        assert (np.abs(seen.astype(int) - face).max(axis=2) > 100).mean() < 0.015
