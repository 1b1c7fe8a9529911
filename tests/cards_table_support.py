"""A client for the table's actions, and what the engine makes of the files."""

from pnp.core.diagnostics import Report
from pnp.game.load import load_game


class Table:
    """Asks as the page's table does."""

    def __init__(self, server, sheet=0, **query):
        self.server, self.number, self.query = server, sheet, query
        self.read()

    def read(self):
        found = self.server.act("cards/read", query=self.query)["result"]
        self.sheets, self.stamps = found["sheets"], found["stamps"]
        self.sheet = self.sheets[self.number]
        self.cells = [row["cells"] for row in self.sheet["rows"]]
        self.fields = [column["field"] for column in self.sheet["columns"]]

    def do(self, name, **given):
        answer = self.server.act(f"cards/{name}", query=self.query, sheet=self.number, stamps=self.stamps, **given)
        self.read()
        return answer

    def type(self, row, field, text, **given):
        return self.do("set", row=row, column=self.fields.index(field), text=text, **given)

    def refusal(self, name, **given):
        return self.do(name, status=422, **given)["diagnostics"][0]

    def column(self, field):
        return [row[self.fields.index(field)] for row in self.cells]


def cards_of(game, lang="en"):
    """As the engine reads them, which must be without an error."""
    cards = load_game(game, report := Report()).all_cards
    assert not report.errors
    return [card.values(lang) | {"copies": card.copies} for card in cards]
