"""All that is checked of the faces that will be printed, on a sheet or in a rulebook."""

from collections.abc import Mapping, Sequence

from pnp.check.comparisons import check_comparisons
from pnp.check.fields import Shown, check_fields, names_shown
from pnp.check.legibility import Legibility
from pnp.check.translations import check_translations
from pnp.core.diagnostics import Diagnostic, Report
from pnp.core.progress import Progress, silent
from pnp.game.model import Card, Game
from pnp.pdf.images import ImageCache, printed_widths
from pnp.template.face import Face

Printed = Mapping[Card, Sequence[Face]]


def check_deck(
    game: Game, printed: Printed, lang: str, image_cache: ImageCache, report: Report, progress: Progress = silent
) -> None:
    """`check_faces`, and what only all the printed cards together can show."""
    check_fields(game, check_faces(game, printed, lang, image_cache, report, progress), report)
    check_comparisons(game, printed, lang, report)


def check_faces(
    game: Game, printed: Printed, lang: str, image_cache: ImageCache, report: Report, progress: Progress = silent
) -> Shown:
    """Returns the names that each card's templates mention."""
    distinct = {id(face): face for faces in printed.values() for face in faces}
    faults = dict(zip(distinct, faults_of(list(distinct.values()), image_cache, progress), strict=True))
    for card, faces in printed.items():
        for face in faces:
            for diagnostic in faults[id(face)]:
                report.add(diagnostic, card.id)
    check_translations(game, shown := names_shown(printed), lang, report)
    return shown


def faults_of(
    faces: Sequence[Face], image_cache: ImageCache, progress: Progress = silent
) -> list[tuple[Diagnostic, ...]]:
    """For each face, all that is wrong with it alone: in its layout, its pictures and its legibility."""
    damaged, legibility = image_cache.prepare([face.frame for face in faces], progress), Legibility(image_cache)

    def more(face: Face) -> list[Diagnostic]:
        if damaged and (lost := [damaged[art].diagnostic for art in printed_widths([face.frame]) if art in damaged]):
            return lost
        # A face with an error is not as it was meant, and may have lost what its text was to stand on.
        return list(legibility.check(face.tree)) if face.tree and face.is_sound else []

    return [(*face.diagnostics, *more(face)) for face in faces]
