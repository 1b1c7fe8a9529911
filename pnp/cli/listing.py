"""`pnp list`."""

from collections import Counter
from typing import TYPE_CHECKING

from pnp.cli import options as o

if TYPE_CHECKING:
    from pnp.core.options import Choice


@o.with_choice()
def list_(
    game: o.AnyGame = None,
    *,
    choice: "Choice",
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    from pnp.cli import console
    from pnp.cli.language import spoken
    from pnp.core.messages import listed, msg
    from pnp.game.pieces import count_pieces
    from pnp.pipeline.listing import list_cards, list_designs, list_games, list_themes

    with console.guarded(as_json, writes=False):
        if game is None:
            games = list_games(choice.lang or spoken())
            if as_json:
                return console.print_json({"games": games, "templates": list_designs(), "themes": list_themes()})
            console.print_table([[each["id"], each["name"]] for each in games])
            console.say_lines(["", msg("designs.heading")])
            console.print_table([[each["id"], each["about"]] for each in list_designs()])
            return console.say_lines(["", msg("designs.themes", names=listed(list_themes()))])
        cards, tokens, warnings = list_cards(game, choice, strict=strict)
    console.show_diagnostics(warnings)
    if as_json:
        return console.print_json({"cards": cards, "tokens": tokens})
    copies = Counter((each["deck"], each["id"], " ".join(each["name"].split())) for each in cards + tokens)
    headings = [msg("terminal.deck"), "id", msg("terminal.name"), msg("terminal.copies")]
    console.print_table([headings, *([*key, str(count)] for key, count in copies.items())])
    console.say(count_pieces(each.get("kind", "card") for each in cards + tokens))
