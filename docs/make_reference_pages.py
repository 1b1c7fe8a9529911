"""Writes template-keys.md from the classes of the elements, and samples.md from the files in samples/."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import msgspec

from pnp.elements.element import Element
from pnp.elements.kinds import KEYS, KINDS
from pnp.source.spec import Spec
from pnp.template.spec import ElementSpec, TemplateSpec

DOCS = Path(__file__).resolve().parent
MADE = "<!-- Written by docs/make_reference_pages.py. -->"


def samples() -> dict[str, str]:
    paths = sorted(path for path in (DOCS / "samples").glob("*.yaml") if not path.stem.endswith(".game"))
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(paths, key=lambda path: path.stem)}


def samples_with(key: str) -> list[str]:
    return [name for name, text in samples().items() if re.search(rf"(?:^|[\s{{]){key}:", text)]


def described(model: type[Spec]) -> dict[str, str]:
    return {field.encode_name: get_args(field.type)[1].description for field in msgspec.structs.fields(model)}


def table(heading: str, keys: dict[str, str]) -> Iterator[str]:
    yield f"| {heading} | meaning | sample |\n| --- | --- | --- |"
    for name, about in keys.items():
        fewest = sorted(
            samples_with(name), key=lambda sample: (name.replace("_", "-") not in sample, len(samples()[sample]))
        )
        link = f"[{fewest[0]}](samples.md#{fewest[0]})" if fewest else ""
        inherited = " Inherited." * (heading == "element key" and name in KEYS and KEYS[name].inherited)
        yield f"| `{name}` | {about}{inherited} | {link} |"


def maps() -> dict[Any, list[str]]:
    """The models of the values that are maps, each with the keys that take it."""
    found: dict[Any, list[str]] = {}
    for name, key in KEYS.items():
        for model in (each for each in get_args(key.typed_as) if isinstance(each, type) and issubclass(each, Spec)):
            found.setdefault(model, []).append(name)
    return found


def keys_page() -> Iterator[str]:
    yield f"# Template keys\n\n{MADE}\n\nEvery key of a [template](templates.md). One that is inherited may be"
    yield "set on any element, and holds for all that is inside it.\n\n## A template\n"
    yield from table("template key", described(TemplateSpec))
    about = described(ElementSpec)
    yield "\n## What an element holds\n\nOne of these, or nothing.\n"
    yield from table("element key", {name: about[name] for name in KINDS})
    yield "\n## Any element\n"
    yield from table(
        "element key",
        {n: text for n, text in about.items() if n not in KINDS and n not in KEYS}
        | {n: about[n] for n in Element.keys},
    )
    owners: dict[str, dict[str, str]] = {}
    for name in (name for kind in KINDS.values() for name in kind.keys if name not in Element.keys):
        kinds = ", ".join(f"`{holds}`" for holds, kind in KINDS.items() if name in kind.keys)
        owners.setdefault(kinds, {})[name] = about[name]
    for kinds, keys in owners.items():
        yield f"\n## Keys of {kinds}\n"
        yield from table("element key", keys)
    for model, names in maps().items():
        yield f"\n## A map under {' or '.join(f'`{name}`' for name in names)}\n\n{model.__doc__}\n"
        yield "| key | meaning |\n| --- | --- |"
        yield from (f"| `{name}` | {text} |" for name, text in described(model).items())


def samples_page() -> Iterator[str]:
    yield f"# Samples\n\n{MADE}\n\nEach is a whole [template](templates.md), and is shown with its bleed."
    yield "The files are in [samples](samples), and each picture is also a test."
    for name, text in samples().items():
        lines = text.splitlines()
        comment = [line for n, line in enumerate(lines) if all(each.startswith("#") for each in lines[: n + 1])]
        yield f"\n## {name}\n\n{' '.join(line.lstrip('# ') for line in comment)}\n\n![{name}](samples/{name}.png)\n"
        yield "\n".join(["```yaml", *lines[len(comment) :], "```"])
        if (game := DOCS / "samples" / f"{name}.game.yaml").exists():
            yield f"\nIts game:\n\n```yaml\n{game.read_text(encoding='utf-8')}```"


def pages() -> dict[Path, str]:
    made = {"template-keys.md": keys_page(), "samples.md": samples_page()}
    return {DOCS / name: "\n".join(lines) + "\n" for name, lines in made.items()}


if __name__ == "__main__":
    for page, content in pages().items():
        page.write_text(content, encoding="utf-8")
