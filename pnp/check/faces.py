"""All that is checked of the faces that will be printed, on a sheet or in a rulebook."""

from collections.abc import Mapping, Sequence

from pnp.check.fields import names_shown
from pnp.check.legibility import Legibility
from pnp.check.translations import check_translations
from pnp.core.diagnostics import Diagnostic, Report, Span
from pnp.core.progress import Progress, silent
from pnp.game.model import Card, Game
from pnp.pdf.images import ImageCache, printed_widths
from pnp.template.face import Face

_FEW = 5
Printed = Mapping[Card, Sequence[Face]]


def check_faces(
    game: Game, printed: Printed, lang: str, image_cache: ImageCache, report: Report, progress: Progress = silent
) -> None:
    sound_templates = all(each.cards or each.code.endswith("-count") for each in report.errors)
    frames = {id(face): face.frame for faces in printed.values() for face in faces}
    damaged = image_cache.prepare(frames.values(), progress)
    scripts = _missing_scripts(printed)
    legibility, unreadable = Legibility(image_cache), dict[int, list[Diagnostic]]()
    for card, faces in printed.items():
        for face in faces:
            # A face with an error is not as it was meant, and may have lost what its text was to stand on.
            if id(face) not in unreadable:
                sound = sound_templates and not any(each.severity == "error" for each in face.diagnostics)
                sound = sound and not (damaged and damaged.keys() & printed_widths([face.frame]).keys())
                unreadable[id(face)] = list(legibility.check(face.tree)) if sound and face.tree else []
        for diagnostic in (each for face in faces for each in (*face.diagnostics, *unreadable[id(face)])):
            if first := scripts.get(diagnostic.hint):
                report.add(first._replace(cards=(*first.cards, card.id)))
            else:
                report.add(diagnostic, card.id)
        for art in printed_widths(face.frame for face in faces) if damaged else ():
            if art in damaged:
                report.add(damaged[art].diagnostic, card.id)
    check_translations(game, names_shown(printed), lang, report)


def _missing_scripts(printed: Printed) -> dict[str | None, Diagnostic]:
    """Where many texts lack the same font, that is one fault, and the first stands for all. They go by their hint."""
    alike: dict[str | None, dict[Span | None, Diagnostic]] = {}
    for each in (each for faces in printed.values() for face in faces for each in face.diagnostics):
        if each.code == "missing-glyph":
            alike.setdefault(each.hint, {}).setdefault(each.at, each)
    return {hint: next(iter(found.values())) for hint, found in alike.items() if len(found) > _FEW}
