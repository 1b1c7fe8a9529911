"""What pnp prints today, pinned as pictures."""

import numpy as np
import pytest
from PIL import Image
from reference_pictures import (
    PICTURES,
    SAMPLES,
    book,
    compare,
    contact_sheet,
    faces,
    sample_game,
    sample_names,
    starter,
)
from support import ROOT

GAMES = [(game, lang) for game in ("camelot", "sherwood") for lang in ("en", "zh-TW")]
STARTERS = [("deck", "deck.yaml"), ("deck", "deck.csv"), ("morgan", "morgan.yaml"), ("game", "game")]
EXAMPLES = sorted(path.name for path in (ROOT / "examples").iterdir() if path.is_dir())


@pytest.fixture
def pinned(request):
    def check(pages, path):
        assert compare(contact_sheet(pages), path, request.config.getoption("--renew")) is None

    return check


@pytest.mark.parametrize("edition", ["colour", "lineart"])
@pytest.mark.parametrize(("game", "lang"), GAMES)
def test_the_cards_of_the_games(game, lang, edition, pinned):
    asked = edition if edition == "lineart" else None  # each game has its own name for the first
    pinned(faces(game, 2, lang=lang, edition=asked), PICTURES / f"{game}-{edition}-{lang}.webp")


@pytest.mark.parametrize(("game", "lang"), GAMES)
def test_the_books_and_boxes_of_the_games(game, lang, pinned):
    pinned(book(game, 1, lang=lang), PICTURES / f"{game}-book-{lang}.webp")


@pytest.mark.parametrize(("kind", "name"), STARTERS)
def test_the_starters(kind, name, pinned):
    pinned(starter(kind, name), PICTURES / f"starter-{name.replace('.', '-')}.webp")


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_examples(name, pinned):
    folder = ROOT / "examples" / name
    extension = any(
        "\nextends:" in path.read_text(encoding="utf-8") for path in folder.glob("*.yaml") if path.stem == name
    )
    pinned(faces(folder, 3, only="new" if extension else ()), PICTURES / f"example-{name}.webp")


@pytest.mark.parametrize("name", sample_names())
def test_the_samples_of_template_keys(name, pinned):
    pinned(faces(sample_game(name), 6), SAMPLES / f"{name}.png")


def test_a_difference_is_drawn_and_can_be_renewed(tmp_path):
    old = np.full((100, 100, 3), 255, np.uint8)
    Image.fromarray(old).save(path := tmp_path / "card.png")
    new = old.copy()
    new[10:13, 10:13] = 0
    assert compare(old - 20, path, False, tmp_path / "shown") is None
    assert "card.png has changed" in compare(new, path, False, tmp_path / "shown")
    shown = np.asarray(Image.open(tmp_path / "shown" / "card.png"))
    assert (shown == (255, 0, 255)).all(axis=2).sum() == 9
    assert compare(new, path, True) is None
    assert (np.asarray(Image.open(path)) == new).all()
