"""A set-up of Sherwood, dealt afresh for each game."""

from collections.abc import Mapping, Sequence
from random import Random

from pnp.core.diagnostics import Report
from pnp.core.messages import msg
from pnp.game.entries import clean_id
from pnp.game.model import Card, Game
from pnp.game.setups import Seating
from pnp.referees.dealing import CardPool, unplayable
from pnp.referees.outcome import NO_TRACE, GameResult, Measure, PlayOptions, Trace
from pnp.referees.sherwood.belief import Belief
from pnp.referees.sherwood.bots import Bot
from pnp.referees.sherwood.effects import read_effects
from pnp.referees.sherwood.referee import Referee
from pnp.referees.sherwood.tabletop import ALWIN, LORD, ROBIN, VILLAGER, Public, SherwoodCard, Tabletop
from pnp.referees.vocabulary import label, labels

PILES = ("roles", "spare_guards", "target", "opening_deal", "item_deck")
COMPANIONS_FROM = 7  # players; below that the basic set-up is the standard one


def usual(seatings: Sequence[Seating]) -> Seating:
    standard = (each for each in seatings if (each.setup == "companions") == (each.players >= COMPANIONS_FROM))
    return next(standard, seatings[0])


class Match:
    sides: Mapping[str, str] = {LORD: msg("simulate.lord"), ROBIN: msg("simulate.robin")}
    measures: Mapping[str, Measure] = {
        "empty_hand": Measure(msg("simulate.empty_hand"), share=True),
        "target_found": Measure(msg("simulate.target_found"), share=True),
        "conscription": Measure(msg("simulate.conscription"), share=True),
        "second_try": Measure(msg("simulate.second_try"), share=True),
    }

    def __init__(self, game: Game, seating: Seating, play_options: PlayOptions, report: Report, lang: str) -> None:
        effects = read_effects(game, report)

        def piece(card: Card) -> SherwoodCard:
            role, side, mark = (label(card, field) for field in ("role", "side", "mark"))
            item = clean_id(str(card.fields.get("item", "")))
            return SherwoodCard(card.id, card.name[lang] or card.id, role, side, item, mark, effects.get(card, {}))

        self.players, self.play_options = seating.players, PlayOptions(short=bool(play_options.short))
        self.pool = CardPool(game, seating, PILES, piece)
        if self.play_options.short:
            absent = set(labels(game, "role")) - {each.role for each in self.pool.candidates("roles")}
            self.pool.put_away(lambda each: each.mark in absent)
        items = list(dict.fromkeys(self.pool.candidates("opening_deal") + self.pool.candidates("item_deck")))
        self._check(game, items)
        self.cards = self.pool.cards_in("opening_deal", "item_deck")
        self._fixed = self.pool.fixed("opening_deal")
        self._role_names = {label(card, "role"): card.name[lang] for card in game.known_cards if "role" in card.fields}
        self.blanks = [card for card in self.cards if not effects.get(card)]

    def _check(self, game: Game, items: Sequence[SherwoodCard]) -> None:
        pool, roles = self.pool, self.pool.candidates("roles")
        if not pool.sizes["roles"] == pool.sizes["opening_deal"] == self.players <= len(items):
            raise unplayable(game, msg("referee.needs_deal"))
        if any(each.side not in self.sides for each in roles):
            raise unplayable(game, msg("referee.needs_role_sides"))
        if not pool.always_has("roles", lambda each: each.role == ROBIN):
            raise unplayable(game, msg("referee.needs_robin"))
        if self.players != 3 and not pool.always_has("roles", lambda each: each.role == ALWIN):
            raise unplayable(game, msg("referee.needs_alwin"))
        if pool.most("roles", lambda each: each.role == VILLAGER) > pool.sizes["spare_guards"]:
            raise unplayable(game, msg("referee.needs_guards"))
        targets = pool.candidates("target")
        dealt = pool.sizes["opening_deal"] + pool.sizes["item_deck"] >= len(items)
        if not targets or not dealt or any([each.id for each in items].count(target.item) != 1 for target in targets):
            raise unplayable(game, msg("referee.needs_targets"))

    def seat(self, rng: Random, trace: Trace = NO_TRACE) -> Referee:
        """A game that is ready for the secret meeting."""
        piles = self.pool.deal(rng)
        roles, hands, deck = piles["roles"], piles["opening_deal"], piles["item_deck"]
        wanted = rng.choice(piles["target"]).item
        target = next(item for item in hands + deck if item.id == wanted)
        in_deck = 0 if target in self._fixed else len(deck) / (len(hands + deck) - len(self._fixed))
        public = Public(wanted, sorted(each.role for each in roles), [0] * self.players)
        table = Tabletop(public, rng, roles, list(hands), deck, target, piles["spare_guards"], self._role_names)
        first, bots_rng = rng.randrange(self.players), Random(rng.getrandbits(64))
        trace("roles", cards=roles)
        trace("hands", cards=hands)
        trace("target", card=target)
        bots = [Bot(seat, role, public, Belief(self.players, in_deck), bots_rng) for seat, role in enumerate(roles)]
        return Referee(table, bots, first, trace)

    def play(self, rng: Random, trace: Trace = NO_TRACE) -> GameResult:
        return self.seat(rng, trace).play()
