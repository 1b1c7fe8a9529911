"""A Markdown file becomes a Book."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from markdown_it.token import Token

from pnp.core.diagnostics import Fault, Report, Span, did_you_mean, nearest
from pnp.core.phrases import is_chinese
from pnp.frame import Anchor
from pnp.rulebook.book import Book, Part
from pnp.rulebook.directives import Directives
from pnp.rulebook.facts import Facts, Sources
from pnp.rulebook.figures import Illustration
from pnp.rulebook.outline import PAGE_MARKS, Node, outline_of
from pnp.rulebook.prose import Callout, Contents, Divider, Heading, Listing, Prose
from pnp.rulebook.slices import Block, Words
from pnp.rulebook.spec import DIRECTIVES
from pnp.rulebook.tables import Grid
from pnp.rulebook.writer import Writer
from pnp.source import files
from pnp.source.nodes import Table, is_empty, where
from pnp.source.spec import read_as
from pnp.source.yamlfile import parse_yaml
from pnp.text.markup import Inline

_ALIGNS = {"text-align:center": 0.5, "text-align:right": 1}
_HAND = 5  # cards under the title of a book with no cover
_NEEDS_CONTENTS = 6  # chapters


def read_book(sources: Sources, report: Report) -> Book:
    game, lang = sources.game, sources.lang
    assert game.rulebook
    if game.rulebook.lacks(lang):
        message = f"there is no rulebook in {lang}, so the one in {next(iter(game.rulebook.texts))} is printed"
        report.warn("missing-translation", message, game.rulebook.at, f"add `{lang}:` there, or use --no-rulebook")
    name = game.rulebook[lang]
    path = files.find(name, files.MARKDOWN, game.folders)
    facts = Facts(sources, report)
    return _Reader(path, facts, report).book(outline_of(path, where(name), facts.scope, report))


class _Reader:
    def __init__(self, path: Path, facts: Facts, report: Report) -> None:
        self.path, self.facts, self.report = path, facts, report
        self.writer = Writer(facts, report)
        self.directives = Directives(self.writer, report)
        self.headings: list[Heading] = []
        self.anchors: set[str] = set()
        self.top = 1  # the level of a chapter's heading
        self.has_contents = False

    def book(self, nodes: list[Node]) -> Book:
        sources = self.facts.sources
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
        cards = [] if picture else [copies[0] for copies in self.facts.matching({}, None)]
        count = min(_HAND, len(cards))
        hand = [sources.fronts[cards[n * len(cards) // count]] for n in range(count)]
        chinese = is_chinese(sources.lang) or sum(each.words.paragraph.chinese for each in self.headings) * 2 > len(
            levels
        )
        named_at = where(sources.game.rulebook)
        inherited = bool(named_at and named_at.file != sources.game.file)
        parts = [part for part in parts if part.blocks]
        return Book(title, picture, opening, hand, parts, sources.theme, chinese, inherited)

    def blocks(self, nodes: Sequence[Node], boxed: bool = False) -> list[Block]:
        found: list[Block] = []
        for node in nodes:
            with self.report.catching():
                found += self._read(node, boxed)
        return found

    def _title(self, nodes: list[Node]) -> tuple[Words, list[Node]]:
        """A first heading that outranks all the others, or else the game's name."""
        tags = [node.token.tag for node in nodes if node.token.type == "heading_open"]
        name = self.writer.words(
            self.writer.markup(self.facts.scope["game_name"]), Span(self.path, 1), "title", bold=True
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
                start = int(token.attrs.get("start", 1))
                numbers = range(start, start + len(node.children)) if token.tag == "ol" else ()
                labels = [self.writer.words([Inline(f"{n}.")], at, bold=True) for n in numbers]
                yield Listing([self.blocks(item.children, True) for item in node.children], labels, at)
            case "blockquote_open":
                yield Callout(self.blocks(node.children, True))
            case "table_open":
                head, *rows = [row.children for section in node.children for row in section.children]
                aligns = [_ALIGNS.get(str(cell.token.attrs.get("style")), 0) for cell in head]
                cells = [[self._words(cell) for cell in row] for row in rows]
                yield Grid([self._words(cell, bold=True) for cell in head], cells, aligns)
            case "hr":
                yield Divider(at)
            case "fence" if token.info.strip().lower() in DIRECTIVES:
                yield from self._directive(token.info.strip().lower(), token.content, at)
            case "new page" | "one page":
                raise Fault(
                    "rulebook-syntax", "a page cannot start inside a list or a callout", at, "move this out of it"
                )
            case _:
                yield self._as_typed(token, at)

    def _words(self, node: Node, font: str = "body", *, bold: bool = False) -> Words:
        inlines = self.writer.inlines(node.children[0].token.children or [], node.at, self.facts.scope)
        return self.writer.words(inlines, node.at, font, bold=bold)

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
        inlines = self.writer.inlines(image.children or [], at, self.facts.scope)
        caption = self.writer.words(inlines, at) if inlines else None
        return Illustration(self.writer.picture(image, at), caption, at, image.attrs.get("title") == "arch")

    def _directive(self, name: str, content: str, at: Span) -> Iterator[Block]:
        # Blank lines in front give the YAML the line numbers that it has in the book.
        node = parse_yaml(("\n" * (at.line or 0) + content).encode(), self.path, self.report)
        spec: Any = read_as(DIRECTIVES[name], Table(at) if is_empty(node) else node, self.report)
        if name == "contents":
            self.has_contents = True
            yield Contents(self.headings, spec.depth, self.writer.theme.fonts("body"))
        else:
            make: Callable[[Any], Iterator[Block]] = getattr(self.directives, "listing" if name == "list" else name)
            yield from make(spec)

    def _as_typed(self, token: Token, at: Span) -> Block:
        """Code, or HTML."""
        if token.type == "html_block":
            self.report.warn("rulebook-syntax", "HTML is printed as it was typed", at, "write this in Markdown")
        elif meant := nearest(token.info.strip(), DIRECTIVES, 0.7):
            message = f"`{token.info.strip()}` is no directive, so this block is printed as it was typed"
            self.report.warn("rulebook-syntax", message, at, f"did you mean `{meant}`?")
        return Callout([Prose(self.writer.words([Inline(token.content.rstrip())], at, "label"))])

    def _check_links(self) -> None:
        for link in self.writer.links:
            if link[1:] not in self.anchors:
                hint = did_you_mean(link, [f"#{name}" for name in sorted(self.anchors)])
                self.report.error("rulebook-link", f"`{link}` is no heading in this book", link.at, hint)
