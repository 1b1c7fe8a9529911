"""`pnp release`: the ZIP is opened as a stranger would open it."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image
from support import MM, ROOT, run, run_json, squeezed, write

ZIP = Path("game.zip")
GAME = """
name: {en: Rockpool, zh-TW: 潮池}
languages: [en, zh-TW]
rulebook: {en: en.md, zh-TW: zh.md}
editions:
  colour: {name: {en: Colour, zh-TW: 彩色版}}
  lineart: {name: {en: "Black/white?", zh-TW: 黑白版}, theme: lineart}
decks:
  sea: {cards: [{name: {en: Crab, zh-TW: 螃蟹}, copies: 7}]}
  aid: {name: {en: Player aid, zh-TW: 提示卡}, optional: true, cards: [{name: {en: Turn order, zh-TW: 回合順序}}]}
"""


def released(game, *options):
    """Its files by name, which must be those that the JSON lists."""
    said = run_json("release", game, "--out", ZIP, *options)
    with zipfile.ZipFile(ZIP) as archive:
        assert archive.namelist() == [each["name"] for each in said["files"]]
        return {name: archive.read(name) for name in archive.namelist()}


def pages(data):
    """Each page's size in millimetres, and its text."""
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return [
            ((round(page.width / MM), round(page.height / MM)), squeezed("".join(c["text"] for c in page.chars)))
            for page in pdf.pages
        ]


def text(data):
    return "".join(own for _, own in pages(data))


def table(name="cards.csv"):
    return write(name, "name,text\nCrab,Pinch.\nEel,Slip away.\n")


