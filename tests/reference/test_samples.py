"""The samples cover every key, their pages are up to date, and each looks the same in every reader and export."""

import runpy
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageFilter
from reference_pictures import sample_game, sample_names
from support import ROOT, pixels

import pnp
from pnp.core.geometry import Size
from pnp.export import Target, export
from pnp.template.spec import ElementSpec, TemplateSpec

PAGES = runpy.run_path(str(ROOT / "docs" / "make_reference_pages.py"))
PER_MM = 300 / 25.4


def test_the_pages_that_are_made_from_the_source_are_up_to_date(request):
    for path, content in PAGES["pages"]().items():
        if request.config.getoption("--renew"):
            path.write_text(content, encoding="utf-8")
        assert path.read_text(encoding="utf-8") == content, "add --renew to write it again"


def test_every_key_has_a_sample():
    keys = [*PAGES["described"](TemplateSpec), *PAGES["described"](ElementSpec)]
    assert [key for key in keys if not PAGES["samples_with"](key)] == []


def unlike(one, other, levels):
    """The part of two pictures that differs, once both are blurred past any difference in smoothing."""
    size = tuple(min(sides) for sides in zip(one.size, other.size, strict=True))
    one, other = (
        np.asarray(each.crop((0, 0, *size)).filter(ImageFilter.GaussianBlur(3)), int) for each in (one, other)
    )
    return (np.abs(one - other).max(axis=2) > levels)[4:-4, 4:-4].mean()


def by_poppler(pdf, page):
    subprocess.run(
        ["pdftoppm", "-r", "300", "-f", str(page), "-l", str(page), "-singlefile", pdf, "poppler"], check=True
    )
    return Image.open("poppler.ppm").convert("RGB")


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler")
@pytest.mark.parametrize("name", sample_names())
def test_a_sample_is_alike_in_pdfium_in_poppler_and_as_a_png(name):
    game = sample_game(name)
    pnp.build(game, printing=pnp.Printing(layout="single"), out="out")
    printed = Image.fromarray(pixels("out/cards.pdf", 1, PER_MM))
    assert unlike(printed, by_poppler("out/cards.pdf", 1), 40) < 0.002
    exported = export(game, Target("png"), out="png")
    assert unlike(printed, Image.open(Path("png", exported.record["cards"][0]["front"])).convert("RGB"), 40) < 0.002


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler")
@pytest.mark.parametrize("name", sample_names())
def test_a_sample_comes_out_in_pdfx_with_no_transparency(name):
    game = sample_game(name, Size(88.9, 63.5))
    record = export(game, "drivethru", out="shop", draft=True).record
    pdf = Path("shop", record["cards"][0]["file"])
    assert not any(word in pdf.read_bytes() for word in (b"/SMask", b"/Transparency", b"/DeviceRGB", b"/ca "))
    exported = export(game, Target("png", bleed=25.4 / 8), out="png", draft=True)
    screen = Image.open(Path("png", exported.record["cards"][0]["front"])).convert("L").rotate(-90, expand=True)
    # A press has fewer colours than a screen, so only light and dark are compared.
    assert unlike(screen.convert("RGB"), by_poppler(pdf, 2).convert("L").convert("RGB"), 60) < 0.004
