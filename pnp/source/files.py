"""Finding and reading the files that a game names. A file is only ever read as the kind that it claims to be."""

import os
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.core import limits
from pnp.core.diagnostics import Fault, Span, nearest
from pnp.core.messages import listed, msg
from pnp.source.filesystem import current
from pnp.source.nodes import where


class Kind(NamedTuple):
    noun: str  # a Message
    suffixes: tuple[str, ...]
    most_bytes: int


YAML = Kind(msg("files.yaml"), (".yaml", ".yml"), limits.TEXT_FILE_BYTES)
TEMPLATE = YAML._replace(noun=msg("files.template"))
THEME = YAML._replace(noun=msg("files.theme"))
TABLE = Kind(msg("files.table"), (".csv", ".tsv", ".xlsx", ".ods", ".json"), limits.BINARY_FILE_BYTES)
CARD_LIST = Kind(msg("files.card_list"), YAML.suffixes + TABLE.suffixes, limits.BINARY_FILE_BYTES)
SVG = Kind(msg("files.picture"), (".svg",), limits.TEXT_FILE_BYTES)
PICTURE = Kind(msg("files.picture"), (".svg", ".png", ".jpg", ".jpeg", ".webp"), limits.BINARY_FILE_BYTES)
FONT = Kind(msg("files.font"), (".ttf", ".otf", ".ttc", ".woff", ".woff2"), limits.BINARY_FILE_BYTES)
PDF = Kind("PDF", (".pdf",), limits.BINARY_FILE_BYTES)
MARKDOWN = Kind(msg("files.rulebook"), (".md",), limits.TEXT_FILE_BYTES)

LITTER = (".", "~$")  # how the names of hidden files, editors' swap files and spreadsheets' lock files start

# A scheme, or a Windows share, which opening would also take to the network.
_REMOTE = re.compile(r"[a-z][a-z0-9+.-]+://|www\.|[/\\]{2}", re.I)


def refuse_address(name: str, noun: str) -> None:
    if _REMOTE.match(name.strip()):
        is_table = noun in (TABLE.noun, CARD_LIST.noun)
        hint = msg("files.pull_first") if is_table else msg("files.download_first", noun=noun)
        raise Fault("no-network", msg("files.web_address", name=name), where(name), hint)


def folders_for(name: str, others: Iterable[Path] = ()) -> list[Path]:
    """Where a name is looked for: beside the file that it was typed in, then in the others."""
    at = where(name)
    return list(dict.fromkeys([*([at.file.parent] if at else []), *others]))


def find(name: str, kind: Kind, others: Iterable[Path] = (), *, but: Path | None = None) -> Path:
    """The file with this name, in any letter case, with either slash, and with or without its suffix."""
    refuse_address(name, kind.noun)
    parts = _parts(name)
    folders = folders_for(name, others)
    suffixes = [""] if name.strip().lower().endswith(kind.suffixes) else kind.suffixes
    for lookup in (_exact, _loose):
        for folder in folders:
            for suffix in suffixes:
                path = lookup(folder, [*parts[:-1], parts[-1] + suffix])
                if path and path != but and current().is_file(path):
                    return path
    raise _not_found(name, kind, folders)


def find_named(name: str, kind: Kind, others: Iterable[Path], builtins: Path) -> Path:
    """A template or a theme. One that extends its own name means the built-in one of that name."""
    at = where(name)
    try:
        return find(name, kind, others, but=at.file if at and current().is_file(builtins / at.file.name) else None)
    except Fault as fault:
        if fault.diagnostic.code != "file-missing" or re.search(r"[./\\]", name):
            raise
        own = [path.stem for folder in folders_for(name) for path in listing(folder, kind) if path.stem != "game"]
        names = [path.stem for path in listing(builtins, kind)]
        hint = msg("core.did_you_mean", name=close) if (close := nearest(name, names + own)) else None
        hint = hint or msg("files.file_or_builtin", names=listed(names))
        raise Fault("file-missing", fault.diagnostic.message, at, hint) from None


