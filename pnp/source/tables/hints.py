"""Options and game keys as a hint spells them, so that they can be typed as given."""

import json
import re
from collections.abc import Iterable

from pnp.core.messages import msg
from pnp.source.tables.grid import letter


def column_name(header: str, column: int) -> str:
    """Its header, or its letter if the header is long or has signs that a shell would act on."""
    header = " ".join(header.split())
    return header if header and len(header) <= 40 and not re.search(r'["`$\\%!“”]', header) else letter(column)


def column_options(choices: dict[str, str]) -> str:
    return " ".join(f"--column {_shell_word(f'{key}={name}')}" for key, name in choices.items())


def sheet_options(names: Iterable[str]) -> str:
    return " ".join(f"--sheet {_shell_word(name)}" for name in names)


def how_to_choose(choices: dict[str, str]) -> str:
    keys = ", ".join(f"{key}: {_yaml_word(name)}" for key, name in choices.items())
    return msg("tables.option_or_key", option=column_options(choices), key=f"columns: {{{keys}}}")


def _shell_word(text: str) -> str:
    return text if re.fullmatch(r"[\w=]+", text) else f"'{text}'" if re.search('["$!]', text) else f'"{text}"'


def _yaml_word(text: str) -> str:
    return text if re.fullmatch(r"\w[\w ]*", text) and text != "null" else json.dumps(text, ensure_ascii=False)
