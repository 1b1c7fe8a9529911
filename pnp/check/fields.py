"""What a card says and nothing uses: keys that are misspelt, and fields that no template prints."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from pnp.core.diagnostics import Fault, Report, nearest
from pnp.core.messages import listed, msg
from pnp.design.gallery import DESIGNS
from pnp.game.cards import DEFAULT_TEMPLATE, KEYS
from pnp.game.entries import given
from pnp.game.model import Card, Game
from pnp.source import files
from pnp.source.expressions import EVERY_FIELD
from pnp.template.face import Face
from pnp.template.scope import BUILT_IN

Shown = Mapping[Card, frozenset[str]]  # the names that each card's templates mention
_CLOSE = 0.72  # `copys` is this near to `copies`; `side` and `size` are nearer, but too short to judge
_REFEREES_OWN = {"effect"}


def names_shown(printed: Mapping[Card, Sequence[Face]]) -> dict[Card, frozenset[str]]:
    unions: dict[tuple[frozenset[str], ...], frozenset[str]] = {}  # most cards share theirs
    shown = {}
    for card, faces in printed.items():
        if (key := tuple([face.shown for face in faces])) not in unions:
            unions[key] = frozenset().union(*key)
        shown[card] = unions[key]
    return shown


def check_fields(game: Game, shown: Shown, report: Report) -> None:
    ruled = {*(game.rules.fields if game.rules else ()), *(_REFEREES_OWN if game.referee else ())}
    used = frozenset().union(*set(shown.values()), ruled, game.own_fields)
    unprinted: dict[str, dict[str, Card]] = {}  # by template and field, the first card
    for card, names in shown.items():
        for key in _left_out(card, names) if EVERY_FIELD not in names else ():
            if key not in ruled:
                unprinted.setdefault(card.template, {}).setdefault(key, card)
    first = {
        key: card for own in reversed(unprinted.values()) for key, card in own.items() if key not in {*used, *KEYS}
    }
    # An error that asks "did you mean `powr`?" has already said it.
    suggested = {
        getattr(each.hint, "arguments", {}).get("name") for each in report.errors if each.code == "unknown-field"
    }
    typos = {key for key, card in first.items() if key in suggested or _check_typo(key, card, used, report)}
    _check_copies(shown, used, report)
    _check_new_cards(game, shown, report)
    sound = all(each.cards and each.code != "unknown-field" for each in report.errors)
    in_book = _words_of_rulebook(game) if unprinted else set()
    for template, own in unprinted.items():
        if template != DEFAULT_TEMPLATE:
            # An error may have cost the template the very expression that prints a field.
            own = {key: card for key, card in own.items() if sound and not _is_needed(key, card, game, used)}
        if keys := [key for key in own if key not in typos and key not in in_book]:
            _report_unprinted(template, keys, own[keys[0]], report)


def _left_out(card: Card, names: frozenset[str]) -> Iterator[str]:
    """The fields that its templates do not print. An unprinted name is fine: lists and messages use it."""
    yield from (key for key in card.fields if key not in names and not key.startswith("_"))
    yield from (key for key in ("text", "art") if key not in names and not card.new and given(card.entry, key))


def _is_needed(key: str, card: Card, game: Game, used: frozenset[str]) -> bool:
    """Whether something else than this card's own template accounts for the field."""
    if not card.owns(card.at(key)) and (key in used or game.base):
        return True  # a default that another template prints, or that an extension has only inherited
    if key == "text" and card.template == "picture":
        return True  # its words are in its picture
    return key in game.own_fields or (bool(game.referee) and key not in KEYS and (not card.new or key in used))


def _words_of_rulebook(game: Game) -> set[str]:
    """Those in its directives and expressions, which may print a field or pick cards by it."""
    words = set()
    for name in game.rulebook.texts.values() if game.rulebook else ():
        with suppress(Fault):  # the rulebook reports its own faults
            text = files.read(files.find(name, files.MARKDOWN), files.MARKDOWN).decode(errors="replace")
            words |= set(re.findall(r"\w+", " ".join(re.findall(r"\{\{[^{}]*\}\}|```[^`]*```", text))))
    return words


def _check_typo(key: str, card: Card, used: frozenset[str], report: Report) -> bool:
    names = [name for name in (*KEYS, *sorted(used - BUILT_IN)) if _might_be(key, name)]
    meant = nearest(key, names, _CLOSE) or _key_meant(key, card)
    if not meant or meant in card.fields or (meant in card.entry and card.owns(card.at(meant))):
        return False
    hint = msg("core.did_you_mean", name=meant)
    report.warn("near-miss", msg("fields.does_nothing", key=key), card.key_at(key), hint)
    return True


def _check_copies(shown: Shown, used: frozenset[str], report: Report) -> None:
    """A design prints every column, and so would print `Quanity` as a number, on one copy of each card."""
    first = {key: card for card in reversed(list(shown)) if card.template in DESIGNS for key in card.fields}
    for key, card in first.items():
        if key in used and (key.startswith("cop") or _key_meant(key, card) == "copies"):
            _check_typo(key, card, frozenset(), report)


def _report_unprinted(template: str, keys: list[str], card: Card, report: Report) -> None:
    named = listed(keys, quoted=True)
    if template == DEFAULT_TEMPLATE:
        message, hint = msg("fields.default_unprinted", keys=named), msg("fields.default_unprinted_hint")
    else:
        message = msg("fields.unprinted", template=template, keys=named)
        hint = msg("fields.unprinted_hint", key=keys[0])
    report.warn("unprinted-field", message, card.key_at(keys[0]), hint)


def _check_new_cards(game: Game, shown: Shown, report: Report) -> None:
    """An extension's writer did not make the template, and cannot tell what it has no place for."""
    for card, names in shown.items():
        for key, value in (("text", card.text), ("art", card.art)) if card.new and EVERY_FIELD not in names else ():
            typed = given(card.entry, key) and card.at(key).file == game.file
            if value and typed and key not in names:
                message = msg("fields.no_place", card=card.id, key=key)
                report.warn("unprinted-field", message, card.at(key), msg("fields.no_place_hint"), card.id)


def _key_meant(key: str, card: Card) -> str | None:
    """pnp's own key for a word such as `quantity`, which is understood as a table's header but not in YAML."""
    from pnp.source.tables.spellings import meaning, misspelt

    in_yaml = card.at(key).file.suffix.lower() in files.YAML.suffixes
    if meaning(key) and not in_yaml:
        return None
    meant = meaning(key) or misspelt(key)
    return meant if meant in KEYS else None


def _might_be(key: str, name: str) -> bool:
    """Whether the key could be a typo for the name. `group` is not one for `ground`, nor `mp_cost` for `cost`."""
    if key == name or abs(len(key) - len(name)) > 1:
        return False
    if len(key) <= 4:  # only swapped, doubled or dropped letters count, since `side` is no misspelt `size`
        return set(key) <= set(name)
    return len(set(key) ^ set(name)) <= (3 if len(name) > 6 or name in KEYS else 2)
