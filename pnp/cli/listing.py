"""`pnp list`."""

from collections import Counter

from pnp.cli import options as o


def list_(
    game: o.AnyGame = None,
    players: o.Players = None,
    lang: o.Lang = None,
    edition: o.Edition = None,
    only: o.Only = None,
    with_decks: o.With = None,
    art: o.Art = None,
    template: o.Template = None,
    theme: o.Theme = None,
    size: o.Size = None,
    back: o.Back = None,
    grid: o.Grid = None,
    back_pages: o.BackPages = None,
    sheet: o.Sheet = None,
    column: o.Column = None,
    encoding: o.Encoding = None,
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    given = dict(locals())
    from pnp.cli import console
    from pnp.cli.language import spoken
    from pnp.core.messages import listed, msg
    from pnp.game.pieces import count_pieces
    from pnp.pipeline.listing import list_cards, list_designs, list_games, list_themes

    with console.guarded(as_json, writes=False):
        if game is None:
            games = list_games(lang or spoken())
            if as_json:
                return console.print_json({"games": games, "templates": list_designs(), "themes": list_themes()})
            console.print_table([[each["id"], each["name"]] for each in games])
            console.say_lines(["", msg("designs.heading")])
            console.print_table([[each["id"], each["about"]] for each in list_designs()])
            return console.say_lines(["", msg("designs.themes", names=listed(list_themes()))])
        cards, tokens, warnings = list_cards(game, o.choice_from(given), strict=strict)
    console.show_diagnostics(warnings)
    if as_json:
        return console.print_json({"cards": cards, "tokens": tokens})
    copies = Counter((each["deck"], each["id"], " ".join(each["name"].split())) for each in cards + tokens)
    headings = [msg("terminal.deck"), "id", msg("terminal.name"), msg("terminal.copies")]
    console.print_table([headings, *([*key, str(count)] for key, count in copies.items())])
    console.say(count_pieces(each.get("kind", "card") for each in cards + tokens))
