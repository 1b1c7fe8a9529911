"""One side of one card, with its template's elements and where each of them went."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import msg
from pnp.elements.keys import Context
from pnp.elements.lengths import is_auto
from pnp.layout.tree import LayoutNode
from pnp.source.nodes import Node, Table
from pnp.studio.action import Arguments
from pnp.studio.editor import Editor
from pnp.template import load
from pnp.template.compile import compile_template
from pnp.template.load import Template
from pnp.template.source import ElementSource

# An element's place among its parent's elements, from the card down. It does not depend on which file holds what.
Address = tuple[int, ...]


class OnCanvas(Arguments, kw_only=True):
    index: int
    back: bool = False
    element: Address = ()  # the card itself


class Canvas:
    def __init__(self, editor: Editor, given: OnCanvas) -> None:
        self.editor, self.reading, self.given = editor, editor.reading, given
        self.card = self.reading.card(given.index)
        face = self.reading.face(self.card, given.back)
        if not (face and face.tree):
            raise Fault("cannot-edit", msg("studio_design.unreadable"), hint=msg("studio.edit_by_hand"))
        self.face, self.tree, self.file = face, face.tree, file_of(face.tree)
        maker = self.reading.maker
        self.designed = maker.designer.designed(self.card, face.frame.size) if is_design(self.file) else None
        sides = (self.designed.front, self.designed.back) if self.designed else ()
        found = (*(side.template for side in sides if side), maker.loaded(self.file))
        self.template = next(each for each in found if each and each.path == self.file)

    @cached_property
    def context(self) -> Context:
        empty = self.template._replace(root=ElementSource(Table(self.template.root.keys.at)))
        return compile_template(empty, self.face.frame.size, self.reading.theme, Report()).context

    @cached_property
    def nodes(self) -> dict[Address, list[LayoutNode]]:
        """An element has one for each time that it is repeated, and none if this card leaves it out."""
        found: dict[Address, list[LayoutNode]] = {address: [] for address, _ in addressed(self.template.root)}
        for address, node in _matched(self.template.root, self.tree, ()):
            found[address].append(node)
        return found

    def lineage(self, address: Address) -> list[ElementSource]:
        return lineage(self.template, address)

    def source(self, address: Address) -> ElementSource:
        return self.lineage(address)[-1]

    def inherited(self, address: Address, names: list[str]) -> dict[str, Node]:
        """The values that the elements around it give to those keys."""
        around = self.lineage(address)[:-1]
        return {name: each.keys[name] for each in around for name in names if name in each.keys}

    def is_free(self, address: Address) -> bool:
        """Whether its own keys alone decide where it is, so that a change to them moves nothing around it."""
        if any(each.holds != "layers" for each in self.lineage(address)[:-1]):
            return False
        around = [node.element for depth in range(len(address)) for node in self.nodes[address[:depth]]]
        return not any(is_auto(each.width) or is_auto(each.height) for each in around)

    def dragged_by(self, address: Address) -> Address:
        """What a drag of it moves. One of several copies cannot leave its row alone, so the whole row goes."""
        while not self.is_free(address) and self.is_copied(address):
            address = address[:-1]
        return address

    def is_copied(self, address: Address) -> bool:
        """Whether it is typed once and printed several times: it is repeated, or part of a component."""
        found = self.lineage(address)
        return self._uses[found[-1].keys.at] > 1 or any("repeat" in each.keys for each in found)

    @cached_property
    def _uses(self) -> Counter[object]:
        return Counter(each.keys.at for each in self.template.root.walk())


def lineage(template: Template, address: Address) -> list[ElementSource]:
    """From the card down to that element."""
    found = [template.root]
    for place in address:
        if not 0 <= place < len(found[-1].children):
            raise Fault("changed-on-disk", msg("studio_design.no_such_element"), hint=msg("studio.try_again"))
        found.append(found[-1].children[place])
    return found


def addressed(source: ElementSource, address: Address = ()) -> Iterator[tuple[Address, ElementSource]]:
    yield address, source
    for place, child in enumerate(source.children):
        yield from addressed(child, (*address, place))


def file_of(tree: LayoutNode) -> Path:
    """The file of the template that was laid out."""
    assert tree.element.origin
    return tree.element.origin.file


def is_design(file: Path) -> bool:
    """A design is read as if it were a file beside the code that loads templates."""
    return file.parent == Path(load.__file__).parent


def _matched(source: ElementSource, node: LayoutNode, address: Address) -> Iterator[tuple[Address, LayoutNode]]:
    yield address, node
    place = 0
    for child in node.children:
        while source.children[place].keys.at != child.element.origin:
            place += 1
        yield from _matched(source.children[place], child, (*address, place))
        place += "repeat" not in source.children[place].keys
