"""One game's edits, to undo and to redo."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pnp.core.diagnostics import Fault, Span
from pnp.core.messages import msg
from pnp.studio.saving import Change, on_disk, save

_MOST_BYTES = 300_000_000  # the oldest steps are forgotten beyond this
_PAUSE = 2  # seconds; typing that goes on after this long is a new step


@dataclass
class Step:
    changes: dict[Path, Change]
    game_before: str
    game_after: str  # another game, if the edit had to make an extension or a game file
    group: str = ""  # edits of one group in quick succession, such as the letters of a word, are one step
    time: float = field(default_factory=time.monotonic)

    def reversed(self) -> "Step":
        changes = {path: Change(after, before) for path, (before, after) in reversed(self.changes.items())}
        return Step(changes, self.game_after, self.game_before)


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def add(self, step: Step) -> None:
        """Saves the step's files, and records it."""
        save(step.changes)
        if self.done and _continues(step, self.done[-1]):
            last = self.done.pop()
            joined = {path: last.changes.get(path, new)._replace(after=new.after) for path, new in step.changes.items()}
            step = Step(last.changes | joined, last.game_before, step.game_after, step.group)
        self.done.append(step)
        self.undone.clear()
        while len(self.done) > 1 and sum(_size(each.changes) for each in self.done) > _MOST_BYTES:
            del self.done[0]

    def undo(self) -> Step | None:
        """Returns the step that took the last one back, or None if there was none."""
        return _take_back(self.done, self.undone)

    def redo(self) -> Step | None:
        return _take_back(self.undone, self.done)


def _continues(step: Step, last: Step) -> bool:
    untouched = all(
        last.changes[path].after == new.before for path, new in step.changes.items() if path in last.changes
    )
    return bool(step.group) and step.group == last.group and step.time - last.time < _PAUSE and untouched


def _size(changes: Mapping[Path, Change]) -> int:
    return sum(len(data or b"") for change in changes.values() for data in change)


def _take_back(steps: list[Step], others: list[Step]) -> Step | None:
    if not steps:
        return None
    step = steps[-1].reversed()
    step.changes = {path: _on_top_of_disk(path, change) for path, change in step.changes.items()}
    save(step.changes)
    steps.pop()
    others.append(step)
    if steps:
        steps[-1].group = ""
    return step


def _on_top_of_disk(path: Path, change: Change) -> Change:
    """If the file was saved elsewhere meanwhile, the change is made to that version, provided its lines are intact."""
    if (now := on_disk(path)) == change.before:
        return change
    if now is not None and change.before is not None and change.after is not None:
        old, new = _differing_lines(change.before, change.after)
        if (lines := b"\n" + now).count(old) == 1:
            return Change(now, lines.replace(old, new)[1:])
    raise Fault("changed-on-disk", msg("studio.cannot_undo", file=path.name), Span(path), msg("studio.change_it_back"))


def _differing_lines(one: bytes, other: bytes) -> tuple[bytes, bytes]:
    """Each from the line end before it. Lines that were only added or removed come with the line above them."""
    a, b = one.splitlines(keepends=True), other.splitlines(keepends=True)
    head = _alike(a, b)
    tail = _alike(a[head:][::-1], b[head:][::-1])
    if head + tail == min(len(a), len(b)):
        head, tail = (head - 1, tail) if head else (0, max(0, tail - 1))
    return b"".join([b"\n", *a[head : len(a) - tail]]), b"".join([b"\n", *b[head : len(b) - tail]])


def _alike(a: list[bytes], b: list[bytes]) -> int:
    """How many lines they start with in common."""
    return next((n for n, (one, other) in enumerate(zip(a, b, strict=False)) if one != other), min(len(a), len(b)))
