"""Every single change to each built-in box is caught once, at the line to mend. docs/diagnostics.md has the count."""

import re
from typing import NamedTuple

import pytest
import yaml
from support import ROOT, copy_game

from pnp import Choice
from pnp.core import bundled
from pnp.core.diagnostics import Report
from pnp.pipeline.opening import open_game

QUESTS = ["picts", "saxons", "dragon", "excalibur", "grail"]
CORNERS = ["~", *map(str, range(4, 11))]
# For each game, the fields that make a card what it is, with every value that they have somewhere in the box.
VALUES = {
    "camelot": {
        "side": ["loyal", "traitor"],
        "kind": ["ordinary", "mordred", "vivien", "morgan", "merlin"],
        "quest": QUESTS,
        "swords": ["1", "2", "3"],
        "value": ["?", "2", "3", "4", "5"],
        "bonus": ["1", "2"],
    },
    "sherwood": {
        "side": ["lord", "robin"],
        "role": ["alwin", "gisborne", "guard", "robin", "marian", "tuck", "villager"],
        "item": ["gunpowder", "muster_order", "tax_chest"],
        "mark": ["villager", "tuck", "marian", "gisborne"],
        "min_players": CORNERS,
    },
}
LISTS = {
    "camelot": ["identities", "rumors", "knights", "quest_tokens", "game"],
    "sherwood": ["roles", "items", "targets", "faction_checks"],
}


class Mutation(NamedTuple):
    what: str
    file: str
    text: str
    line: int | None  # None for a card that is gone, and has no line: then it is the rule that lists the card
    words: tuple[str, ...] = ()  # of which that rule's line has one


def entries(node):
    """Each mapping with an id: a card, or a part of the cards that `combine` makes."""
    if isinstance(node, yaml.MappingNode):
        keys = {key.value: value for key, value in node.value}
        if "id" in keys or "combine" in keys:
            yield node, keys
        for value in keys.values():
            yield from entries(value)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from entries(item)


def file_mutations(game, file):
    text = (bundled.GAMES / game / file).read_text(encoding="utf-8")

    def replaced(what, node, new):
        new = '"?"' if new == "?" else new
        changed = text[: node.start_mark.index] + new + text[node.end_mark.index :]
        return Mutation(what, file, changed, node.start_mark.line + 1)

    def added(what, entry, after, key, value):
        between = ", " if entry.flow_style else "\n  "
        changed = f"{text[: after.end_mark.index]}{between}{key}: {value}{text[after.end_mark.index :]}"
        return Mutation(what, file, changed, after.end_mark.line + 1 + (not entry.flow_style))

    for entry, keys in entries(yaml.compose(text)):
        name = keys["id"].value if "id" in keys else "the ordinary rumors"
        lists = {key.value: items.value for key, items in keys["per_copy"].value} if "per_copy" in keys else {}
        for key, values in VALUES[game].items():
            for place, node in enumerate([keys[key]] if key in keys else lists.get(key, ())):
                yield from (replaced(f"{name} {key} {place} to {v}", node, v) for v in values if v != node.value)
        if file == "items.yaml" and "min_players" not in {*keys, *lists}:
            yield from (added(f"{name} corner {v}", entry, keys["id"], "min_players", v) for v in CORNERS[1:])
        if "id" not in keys:
            continue
        # Where both halves of a combination could say how many, the values do.
        if "copies" in keys:
            copies = int(keys["copies"].value)
            yield from (replaced(f"{name} {n} copies", keys["copies"], str(n)) for n in (copies - 1, copies + 1))
        elif "swords" not in keys:
            yield from (added(f"{name} {n} copies", entry, keys["id"], "copies", n) for n in (0, 2))
        words = tuple(keys[key].value for key in ("id", "role", "item", "quest", "side", "value") if key in keys)
        yield Mutation(f"{name} dropped", file, without(text, entry), None, words)


def without(text, entry):
    """Anchors that others use stay behind, as YAML of their own, in place of their aliases."""
    start, end = text.rindex("- ", 0, entry.start_mark.index), entry.end_mark.index
    if entry.flow_style:
        end += len(re.match(r"\s*", text[end:])[0]) if re.match(r"\n\s+- \{", text[end:]) else 0
    rest = text[:start] + text[end:]
    for anchor in re.findall(r"&(\w+)", text[start:end]):
        rest = rest.replace(f"*{anchor}", "gone")
    return rest


def single_rumors():
    """`combine` writes the ordinary rumors five at a time, so `change` gets at each one."""
    text = (bundled.GAMES / "camelot" / "game.yaml").read_text(encoding="utf-8") + "change:\n"
    for quest, swords in zip(QUESTS, "11223", strict=True):
        for value, copies in zip("?2345", (4, 1, 1, 2, 1), strict=True):
            own = {"quest": quest, "swords": swords, "value": value}
            changes = [(key, v) for key in own for v in VALUES["camelot"][key] if v != own[key]]
            for key, new in (*changes, ("copies", copies - 1), ("copies", copies + 1)):
                line = f"  {quest}_{value.replace('?', 'x')}: {{{key}: '{new}'}}"
                yield Mutation(line.strip(), "game.yaml", f"{text}{line}\n", text.count("\n") + 1)


def mutations(game, name):
    return list(single_rumors() if name == "change" else file_mutations(game, f"{name}.yaml"))


GROUPS = [("camelot", "change"), *((game, name) for game, names in LISTS.items() for name in names)]


def errors_in(folder):
    with (report := Report()).catching():
        open_game(folder, Choice(), report)
    return report.errors


def is_right(error, mutation):
    if error.code not in ("box-count", "play-count", "per-copy"):
        return False
    if mutation.line:
        return (error.at.file.name, error.at.line) == (mutation.file, mutation.line)
    line = error.at.file.read_text(encoding="utf-8").splitlines()[error.at.line - 1]
    return error.at.file.name == "rules.yaml" and any(word in line for word in mutation.words)


@pytest.mark.parametrize(("game", "name"), GROUPS)
def test_every_change_is_one_error_at_its_line(game, name):
    folder, wrong = copy_game(game), {}
    assert errors_in(folder) == ()
    for mutation in mutations(game, name):
        (folder / mutation.file).write_text(mutation.text, encoding="utf-8")
        errors = errors_in(folder)
        if len(errors) != 1 or not is_right(errors[0], mutation):
            wrong[mutation.what] = mutation.line, [(e.at.file.name, e.at.line, e.message[:90]) for e in errors]
    assert not wrong, "\n".join(f"{what}: {said}" for what, said in wrong.items())


def test_the_docs_state_the_count():
    counts = {game: sum(len(mutations(*group)) for group in GROUPS if group[0] == game) for game in LISTS}
    docs = " ".join((ROOT / "docs" / "diagnostics.md").read_text(encoding="utf-8").split())
    assert f"{counts['camelot']} changes to Camelot and {counts['sherwood']} to Sherwood" in docs
