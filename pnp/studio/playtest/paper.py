"""The cards on paper beside the cards as they are now."""

import base64
import io
import tempfile
import zipfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg, translated
from pnp.pdf.raster import jpeg
from pnp.pipeline.jobs import build
from pnp.pipeline.printed import jobs, sentences
from pnp.pipeline.printed.changes import Change, Changes
from pnp.pipeline.printed.look import digest
from pnp.pipeline.printed.record import Entry, Side
from pnp.preview.image_store import Json
from pnp.studio.action import Download, Slow
from pnp.studio.editor import Editor

_PIXELS = 600  # along a picture's longer side


class Showing(Slow):
    most: int = 24  # changes, with their pictures


class Printed(Slow):
    state: str  # of the cards, as the page showed them
    rulebook: bool = False


def changes(editor: Editor, given: Showing) -> Json:
    """A card with a fault is shown too. The page has its fault in the tray."""
    game, found, _ = _compared(editor, draft=True)
    say, names = partial(translated, lang=editor.asked.language), sentences.names(found)
    # After a new theme, the few cards whose words changed must not be lost among all the rest.
    ordered = sorted(found.cards, key=lambda change: change.kind == "changed" and not change.words)
    shown = ordered[: max(0, given.most)] if found.before else []

    def card(change: Change) -> Json:
        old, new = change.old, change.new
        return {
            "kind": change.kind,
            "kind_name": say(msg(f"printed.kind_{change.kind}")),
            "name": say(names[change.entry]),
            "task": say(sentences.task(change)),
            "sides": [[_look(old, side), _look(new, side)] for side in change.sides or ["front"]],
            "words": [[say(sentences.label(each, game)), *each.marked()] for each in change.words],
            "remarks": [*map(say, sentences.remarks(change))],
        }

    owed, out = sentences.to_print(found), sentences.take_out(found)
    return {
        "state": _state(found),
        "date": found.before and found.before.date,
        "elsewhere": say(sentences.headline(found)) if found.printouts and not found.before else "",
        "to_print": say(sentences.pieces(owed)) if owed else "",
        "take_out": [[say(names[old]), copies] for old, copies in out.items()],
        "rulebook": found.rulebook,
        "notes": [*map(say, sentences.notes(found, rulebook=False))],
        "cards": [*map(card, shown)],
        "unshown": len(found.cards) - len(shown) if found.before else 0,
        "pictures": _pictures(found, shown),
    }


def download(editor: Editor, given: Slow) -> Download:
    """One PDF; or a ZIP, where the pieces need several."""
    asked = editor.asked
    printing = replace(asked.printing()[0], box=False, booklet=False)
    with tempfile.TemporaryDirectory(prefix="pnp-") as folder:
        built = build(
            editor.name, asked.choice, printing, out=folder, changed=True, draft=asked.draft, checks=asked.checks
        )
        pdfs = {name: Path(folder, name).read_bytes() for name in built.documents.pdfs}
    if not pdfs:
        raise Fault("only", msg("studio_playtest.nothing_to_print"), hint=msg("studio_playtest.look_again"))
    if len(pdfs) == 1:
        return Download(f"{built.game.id}-changed.pdf", *pdfs.values())
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in pdfs.items():
            archive.writestr(name, data)
    return Download(f"{built.game.id}-changed.zip", packed.getvalue())


def printed(editor: Editor, given: Printed) -> None:
    found = _compared(editor, draft=editor.asked.draft).changes
    if _state(found) != given.state:
        raise Fault("changed-on-disk", msg("studio_playtest.changed_meanwhile"), hint=msg("studio_playtest.look_again"))
    jobs.note_as_printed(found, rulebook=given.rulebook)


def _compared(editor: Editor, *, draft: bool) -> jobs.Compared:
    return jobs.diff(editor.name, editor.asked.choice, needs_record=False, draft=draft, checks=editor.asked.checks)


def _state(found: Changes) -> str:
    return digest([(entry.sides, copies) for entry, copies in sentences.to_print(found).items()])


def _side(entry: Entry | None, name: str) -> Side | None:
    return (entry.front if name == "front" else entry.back) if entry else None


def _look(entry: Entry | None, name: str) -> str | None:
    return side.look if (side := _side(entry, name)) else None


def _pictures(found: Changes, shown: list[Change]) -> dict[str, str]:
    """JPEG files in base64, by look."""
    dpis = {
        side: _PIXELS * 25.4 / max(entry.size)
        for change in shown
        for entry in filter(None, (change.old, change.new))
        for name in change.sides or ["front"]
        if (side := _side(entry, name))
    }
    found.pictures.draw(dpis)
    images = found.pictures.images({side.look: dpi for side, dpi in dpis.items()})
    return {look: base64.b64encode(jpeg(image)).decode() for look, image in images}
