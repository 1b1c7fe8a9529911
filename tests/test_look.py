"""How the two built-in games look, measured on their finished PDFs."""

import functools
import itertools
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest
from eyes import LUMINANCE, SIGHTS, lab, linear
from PIL import Image
from support import (
    MM,
    Build,
    chars_by_page,
    chars_in,
    cut_out,
    pixels,
    run,
    run_json,
    shared_build,
    squeezed,
    text_in,
    write,
)

COLOUR = {"camelot": "colour", "sherwood": "anniversary"}
EDITIONS = [(game, edition) for game in COLOUR for edition in (COLOUR[game], "lineart")]
PRINTS = [(*each, "en") for each in EDITIONS] + [(*each, "zh-TW") for each in COLOUR.items()]
QUESTS = ["picts", "saxons", "dragon", "excalibur", "grail"]
PER_MM = 4
STRIP = 18  # mm of a rumor that show when the next one overlaps it


class Print:
    """One build. `cards` holds one copy of each card."""

    def __init__(self, built):
        self.pdf, manifest = built.folder / "cards.pdf", built.manifest
        self.copies, self.tokens = manifest["cards"], manifest.get("tokens", [])
        self.cards = {card["id"]: card for card in self.copies}
        self.page = functools.cache(lambda number: pixels(self.pdf, number, PER_MM))

    @functools.cached_property
    def chars(self):
        return chars_by_page(self.pdf)

    def face(self, card, side="front"):
        return cut_out(self.page(card[side]["page"]), card[side], PER_MM).astype(float)

    def part(self, name, left, top, right, bottom):
        """Of a card's front, in millimetres."""
        rows, columns = (slice(round(a * PER_MM), round(b * PER_MM)) for a, b in ((top, bottom), (left, right)))
        return self.face(self.cards[name])[rows, columns]

    def letters(self):
        for card in self.copies:
            yield from ((card, char) for char in chars_in(self.chars, card["front"]) if char["text"].strip())

    def secret_decks(self):
        decks = {card["deck"] for card in self.copies}
        assert len(decks) >= 3
        return {deck: [card for card in self.copies if card["deck"] == deck] for deck in decks}


@pytest.fixture(scope="module")
def printed():
    @functools.cache
    def build(game, edition, lang):
        return Print(shared_build(game, lang, lineart=edition == "lineart"))

    yield lambda game, edition, lang="en": build(game, edition, lang)
    build.cache_clear()


def own_print(*args):
    return Print(Build(Path("out"), run_json("build", *args, "--no-rulebook", "--strict", "--out", "out")))


def unlike(one, other):
    """The share of 2 mm squares that clearly differ. Squares forgive a card that lies between two pixels."""
    size = one.shape[1] // (2 * PER_MM), one.shape[0] // (2 * PER_MM)
    a, b = (np.asarray(Image.fromarray(each.astype("uint8")).resize(size), float) for each in (one, other))
    return (abs(a - b).max(axis=2) > 48).mean()


def edges(char):
    return char["x0"] / MM, char["top"] / MM, char["x1"] / MM, char["bottom"] / MM


def points(char):
    """Its size, whichever way its card lies on the sheet."""
    a, b = char["matrix"][:2]
    return round(char["height"] if abs(a) > abs(b) else char["width"], 2)