def find_folder(name: str, others: Iterable[Path] = ()) -> Path:
    refuse_address(name, noun := msg("files.folder"))
    for folder in folders_for(name, others):
        path = _exact(folder, _parts(name)) or _loose(folder, _parts(name))
        if path and current().is_folder(path):
            return path
    raise Fault("file-missing", msg("files.missing", noun=noun, name=name), where(name), msg("files.check_folder"))


def listing(folder: Path, kind: Kind) -> list[Path]:
    """The files of one kind in a folder, without the hidden ones."""
    names = (name for name in current().names(folder) if not name.startswith(LITTER))
    return [folder / name for name in names if name.lower().endswith(kind.suffixes)]


def read(path: Path, kind: Kind, at: Span | None = None) -> bytes:
    at = at or Span(path)
    try:
        # Links are followed, so that a `cards.csv` which points at a private file is refused.
        if not current().is_file(path) or not os.path.realpath(path).lower().endswith(kind.suffixes):
            raise Fault("file-kind", msg("files.wrong_kind", name=path.name, noun=kind.noun), at, _use_one_of(kind))
        if current().size(path) > kind.most_bytes:
            message = msg("files.too_large", name=path.name, limit=kind.most_bytes // 10**6, noun=kind.noun)
            raise Fault("limit", message, at, msg("files.make_smaller"))
        return current().read(path)
    except OSError as error:
        message = msg("files.unreadable", name=path.name, cause=error.strerror)
        raise Fault("file-unreadable", message, at, msg("files.close_it")) from None


def extends_loop(chain: Iterable[Path], name: str) -> Fault:
    loop = " → ".join(each.name for each in chain)
    return Fault("extends-loop", msg("files.extends_loop", loop=loop), where(name), msg("files.break_loop"))


def fold(name: str) -> str:
    """A name without its letter case and Unicode form, which file systems treat differently."""
    return unicodedata.normalize("NFC", name).casefold()


def _parts(name: str) -> list[str]:
    parts = re.split(r"[/\\]", name.strip())
    return ["/", *parts[1:]] if len(parts) > 1 and not parts[0] else parts


def _exact(folder: Path, parts: Sequence[str]) -> Path | None:
    path = Path(os.path.normpath(os.path.join(folder, "/".join(parts).replace("//", "/"))))
    return path if current().exists(path) else None


def _loose(folder: Path, parts: Sequence[str]) -> Path | None:
    """In any letter case, as long as only one name fits."""
    for part in parts:
        if part not in ("/", ".", "..", ""):
            alike = [name for name in current().names(folder) if fold(name) == fold(part)]
            if len(alike) != 1:
                return None
            part = alike[0]
        folder /= part
    return Path(os.path.normpath(folder))


def _use_one_of(kind: Kind) -> str:
    return msg("files.use_suffix", suffixes=listed(kind.suffixes))


def _not_found(name: str, kind: Kind, folders: list[Path]) -> Fault:
    *parents, last = _parts(name)
    if any(map(current().is_file, filter(None, (_loose(folder, [*parents, last]) for folder in folders)))):
        message = msg("files.unsupported", name=name, noun=kind.noun)
        return Fault("file-kind", message, where(name), _use_one_of(kind))
    if re.search(r"[\0-\x1f]", name):
        message = msg("files.control_character", noun=kind.noun)
        return Fault("file-missing", message, where(name), msg("files.backslash"))
    homes = filter(None, (_loose(folder, parents) for folder in folders))
    names = [path.name if "." in last else path.stem for home in homes for path in listing(home, kind)]
    # The suffix that they all share would make any name look near.
    stems = {each.rpartition(".")[0] or each: each for each in names}
    close = stems.get(nearest(last.rpartition(".")[0] or last, stems) or "")
    hint = msg("core.did_you_mean", name="/".join([*parents, close])) if close else msg("files.check_name")
    return Fault("file-missing", msg("files.missing", noun=kind.noun, name=name), where(name), hint)


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".ods")
