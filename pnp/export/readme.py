"""What to do with an export, in the deck's language: a few lines for the terminal, and all of it in a file."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from pnp.core.messages import Message, joined, listed, msg
from pnp.export.result import Design, Result
from pnp.export.shop_checks import only_option
from pnp.export.target import TTS, Target
from pnp.game.pieces import count_pieces
from pnp.game.select import Selection
from pnp.pipeline.deck import LaidOutDeck

README = "README.txt"
_NOTICEABLE = 0.3  # mm of difference that shows in a stack


def advice(
    designs: Sequence[Design],
    result: Result,
    left_out: Selection,
    drafts: Collection[str],
    laid_out: LaidOutDeck,
    target: Target,
) -> Iterator[Message]:
    yield _headline(designs, laid_out, target)
    if target.to == TTS:
        yield msg("readme.saved_object", file=result.names[0])
        yield msg("readme.upload", host=target.host_url) if target.host_url else msg("readme.local_pictures")
    elif target.shop:
        yield from _orders(designs, result)
    if (press := target.press) and press.condition:
        yield msg("readme.our_profile", condition=press.condition, asked=press.shop_names)
    elif press:
        yield msg("readme.own_profile", file=press.icc.name, most=press.most_ink)
    elif target.to != TTS:
        yield msg("readme.file_names")
    if left_out:
        decks = list(dict.fromkeys(card.deck for card in left_out))
        yield msg("readme.left_out", count=sum(left_out.values()), only=only_option(decks))
    if drafts:
        yield msg("summary.drafts", cards=listed(sorted(drafts)))


def readme(lines: Sequence[str], entries: Sequence[Mapping[str, Any]], lang: str) -> bytes:
    """The advice, and the copies of each card. Its byte-order mark and line ends suit any Notepad."""
    rows = [f"{entry['copies']:>5} × {' '.join(entry['name'].split())}  —  {_place(entry, lang)}" for entry in entries]
    return "\r\n".join([*lines, "", *rows, ""]).encode("utf-8-sig", "replace")


def _headline(designs: Sequence[Design], laid_out: LaidOutDeck, target: Target) -> Message:
    pieces = count_pieces(design.card.form.role for design in designs for _ in range(design.copies))
    game = laid_out.game.name[laid_out.lang]
    if target.shop or target.to == TTS:
        place = target.shop.name if target.shop else "Tabletop Simulator"
        return msg("readme.for_place", game=game, pieces=pieces, place=place)
    bleed, dpi = round(target.shown_bleed, 2), target.resolution
    return msg("readme.png" if bleed else "readme.png_no_bleed", game=game, pieces=pieces, dpi=dpi, bleed=bleed)


def _place(entry: Mapping[str, Any], lang: str) -> str:
    if "pages" in entry:
        first, last = entry["pages"]
        return msg("readme.pages", file=entry["file"], first=first, last=last).in_language(lang)
    return str(entry["front"])


def _orders(designs: Sequence[Design], result: Result) -> Iterator[Message]:
    for product, group in groupby(designs, lambda design: design.product):
        assert product
        alike = list(group)
        first, last = result.places[alike[0].card], result.places[alike[-1].card]
        count = sum(design.copies for design in alike)
        if "file" in first:
            yield msg("readme.order_file", count=count, product=product, file=first["file"])
        else:
            numbers = "–".join(dict.fromkeys(each["front"].partition("-")[0] for each in (first, last)))
            yield msg("readme.order_numbers", count=count, product=product, numbers=numbers)
        sizes = dict.fromkeys(design.card.size for design in alike)
        if resized := [size for size in sizes if math.dist(sorted(size), product.mm) > _NOTICEABLE]:
            yield joined("  ", msg("readme.laid_out_again", sizes=listed(resized)))
        if not product.confirmed:
            yield joined("  ", msg("readme.unconfirmed", width=product.pixels[0], height=product.pixels[1]))
