"""One choice of a game's cards, kept from save to save so that the last good ones can stay."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from pnp.check.faces import check_faces
from pnp.core.diagnostics import Diagnostic, Fault, Report, cards_of
from pnp.core.options import Printing
from pnp.game.entries import Reading
from pnp.game.load import load_game
from pnp.game.model import Card, Game
from pnp.pipeline.deck import LaidOutDeck
from pnp.pipeline.opening import open_game
from pnp.preview import captions, faults
from pnp.preview.bench import Bench
from pnp.preview.gallery import SIDES, Json
from pnp.preview.wishes import Wish
from pnp.template.faces import Face, FaceMaker

BLEED = Printing().bleed
_MOST_SKETCHED = 8
_LEAVE_FACES_WHOLE = ("secret-", "missing-translation")  # errors of no one card, after which the faces are still right


class Shown(NamedTuple):
    card: Card
    json: Json


class Cards:
    def __init__(self, bench: Bench, wish: Wish) -> None:
        self._bench, self._wish = bench, wish
        self._saves = -1
        self._state: Json = {}
        self._laid_out: LaidOutDeck | None = None
        self._about: Json | None = None
        self._shown: dict[str, Shown] = {}
        self._good: dict[str, Shown] = {}  # each card as it last was without a fault
        self.diagnostics: tuple[Diagnostic, ...] = ()

    def state(self, saves: int) -> Json:
        """Every card, laid out and checked as for a build."""
        if saves != self._saves:
            report = Report()
            with self._bench.sources.in_use():
                self._load(report, saves)
            self._saves, self.diagnostics = saves, report.diagnostics
            self._state = {
                "game": self._about,
                "cards": [each.json for each in self._shown.values()],
                "diagnostics": faults.described(self.diagnostics, (each.card for each in self._shown.values())),
            }
        return self._state

    def sketch(self) -> list[Json]:
        """The fronts of the cards that were retyped, at once, with the theme and the pictures as they were.

        `state` follows, and has the last word.
        """
        laid_out, report = self._laid_out, Report()
        with self._bench.sources.in_use(), suppress(Fault):
            game = self._read(report)
            if not laid_out or report.errors or len(retyped := self._retyped(laid_out, game)) > _MOST_SKETCHED:
                return []
            maker = FaceMaker(laid_out.game, laid_out.theme, laid_out.lang, laid_out.art, report)
            faces = {card: maker.front(card, BLEED) for card in retyped}
            check_faces(
                game, {card: [face] for card, face in faces.items()}, laid_out.lang, laid_out.image_cache, report
            )
            if not report.errors:
                return [self._sketched(retyped[card], card, face, laid_out) for card, face in faces.items()]
        return []

    def _retyped(self, laid_out: LaidOutDeck, game: Game) -> dict[Card, str]:
        """Each with the key of the card on the page that it replaces."""
        lang, keys = laid_out.lang, {each.card: key for key, each in self._shown.items()}
        if [card.deck for card in game.cards] != [card.deck for card in laid_out.game.cards]:
            return {}
        return {
            new: keys[old]
            for old, new in zip(laid_out.game.cards, game.cards, strict=True)
            if old in keys and (old.values(lang), old.art) != (new.values(lang), new.art)
        }

    def _sketched(self, key: str, card: Card, face: Face, laid_out: LaidOutDeck) -> Json:
        front = self._bench.gallery.hang(face.frame, laid_out.image_cache, face)
        front["picture"].jpeg(SIDES[0])
        # The next save may come, and have a fault, before `state` is done with this one.
        newer = self._shown[key].json | captions.of_card(card, laid_out.lang) | {"front": front}
        self._shown[key] = self._good[key] = self._shown[key]._replace(json=newer)
        return {"key": key, "front": front}

    def _read(self, report: Report) -> Game:
        choice = self._wish.choice
        return load_game(self._wish.game, report, Reading.of(choice))

    def _load(self, report: Report, saves: int) -> None:
        wish, misread = self._wish, Report()
        try:
            checked_game = open_game(wish.game, wish.choice, report, wish.checks)
            self._about = captions.of_game(checked_game.game, wish.choice, self._about)
            if early := report.errors:  # a broken rule leaves the cards right, and a file that was misread may not
                self._read(misread)
            laid_out = self._bench.laid_out(checked_game, wish.choice, BLEED, report, saves)
        except Fault as fault:
            report.add(fault.diagnostic)
            self._shown = {key: _kept(each) for key, each in self._shown.items()}
            return
        late = [each for each in report.errors if each not in early and not each.code.startswith(_LEAVE_FACES_WHOLE)]
        all_spoilt = bool(misread.errors) or any(not each.cards for each in late)
        self._laid_out = None if all_spoilt else laid_out
        self._settle(shown_in(laid_out, self._bench), report.errors, all_spoilt)
        self._about["decks"] = captions.of_decks(checked_game.game, laid_out.lang, self._about["decks"])

    def _settle(self, now: dict[str, Shown], errors: Sequence[Diagnostic], all_spoilt: bool) -> None:
        """A spoilt card gives way to its last good self, and one that a fault has lost keeps its place."""
        spoilt, order = cards_of(errors), list(now)
        for key, each in now.items():
            if not all_spoilt and each.card.id not in spoilt:
                self._good[key] = each
            elif key in self._good:
                now[key] = _kept(each._replace(json=self._good[key].json | {"draft": each.json["front"]}))
        for place, key in enumerate(self._shown if all_spoilt else ()):
            if key not in now and key in self._good:
                now[key] = _kept(self._good[key])
                order.insert(place, key)
        self._shown = {key: now[key] for key in order}
        self._good = {key: each for key, each in self._good.items() if key in now}


def shown_in(laid_out: LaidOutDeck, bench: Bench) -> dict[str, Shown]:
    copies = Counter(piece.card for piece in laid_out.pieces)
    pieces = {piece.card: piece for piece in laid_out.pieces}
    blanks, backs, shown = captions.Blanks(laid_out.game, laid_out.lang), dict[int, Json](), {}
    for key, card in _keyed(pieces):
        front, back = laid_out.faces[card]
        if back and id(back) not in backs:
            backs[id(back)] = bench.gallery.hang(back.frame, laid_out.image_cache, back)
        json = captions.of_card(card, laid_out.lang) | {
            "key": key,
            "copies": copies[card],
            "front": bench.gallery.hang(pieces[card].front, laid_out.image_cache, front),
            "back": backs[id(back)] if back else None,
            "blanks": blanks.of(card, front.shown),
        }
        shown[key] = Shown(card, json)
    return shown


def _keyed(cards: Iterable[Card]) -> Iterable[tuple[str, Card]]:
    """Copies that differ share an id."""
    seen: Counter[str] = Counter()
    for card in cards:
        seen[card.id] += 1
        yield f"{card.id}:{seen[card.id]}", card


def _kept(shown: Shown) -> Shown:
    return shown._replace(json=shown.json | {"kept": True})
