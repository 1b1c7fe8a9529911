"""One choice of a game's cards, kept from save to save so that the last good ones can stay."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnp.check.faces import check_faces
from pnp.core.diagnostics import Diagnostic, Fault, Report, cards_of
from pnp.core.options import Printing
from pnp.game.model import Card, Game
from pnp.pipeline.deck import LaidOutDeck
from pnp.pipeline.opening import open_game, read_game
from pnp.preview import faults, page_data
from pnp.preview.card_lines import CardLines
from pnp.preview.engine import Engine
from pnp.preview.image_store import Json
from pnp.preview.request import PageRequest
from pnp.preview.watcher import Watcher
from pnp.template.face import Face
from pnp.template.faces import FaceMaker

BLEED = Printing().bleed
_MOST_REDRAWN = 8
_HARMLESS_TO_FACES = ("secret-", "missing-translation")  # errors that name no card, and yet leave the faces right


class Shown(NamedTuple):
    card: Card
    json: Json
    source: bytes | None = None  # its file's content when it was read


class Cards:
    def __init__(self, engine: Engine, asked: PageRequest) -> None:
        self._engine, self._asked = engine, asked
        self._saves = -1
        self._state: Json = {}
        self._laid_out: LaidOutDeck | None = None
        self._about: Json | None = None
        self._shown: dict[str, Shown] = {}
        self._good: dict[str, Shown] = {}  # each card as it last was without a fault
        self._readable: dict[Path, bytes] | None = None  # the engine's `readable` that these cards have caught up with
        self.diagnostics: tuple[Diagnostic, ...] = ()

    def state(self, saves: int) -> Json:
        """Every card, laid out and checked as for a build."""
        if saves != self._saves:
            engine, report = self._engine, Report()
            if self._load(engine.watcher, report, saves):
                engine.readable[self._asked.game] = self._readable = dict(engine.watcher.contents)
            elif (readable := engine.readable.get(self._asked.game)) != self._readable:
                # These players or this language were chosen while a file was broken, so start from the last good files.
                self._load(Watcher(readable), Report(), saves)
                self._load(engine.watcher, Report(), saves)
                self._readable = readable
            self._saves, self.diagnostics = saves, report.diagnostics
            lines = CardLines(((each.card, each.source) for each in self._shown.values()), engine.watcher.contents)
            self._state = {
                "game": self._about,
                "cards": [each.json for each in self._shown.values()],
                "diagnostics": faults.described(self.diagnostics, lines.cards_at),
            }
        return self._state

    def quick_fronts(self) -> list[Json]:
        """The fronts of the cards that were retyped, at once, with the theme and the pictures as they were.

        It checks only those faces. `state` follows, and replaces them.
        """
        laid_out, report = self._laid_out, Report()
        with self._engine.watcher.in_use(), suppress(Fault):
            game = self._read(report)
            if not laid_out or report.errors or len(retyped := self._retyped(laid_out, game)) > _MOST_REDRAWN:
                return []
            maker = FaceMaker(laid_out.game, laid_out.theme, laid_out.lang, laid_out.art, report)
            faces = {card: maker.front(card, BLEED) for card in retyped}
            check_faces(
                game, {card: [face] for card, face in faces.items()}, laid_out.lang, laid_out.image_cache, report
            )
            if not report.errors:
                return [self._redrawn(retyped[card], card, face, laid_out) for card, face in faces.items()]
        return []

    def _retyped(self, laid_out: LaidOutDeck, game: Game) -> dict[Card, str]:
        """Each with the key of the card on the page that it replaces."""
        lang, keys = laid_out.lang, {each.card: key for key, each in self._shown.items()}
        before, after = laid_out.game.all_cards, game.all_cards
        if [card.deck for card in before] != [card.deck for card in after]:
            return {}
        kept_ids = {card.id for card in before} & {card.id for card in after}
        if any(old.id != new.id and {old.id, new.id} & kept_ids for old, new in zip(before, after, strict=True)):
            return {}  # they were reordered, and not just renamed
        return {
            new: keys[old]
            for old, new in zip(before, after, strict=True)
            if old in keys and (old.values(lang), old.art) != (new.values(lang), new.art)
        }

    def _redrawn(self, key: str, card: Card, face: Face, laid_out: LaidOutDeck) -> Json:
        front = self._engine.image_store.add(face.frame, laid_out.image_cache, face)
        # The next save may come, and have a fault, before `state` is done with this one.
        newer = self._shown[key].json | page_data.of_card(card, laid_out.lang, face.frame) | {"front": front}
        self._shown[key] = self._good[key] = self._shown[key]._replace(json=newer)
        return {"key": key, "front": front}

    def _read(self, report: Report) -> Game:
        return read_game(self._asked.game, report, self._asked.choice)

    def _load(self, files: Watcher, report: Report, saves: int) -> bool:
        """True if all the cards could be read and laid out."""
        asked, misread = self._asked, Report()
        try:
            with files.in_use():
                checked_game = open_game(asked.game, asked.choice, report, asked.checks)
                self._about = page_data.of_game(checked_game.game, asked.choice, self._about)
                if early := report.errors:  # a broken rule leaves the cards right, and a misread file may not
                    self._read(misread)
                laid_out = self._engine.laid_out(checked_game, asked.choice, BLEED, report, saves)
        except Fault as fault:
            report.add(fault.diagnostic)
            self._shown = {key: _kept(each) for key, each in self._shown.items()}
            return False
        late = [each for each in report.errors if each not in early and not each.code.startswith(_HARMLESS_TO_FACES)]
        all_faulty = bool(misread.errors) or any(not each.cards for each in late)
        self._laid_out = None if all_faulty else laid_out
        shown = shown_in(laid_out, self._engine)
        shown = {key: each._replace(source=files.contents.get(each.card.at().file)) for key, each in shown.items()}
        self._keep_good_cards(shown, report.errors, all_faulty)
        self._about["decks"] = page_data.of_decks(checked_game.game, laid_out.lang, self._about["decks"])
        return not all_faulty

    def _keep_good_cards(self, now: dict[str, Shown], errors: Sequence[Diagnostic], all_faulty: bool) -> None:
        """A card with an error is shown as it last was without one. So is a card that an error has hidden."""
        faulty, order = cards_of(errors), list(now)
        for key, each in now.items():
            if not all_faulty and each.card.id not in faulty:
                self._good[key] = each
            elif key in self._good:
                now[key] = _kept(each._replace(json=self._good[key].json | {"draft": each.json["front"]}))
        for place, key in enumerate(self._shown if all_faulty else ()):
            if key not in now and key in self._good:
                now[key] = _kept(self._good[key])
                order.insert(place, key)
        self._shown = {key: now[key] for key in order}
        self._good = {key: each for key, each in self._good.items() if key in now}


def shown_in(laid_out: LaidOutDeck, engine: Engine) -> dict[str, Shown]:
    copies = Counter(piece.card for piece in laid_out.pieces)
    pieces = {piece.card: piece for piece in laid_out.pieces}
    blanks, backs, shown = page_data.FormFields(laid_out.game, laid_out.lang), dict[int, Json](), {}
    places = {card: index for index, card in enumerate(laid_out.game.all_cards)}
    for key, card in _keyed(pieces):
        engine.do_urgent_jobs()
        front, back = laid_out.faces[card]
        if back and id(back) not in backs:
            backs[id(back)] = engine.image_store.add(back.frame, laid_out.image_cache, back)
        json = page_data.of_card(card, laid_out.lang, front.frame) | {
            "key": key,
            "index": places[card],
            "copies": copies[card],
            "front": engine.image_store.add(pieces[card].front, laid_out.image_cache, front),
            "back": backs[id(back)] if back else None,
            "blanks": blanks.of(card, front.shown),
        }
        shown[key] = Shown(card, json)
    return shown


def _keyed(cards: Iterable[Card]) -> Iterable[tuple[str, Card]]:
    """Gives each card a key, since copies that differ share an id."""
    seen: Counter[str] = Counter()
    for card in cards:
        seen[card.id] += 1
        yield f"{card.id}:{seen[card.id]}", card


def _kept(shown: Shown) -> Shown:
    return shown._replace(json=shown.json | {"kept": True})
