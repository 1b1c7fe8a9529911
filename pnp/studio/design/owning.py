"""A template of the game's own, in place of one that may not be written."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pnp.core import bundled
from pnp.core.messages import msg
from pnp.source.nodes import Items, Node, Table, Text, where
from pnp.studio.design.canvas import Canvas, file_of
from pnp.studio.design.choosing import give, in_deck
from pnp.studio.editor import Editor
from pnp.studio.games import unused
from pnp.studio.splice.yaml_text import YamlText
from pnp.template.faces import PICTURE_BACK
from pnp.template.load import Template
from pnp.template.source import ElementSource


def own_template(canvas: Canvas) -> Path:
    """The file to edit. A new one prints what the cards did, and they are given it."""
    editor, card = canvas.editor, canvas.card
    if not canvas.designed and editor.is_own(canvas.file):
        return canvas.file
    key = "back" if canvas.given.back and not is_double_faced(canvas) else "template"
    editor.game_file()
    if canvas.designed:
        return _write_out_design(canvas)
    keys: dict[str, Any] = {"extends": _name_for(canvas.file, editor)}
    if canvas.file == bundled.TEMPLATES / f"{PICTURE_BACK}.yaml":  # its picture is the very name that is replaced
        keys["change"] = {"picture": {"picture": card.back}}
    path = _new_file(editor, f"my-{canvas.file.stem}")
    editor.new_yaml(path, keys)
    give(editor, list(alike(canvas, key)), key, f"templates/{path.name}")
    editor.notes.append(msg("studio_design.made_template", file=path.name))
    return path


def is_double_faced(canvas: Canvas) -> bool:
    front = canvas.reading.face(canvas.card)
    return bool(
        front and front.tree and file_of(front.tree) == canvas.file and canvas.card.back != canvas.card.template
    )


def alike(canvas: Canvas, key: str) -> Iterator[int]:
    """The indexes of the cards that the same template prints. A piece may have a stand-in for the one it names."""
    same: dict[object, bool] = {}
    for index, card in enumerate(canvas.reading.game.all_cards):
        if getattr(card, key) != getattr(canvas.card, key):
            continue
        if (kind := (card.deck, card.size, card.template)) not in same:
            face = canvas.reading.face(card, key == "back")
            same[kind] = bool(face and face.tree and file_of(face.tree) == canvas.file)
        if same[kind]:
            yield index


def copy_inherited(editor: Editor, text: YamlText, template: Template) -> None:
    """Writes into the file all that it had from others. Its own layers stay as they were typed."""
    root, inherited = template.root, len(template.root.children) - len(text.get(["layers"]) or ())
    components = {name: each for name, each in template.components.items() if text.get(["components", name]) is None}
    settings = {
        "designed_for": (size := template.designed_for) and f"{size.width:g}x{size.height:g}mm",
        "dpi": template.dpi,
        "safe": template.safe,
        "fields": template.fields,
        "values": root.named_values,
        "background": root.keys.get("fill"),
    }
    layers = text.get(["layers"])
    if not layers:
        text.remove(["layers"])
    for name, value in settings.items():
        if value:
            text.set([name], value)
    for name, component in components.items():
        text.set(["components", name], as_typed(component, editor))
    copied = [as_typed(child, editor) for child in root.children[:inherited]]
    for element in reversed(copied) if layers else ():
        text.insert(["layers"], 0, element)
    if not layers:
        text.set(["layers"], copied)
    for name in ("extends", "include", "change", "remove"):
        text.remove([name])
    editor.notes.append(msg("studio_design.copied_template", file=text.file.name))


def as_typed(source: ElementSource, editor: Editor) -> dict[str, Any]:
    """Its keys, to be written in any of the game's templates."""
    keys = {name: plain(node) for name, node in source.keys.items()}
    for name in keys.keys() & {"picture", "mask"}:
        if isinstance(node := source.keys[name], Text):
            keys[name] = _found_anywhere(node, editor)
    if source.holds and source.holds not in keys:
        keys[source.holds] = [as_typed(child, editor) for child in source.children]
    return keys


def plain(node: Node) -> Any:
    if isinstance(node, Table):
        return {str(name): plain(each) for name, each in node.items()}
    return [plain(each) for each in node] if isinstance(node, Items) else str(node)


def _found_anywhere(name: Text, editor: Editor) -> str:
    """A picture that was found beside its template is named from the game's folder, where every template looks."""
    beside, folders = name.at.file.parent, editor.game.folders
    if not (home := next((each for each in folders if beside.is_relative_to(each)), None)):
        return str(name)
    if (beside / name).is_file() and not name.startswith("."):
        return (beside.relative_to(home) / name).as_posix()
    return re.sub(r"""(^|['"])\.\./""", r"\1", name) if beside.parent == home else str(name)


def _name_for(file: Path, editor: Editor) -> str:
    home = next((each for each in editor.game.folders if file.is_relative_to(each)), None)
    if file.parent == bundled.TEMPLATES or not home:
        return file.stem if file.parent == bundled.TEMPLATES else file.as_posix()
    return file.relative_to(home).as_posix()


def _write_out_design(canvas: Canvas) -> Path:
    """Both sides go together, since a design's back comes only with its front."""
    editor, designed, cards = canvas.editor, canvas.designed, canvas.reading.game.all_cards
    assert designed
    fronts = in_deck(canvas.reading.game, canvas.card, "size", "template")
    backs = [index for index in fronts if cards[index].back and not where(cards[index].back)]
    written: dict[Path, Path] = {}
    for key, side, text, indexes in (
        ("template", designed.front, designed.proposal.front, fronts),
        ("back", designed.back, designed.proposal.back, backs),
    ):
        if side and text and indexes:
            written[side.template.path] = path = _new_file(editor, f"my-{side.template.path.stem}")
            editor.write(path, text.encode())
            give(editor, indexes, key, f"templates/{path.name}")
    for field in designed.left_out:
        if field not in editor.game.own_fields:
            editor.game_file().insert(["own_fields"], None, field)
    editor.notes.append(msg("studio_design.wrote_design", file=written[canvas.file].name))
    return written[canvas.file]


def _new_file(editor: Editor, stem: str) -> Path:
    assert editor.folder
    return unused(editor.folder / "templates" / f"{stem}.yaml")
