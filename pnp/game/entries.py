"""Cards as they were typed, before they become Cards: `combine`, `like` and ids."""

import hashlib
import itertools
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report, Span, did_you_mean, nearest
from pnp.core.language import language_tag
from pnp.core.messages import msg
from pnp.game.languages import ANY
from pnp.game.spec import Entry
from pnp.game.unreadable_cards import UnreadableCards
from pnp.source import files
from pnp.source.nodes import Items, Node, Table, Text, is_empty, where
from pnp.source.spec import key_name, read_as, table_of, text_of


def too_many_cards(entry: Table) -> Fault:
    return Fault("limit", msg("game.cards_limit", limit=limits.CARDS), entry.at, msg("game.split"))


def tidy(table: Table, report: Report) -> Table:
    """One spelling for each key, with `name.zh-TW` folded into `name`."""
    entry = Table(table.at)
    translations: dict[str, Table] = {}
    for key, node in table.items():
        stem, dot, suffix = key.rpartition(".")
        if dot and (tag := language_tag(suffix)):
            translations.setdefault(key_name(stem), Table(node.at))[tag] = node
        elif (name := key_name(key)) in entry:
            report.error("duplicate-key", msg("keys.twice", key=name), where(key) or node.at, msg("keys.remove_one"))
        else:
            entry[key if key == name else Text(name, where(key) or node.at)] = node
    for name, texts in translations.items():
        plain = entry.get(name)
        others = plain if isinstance(plain, Table) else {ANY: plain} if plain else {}
        entry[name] = Table(texts.at, {**others, **texts})
    return entry


def combined(entry: Table, report: Report) -> Iterator[Table]:
    """An entry for each combination of the lists under its `combine`, or else just the entry."""
    if "combine" not in entry:
        yield entry
        return
    axes = read_as(list[list[Entry]], entry["combine"], report)
    if math.prod(map(len, axes)) > limits.CARDS:
        raise too_many_cards(entry)
    common = Table(entry.at, {key: node for key, node in entry.items() if key != "combine"})
    for parts in itertools.product(*([tidy(part.table, report) for part in axis] for axis in axes)):
        tables = [common, *parts]
        card = Table(tables[-1].at, (pair for table in tables for pair in table.items()))
        if ids := [text_of(table["id"]) for table in tables if "id" in table]:
            card["id"] = Text("_".join(ids), ids[-1].at)
        yield card


def overlaid(under: Table, over: Table) -> Table:
    """`over`'s keys in place of `under`'s. An empty value takes the key away."""
    entry = Table(over.at, {**under, **over})
    per_copy = under.get("per_copy")
    if "per_copy" not in over and isinstance(per_copy, Table):
        # A field that `over` sets is the same on every copy from now on.
        entry["per_copy"] = Table(per_copy.at, {key: node for key, node in per_copy.items() if key not in over})
    return entry


def with_likes(
    entries: Iterable[Table],
    earlier: Sequence[Table],
    own: Iterable[str],
    unreadable_cards: list[UnreadableCards],
    report: Report,
) -> list[Table]:
    """The entries, each filled in from the card that it is `like`, which must come before it."""
    private = {"id", "copies", "like", "per_copy", *own}
    known = {id_of(entry): entry for entry in earlier}
    done = []
    for entry in entries:
        try:
            if given(entry, "like"):
                model = known[known_id(text_of(entry["like"]), known)]
                entry = overlaid(Table(model.at, {k: node for k, node in model.items() if k not in private}), entry)
        except Fault as fault:
            later = not earlier and fault.diagnostic.code == "unknown-card"
            hint = msg("game.like_above", hint=fault.diagnostic.hint) if later else fault.diagnostic.hint
            report.add(fault.diagnostic._replace(hint=hint))
            unreadable_cards.append(deck_meant(str(entry["like"]), known))
            continue
        known[id_of(entry) or slug(_name_of(entry))] = entry
        done.append(entry)
    return done


