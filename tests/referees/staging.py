"""Tables laid out by hand, with the printed cards, for the referees to play on."""

from functools import cache
from random import Random

from pnp.core.diagnostics import Report
from pnp.game.load import load_game
from pnp.referees.camelot import bots as camelot_bots
from pnp.referees.camelot import referee as camelot_referee
from pnp.referees.camelot import tabletop as camelot_table
from pnp.referees.camelot.cards import CardReader
from pnp.referees.camelot.pile import score_pile
from pnp.referees.outcome import PlayOptions, Trace
from pnp.referees.sherwood import bots as sherwood_bots
from pnp.referees.sherwood import referee as sherwood_referee
from pnp.referees.sherwood import tabletop as sherwood_table
from pnp.referees.sherwood.belief import Belief
from pnp.referees.sherwood.effects import read_effects
from pnp.referees.simulation import Plan, prepare


@cache
def builtin(name):
    return load_game(name, Report())


def extension(folder, text):
    (path := folder / "mine.yaml").write_text(text, encoding="utf-8")
    game = load_game(path, report := Report())
    assert not report.errors
    return game


def morgan(effect):
    """An extension with one more Morgan, `fog`, whose effect is on line 7."""
    card = "extends: camelot\nadd:\n  - id: fog\n    like: morgan_5\n    name: Fog\n    text: Thick.\n"
    return card + (f"    effect: {effect}\n" if effect else "")


def match_of(game, players, play_options=None, **options):
    plan = Plan(
        players, options={key: str(value) for key, value in options.items()}, play_options=play_options or PlayOptions()
    )
    return prepare(builtin(game) if isinstance(game, str) else game, plan, Report())[1]


def score(pile, game=None, **options):
    return score_pile(game or builtin("camelot"), pile.split(), Report(), **options).score


def ids(pieces):
    return " ".join(piece.id if piece else "-" for piece in pieces)


def script(bot, **answers):
    """Makes a bot give those answers, in place of its own."""
    for question, answer in answers.items():
        setattr(bot, question, lambda *_, answer=answer: answer)


def camelot(deck="", pile="", *, seats="loyal loyal traitor", spare="loyal loyal", swords=(0, 0), knights=None):
    """`deck` is top first. `pile` is heard first, by player 0. Nobody plays a knight unless scripted to."""
    game = builtin("camelot")
    reader = CardReader(game, Report())
    cards = {card.id: card for card in reversed(game.cards)}

    def pieces(names):
        return [reader.piece(cards[name]) for name in names.split()]

    public = camelot_table.Public(reader.quests, *swords)
    table = camelot_table.Tabletop(public, Random(0), pieces(seats), pieces(spare), pieces(f"{pile} {deck}")[::-1])
    table.hands = {seat: pieces(names) for seat, names in (knights or {}).items()}
    bots = [camelot_bots.Bot(seat, card.side, public, Random(0), 0) for seat, card in enumerate(table.identities)]
    for bot in bots:
        script(
            bot,
            forbids=False,
            reads_deck=False,
            adds_rumor=False,
            doubles_accusation=False,
            doubles_traitor=False,
            swaps=False,
        )
    referee = camelot_referee.Referee(table, bots, Trace([]))
    referee.pieces = pieces
    for _ in pile.split():
        referee.listen(0)
    return referee


def sherwood(hands, deck="", *, roles="alwin robin guard guard", target="tax_chest", **own_effects):
    """`deck` is top first, and player 0 starts. An item that is named as a keyword has that effect."""
    game = builtin("sherwood")
    effects, cards = read_effects(game, Report()), {card.id: card for card in game.cards}

    def piece(name):
        labels = {field: cards[name].fields.get(field, "") for field in ("role", "side", "mark")}
        effect = own_effects.get(name) or effects.get(cards[name], {})
        return sherwood_table.SherwoodCard(name, name, **labels, effect=effect)

    roles, held, deck, guards = (list(map(piece, names.split())) for names in (roles, hands, deck, "guard guard"))
    public = sherwood_table.Public(target, sorted(role.id for role in roles), [0] * len(roles))
    wanted = next(item for item in held + deck if item.id == target)
    table = sherwood_table.Tabletop(public, Random(0), roles, held, deck[::-1], wanted, guards)
    in_deck = 0.5 if wanted in deck else 0
    bots = [
        sherwood_bots.Bot(seat, role, public, Belief(len(roles), in_deck), Random(seat))
        for seat, role in enumerate(roles)
    ]
    return sherwood_referee.Referee(table, bots, 0, Trace([]))
