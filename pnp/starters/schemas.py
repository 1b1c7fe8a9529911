"""JSON Schemas, from the models that the loader reads, and as lenient about types as it is."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from pnp.core.messages import msg
from pnp.game.rules import Rules
from pnp.game.spec import CardSpec, Entry, GameSpec, ThemeSpec
from pnp.pdf import seal
from pnp.pipeline import output
from pnp.template.spec import TemplateSpec

Schema = dict[str, Any]
FOLDER = "schemas"
MODELS: dict[str, Any] = {
    "game": GameSpec,
    "cards": list[CardSpec],
    "rules": Rules,
    "template": TemplateSpec,
    "theme": ThemeSpec,
}
_SIGNATURE = f"Written by `pnp schema`, which will replace it unless you change it. {seal.BLANK}"
# Version 1.0 wrote no seal, so its five files are known by how their SHA-256 begins.
_FROM_1_0 = ("9c83d9de285aaafd", "9b3fb7de04a40c29", "175a156dddca81f5", "0734faa9619760fc", "91d7066acb02709a")
_REFERENCE = "#/definitions/{name}"
_CARD, _RULES = ({"$ref": _REFERENCE.format(name=model.__name__)} for model in (CardSpec, Rules))
# The loader reads every scalar as text, whatever an editor takes it for.
_SCALARS: dict[str, Schema] = {
    "string": {"type": ["string", "number", "boolean"]},
    "integer": {"type": ["integer", "string"], "minimum": 0, "pattern": r"^\s*\+?[0-9]+([.,]00?)?\s*$"},
    "boolean": {"enum": [True, False, "true", "false", "yes", "no", "on", "off"]},
}


def file_name(kind: str) -> str:
    return f"{kind}.schema.json"


def schema_of(kind: str) -> Schema:
    models = [MODELS[kind], *([CardSpec, Rules] if kind == "game" else [])]
    (root, *_), parts = msgspec.json.schema_components(models, schema_hook=_custom, ref_template=_REFERENCE)
    parts = {name: _lenient(part) for name, part in parts.items()}
    if card := parts.get(CardSpec.__name__):
        card["additionalProperties"] = True
    if kind == "game":
        _allow_amendments(parts)
    # Draft 7 is the one that every YAML editor reads.
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "$comment": _SIGNATURE, "title": f"pnp {kind} file"}
    return {
        **head,
        **(parts[root["$ref"].rpartition("/")[2]] if "$ref" in root else root),
        **head,
        "definitions": parts,
    }


def schema_text(kind: str) -> bytes:
    return seal.sealed(json.dumps(schema_of(kind), indent=1).encode() + b"\n")


def schema_files(folder: Path, kinds: Iterable[str]) -> dict[Path, bytes]:
    """Raises a Fault if a file with one of their names is not as pnp left it."""
    made = {folder / file_name(kind): schema_text(kind) for kind in kinds}
    for path in made:
        output.check_file(path, msg("starters.another_place"), _is_from_1_0)
    return made


def write_schemas(folder: Path, kinds: Iterable[str]) -> list[Path]:
    made = schema_files(folder, kinds)
    for path, data in made.items():
        output.write_file(path, data, msg("starters.another_place"), unsealed=_is_from_1_0)
    return list(made)


def _is_from_1_0(data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest().startswith(_FROM_1_0)


def _custom(model: Any) -> Schema:
    return dict(_CARD if model is Entry else model.schema)


def _lenient(schema: Schema) -> Schema:
    """Any scalar for a text, a single value for a list, and nothing at all for a key that may be left out."""
    schema = {key: value for key, value in schema.items() if key != "default" or value not in (None, [], {})}
    if "anyOf" in schema:
        schema["anyOf"] = [_lenient(each) for each in schema["anyOf"]]
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            schema[key] = _lenient(schema[key])
    if "properties" in schema:
        schema["properties"] = {
            name: _lenient(each) if name in schema["required"] else _either(_lenient(each), {"type": "null"})
            for name, each in schema["properties"].items()
        }
    kind = schema.get("type")
    if kind == "array" and "$ref" not in schema.get("items", {}):
        return _either(schema, _SCALARS["string"])
    if isinstance(kind, str) and kind in _SCALARS and "enum" not in schema:
        return {key: value for key, value in schema.items() if key != "type"} | _SCALARS[kind]
    return schema


def _either(schema: Schema, other: Schema) -> Schema:
    notes: Schema = {key: schema[key] for key in ("description", "default") if key in schema}
    rest = {key: value for key, value in schema.items() if key not in notes}
    choices = rest.get("anyOf", [rest])
    return {**notes, "anyOf": choices if other in choices else [*choices, other]}


def _allow_amendments(parts: dict[str, Schema]) -> None:
    """In a game file the rules may be an extension's amendments, which give only what changes, or say `off`."""
    parts[GameSpec.__name__]["properties"]["rules"]["anyOf"] = [{"type": ["string", "null"]}, _RULES]
    for section in parts[Rules.__name__]["properties"].values():
        if entry := section["anyOf"][0].get("additionalProperties"):
            parts[entry["$ref"].rpartition("/")[2]]["required"] = []
            section["anyOf"][0]["additionalProperties"] = {"anyOf": [entry, {"enum": ["off", False]}]}