@pytest.mark.parametrize(("game", "edition", "lang"), PRINTS)
def test_text_is_dark_on_a_light_ground(printed, game, edition, lang):
    built, ratios = printed(game, edition, lang), []
    for card, char in built.letters():
        left, top, right, bottom = (round(edge * PER_MM) for edge in edges(char))
        around = built.page(card["front"]["page"])[top : bottom + 1, left : right + 1]
        light = np.sort(linear(around) @ LUMINANCE, axis=None)
        ground = light[len(light) * 4 // 5]  # the letter's own pixels are the darker ones
        ink = linear(np.resize(char["non_stroking_color"], 3) * 255) @ LUMINANCE
        ratios.append(((ground + 0.05) / (ink + 0.05), card["id"], char["text"]))
    assert len(ratios) > 1000
    assert min(ratios)[0] >= 4.5, min(ratios)


@pytest.mark.parametrize(("game", "edition", "lang"), PRINTS)
def test_text_is_8_pt_or_more_and_3_mm_inside_the_trim(printed, game, edition, lang):
    letters = list(printed(game, edition, lang).letters())
    assert len(letters) > 1000
    for card, char in letters:
        box, (left, top, right, bottom) = card["front"], edges(char)
        room = min(left - box["x"], top - box["y"], box["x"] + box["w"] - right, box["y"] + box["h"] - bottom)
        assert points(char) >= 8, (card["id"], char["text"])
        assert room >= 3, (card["id"], char["text"])


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
@pytest.mark.parametrize("game", COLOUR)
def test_text_is_as_large_as_its_panel_allows_in_three_sizes(printed, game, lang):
    """Footers are 8 pt. Titles and numbers are bold, or larger than 12."""
    sizes = defaultdict(set)
    for card, char in printed(game, COLOUR[game], lang).letters():
        if "Regular" in char["fontname"] and 8 < points(char) <= 12:
            sizes[card["id"]].add(points(char))
    assert set().union(*sizes.values()) == {9, 10.5, 12}
    short, long = {"camelot": ("arthur", "gawain"), "sherwood": ("lantern", "alwin")}[game]
    assert (sizes[short], sizes[long]) == ({12}, {9})


def test_the_silence_is_set_upright_at_9_pt_and_a_morgans_number_is_not_in_the_title_font(printed):
    built = printed("camelot", "colour")
    chars = [char for card, char in built.letters() if card["id"] == "morgan_1"]
    text = "".join(char["text"] for char in chars)
    start = text.index(rule := squeezed("No talking or gestures until a Merlin is drawn or someone goes on a quest."))
    assert {(points(char), "Italic" in char["fontname"]) for char in chars[start : start + len(rule)]} == {(9, False)}
    word, number = (chars[text.index("Morgan1") + place]["fontname"] for place in (0, 6))
    assert "Cinzel" in word and "Cinzel" not in number


@pytest.mark.parametrize("sight", SIGHTS)
def test_the_quests_differ_in_colour_to_every_eye(printed, sight):
    built = printed("camelot", "colour")
    fields = {quest: np.median(built.part(f"{quest}_3", 4, 20, 8, 52), axis=(0, 1)) for quest in QUESTS}
    seen = {quest: lab(np.array(SIGHTS[sight]) @ linear(field)) for quest, field in fields.items()}
    for one, other in itertools.combinations(QUESTS, 2):
        assert np.linalg.norm(seen[one] - seen[other]) > 15, (one, other)


@pytest.mark.parametrize("edition", ["colour", "lineart"])
def test_a_top_strip_shows_its_quest_by_shape(printed, edition):
    built = printed("camelot", edition)

    def shape(name):
        """The icon inside the disc at the top right: whatever is not paper."""
        icon = built.part(name, 56.6, 6.8, 63.8, 14)
        return abs(icon - np.percentile(icon, 90, axis=(0, 1))).max(axis=2) > 60

    for one, other in itertools.product(QUESTS, QUESTS):
        a, b = shape(f"{one}_3"), shape(f"{other}_5")
        overlap = (a & b).sum() / (a | b).sum()
        assert overlap > 0.8 if one == other else overlap < 0.7, (one, other, overlap)


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
def test_a_top_strip_holds_the_value_and_the_name(printed, lang):
    built = printed("camelot", "colour", lang)
    for quest, value in itertools.product(QUESTS, "x2345"):
        card = built.cards[f"{quest}_{value}"]
        assert card["front"]["rotation"] == 0
        chars = [char for char in chars_in(built.chars, card["front"]) if edges(char)[3] < card["front"]["y"] + STRIP]
        first, *name = sorted(chars, key=lambda char: char["x0"])
        assert first["text"] == value.replace("x", "?")
        assert points(first) >= 30
        assert squeezed("".join(char["text"] for char in name)) == squeezed(card["name"])


@pytest.mark.parametrize("edition", ["colour", "lineart"])
def test_a_sword_is_light_on_one_side_and_dark_on_the_other(printed, edition):
    built = printed("camelot", edition)
    sword = next(token for token in built.tokens if token["id"] == "sword")
    white, black = (built.face(sword, side)[16:-16, 16:-16].mean() for side in ("front", "back"))
    assert white > 200
    assert black < 90


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_a_secret_deck_has_one_back_and_one_edge(printed, game, edition):
    built = printed(game, edition)

    def rim(card):
        """The mean colour of each side's outer 2 mm, which a miscut may bring to the edge."""
        face, deep = built.face(card), 2 * PER_MM
        return np.array(
            [side.mean(axis=(0, 1)) for side in (face[:deep], face[-deep:], face[:, :deep], face[:, -deep:])]
        )

    for first, *others in built.secret_decks().values():
        back, edge = built.face(first, "back"), rim(first)
        for card in others:
            assert unlike(built.face(card, "back"), back) < 0.01, card["id"]
            assert abs(rim(card) - edge).max() < 4, card["id"]


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_backs_are_alike_upside_down_and_differ_between_decks(printed, game, edition):
    built = printed(game, edition)
    backs = {deck: built.face(cards[0], "back") for deck, cards in built.secret_decks().items()}
    for deck, back in backs.items():
        assert unlike(back, np.rot90(back, 2)) < 0.01, deck
    for one, other in itertools.combinations(backs, 2):
        assert unlike(backs[one], backs[other]) > 0.15, (one, other)


@pytest.mark.parametrize("game", COLOUR)
def test_line_art_takes_under_a_quarter_of_the_ink(printed, game, record_property):
    """Ink is the cyan, magenta and yellow of every sheet, front and back."""

    def ink(built):
        pages = {card[side]["page"] for card in built.copies + built.tokens for side in ("front", "back")}
        return sum(int((255 - built.page(number)).sum()) for number in pages)

    ratio = ink(printed(game, "lineart")) / ink(printed(game, COLOUR[game]))
    record_property("ink_ratio", ratio)
    assert 0.02 < ratio < 0.25


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_every_different_card_has_its_own_picture(printed, game, edition):
    """The part compared lies in the window, the roundel or the emblem, and holds no text."""
    built = printed(game, edition)
    pictures = {name: built.part(name, 26, 18, 56, 42) for name in built.cards}
    assert len(pictures) == {"camelot": 48, "sherwood": 29}[game]
    for one, other in itertools.combinations(pictures, 2):
        assert unlike(pictures[one], pictures[other]) > 0.03, (one, other)


def painting(name):
    Path(name).parent.mkdir(exist_ok=True)
    Image.new("RGB", (800, 800), (0, 255, 255)).save(name)


def is_painted(part):
    return (abs(part - (0, 255, 255)) < 8).all()


def test_a_painting_replaces_the_picture_of_its_card_alone():
    painting("club/robin.png")
    built = own_print("sherwood", "--art", "club", "--only", "robin,marian")
    assert is_painted(built.part("robin", 16, 20, 47, 44))
    assert not is_painted(built.part("marian", 30, 30, 32, 32))
    assert "RobinHood" in text_in(built.chars, built.cards["robin"]["front"])


def test_a_painting_for_no_card_is_a_warning_with_the_nearest_id():
    painting("club/marion.png")
    result = run("build", "sherwood", "--art", "club", "--only", "marian", "--no-rulebook")
    assert result.exit_code == 0
    assert "warning" in result.stderr
    assert "marion.png" in result.stderr
    assert "`marian`" in result.stderr


@pytest.mark.parametrize("pictures", ["", "art: photo.png", "emblem: photo.png"])
def test_a_fans_morgan_has_room_for_a_long_name_and_250_characters(pictures):
    painting("photo.png")
    name = "Morgan’s Bewildering Midnight Fog"
    text = ("Whoever listens to a rumor must whisper its quest, then pass the threat pile to a neighbour. " * 3)[:250]
    extension = f"""
        extends: camelot
        cards:
          - id: morgan_fog
            like: morgan_5
            name: {name}
            text: {text}
            {pictures}
        """
    built = own_print(write("fog.yaml", extension), "--only", "new")
    words = text_in(built.chars, built.cards["morgan_fog"]["front"])
    assert squeezed(name) in words
    assert squeezed(text) in words
    assert min(points(char) for _, char in built.letters()) >= 8
    assert is_painted(built.part("morgan_fog", 48, 22, 52, 26)) == pictures.startswith("emblem")
    assert is_painted(built.part("morgan_fog", 33, 22, 37, 26)) == pictures.startswith("art")
