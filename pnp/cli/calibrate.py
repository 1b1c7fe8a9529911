"""`pnp calibrate`."""

from pathlib import Path
from typing import Annotated

from pnp.cli import options as o

NAME = "calibrate.pdf"
Out = Annotated[Path | None, o.option("DIR|FILE.pdf")]


def calibrate(
    paper: o.Paper = None,
    flip: o.Flip = None,
    lang: o.Lang = None,
    out: Out = None,
    no_saved_printer: o.NoSavedPrinter = False,
    as_json: o.Json = False,
) -> None:
    given = dict(locals())
    from pnp.cli import console, saved_printer
    from pnp.cli.printing import as_options, checked, typed_options
    from pnp.cli.summary import flip_edge, from_saved
    from pnp.core.messages import msg
    from pnp.pdf.writer import About, write_pdf
    from pnp.pipeline import output
    from pnp.sheets.calibration import calibration_pages

    out, typed = out or Path("build", "calibrate"), typed_options(given)
    file = out if out.suffix.lower() == ".pdf" else out / NAME
    with console.guarded(as_json):
        lang = _language(lang)
        known = {} if no_saved_printer else saved_printer.load()
        saved = {name: value for name, value in known.items() if name in {"paper", "flip"} - typed.keys()}
        printing = checked(saved | typed)
        pages = calibration_pages(printing, lang)
        about = About(msg("printer.calibration").in_language(lang), lang, printing.flip)
        output.write_file(file, write_pdf(pages, about), msg("printer.choose_out"))
    console.say_lines(from_saved(as_options(saved)), err=as_json)
    if as_json:
        record = {"format": 1, "lang": lang, "paper": list(printing.sheet), "flip": printing.flip}
        console.print_json(record | {"folder": str(file.parent), "files": [file.name]})
        return
    console.say_lines([msg("printer.one_sheet", paper=printing.paper_name), f"  {file}"])
    console.say(msg("printer.print_sheet", edge=flip_edge(printing)))


def _language(asked: str | None) -> str:
    from pnp.core.diagnostics import Fault
    from pnp.core.language import match_language, own_language
    from pnp.core.messages import languages, listed, msg

    if asked and not match_language(asked, languages()):
        hint = msg("printer.use_language", languages=listed(languages(), "or"))
        raise Fault("unknown-language", msg("printer.unknown_language", lang=asked), hint=hint)
    return own_language(asked)
