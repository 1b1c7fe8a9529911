"""`pnp pull`: which tables to fetch, fetching them all, and only then saving them."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import listed, msg
from pnp.game.locate import locate, read_spec
from pnp.game.online_tables import online_tables
from pnp.pipeline import earlier, output
from pnp.sharing import pulled
from pnp.sharing.addresses import table_address
from pnp.sharing.download import Show, download
from pnp.sharing.tables import Changes, changes, check_table
from pnp.source import files
from pnp.source.filesystem import current
from pnp.source.nodes import where
from pnp.source.tables.options import TableOptions


class Source(NamedTuple):
    address: str  # of the table itself
    file: Path
    at: Span | None = None  # in a game's file, whose addresses must be public HTTPS
    columns: Mapping[str, str] = {}


class Pull(NamedTuple):
    """A table that has been fetched and checked."""

    source: Source
    data: bytes
    old: bytes | None
    changes: Changes | None
    by_hand: bool  # the old file holds work that the online sheet may lack
    kept: Path | None = None  # where that file went

    @property
    def status(self) -> str:
        return "new" if self.old is None else "unchanged" if self.old == self.data else "updated"

    def as_json(self) -> dict[str, Any]:
        found = self.changes._asdict() if self.changes else dict.fromkeys(Changes._fields)
        own = {"file": str(self.source.file), "address": self.source.address, "status": self.status}
        return own | found | {"kept": self.kept and str(self.kept)}


def typed_source(address: str, file: str | os.PathLike[str]) -> Source:
    """For an address on the command line. Unlike one in a game's file, it need not be public HTTPS."""
    path = Path(os.path.abspath(file))
    if path.suffix.lower() not in files.TABLE.suffixes:
        raise Fault("file-kind", msg("pull.not_a_table", name=path.name), hint=_name_a_table())
    return Source(table_address(address, path.suffix.lower()), path)


def game_sources(game: str | os.PathLike[str]) -> list[Source]:
    """Those in the game's own file, if it has any. Raises InputError."""
    report, found = Report(), dict[Path, Source]()
    with report.stopping():
        _, path = locate(os.fspath(game))
        if path.suffix.lower() not in files.YAML.suffixes:
            return []
        named = list(online_tables(spec := read_spec(path, report)))
    for address, name, owner in named:
        with report.catching():
            file, columns = _own_table(name, path.parent), {**spec.columns, **owner.columns}
            source = Source(table_address(address, file.suffix.lower()), file, where(address), columns)
            if found.setdefault(file, source).address != source.address:
                raise Fault("address", msg("pull.twice", name=name), source.at, msg("pull.twice_hint"))
    report.verdict()
    return list(found.values())


def _own_table(name: str, folder: Path) -> Path:
    """The file that a game's `source` is saved in. A stranger's game may name any path, so it must be in its folder."""
    files.refuse_address(name, files.TABLE.noun)
    path = Path(os.path.normpath(folder / name.strip().replace("\\", "/").replace("\0", "")))
    with suppress(Fault):
        path = files.find(name, files.CARD_LIST)  # the file that a build reads, whatever the case of its letters
    if path.suffix.lower() not in files.TABLE.suffixes:
        raise Fault("file-kind", msg("pull.not_a_table", name=name), where(name), _name_a_table())
    real, home = Path(os.path.realpath(path)), Path(os.path.realpath(folder))
    parts = real.relative_to(home).parts if real.is_relative_to(home) else ()
    if not parts or any(part.startswith(files.LITTER) or ":" in part for part in parts):
        raise Fault("output", msg("pull.outside", name=name), where(name), msg("pull.no_file_hint"))
    return path


def _name_a_table() -> str:
    return msg("files.use_suffix", suffixes=listed(files.TABLE.suffixes))


def fetch(sources: Sequence[Source], show: Show, *, force: bool = False, encoding: str | None = None) -> list[Pull]:
    """Writes nothing. Raises InputError with the faults of all the sources."""
    report, pulls = Report(), []
    for source in sources:
        try:
            pulls.append(_fetch(source, show, force, encoding))
        except Fault as fault:
            report.add(fault.diagnostic._replace(at=fault.diagnostic.at or source.at))
    report.verdict()
    return pulls


def _fetch(source: Source, show: Show, force: bool, encoding: str | None) -> Pull:
    file = source.file
    most = limits.BINARY_FILE_BYTES if files.is_workbook(file) else limits.TEXT_FILE_BYTES
    if os.path.islink(file) or (current().exists(file) and not current().is_file(file)):
        raise Fault("output", msg("output.in_the_way", path=file), Span(file), msg("output.move_it"))
    data, content_type = download(source.address, most, show, public_only=bool(source.at))
    check_table(data, content_type, file, encoding)
    old = files.read(file, files.TABLE) if current().is_file(file) else None
    by_hand = bool(old and old != data and not pulled.is_as_pulled(file, old))
    if by_hand and not force:
        message = msg("pull.edited" if pulled.was_pulled(file) else "pull.not_pulled", name=file.name)
        raise Fault("edited", message, Span(file), msg("pull.edited_hint"))
    options = TableOptions(source.columns, encoding, bare=True, default_template=False)
    return Pull(source, data, old, changes(old, data, file, options), by_hand)


def save(pulls: Sequence[Pull]) -> list[Pull]:
    """All or none. A file that holds work done by hand is kept under another name."""
    saved: list[Pull] = []
    try:
        for pull in pulls:
            pulled.remember(pull.source.file, pull.data)
            kept = None if pull.old == pull.data else _replace(pull.source.file, pull.data, pull.old, pull.by_hand)
            saved.append(pull._replace(kept=kept))
    except BaseException:
        for pull in saved:
            with suppress(OSError, Fault):
                _take_back(pull)
        raise
    return saved


def _replace(file: Path, data: bytes, old: bytes | None, set_aside: bool = False) -> Path | None:
    """Replaces the file only if it still holds `old`, since someone may have saved it during a later download."""
    hint = msg("pull.cannot_write_hint")
    return output.write_file(file, data, hint, unsealed=lambda now: now == old and not set_aside, set_aside=set_aside)


def _take_back(pull: Pull) -> None:
    if pull.kept:
        os.replace(pull.kept, pull.source.file)
    elif pull.old is not None:
        _replace(pull.source.file, pull.old, pull.data)
    elif earlier.read(pull.source.file) == pull.data:
        pull.source.file.unlink()
