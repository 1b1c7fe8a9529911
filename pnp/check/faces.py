"""All that is checked of the faces that will be printed, on a sheet or in a rulebook."""

from collections.abc import Mapping, Sequence

from pnp.check.fields import check_translations, names_shown
from pnp.core.diagnostics import Report
from pnp.core.progress import Progress, silent
from pnp.game.model import Card, Game
from pnp.pdf.images import ImageCache, printed_widths
from pnp.template.faces import Face

Printed = Mapping[Card, Sequence[Face]]


def check_faces(
    game: Game, printed: Printed, lang: str, image_cache: ImageCache, report: Report, progress: Progress = silent
) -> None:
    frames = {id(face): face.frame for faces in printed.values() for face in faces}
    damaged = image_cache.prepare(frames.values(), progress)
    for card, faces in printed.items():
        for diagnostic in (each for face in faces for each in face.diagnostics):
            report.add(diagnostic, card.id)
        for art in printed_widths(face.frame for face in faces) if damaged else ():
            if art in damaged:
                report.add(damaged[art].diagnostic, card.id)
    check_translations(game, names_shown(printed), lang, report)
