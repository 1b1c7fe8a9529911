"""What `pnp diff`, `pnp printed` and `pnp build --changed` say about the cards on paper."""

from collections.abc import Iterator, Mapping

from pnp.cli import console
from pnp.core.messages import joined, listed, msg
from pnp.game.model import Game
from pnp.pipeline.printed import sentences
from pnp.pipeline.printed.changes import Change, Changes
from pnp.pipeline.printed.record import Entry

_SIGNS = {"added": "+", "more": "+", "changed": "~", "renamed": "~", "fewer": "-", "removed": "-"}
_MOST_NAMED = 40  # in a list; but every card that is to be taken out is named
_MOST_ALIKE = 3  # if the same has happened to more cards than this, they are listed together


def show_diff(changes: Changes, game: Game) -> None:
    console.say(sentences.headline(changes))
    names, alike = sentences.names(changes), dict[tuple[str, ...], list[Change]]()
    for change in changes.cards:
        if change.kind == "changed" and not change.words:
            alike.setdefault(tuple(sentences.remarks(change)), []).append(change)
    together = {remarks: group for remarks, group in alike.items() if len(group) > _MOST_ALIKE}
    told = {change.entry for group in together.values() for change in group}
    for change in changes.cards:
        if change.entry not in told:
            console.say_lines(["", *_card_lines(change, names, game)])
    for remarks, group in together.items():
        cards = _cards({change.entry: change.to_print for change in group}, names)
        console.say_lines(["", joined("~ ", cards), *(joined("    ", remark) for remark in remarks)])
    if notes := list(sentences.notes(changes)):
        console.say_lines(["", *notes] if changes.cards else notes)


def to_print_lines(changes: Changes) -> Iterator[str]:
    names, owed, out = sentences.names(changes), sentences.to_print(changes), sentences.take_out(changes)
    yield sentences.headline(changes)
    if owed and changes.before:
        yield msg("printed.list_to_print", cards=_cards(owed, names))
    if len(out) > _MOST_NAMED and changes.before and all(out.get(old) == old.copies for old in changes.before.cards):
        yield msg("printed.take_out_all")
    elif out:
        yield msg("printed.list_to_take_out", cards=_cards(out, names, len(out)))
    yield from sentences.notes(changes)
    if changes.cards:
        yield msg("printed.then_record")


def recorded_lines(changes: Changes, rulebook: bool) -> Iterator[str]:
    names, owed, out = sentences.names(changes), sentences.to_print(changes), sentences.take_out(changes)
    on_paper = sentences.pieces({entry: entry.copies for entry in changes.after.cards})
    yield msg("printed.recorded", pieces=on_paper, path=console.shown_path(changes.path))
    if owed and changes.before:
        yield msg("printed.list_printed", cards=_cards(owed, names))
    if out:
        yield msg("printed.list_taken_out", cards=_cards(out, names))
    if rulebook and changes.rulebook not in (None, "same"):
        yield msg("printed.rulebook_recorded")
    if changes.unchosen:
        yield msg("printed.unchosen", count=changes.unchosen)
    if not changes.printouts:
        yield msg("printed.from_now_on")


def _card_lines(change: Change, names: Mapping[Entry, str], game: Game) -> Iterator[str]:
    name = names[change.entry]
    if change.kind == "renamed" and change.old:
        name = joined(names[change.old], " → ", name)
    kind = msg(f"printed.kind_{change.kind}")
    yield msg("printed.card_line", sign=_SIGNS[change.kind], name=name, kind=kind, task=sentences.task(change))
    for each in change.words:
        label, old, new = sentences.label(each, game), *(text.replace("\n", " ⏎ ") for text in (each.old, each.new))
        if console.width_of(old + new) > 40:
            yield from (joined("    ", label), f"      - {old}", f"      + {new}")
        else:
            empty = msg("printed.empty")
            yield joined("    ", msg("printed.field_line", label=label, old=old or empty, new=new or empty))
    yield from (joined("    ", remark) for remark in sentences.remarks(change))


def _cards(copies: Mapping[Entry, int], names: Mapping[Entry, str], most: int = _MOST_NAMED) -> str:
    cards = [joined(names[entry], f" × {count}" if count > 1 else "") for entry, count in copies.items()]
    named = listed(cards[:most])
    return msg("printed.and_more", names=named, count=len(cards) - most) if len(cards) > most else named
