"""Changes in sentences, for the terminal and for the studio."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from pnp.core.messages import clauses, listed, msg
from pnp.design.gallery import DESIGNS
from pnp.game.model import MAIN_DECK, Game
from pnp.game.pieces import count_pieces
from pnp.pipeline.printed.changes import Change, Changes
from pnp.pipeline.printed.record import Entry
from pnp.pipeline.printed.words import Rewording
from pnp.pipeline.stats import label_of

_OPENING = 36  # how many characters of a card's words are shown to tell it from others


def names(changes: Changes) -> dict[Entry, str]:
    """What to call each card, old or new. One with no name of its own is known by its first words too."""
    found: dict[Entry, str] = {}
    for entries in (changes.before.cards if changes.before else [], changes.present.entries.values()):
        sharing = Counter(name for name, _ in {(entry.name, entry.front.look) for entry in entries})
        for entry in entries:
            words = entry.front.words.replace(entry.name, "", 1).strip()
            words = words if len(words) <= _OPENING else f"{words[: _OPENING - 1].rstrip()}…"
            if entry.deck != MAIN_DECK and re.fullmatch(r"[-+]?\d+|[A-Za-z]", entry.name):  # `1 × 2` would tell nothing
                found[entry] = f"{entry.deck} {entry.name}"
            elif entry.name and sharing[entry.name] > 1 and words:
                found[entry] = msg("printed.name_and_words", name=entry.name, words=words)
            else:
                found[entry] = entry.name or (msg("printed.words_alone", words=words) if words else entry.id)
    return found


def headline(changes: Changes) -> str:
    if not changes.before:
        others = [msg("printed.look_name", lang=each.lang, edition=each.edition) for each in changes.printouts]
        own = msg("printed.look_name", lang=changes.after.lang, edition=changes.after.edition)
        return msg("printed.only_others", own=own, others=listed(others)) if others else msg("printed.nothing_yet")
    if not changes.cards:
        return msg("printed.up_to_date", date=changes.before.date)
    owed, out = to_print(changes), take_out(changes)
    tasks = clauses(
        msg("printed.count_to_print", pieces=pieces(owed)) if owed else None,
        msg("printed.count_to_take_out", pieces=pieces(out)) if out else None,
    )
    return msg("printed.since", date=changes.before.date, tasks=tasks)


def to_print(changes: Changes) -> dict[Entry, int]:
    return {change.entry: change.to_print for change in changes.cards if change.to_print}


def take_out(changes: Changes) -> dict[Entry, int]:
    return {old: copies for change in changes.cards for old, copies in change.take_out.items()}


def pieces(copies: Mapping[Entry, int]) -> str:
    return count_pieces(entry.role for entry, count in copies.items() for _ in range(count))


def task(change: Change) -> str:
    """What to do about one card."""
    out = sum(change.take_out.values())
    if change.kind in ("more", "fewer"):
        return msg(f"printed.task_{change.kind}", count=change.to_print or out, staying=change.staying)
    return clauses(
        msg("printed.task_print", count=change.to_print) if change.to_print else None,
        msg("printed.task_take_out", count=out) if out else None,
    )


def label(rewording: Rewording, game: Game) -> str:
    return label_of(rewording.field, game) if rewording.field else msg(f"printed.words_on_{rewording.side}")


def remarks(change: Change) -> Iterator[str]:
    """What has changed in one card beyond its words."""
    old, new, words = change.old, change.new, change.words
    if not (old and new):
        return
    if old.size != new.size:
        yield msg("printed.resized", old="{:g} × {:g}".format(*old.size), new="{:g} × {:g}".format(*new.size))
    elif (old.stock, old.role) != (new.stock, new.role):
        yield msg("printed.other_stock")
    elif bool(old.back) != bool(new.back):
        yield msg("printed.back_added" if new.back else "printed.back_removed")
    elif not words:
        yield msg(f"printed.look_of_{'_and_'.join(change.sides) or 'front'}")
    elif "back" in change.sides and all(each.side != "back" for each in words):
        yield msg("printed.back_too" if "front" in change.sides else "printed.back_only")


def notes(changes: Changes, *, rulebook: bool = True) -> Iterator[str]:
    """What bears on the whole game."""
    if not changes.before:
        return
    if changes.read_from != changes.path:
        yield msg("printed.record_of_base", name=changes.read_from.name)
    if rulebook and changes.rulebook:
        yield msg(f"printed.rulebook_{changes.rulebook}")
    if changes.unchosen:
        yield msg("printed.unchosen", count=changes.unchosen)
    restyled = {change.new for change in changes.cards if change.kind == "changed" and not change.words}
    if changes.cards and (options := changes.before.options) != changes.after.options:
        yield msg("printed.other_options", options=options) if options else msg("printed.no_options")
    elif any(card.template in DESIGNS and entry in restyled for card, entry in changes.present.entries.items()):
        yield msg("printed.design_follows_table")
