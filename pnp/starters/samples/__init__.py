"""A few cards for each design of the gallery, in each language, with a theme that suits it."""

from pathlib import Path

from pnp.core.messages import ENGLISH, catalogue_for

THEMES = {
    "trading": "charcoal",
    "party": "candy",
    "poker": "ember",
    "tarot": "night",
    "spell": "forest",
    "plain": "lineart",
}


def sample_table(design: str, lang: str = ENGLISH) -> Path:
    own = Path(__file__).parent / catalogue_for(lang) / f"{design}.csv"
    return own if own.is_file() else sample_table(design)