def deck_meant(name: str, known: Mapping[str, Table]) -> UnreadableCards:
    """The deck of the card that a misspelt id was probably meant for."""
    deck = known[close].get("deck") if (close := nearest(name, known)) else None
    return {"deck": key_name(deck)} if isinstance(deck, Text) else {}


def known_id(name: str, known: Collection[str]) -> str:
    if not clean_id(name) or clean_id(name) not in known:
        hint = did_you_mean(name, filter(None, known))
        raise Fault("unknown-card", msg("game.no_card", name=name), where(name), hint)
    return clean_id(name)


def given(entry: Table, key: str) -> Node | None:
    node = entry.get(key)
    return None if node is None or is_empty(node) else node


def clean_id(text: str) -> str:
    return files.fold(text.strip())


def id_of(entry: Table) -> str:
    node = given(entry, "id")
    return clean_id(node) if isinstance(node, Text) else ""


def with_ids(entries: Sequence[Table], earlier: Sequence[Table], report: Report) -> list[Table]:
    """The entries, each with an id that no other has. One that repeats an id is reported and left out."""
    taken = {id_of(entry): entry for entry in earlier}
    kept = []
    for entry in entries:
        if (own := id_of(entry)) and (first := taken.setdefault(own, entry)) is not entry:
            at, other = entry["id"].at, first["id"].at
            message = msg("game.id_twice", id=own, first=_place(other, at), second=_place(at, at))
            report.error("duplicate-id", message, at, msg("game.id_twice_hint"))
        else:
            kept.append(entry)
    without_id = [entry for entry in kept if not given(entry, "id")]
    names = {_name_of(entry) for entry in without_id}
    sharing = Counter(map(slug, names))
    repeats: Counter[str] = Counter()
    for entry in without_id:
        name = _name_of(entry)
        stem = slug(name)
        # `Tax+` and `Tax-` keep their ids whatever their order.
        if sharing[stem] > 1 and key_name(files.fold(name)) != stem:
            stem += "_" + hashlib.sha256(name.encode()).hexdigest()[:4]
        new = stem
        while new in taken:
            repeats[stem] += 1
            new = f"{stem}_{repeats[stem] + 1}"
        entry["id"] = Text(new, entry.at)
        taken[new] = entry
    return kept


def _place(at: Span, seen_from: Span) -> str:
    in_lines = at.file.suffix.lower() in (*files.YAML.suffixes, ".json")
    place = msg("game.line" if in_lines else "game.row", number=at.line)
    if at.file != seen_from.file:
        return msg("game.of_file", place=place, file=at.file.name)
    return place if at.sheet == seen_from.sheet else msg("tables.of_sheet", part=place, name=at.sheet)


def _name_of(entry: Table) -> str:
    name = entry.get("name")
    if isinstance(name, Table):
        name = next(filter(None, name.values()), None)
    if not name and isinstance(art := entry.get("art"), Text):
        return re.split(r"[/\\]", art)[-1].rpartition(".")[0]
    return name if isinstance(name, Text) else ""


@lru_cache(maxsize=limits.CARDS)
def slug(name: str) -> str:
    letters = (c if unicodedata.category(c)[0] in "LNM" else " " for c in re.sub("['’]", "", files.fold(name)))
    return "_".join("".join(letters).split())[:48] or "card"


def per_copy(entry: Table, copies: int) -> Iterator[tuple[Table, int]]:
    """The entry once for each run of identical copies, with their number."""
    lists = table_of(given(entry, "per_copy") or Table(entry.at))
    if not lists:
        yield entry, copies
        return
    columns = {
        key_name(key): node if isinstance(node, Items) else Items(node.at, [node]) for key, node in lists.items()
    }
    rows = ({key: column[n] for key, column in columns.items() if n < len(column)} for n in range(copies))
    for row, run in itertools.groupby(rows):
        yield Table(entry.at, {**entry, **row}), len(list(run))
