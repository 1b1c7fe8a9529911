"""The page that tells a stranger what to print, and how. It is set as the game's rulebook is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.geometry import PT, Box, shift
from pnp.core.messages import joined, listed, msg, translated
from pnp.frame import Anchor, Frame, Group, Item, Shape, rectangle
from pnp.game.pieces import count_pieces
from pnp.rulebook.book import Book
from pnp.rulebook.columns import draw_column
from pnp.rulebook.cover import title_block
from pnp.rulebook.palette import palette
from pnp.rulebook.passages import Passage, Passages
from pnp.rulebook.prose import Callout, Heading, ItemList, Prose, diamond
from pnp.rulebook.slices import Block, Slice, Style, Words, beside, height_of, stack
from pnp.rulebook.tables import TextTable
from pnp.sharing.contents import Folder, Printable, paper_name, split_optional
from pnp.sharing.cover import facts, sample_fronts
from pnp.sheets.impose import Piece
from pnp.text.markup import Inline

_BORDER, _MARGIN, _GUTTER = 9, 18, 9
_MOST_DECKS = 12  # that a row of the table names


def guide(folders: Sequence[Folder], editions: Sequence[str], report: Report) -> Frame:
    """For the folders of one language. However much it has to say, it is one page."""
    text, page = _Guide(folders, editions, report), folders[0].printing.sheet
    area, colours = Box(0, 0, *page).grown(-_MARGIN * page.width / 210), palette(folders[0].deck.theme)
    style = Style((10 if text.chinese else 11) * PT, 1.55 if text.chinese else 1.28, area.height, colours, {}, Report())
    for step in count():
        scale = 1.24 * 0.97**step * page.width / 210
        if height_of(slices := text.cut(style, area.width / scale)) * scale <= area.height:
            break
    body = Group(tuple(draw_column(slices, 0, 0, area.height / scale, style)), shift(area.x, area.y, scale))
    border = Box(0, 0, *page).grown(-_BORDER * page.width / 210)
    items: list[Item] = [
        Shape(rectangle(border), None, colours.trim, 0.7),
        Shape(rectangle(border.grown(-1.5)), None, colours.trim, 0.2),
        *(diamond(x, y, 6, style) for x in (border.x, border.right) for y in (border.y, border.bottom)),
    ]
    return Frame(page, (*items, body))


class _Guide:
    def __init__(self, folders: Sequence[Folder], editions: Sequence[str], report: Report) -> None:
        self._folders, self._editions, self._report, self._deck = folders, editions, report, folders[0].deck
        self._files = list({each.name: each for folder in folders for each in folder.files}.values())
        self._papers = list(dict.fromkeys(paper_name(folder.printing) for folder in folders))
        self._pieces, self._at = split_optional(self._deck)[0], Span(self._deck.game.file)
        self.chinese = self._deck.lang.startswith("zh")
        deck, hand = self._deck, sample_fronts(self._pieces, 5)
        self._passages = Passages(deck.game.file, deck.theme, self.chinese)
        title = self._words(deck.game.name[deck.lang], font="title", bold=True)
        self._book = Book(title, None, (), hand, (), deck.theme, deck.lang, self.chinese, False, self._passages)
        self._top = [Prose(self._words(facts(deck)), 0.5), *self._choosing(), *self._table()]
        self._columns = list(self._printing()), list(self._assembling())

    def cut(self, style: Style, width: float) -> list[Slice]:
        half = (width - _GUTTER) / 2

        def column(blocks: Sequence[Block]) -> Slice:
            own = stack(blocks, style, half)
            return Slice(height_of(own), lambda x, y: draw_column(own, x, y, 0, style), self._at, 1.5 * style.em)

        title = title_block(self._book, style, width)
        left, right = map(column, self._columns)
        title = title._replace(height=title.height - style.em)
        return [title, *stack(self._top, style, width), beside(left, right, half + _GUTTER)]

    def _choosing(self) -> Iterator[Block]:
        yield self._heading(msg("release.guide"))
        papers = listed(self._papers, "or")
        editions = listed((msg("release.quoted", name=name) for name in self._editions), "or")
        several = len(self._editions) > 1
        choose = msg("release.choose_edition" if several else "release.choose_paper", papers=papers, editions=editions)
        optional = any(each.kind == "optional" for each in self._files)
        yield Prose(self._words(joined(choose, msg("release.may_skip") if optional else None)))

    def _table(self) -> Iterator[Block]:
        sheets = [msg("release.sheets_of", paper=paper.removeprefix("US ")) for paper in self._papers]
        head = [msg("release.file"), msg("release.holds"), msg("release.paper"), msg("release.sides"), *sheets]
        rows = [
            [self._words(each.name, bold=True), *map(self._words, self._cells(each))]
            for each in sorted(self._files, key=lambda each: each.kind == "optional")
        ]
        yield TextTable([self._words(cell, bold=True) for cell in head], rows, [0, 0, 0, 0, *[0.5] * len(sheets)])

    def _cells(self, file: Printable) -> Iterator[str]:
        printed = file.kind in ("pieces", "optional")
        yield self._holding(file.pieces) if printed else msg(f"release.holds_{file.kind}")
        thin = file.kind in ("rulebook", "plan") or file.folded
        yield file.stock or msg("release.plain_paper" if thin else "release.card_stock")
        yield msg("release.both_sides" if file.two_sided else "release.one_side")
        for paper in self._papers:
            own = (folder for folder in self._folders if paper_name(folder.printing) == paper)
            counts = sorted({each.sheets for folder in own for each in folder.files if each.name == file.name})
            yield f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else str(counts[0]) if counts else "–"

    def _holding(self, pieces: Sequence[Piece]) -> str:
        game, total = self._deck.game, count_pieces(piece.card.form.role for piece in pieces)
        decks = Counter(game.decks[piece.card.deck].name[self._deck.lang] for piece in pieces)
        if not (1 < len(decks) <= _MOST_DECKS and all(decks)):
            return total
        named = listed(f"{name} ×{copies}".replace(" ", "\xa0") for name, copies in decks.items())
        return msg("release.by_deck", total=total, decks=named)

    def _printing(self) -> Iterator[Block]:
        yield self._heading(msg("release.printing"))
        yield Callout([Prose(self._words(msg("release.actual_size"), bold=True))])
        steps = [msg("release.use_stock")] if not all(each.folded for each in self._files if each.pieces) else []
        if any(each.two_sided for each in self._files):
            steps.append(msg("release.duplex"))
        cards = Counter(piece.card.size for piece in self._pieces if piece.card.form.role == "card")
        if cards:
            size = str(cards.most_common(1)[0][0]).replace(" ", "\xa0")
            steps.append(msg("release.try_and_measure", size=size))
        else:
            steps.append(msg("release.try_one"))
        yield self._list(steps)

    def _assembling(self) -> Iterator[Block]:
        yield self._heading(msg("release.assembling"))
        pieces = self._deck.pieces
        box = next((each for each in self._files if each.kind == "box"), None)
        steps = {
            "release.fold_sheets": any(each.folded for each in self._files),
            "release.cut": True,
            "release.cut_shapes": any(piece.front.cut for piece in pieces),
            "pieces.fold_standees": any(piece.card.form.role == "standee" for piece in pieces),
            "release.join_board": any(each.in_parts for each in self._files),
            "release.sleeves": any(deck.secret and not deck.tokens for deck in self._deck.game.decks.values()),
        }
        said: list[str] = [msg(key) for key, needed in steps.items() if needed]
        if box:
            holds = msg("release.box_sleeved" if self._folders[0].printing.sleeved else "release.box_unsleeved")
            said.append(msg("release.fold_box", holds=holds, but=msg("release.but_board") if box.pieces else ""))
        yield self._list(said)

    def _heading(self, text: str) -> Block:
        return Heading(self._words(text, font="title", bold=True), 0, Anchor("", 0))

    def _list(self, texts: Sequence[str]) -> Block:
        return ItemList([[Prose(self._words(text))] for text in texts], (), self._at)

    def _words(self, text: str, font: str = "body", bold: bool = False) -> Words:
        plain, fonts = translated(text, self._deck.lang), self._deck.theme.fonts(font)
        try:
            return Words(self._passages.get([Inline(plain)], font, bold), plain, self._at)
        except Fault as fault:  # a name has a character that no font has
            self._report.add(fault.diagnostic._replace(at=self._at))
            return Words(Passage([], fonts), "", self._at)
