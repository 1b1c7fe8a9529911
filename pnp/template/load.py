"""A template file, laid over those that it extends."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pnp.core import bundled, limits
from pnp.core.diagnostics import Report, did_you_mean
from pnp.core.geometry import Size
from pnp.source import files
from pnp.source.nodes import Items, Table, Text, natural, where
from pnp.source.spec import key_name, read_as
from pnp.source.yamlfile import read_yaml
from pnp.template.spec import ElementSpec, TemplateSpec

FLOWS = ("column", "row", "layers")
CONTENTS = ("text", "picture", "icon", *FLOWS)


class Draft(NamedTuple):
    """An element as it was typed: its keys, with its children apart."""

    keys: Table
    flow: str
    children: tuple["Draft", ...]

    def walk(self) -> Iterator["Draft"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Template(NamedTuple):
    path: Path
    root: Draft
    fields: Mapping[str, Any]
    designed_for: Size | None
    safe: str | None


def find_template(name: str, folders: Sequence[Path]) -> Path:
    # A name that nobody typed is a default, which a user's file of that name must not replace by chance.
    own = [*folders, *(folder / "templates" for folder in folders)] if where(name) else []
    return files.find_named(name, files.TEMPLATE, [*own, bundled.TEMPLATES], bundled.TEMPLATES)


def load_template(path: Path, folders: Sequence[Path], report: Report, chain: Sequence[Path] = ()) -> Template:
    spec = read_as(TemplateSpec, read_yaml(path, report), report)
    base = Template(path, Draft(Table(spec.at), "layers", ()), {}, None, None)
    if spec.extends:
        parent, chain = find_template(spec.extends, folders), [*chain, path]
        if parent in chain or len(chain) > limits.NESTING:
            raise files.extends_loop([*chain, parent], spec.extends)
        base = load_template(parent, folders, report, chain)
    ids = [str(each.keys["id"]) for each in base.root.walk() if "id" in each.keys]
    for name in (*spec.change, *spec.remove):
        if name not in ids:
            report.error(
                "unknown-key", f"no inherited element has the id `{name}`", where(name), did_you_mean(name, ids)
            )
    root = _edited(base.root, {name: _draft(each, report) for name, each in spec.change.items()}, spec.remove)
    keys = Table(spec.at, {**root.keys, **({"fill": spec.given["background"]} if spec.background else {})})
    return Template(
        path,
        Draft(keys, "layers", root.children + tuple(_draft(each, report) for each in spec.layers)),
        {**base.fields, **{key_name(name): natural(node) for name, node in spec.fields.items()}},
        spec.designed_for.size if spec.designed_for else base.designed_for,
        spec.safe or base.safe,
    )


def _draft(spec: ElementSpec, report: Report) -> Draft:
    if len(held := [key for key in CONTENTS if key in spec.given]) > 1:
        message = f"an element holds one thing, and this has both `{held[0]}` and `{held[1]}`"
        report.error("wrong-value", message, spec.given[held[1]].at, "start a new element with `- `")
    flow = next((key for key in FLOWS if isinstance(spec.given.get(key), Items)), "")
    keys = Table(
        spec.at, {key: node for key, node in spec.given.items() if isinstance(node, Text) and key not in FLOWS}
    )
    return Draft(keys, flow, tuple(_draft(child, report) for child in (flow and getattr(spec, flow)) or ()))


def _edited(draft: Draft, changes: Mapping[str, Draft], removed: Sequence[str]) -> Draft:
    if change := changes.get(str(draft.keys.get("id"))):
        refilled = bool(change.flow or change.keys.keys() & CONTENTS)
        kept = {key: node for key, node in draft.keys.items() if not (refilled and key in CONTENTS)}
        draft = (change if refilled else draft)._replace(keys=Table(change.keys.at, {**kept, **change.keys}))
        if refilled:
            return draft
    children = (_edited(child, changes, removed) for child in draft.children if child.keys.get("id") not in removed)
    return draft._replace(children=tuple(children))
