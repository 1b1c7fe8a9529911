"""A template file, laid over those that it extends and includes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pnp.core import bundled, limits
from pnp.core.diagnostics import Fault, Report, did_you_mean, nearest
from pnp.core.geometry import Size
from pnp.core.messages import listed, msg
from pnp.design.gallery import DESIGNS
from pnp.source import files
from pnp.source.nodes import Node, Table, natural, where
from pnp.source.spec import key_name, read_as
from pnp.source.yamlfile import parse_yaml, read_yaml
from pnp.template.source import Components, ElementSource, overlaid, source_of
from pnp.template.spec import TemplateSpec


class Template(NamedTuple):
    path: Path
    root: ElementSource  # its `with` is the template's `values`
    fields: Mapping[str, Any] = {}
    components: Mapping[str, ElementSource] = {}
    designed_for: Size | None = None
    safe: Node | None = None
    dpi: int | None = None
    is_sound: bool = True  # it was read with no error


def design_named(name: str, folders: Sequence[Path]) -> str | None:
    """The design of that name, unless the user has a template that is called the same."""
    if (design := name.strip().lower()) not in DESIGNS:
        return None
    with suppress(Fault):
        _find_file(name, folders)
        return None
    return design


def find_template(name: str, folders: Sequence[Path]) -> Path:
    try:
        return _find_file(name, folders)
    except Fault as fault:
        found, design = fault.diagnostic, nearest(name.strip().lower(), DESIGNS)
        if found.code != "file-missing" or not name.replace("-", "").isalnum():
            raise
        if design_named(name, folders):
            raise fault.but(message=msg("designs.no_file", name=name), hint=msg("designs.write_out")) from None
        hint = msg("core.did_you_mean", name=design) if design else found.hint
        if getattr(hint, "key", "") == "files.file_or_builtin":
            names = [path.stem for path in files.listing(bundled.TEMPLATES, files.TEMPLATE)]
            hint = msg("files.file_or_builtin", names=listed([*DESIGNS, *names]))
        raise fault.but(hint=hint) from None


def _find_file(name: str, folders: Sequence[Path]) -> Path:
    # A name that nobody typed is a default, which a user's file of that name must not replace by chance.
    own = [*folders, *(folder / "templates" for folder in folders)] if where(name) else []
    return files.find_named(name, files.TEMPLATE, [*own, bundled.TEMPLATES], bundled.TEMPLATES)


def load_template(path: Path, folders: Sequence[Path], report: Report) -> Template:
    return _Loader(folders, report).whole(path)


def template_from_text(name: str, text: str, report: Report) -> Template:
    """A design's template, which has no file. It is read as a user's is, so that it prints the same if saved."""
    path = Path(__file__).with_name(f"{name}.yaml")
    return _Loader((), report).whole(path, parse_yaml(text.encode(errors="replace"), path, report))


class _Loader:
    def __init__(self, folders: Sequence[Path], report: Report) -> None:
        self._folders, self._report = folders, report
        self._loaded: dict[Path, Template] = {}  # several may include one file

    def whole(self, path: Path, node: Node | None = None) -> Template:
        """The template, with each `use` replaced by its component."""
        errors = self._report.error_count
        template = self._load(path, (), node)
        root = Components(template.components, self._report).written_out(template.root)
        return template._replace(root=root, is_sound=self._report.error_count == errors)

    def _load(self, path: Path, chain: Sequence[Path], node: Node | None = None) -> Template:
        report, chain = self._report, [*chain, path]
        spec = read_as(TemplateSpec, node or read_yaml(path, report), report)
        base = self._named(spec.extends, chain) if spec.extends else Template(path, ElementSource(Table(spec.at)))
        components, values = dict(base.components), Table(spec.at, base.root.named_values)
        for included in (self._named(name, chain) for name in spec.include):
            components |= included.components
            values |= included.root.named_values
        components |= {key_name(name): source_of(each, report) for name, each in spec.components.items()}
        changes = {name: source_of(each, report) for name, each in spec.change.items()}
        ids = [str(e.keys["id"]) for top in (base.root, *components.values()) for e in top.walk() if "id" in e.keys]
        for name in (*changes, *spec.remove):
            if name not in ids:
                report.error("unknown-key", msg("template.no_id", name=name), where(name), did_you_mean(name, ids))
        root = _edited(base.root, changes, spec.remove)
        keys = Table(spec.at, {**root.keys, "with": Table(spec.at, values | spec.values)})
        if spec.background:
            keys["fill"] = spec.given["background"]
        return Template(
            path,
            ElementSource(keys, "layers", root.children + tuple(source_of(each, report) for each in spec.layers)),
            {**base.fields, **{key_name(name): natural(node) for name, node in spec.fields.items()}},
            {name: _edited(component, changes, spec.remove) for name, component in components.items()},
            spec.designed_for.size if spec.designed_for else base.designed_for,
            spec.given["safe"] if spec.safe else base.safe,
            spec.dpi or base.dpi,
        )

    def _named(self, name: str, chain: Sequence[Path]) -> Template:
        path = find_template(name, self._folders)
        if path in chain or len(chain) > limits.NESTING:
            raise files.extends_loop([*chain, path], name)
        if path not in self._loaded:
            self._loaded[path] = self._load(path, chain)
        return self._loaded[path]


def _edited(source: ElementSource, changes: Mapping[str, ElementSource], removed: Sequence[str]) -> ElementSource:
    if change := changes.get(str(source.keys.get("id"))):
        source = overlaid(source, change)
        if change.holds:
            return source
    children = (_edited(child, changes, removed) for child in source.children if child.keys.get("id") not in removed)
    return source._replace(children=tuple(children))
