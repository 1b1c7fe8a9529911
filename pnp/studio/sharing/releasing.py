"""The release, for the page to save. Nothing is written in the game's folder."""

import io
import zipfile
from base64 import b64encode
from dataclasses import replace

from pnp.core.messages import translated
from pnp.preview import faults
from pnp.preview.image_store import Json
from pnp.studio.action import Slow
from pnp.studio.editor import Editor


def release(editor: Editor, given: Slow) -> Json:
    """Releases the whole game, whatever the page is showing.

    It returns JSON rather than a Download, since the zip comes with warnings and notes.
    """
    from pnp.sharing.release import make_release

    lang, whole = editor.asked.language, replace(editor.asked.choice, lang=None, edition=None, players=None, only=())
    made = make_release(editor.name, whole, checks=editor.asked.checks)
    cover = min((each for each in made.files if each["kind"] == "cover"), key=lambda each: each["lang"] != lang)
    with zipfile.ZipFile(io.BytesIO(made.data)) as archive:
        picture = archive.read(cover["name"])
    return {
        "name": made.file_name,
        "zip": b64encode(made.data).decode(),
        "cover": b64encode(picture).decode(),
        "count": len(made.files),
        "notes": [translated(note, lang) for note in made.notes],
        "faults": faults.described(made.diagnostics),
    }
