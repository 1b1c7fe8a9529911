"""`pnp calibrate`."""

from pathlib import Path
from typing import Annotated

from pnp.cli import options as o

NAME = "calibrate.pdf"
Out = Annotated[Path | None, o.option("DIR|FILE.pdf", "Where to write. [default: build/calibrate]")]
Lang = Annotated[str | None, o.option("TAG", "en or zh-TW. [default: PNP_LANG, or the system's]")]


def calibrate(
    paper: o.Paper = None,
    flip: o.Flip = None,
    lang: Lang = None,
    out: Out = None,
    no_saved_printer: o.NoSavedPrinter = False,
    as_json: o.Json = False,
) -> None:
    """Make the two-sided sheet that measures a printer's scale, flip, back offset and margin.

    \b
    Examples:
      pnp calibrate
      pnp calibrate --paper letter --flip short
      pnp calibrate --lang zh-TW --out test.pdf
    """
    given = dict(locals())
    from pnp.cli import console, saved_printer
    from pnp.cli.printing import as_options, checked, typed_options, write_whole
    from pnp.cli.summary import from_saved
    from pnp.core.phrases import phrase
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
        output.check_folder(file.parent, (), file.name)
        about = About(phrase(lang, "Printer calibration", "印表機校正"), lang, printing.flip)
        write_whole(file, write_pdf(pages, about), "choose another folder with --out, or close the old file")
    for line in from_saved(as_options(saved), lang):
        console.say(line, err=as_json)
    if as_json:
        record = {"format": 1, "lang": lang, "paper": list(printing.sheet), "flip": printing.flip}
        console.print_json(record | {"folder": str(file.parent), "files": [file.name]})
        return
    english = (
        f"One sheet of {printing.paper_name}:\n  {file}\n"
        f"Print it at 100% (not “fit to page”), on both sides, flipped on the {printing.flip} edge.\n"
        "Then hold it up to the light, and follow its steps."
    )
    chinese = (
        f"一張 {printing.paper_name} 紙：\n  {file}\n"
        f"請以 100% 實際大小（不要「符合頁面」）雙面列印，{'長' if printing.flip == 'long' else '短'}邊翻轉。\n"
        "印好後對著光，依紙上的步驟判讀。"
    )
    console.say(phrase(lang, english, chinese))


def _language(asked: str | None) -> str:
    from pnp.core.diagnostics import Fault
    from pnp.game.languages import own_language

    try:
        return own_language(asked)
    except Fault:
        raise Fault("unknown-language", f"the sheet is not written in `{asked}`", hint="use en or zh-TW") from None
