import pytest
from support import diagnose, write

from pnp import Choice, Printing
from pnp.core.diagnostics import Report
from pnp.pipeline.opening import open_game


class Said(list):
    """Diagnostics, in the order of their lines."""

    def __init__(self, diagnostics):
        super().__init__(
            sorted(diagnostics, key=lambda each: (each.at.file.name, each.at.line or 0) if each.at else ())
        )
        self.codes = [each.code for each in self]
        self.lines = [(each.code, each.at and each.at.line) for each in self]
        self.places = [(each.code, each.at and f"{each.at.file.name}:{each.at.line}") for each in self]
        self.severities = [each.severity for each in self]
        self.words = " ".join(f"{each.message} {each.hint}" for each in self)


def _path(game):
    return write("game.yaml", game) if isinstance(game, str) else game


@pytest.fixture
def said():
    """All that `validate` says of a game, given as a path or as the text of game.yaml."""
    return lambda game, **choice: Said(diagnose(_path(game), Printing(rulebook=False), **choice))


@pytest.fixture
def counted():
    """The same, of just its files and its rules."""

    def counted(game, **choice):
        with (report := Report()).catching():
            open_game(_path(game), Choice(**choice), report)
        return Said(report.diagnostics)

    return counted
