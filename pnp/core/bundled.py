"""Where the files that ship with pnp are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it at the top level.
ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
GAMES = ROOT / "cards"
TEMPLATES = ROOT / "templates"
THEMES = TEMPLATES / "themes"
ART = TEMPLATES / "art"
FONTS = ROOT / "fonts"


def game_names() -> list[str]:
    return sorted(path.parent.name for path in GAMES.glob("*/game.yaml"))