def test_each_language_paper_and_edition_has_all_its_files():
    write("en.md", "# Rockpool\n\nDeal three cards.")
    write("zh.md", "# 潮池\n\n發三張牌。")
    files = released(write("game.yaml", GAME), "--strict")
    languages = {
        "English (en)": ("What to print", "Cover", "Colour", "Black white", "Cards", "Rulebook", "Box"),
        "繁體中文 (zh-TW)": ("列印說明", "封面", "彩色版", "黑白版", "卡牌", "規則書", "牌盒"),
    }
    words = [
        ("Optional - Player aid", "Crab", "Turnorder", "Dealthree"),
        ("選印 - 提示卡", "螃蟹", "回合順序", "發三張"),
    ]
    for (home, names), (aid, crab, turn, rule) in zip(languages.items(), words, strict=True):
        guide, cover, colour, lineart, cards, book, box = names
        assert Image.open(io.BytesIO(files.pop(f"{home}/{cover}.png"))).size == (1260, 1000)
        ((_, advice),) = pages(files.pop(f"{home}/{guide}.pdf"))
        assert all(squeezed(each) in advice for each in ("100%", "63 × 88 mm", colour, lineart, cards, aid, box))
        sheets = ""
        for paper, size in {"A4": [210, 297], "US Letter": [216, 279]}.items():
            assert files[f"{home}/{paper}/{colour}/{cards}.pdf"] != files[f"{home}/{paper}/{lineart}/{cards}.pdf"]
            for edition in (colour, lineart):
                own = {name: pages(files.pop(f"{home}/{paper}/{edition}/{name}.pdf")) for name in (*names[4:], aid)}
                assert all(sorted(sides) == size for each in own.values() for sides, _ in each)
                fronts = "".join(each for _, each in own[cards])
                assert (fronts.count(crab), turn in fronts, turn in own[aid][0][1]) == (7, False, True)
                assert rule in own[book][0][1]
            sheets += str(len(own[cards]) // 2)
        assert sheets == "12" and (f"both{sheets}" in advice or f"雙面{sheets}" in advice)
    assert files == {}


def test_the_sheets_are_those_of_a_build():
    files = released(table())
    assert sorted(files) == [
        *("A4/Box.pdf", "A4/Cards.pdf", "Cover.png", "US Letter/Box.pdf", "US Letter/Cards.pdf", "What to print.pdf")
    ]
    run_json("build", "cards.csv", "--paper", "letter", "--out", "built")
    assert files["US Letter/Cards.pdf"] == Path("built/cards.pdf").read_bytes()


def test_its_bytes_repeat_whatever_the_folder_clock_language_and_printer():
    shutil.copy(ROOT / "examples/low-tide/art/crab.svg", write("one/cards.csv", "name,art\nCrab,crab.svg\n").parent)
    released("one/cards.csv")
    os.rename("one", "二 two")
    os.utime("二 two/crab.svg", (10**9, 10**9))
    assert run("printer", "--back-offset", "2,1", "--flip", "short", "--paper", "a3").exit_code == 0
    other = {"TZ": "Asia/Taipei", "PNP_LANG": "zh-TW", "SOURCE_DATE_EPOCH": "1", "PYTHONHASHSEED": "7"}
    command = [sys.executable, "-m", "pnp", "release", "cards.csv"]
    subprocess.run(command, cwd="二 two", env=os.environ | other | {"PYTHONPATH": str(ROOT)}, check=True)
    assert Path("二 two/build/cards-print-and-play.zip").read_bytes() == ZIP.read_bytes()
    assert {each.date_time for each in zipfile.ZipFile(ZIP).infolist()} == {(2000, 1, 1, 0, 0, 0)}


def test_a_chinese_table_gets_chinese_names():
    assert "A4/卡牌.pdf" in released(write("cards.csv", "名稱,效果\n螃蟹,抽一張牌。\n"), "--paper", "a4")


def test_it_replaces_only_its_own_release_and_keeps_the_last_good_one():
    def refused(game):
        before = ZIP.read_bytes()
        (found,) = run_json("release", game, "--out", ZIP, status=1)["diagnostics"]
        assert ZIP.read_bytes() == before and not list(Path().glob(".pnp*"))
        return found["message"]

    ZIP.write_text("mine")
    assert "pnp did not make it" in refused(table())
    ZIP.unlink()
    released("cards.csv", "--paper", "a4")
    assert "Gull" in text(released(write("cards.csv", "name\nGull\nSeal\n"), "--paper", "a4")["A4/Cards.pdf"])
    assert "not a release of a game with this name" in refused(table("other.csv"))
    assert "nowhere.png" in refused(write("game.yaml", "name: cards\ncards: [{name: A, art: nowhere.png}]"))
    with zipfile.ZipFile(ZIP, "a") as archive:
        archive.writestr("Credits.txt", "Thanks")
    assert "changed since" in refused("cards.csv")


@pytest.mark.parametrize(
    "fault",
    [
        "rules: {box: [{count: 3}]}",
        "editions: {a: {}, b: {theme: nowhere.yaml}}",
        "decks: {aid: {optional: true, cards: [{name: B, art: nowhere.png}]}}",
        "rulebook: nowhere.md",
    ],
)
def test_what_the_validator_refuses_is_not_released(fault):
    game = write("game.yaml", f"cards: [{{name: A}}]\n{fault}")
    assert run_json("release", game, status=1) == run_json("validate", game, status=1)
    assert os.listdir() == ["game.yaml"]


def test_a_game_that_fits_no_box_is_released_without_one():
    game = write("game.yaml", "boards: {map: {size: 300x300mm, stock: thick, cards: [{name: Map}]}}")
    result = run("release", game, "--out", ZIP, "--strict")
    assert "no box on A4 or US Letter" in result.stdout and "no rulebook" in result.stdout
    with zipfile.ZipFile(ZIP) as archive:
        assert "A4/Board - thick.pdf" in archive.namelist() and not any("Box" in name for name in archive.namelist())
        advice = text(archive.read("What to print.pdf"))
    assert "Jointheparts" in advice and "box" not in advice


def test_many_files_with_awkward_names_stay_apart_and_on_one_page():
    decks = "".join(f"  d{n}: {{name: '../A:b', optional: true, cards: [{{name: C{n}}}]}}\n" for n in range(30))
    files = released(write("game.yaml", f"cards: [{{name: A}}]\nback: none\ndecks:\n{decks}"), "--paper", "a4")
    assert "C29" in text(files["A4/Optional - .. A b 30.pdf"])
    with pdfplumber.open(io.BytesIO(files["What to print.pdf"])) as pdf:
        (page,) = pdf.pages
        assert max(char["bottom"] for char in page.chars) < page.height - 12 * MM
        assert "long edge" not in page.extract_text()


def test_it_says_when_the_cards_show_todays_date():
    write("dated.yaml", "layers: [{text: '{{ build_date }} {{ name }}', x: 8mm, y: 8mm, width: 45mm, height: 20mm}]")
    for date, said in (("", True), ("date: 2025-01-31", False)):
        game = write("game.yaml", f"template: dated.yaml\ncards: [{{name: A}}]\n{date}")
        result = run("release", game, "--paper", "a4")
        assert (result.exit_code, "today's date" in result.stdout) == (0, said)
