"""A Markdown file becomes a Book."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pnp.core.diagnostics import Fault, Report, Span, did_you_mean, nearest
from pnp.core.messages import msg
from pnp.frame import Anchor
from pnp.rulebook.blocktree import PAGE_MARKS, Node, read_blocks
from pnp.rulebook.book import Book, Part
from pnp.rulebook.directives import Directives
from pnp.rulebook.figures import Illustration
from pnp.rulebook.gamedata import GameData, Sources
from pnp.rulebook.inlines import InlineReader, breakable_code
from pnp.rulebook.prose import Callout, Contents, Divider, Heading, ItemList, Prose
from pnp.rulebook.slices import Block, Words
from pnp.rulebook.spec import DIRECTIVES
from pnp.rulebook.tables import TextTable
from pnp.rulebook.tokens import Token
from pnp.source import files
from pnp.source.nodes import Table, is_empty, where
from pnp.source.spec import read_as
from pnp.source.yamlfile import parse_yaml
from pnp.text.markup import Inline

_ALIGNS = {"text-align:center": 0.5, "text-align:right": 1}
_CODE_LANGUAGE = re.compile(r"[a-z0-9+#-]*|[A-Z]+")
_HAND = 5  # cards under the title of a book with no cover
_NEEDS_CONTENTS = 6  # chapters


def read_book(sources: Sources, report: Report) -> Book:
    game, lang = sources.game, sources.lang
    assert game.rulebook
    if game.rulebook.lacks(lang):
        message = msg("rulebook.no_translation", lang=lang, other=next(iter(game.rulebook.texts)))
        report.warn("missing-translation", message, game.rulebook.at, msg("rulebook.no_translation_hint", lang=lang))
    name = game.rulebook[lang]
    path = files.find(name, files.MARKDOWN, game.folders)
    data = GameData(sources, report)
    return _BookReader(path, data, report).book(read_blocks(path, where(name), data.scope, report))


def _numbers(items: Sequence[Node]) -> Sequence[int]:
    """As typed, such as the faces of a die. If one is repeated, as in `1.`, `1.`, they count on from the first."""
    typed = [int(item.token.info) for item in items]
    return typed if len(set(typed)) == len(typed) else range(typed[0], typed[0] + len(typed))


class _BookReader:
    def __init__(self, path: Path, data: GameData, report: Report) -> None:
        self.path, self.data, self.report = path, data, report
        self.inline = InlineReader(data, report)
        self.directives = Directives(self.inline, report)
        self.headings: list[Heading] = []
        self.anchors: set[str] = set()
        self.top = 1  # the level of a chapter's heading
        self.has_contents = False

    def book(self, nodes: list[Node]) -> Book:
        sources = self.data.sources
        title, nodes = self._title(nodes)
        levels = [int(node.token.tag[1]) for node in nodes if node.token.type == "heading_open"]
        self.top = min(levels, default=1)
        ends = (n for n, node in enumerate(nodes) if node.token.type in ("heading_open", *PAGE_MARKS))
        start = next(ends, len(nodes))
        opening = self.blocks(nodes[:start])
        picture = opening.pop(0) if opening and isinstance(opening[0], Illustration) else None
        assert picture is None or isinstance(picture, Illustration)
        parts = [Part([])]
        for node in nodes[start:]:
            if node.token.type in PAGE_MARKS:
                parts.append(Part([], node.token.type == "one page"))
            else:
                parts[-1].blocks.extend(self.blocks([node]))
        if not self.has_contents and levels.count(self.top) >= _NEEDS_CONTENTS:
            opening.append(Contents(self.headings, 1, sources.theme.fonts("body")))
        self._check_links()
        cards = [] if picture else [copies[0] for copies in self.data.matching({}, None)]
        count = min(_HAND, len(cards))
        hand = [sources.fronts[cards[n * len(cards) // count]] for n in range(count)]
        chinese = self.data.is_chinese or sum(each.words.passage.chinese for each in self.headings) * 2 > len(levels)
        named_at = where(sources.game.rulebook)
        inherited = bool(named_at and named_at.file != sources.game.file)
        parts = [part for part in parts if part.blocks]
        theme, passages = sources.theme, self.inline.passages
        return Book(title, picture, opening, hand, parts, theme, sources.lang, chinese, inherited, passages)

    def blocks(self, nodes: Sequence[Node], boxed: bool = False) -> list[Block]:
        found: list[Block] = []
        for node in nodes:
            with self.report.catching():
                found += self._read(node, boxed)
        return found

    def _title(self, nodes: list[Node]) -> tuple[Words, list[Node]]:
        """A first heading that outranks all the others, or else the game's name."""
        tags = [node.token.tag for node in nodes if node.token.type == "heading_open"]
        name = self.inline.words(
            self.inline.markup(self.data.scope["game_name"]), Span(self.path, 1), "title", bold=True
        )
        if nodes and nodes[0].token.tag == "h1":
            first = self._words(nodes[0], "title", bold=True)
            if tags.count("h1") == 1 or name.plain.lower() in first.plain.lower():
                return first, nodes[1:]
        return name, nodes

    def _read(self, node: Node, boxed: bool) -> Iterator[Block]:
        token, at = node.token, node.at
        match token.type:
            case "paragraph_open":
                inner = node.children[0].token.children or []
                yield (
                    self._illustration(inner[0], at)
                    if [t.type for t in inner] == ["image"]
                    else Prose(self._words(node))
                )
            case "heading_open":
                yield self._heading(node, boxed)
            case "bullet_list_open" | "ordered_list_open":
                numbers = _numbers(node.children) if token.tag == "ol" else ()
                labels = [self.inline.words([Inline(f"{n}.")], at, bold=True) for n in numbers]
                yield ItemList([self.blocks(item.children, True) for item in node.children], labels, at)
            case "blockquote_open":
                yield Callout(self.blocks(node.children, True))
            case "table_open":
                head, *rows = [row.children for section in node.children for row in section.children]
                aligns = [_ALIGNS.get(str(cell.token.attrs.get("style")), 0) for cell in head]
                cells = [[self._words(cell) for cell in row] for row in rows]
                yield TextTable([self._words(cell, bold=True) for cell in head], cells, aligns)
            case "hr":
                yield Divider(at)
            case "fence" if token.info.strip().lower() in DIRECTIVES:
                yield from self._directive(token.info.strip().lower(), token.content, at)
            case "new page" | "one page":
                raise Fault("rulebook-syntax", msg("rulebook.nested_page"), at, msg("rulebook.nested_page_hint"))
            case _:
                yield self._as_typed(token, at)

    def _words(self, node: Node, font: str = "body", *, bold: bool = False) -> Words:
        inlines = self.inline.inlines(node.children[0].token.children or [], node.at, self.data.scope)
        return self.inline.words(inlines, node.at, font, bold=bold)

    def _heading(self, node: Node, boxed: bool) -> Heading:
        """One inside a callout or a list is only its title, and stays out of the contents and the bookmarks."""
        level = 2 if boxed else int(node.token.tag[1]) - self.top
        words = self._words(node, "title" if level < 2 else "body", bold=True)
        name = slug = re.sub(r"[^\w\- ]", "", words.plain.lower()).replace(" ", "-")  # as on GitHub
        if name in self.anchors:
            name = next(f"{slug}-{n}" for n in range(1, len(self.anchors) + 1) if f"{slug}-{n}" not in self.anchors)
        self.anchors.add(name)
        heading = Heading(words, level, Anchor(name, 0, None if boxed else words.plain, level))
        if not boxed:
            self.headings.append(heading)
        return heading

    def _illustration(self, image: Token, at: Span) -> Illustration:
        inlines = self.inline.inlines(image.children or [], at, self.data.scope)
        caption = self.inline.words(inlines, at) if inlines else None
        return Illustration(self.inline.picture(image, at), caption, at, image.attrs.get("title") == "arch")

    def _directive(self, name: str, content: str, at: Span) -> Iterator[Block]:
        # Blank lines in front give the YAML the line numbers that it has in the book.
        node = parse_yaml(("\n" * (at.line or 0) + content).encode(), self.path, self.report)
        spec: Any = read_as(DIRECTIVES[name], Table(at) if is_empty(node) else node, self.report)
        if name == "contents":
            self.has_contents = True
            yield Contents(self.headings, spec.depth, self.inline.theme.fonts("body"))
        else:
            make: Callable[[Any], Iterator[Block]] = getattr(self.directives, "listing" if name == "list" else name)
            yield from make(spec)

    def _as_typed(self, token: Token, at: Span) -> Block:
        """Code, or HTML. Words after the opening fence are printed too, unless they name a language such as `yaml`."""
        text, info = token.content.rstrip(), token.info.strip()
        if token.type == "html_block":
            self.report.warn("rulebook-syntax", msg("rulebook.html"), at, msg("rulebook.html_hint"))
        elif meant := nearest(info, DIRECTIVES, 0.7):
            self.report.warn(
                "rulebook-syntax", msg("rulebook.no_directive", name=info), at, msg("core.did_you_mean", name=meant)
            )
        elif not _CODE_LANGUAGE.fullmatch(info):
            text = f"{info}\n{text}".rstrip()
        return Callout([Prose(self.inline.words([Inline(breakable_code(text))], at, "label"))])

    def _check_links(self) -> None:
        for link in self.inline.links:
            if link[1:] not in self.anchors:
                hint = did_you_mean(link, [f"#{name}" for name in sorted(self.anchors)])
                self.report.error("rulebook-link", msg("rulebook.no_heading", link=link), link.at, hint)
