"""Games to design in a studio, and a client that edits them as the Design view does."""

import math
import shutil
from pathlib import Path

import pytest
from support import ROOT, diagnose, write

from pnp.core.diagnostics import Report
from pnp.game.load import load_game

TABLE = """
    Name,Type,Cost,Attack,Health,Text,Notes
    Wolf,Beast,2,3,1,Hunts in packs.,draft
    Owl,Bird,0,1,2,"Look at the top card of any deck, and put it back.",
    Bear,Beast,4,5,6,Sleeps.,
"""
MISFITS = {"overflow", "overlap", "off-card", "safe-area"}


class Design:
    """One card of a game in a studio."""

    def __init__(self, server, index=0, back=False):
        self.server, self.side = server, {"index": index, "back": back}

    def __call__(self, name, element=(), **arguments):
        self.answer = self.server.act(f"design/{name}", element=element, **self.side, **arguments)
        return self.answer["result"]

    def refusal(self, name, element=(), **arguments):
        answer = self.server.act(f"design/{name}", 422, element=element, **self.side, **arguments)
        return answer["diagnostics"][0]

    @property
    def elements(self):
        return {tuple(each["address"]): each for each in self("view")["elements"]}

    def named(self, name):
        return next(address for address, each in self.elements.items() if each["keys"].get("id") == name)

    def pose(self, address):
        return self.elements[tuple(address)]["copies"][0]["pose"]

    def drag(self, address, *by):
        """By so much across and down, and so much wider, taller and more turned."""
        pose = [old + change for old, change in zip(self.pose(address), (*by, 0, 0, 0)[:5], strict=True)]
        return self("place", address, pose=pose), pose

    def picture(self, **other):
        return Design(self.server, **self.side | other)("view")["face"]["picture"]


def own_game(template):
    write("game/card.yaml", template)
    return write("game/game.yaml", "template: card.yaml\ncards: [{name: Crab, n: 2}, {name: Eel, n: 3}]\n")


def gallery_game(design="trading"):
    write("game/cards.csv", TABLE)
    return write("game/game.yaml", f"cards: cards.csv\nguess_columns: true\ntemplate: {design}\n")


def default_game():
    return write("game/game.yaml", "cards:\n  - {name: Crab, cost: 2, type: Shore, text: Pinch., power: 3}\n")


def vesper():
    return Path(shutil.copytree(ROOT / "examples/vesper-isles", Path("game").absolute())) / "game.yaml"


def files_in(*folders):
    return {path: path.read_bytes() for folder in folders for path in folder.rglob("*") if path.is_file()}


def cards_of(game):
    return load_game(game, Report()).all_cards


def errors_of(game):
    """The first card stands for those that share its template, since checking them all takes long."""
    found = diagnose(game, only=(cards_of(game)[0].id,))
    return [each for each in found if each.severity == "error" and each.code not in MISFITS]


def corner(pose):
    x, y, width, height, angle = pose
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return x - (width * cos - height * sin) / 2, y - (width * sin + height * cos) / 2


def edit_at_random(design, chance):
    elements = design.elements
    address = chance.choice([each for each, element in elements.items() if each and element["copies"]])
    match chance.choice(["drag", "drag", "resize", "turn", "set", "add", "copy", "delete", "move", "theme"]):
        case "drag" | "resize" | "turn" as way if min(design.pose(address := elements[address]["dragged_by"])[2:4]):
            shift, grown = ([chance.uniform(low, 6) for _ in "xy"] for low in (-6, 1))
            by = {"drag": shift, "resize": shift + grown, "turn": [0, 0, 0, 0, chance.choice([15, -40, 180])]}[way]
            landed, wanted = design.drag(address, *by)
            found = design.pose(landed)
            assert corner(found) == pytest.approx(corner(wanted), abs=0.06), (way, address, elements[tuple(address)])
            assert way != "resize" or found[2:4] == pytest.approx(wanted[2:4], abs=0.06)
            assert (found[4] - wanted[4] + 180) % 360 == pytest.approx(180, abs=0.02)
        case "set":
            key, value = chance.choice([("fill", "accent"), ("fill", None), ("shadow", {"x": "1"}), ("radius", "1mm")])
            design("set", address, key=key, value=value)
            assert value is None or design.elements[address]["keys"][key] == value
        case "add":
            kind, content = chance.choice([("text", "{{ name }}"), ("shape", "shield"), ("picture", "🐉")])
            added = tuple(design("add", kind=kind, content=content))
            assert design.elements[added]["keys"][kind] == content
        case "copy":
            twin = tuple(design("copy", address))
            assert design.elements[twin]["kind"] == elements[address]["kind"]
        case "delete" if len(address) > 1:
            design("delete", address)
            assert len(design.elements) < len(elements)
        case "move":
            into = chance.choice([address[:-1], ()]) if elements[address]["dragged_by"] == [*address] else address[:-1]
            moved = tuple(design("move", address, into=into, place=chance.randrange(4)))
            assert moved[:-1] == into and design.elements[moved]["kind"] == elements[address]["kind"]
        case _:
            design("set_colour", key="trim", value=f"#{chance.randrange(16**6):06x}")
