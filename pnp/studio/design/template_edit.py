"""Changes to a template's elements, each made where that element was typed."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pnp.core.diagnostics import Report
from pnp.studio.design.canvas import Address, Canvas, lineage
from pnp.studio.design.owning import as_typed, copy_inherited, own_template
from pnp.studio.splice.yaml_text import YamlText
from pnp.template.load import Template, load_template
from pnp.template.source import ElementSource

UNSET = "{{ none }}"  # leaves a key at its default, though a component or a base template sets it


class Typed(NamedTuple):
    text: YamlText
    keys: list[str | int]


class TemplateEdit:
    """What a built-in template holds is changed by its id. Where that cannot say it, the template is copied."""

    def __init__(self, canvas: Canvas) -> None:
        self.editor, self._file = canvas.editor, own_template(canvas)
        self._folders, self._texts = self.editor.game.folders, dict[Path, YamlText]()
        self._template = canvas.template if self._file == canvas.file else None

    @property
    def template(self) -> Template:
        """As it is now."""
        if not self._template:
            with self.editor.with_changes():
                self._template = load_template(self._file, self._folders, Report())
        return self._template

    def source(self, address: Address) -> ElementSource:
        return lineage(self.template, address)[-1]

    def set(self, address: Address, values: Mapping[str, Any]) -> None:
        """None takes a key away."""
        if not values:
            return
        if not (typed := self._typed(address) or self._change_for(address)):
            self._copy_inherited()
            return self.set(address, values)
        text, keys = typed
        in_force = self.source(address).keys
        for name, value in values.items():
            if value is not None:
                text.set([*keys, name], value)
            elif text.get([*keys, name]) is not None:
                text.remove([*keys, name])
            elif name in in_force and address:
                text.set([*keys, name], "true" if name == "if" else "1" if name == "repeat" else UNSET)
        for emptied in (keys, keys[:1]) if keys[:1] == ["change"] else ():
            if text.get(emptied) == {}:
                text.remove(emptied)
        self._template = None

    def insert(self, parent: Address, place: int, element: Mapping[str, Any]) -> None:
        (text, keys), inherited = self._list(parent, place)
        text.insert(keys, place - inherited, element)
        self._template = None

    def replace(self, address: Address, element: Mapping[str, Any]) -> None:
        (text, keys), inherited = self._list(address[:-1], address[-1])
        text.set([*keys, address[-1] - inherited], element)
        self._template = None

    def remove(self, address: Address) -> None:
        if not self._own_list(address[:-1], address[-1]) and (change := self._change_for(address)):
            change.text.remove(change.keys)
            change.text.insert(["remove"], None, change.keys[-1])
            if change.text.get(["change"]) == {}:
                change.text.remove(["change"])
        else:
            (text, keys), inherited = self._list(address[:-1], address[-1])
            text.remove([*keys, address[-1] - inherited])
        self._template = None

    def reorder(self, address: Address, place: int) -> None:
        """It goes in front of the element that is at that place now."""
        (text, keys), inherited = self._list(address[:-1], min(place, address[-1]))
        text.move([*keys, address[-1] - inherited], keys, place - inherited)
        self._template = None

    def written(self, address: Address) -> dict[str, Any]:
        return as_typed(self.source(address), self.editor)

    def _text(self, file: Path) -> YamlText:
        if file not in self._texts:
            self._texts[file] = self.editor.yaml(file)
        return self._texts[file]

    def _typed(self, address: Address) -> Typed | None:
        """Where its keys are, if that is in one of the game's own files."""
        if not address:
            return Typed(self._text(self._file), [])
        at = self.source(address).keys.at
        keys = self._text(at.file).keys_at(at) if self.editor.is_own(at.file) else None
        if keys and len(keys) == 2 and keys[0] == "change":
            return Typed(self._text(at.file), keys)
        if found := self._own_list(address[:-1], address[-1]):  # which tells an alias from its anchor
            (text, listed), inherited = found
            return Typed(text, [*listed, address[-1] - inherited])
        return Typed(self._text(at.file), keys) if keys else None

    def _change_for(self, address: Address) -> Typed | None:
        """Its entry under `change`, if it has an id that no other element has."""
        source, text = self.source(address), self._text(self._file)
        if (at := source.keys.at).file == self._file and (keys := text.keys_at(at)) and len(keys) == 2:
            return Typed(text, keys) if keys[0] == "change" else None
        name = source.keys.get("id")
        if not name or any(each.keys.get("id") is name for each in self.template.components.values()):
            return None
        is_unique = sum(each.keys.get("id") == name for each in self.template.root.walk()) == 1
        return Typed(text, ["change", str(name)]) if is_unique else None

    def _own_list(self, parent: Address, place: int) -> tuple[Typed, int] | None:
        """The list of its elements, with the number of inherited ones that come before those."""
        source = self.source(parent)
        if not parent:
            text = self._text(self._file)
            inherited = len(source.children) - len(text.get(["layers"]) or ())
            return (Typed(text, ["layers"]), inherited) if place >= inherited else None
        places = [Typed(own.text, [*own.keys, source.holds])] if (own := self._typed(parent)) else []
        # Those of a component are typed in the component.
        for at in [child.keys.at for child in source.children[:1] if self.editor.is_own(child.keys.at.file)]:
            places.append(Typed(self._text(at.file), (self._text(at.file).keys_at(at) or [])[:-1]))
        for typed in places:
            if isinstance(listed := typed.text.get(typed.keys), list) and len(listed) == len(source.children):
                return typed, 0
        return None

    def _list(self, parent: Address, place: int) -> tuple[Typed, int]:
        if not self._own_list(parent, place):
            self._copy_inherited()
        if not (found := self._own_list(parent, place)):  # they come by a merge key, or from an empty component
            holds = self.source(parent).holds
            self.set(parent, {holds: self.written(parent)[holds]})
            found = self._own_list(parent, place)
        assert found
        return found

    def _copy_inherited(self) -> None:
        copy_inherited(self.editor, self._text(self._file), self.template)
        self._template = None
