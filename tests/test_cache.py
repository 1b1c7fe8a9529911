"""The disk cache and the worker processes change how long a build takes, and nothing else."""

import functools
import io
import json
import os
import random
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import loky
import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from support import ROOT, write

import pnp
from pnp.core import bundled, cache
from pnp.core.diagnostics import Report
from pnp.layout.stored_frames import FrameWriter, read_frames
from pnp.pipeline import batches
from pnp.pipeline.deck import lay_out_deck
from pnp.pipeline.opening import open_game
from pnp.rulebook import passages
from pnp.source.filesystem import Files
from pnp.source.sandbox import compile_expression
from pnp.template.face import FaceLayout

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">{}</svg>'
GAME = {
    "game/game.yaml": """
        name: Reef
        template: card.yaml
        theme: theme.yaml
        icons: icons
        rulebook: rules.md
        fonts: {title: own.ttf, label: Installed}
        words: {cost: {en: Cost, de: Preis}}
        languages: [en, de]
        keywords: {swift: "**Swift**"}
        replace: {"%x": twice}
        lookups: {sides: {red: {motto: Hold fast}}}
        editions: {plain: {}, dark: {theme: {colours: {accent: black}}}}
        decks:
          sea: {name: Sea, secret: true, cards: cards.csv}
          aid: {template: auto, cards: [{name: Aid, text: Read this., level: 1}, {name: Help, text: And this.}]}
    """,
    "game/cards.csv": """
        name,text,art,side,rare,power,rim
        Crab,{swift} {shell} {power} %x,crab.svg,red,yes,2,navy
        Eel,他把一張牌交給羅賓漢山姆然後抽牌再棄掉兩張 ⚡,eel.png,red,no,3,navy
        Ray,Glide.,lattice.svg,red,no,4,navy
        Gull,Fly.,crab.svg,red,no,5,navy
    """,
    "game/card.yaml": """
        extends: base.yaml
        layers:
          - {text: "{{ name }}", font: title, y: 5mm, x: 5mm, colour: accent, size: 12pt}
          - {picture: "{{ art }}", y: 14mm, x: 5mm, width: 12mm, height: 12mm, opacity: 0.9}
          - {text: "{{ text }}", x: 5mm, y: 28mm, width: 42mm, height: 20mm, size: 9pt}
          - {text: "{{ words.cost }} {{ sides[side].motto }}", font: label, x: 5mm, y: 50mm}
          - {text: "{{ game_name }} {{ deck_name }}", x: 5mm, y: 56mm}
          - {text: "{{ number }}/{{ total }} {{ build_date }} {{ power }}", x: 5mm, y: 64mm, size: 8pt}
          - {text: Rare, if: rare, x: 5mm, y: 72mm}
    """,
    "game/rules.md": """
        # Reef

        ## Play

        Take a {shell} and see [the cards](#cards).

        他把一張牌交給羅賓漢山姆然後抽牌再棄掉兩張，他把一張牌交給羅賓漢山姆然後抽牌 ⚡

        A pearl ![](pearl.png) is worth two.

        ## Cards

        ```list
        detail: "*Worth* {{ game_name }}"
        ```
    """,
    "game/base.yaml": 'background: white\nlayers: [{x: 0, y: 0, width: 100%, height: 2mm, fill: "{{ rim }}"}]',
    "game/theme.yaml": "colours: {accent: darkred}\npicture_style: 'circle {stroke: red}'",
    "game/crab.svg": SVG.format('<circle cx="4" cy="4" r="3"/><use x:href="parts.svg#claw"/>'),
    "game/parts.svg": SVG.format('<rect id="claw" width="2" height="2"/>'),
    "game/icons/shell.svg": SVG.format('<rect width="8" height="8"/>'),
}


class Setting:
    """A game, and how it is built."""

    def __init__(self, monkeypatch):
        for name, text in GAME.items():
            write(name, text)
        photo("game/eel.png", "teal")
        photo("game/pearl.png", "ivory")
        shutil.copy(bundled.FONTS / "Alegreya-Bold.ttf", "game/own.ttf")
        install("AlegreyaSans-Regular")
        self.monkeypatch, self.choice, self.printing = monkeypatch, {"lang": "en"}, {}
        monkeypatch.setenv("PNP_FONT_PATH", str(Path("installed").absolute()))
        monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
        monkeypatch.setattr("pnp.pipeline.documents._PREVIEW_PIXELS", 100)  # for speed

    def built(self, folder="cache"):
        """All that a build writes and says."""
        self.monkeypatch.setenv("PNP_CACHE", folder)
        try:
            done = pnp.build("game", pnp.Choice(**self.choice), pnp.Printing(**self.printing), out="out", draft=True)
        except pnp.InputError as error:
            return error.diagnostics
        return done.diagnostics, done.notes, {path.name: path.read_bytes() for path in done.folder.iterdir()}


def photo(name, colour):
    Path(name).parent.mkdir(exist_ok=True)
    Image.new("RGB", (400, 400), colour).save(name)


def install(stem):
    path = Path("installed/font.ttf")
    if not path.exists() or path.read_bytes() != renamed(stem):
        write("installed/new", "").write_bytes(renamed(stem))
        os.replace("installed/new", path)  # the old one may still be mapped


@functools.cache
def renamed(stem):
    font = TTFont(bundled.FONTS / f"{stem}.ttf", recalcBBoxes=False)
    for record in font["name"].names:
        record.string = "Installed" if record.nameID in (1, 16) else record.string
    font.save(data := io.BytesIO())
    return data.getvalue()


def edit(name, old, new):
    def change(_):
        path = Path("game", name)
        path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")

    return change


CHANGES = {
    "cell": edit("cards.csv", "Glide", "Dive"),
    "field in braces": edit("cards.csv", "yes,2", "yes,7"),
    "number and total": edit("cards.csv", "Ray,", "Cod,Swim.,crab.svg,red,no,1,navy\nRay,"),
    "another card spoils a flag": edit("cards.csv", "no,5", "maybe,5"),
    "another card's name is kept whole": edit("cards.csv", "Gull", "山姆然後抽牌"),
    "another card needs the emoji font": edit("cards.csv", "Fly.", "Fly. 🐙"),
    "secret edge": edit("cards.csv", "4,navy", "4,yellow"),
    "design": edit("game.yaml", "level: 1", "level: 1, type: Tool"),
    "template": edit("card.yaml", "y: 72mm", "y: 74mm"),
    "its base": edit("base.yaml", "2mm", "3mm"),
    "faint text": edit("card.yaml", "size: 8pt", "size: 8pt, colour: snow"),
    "theme": edit("theme.yaml", "darkred", "darkgreen"),
    "picture style": edit("theme.yaml", "stroke: red", "stroke: blue"),
    "drawing": edit("crab.svg", 'r="3"', 'r="2"'),
    "its part": edit("parts.svg", 'width="2"', 'width="3"'),
    "icon": edit("icons/shell.svg", 'width="8"', 'width="4"'),
    "lossy icon": edit("icons/shell.svg", "</svg>", "<animate/></svg>"),
    "word": edit("game.yaml", "en: Cost, de: Preis", "en: Price, de: Wert"),
    "keyword": edit("game.yaml", "**Swift**", "*Quick*"),
    "replacement": edit("game.yaml", "twice", "thrice"),
    "lookup": edit("game.yaml", "Hold fast", "Let go"),
    "deck's name": edit("game.yaml", "name: Sea", "name: Bay"),
    "rule": edit("rules.md", "worth two", "worth two, " + "and two more " * 9),
    "link": edit("rules.md", "#cards", "#play"),
    "directive": edit("rules.md", "*Worth*", "**Worth**"),
    "the book's font": edit("game.yaml", "label: Installed", "label: Installed, body: Cinzel"),
    "photo in a line": lambda _: photo("game/pearl.png", "black"),
    "paper": lambda setting: setting.printing.update(paper="letter"),
    "photo": lambda _: photo("game/eel.png", "orange"),
    "a file that hides pnp's own": lambda _: write("game/lattice.svg", SVG.format('<rect width="5" height="5"/>')),
    "font": lambda _: shutil.copy(bundled.FONTS / "Cinzel-Bold.ttf", "game/own.ttf"),
    "installed font": lambda _: install("Alegreya-Italic"),
    "date": lambda setting: setting.monkeypatch.setenv("SOURCE_DATE_EPOCH", "999999999"),
    "language": lambda setting: setting.choice.update(lang="de"),
    "edition": lambda setting: setting.choice.update(edition="dark"),
    "size": lambda setting: setting.choice.update(size="poker"),
    "art": lambda setting: (photo("paintings/help.png", "pink"), setting.choice.update(art="paintings")),
    "bleed": lambda setting: setting.printing.update(bleed=1),
    "resolution": lambda setting: setting.printing.update(dpi=150),
}


@pytest.fixture
def setting(monkeypatch):
    return Setting(monkeypatch)


@pytest.fixture
def laid_out(monkeypatch):
    """The ids of the cards that are laid out in this process."""
    ids, face = [], FaceLayout.face
    monkeypatch.setattr(
        FaceLayout, "face", lambda self, card, *a, **k: ids.append(card.id) or face(self, card, *a, **k)
    )
    return ids


def test_after_any_change_a_warm_build_gives_what_a_cold_one_does(setting, monkeypatch):
    first = setting.built("off")
    assert first[0] == ()
    for name in random.Random(0).sample(sorted(CHANGES), len(CHANGES)):
        shutil.rmtree("game")
        setting = Setting(monkeypatch)
        assert setting.built() == first, f"before {name}"
        CHANGES[name](setting)
        assert first != setting.built() == setting.built("off"), name


@pytest.mark.parametrize("name", ["lossy icon", "faint text", "secret edge"])
def test_a_warning_is_given_again_by_the_next_build(setting, name):
    CHANGES[name](setting)
    assert setting.built()[0] == setting.built()[0] != ()


def test_only_the_card_that_has_changed_is_laid_out_again(setting, laid_out):
    setting.built()
    laid_out.clear()
    CHANGES["cell"](setting)
    setting.built()
    assert set(laid_out) == {"ray"}


def test_only_the_paragraphs_that_have_changed_are_set_again(setting, monkeypatch):
    setting.built()
    texts, make = set(), passages.Paragraph
    monkeypatch.setattr(passages, "Paragraph", lambda own, *a, **k: texts.add(own[0].text) or make(own, *a, **k))
    CHANGES["cell"](setting)
    setting.built()
    assert {text for text in texts if not text.isdigit()} == {"Dive.", "A pearl "}  # a photo's is never stored


def test_a_picture_in_a_stored_paragraph_may_be_renamed(setting):
    setting.built()
    os.rename("game/pearl.png", "game/bead.png")
    edit("rules.md", "pearl.png", "bead.png")(setting)
    setting.printing.update(dpi=150)  # so that the picture is read again
    assert setting.built() == setting.built("off")


@pytest.mark.parametrize("node", [{"is": "Call"}, {"is": "Filter", "name": "attr"}, {"is": "Test", "name": "evil"}])
def test_a_stored_expression_meets_the_same_checks_as_a_fresh_one(node, monkeypatch):
    monkeypatch.setenv("PNP_CACHE", "cache")
    assert compile_expression("a | abs").run({"a": -1}) == 1
    stored = json.loads(cache.load(key := cache.key("expression", "a | abs")))
    cache.save(key, json.dumps(stored | {"tree": stored["tree"] | node}).encode())
    with pytest.raises(ValueError, match=node.get("name", "call")):
        compile_expression("a | abs")


def test_a_long_sum_runs_fresh_and_stored(monkeypatch):
    monkeypatch.setenv("PNP_CACHE", "cache")
    assert [compile_expression("+".join("a" * 900)).run({"a": 2}) for _ in range(2)] == [1800, 1800]


def test_unsaved_text_is_built_and_its_files_count_as_read(setting):
    saved, drawing = setting.built(), Path("game/parts.svg").absolute()
    with Files().in_use() as files:
        setting.built()
    assert drawing in files.files_read
    with Files({drawing: drawing.read_bytes().replace(b'"2"', b'"5"')}).in_use():
        assert saved != setting.built() == setting.built("off")


@pytest.mark.parametrize(("game", "lang"), [("sherwood", "zh-TW"), (ROOT / "examples" / "vesper-isles", None)])
def test_a_stored_frame_is_read_back_exactly(game, lang):
    deck = lay_out_deck(open_game(game, pnp.Choice(), Report()), pnp.Choice(lang=lang), 3, Report())
    frames, writer = [face.frame for sides in deck.faces.values() for face in sides.faces], FrameWriter()
    places = [writer.add(frame) for frame in frames]
    again = read_frames(writer.data(), {})
    assert [(again[n], again[n].digest()) for n in places] == [(frame, frame.digest()) for frame in frames]


def test_a_damaged_or_unwritable_cache_only_costs_time(setting):
    cold, chance = setting.built(), random.Random(0)
    entries = sorted(Path("cache").iterdir())
    first = entries[0].read_bytes()
    for n, path in enumerate(entries):
        data = path.read_bytes()
        at = chance.randrange(len(data))
        path.write_bytes([data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :], data[:at], b"", first][n % 4])
    entries[-1].unlink()
    entries[-1].mkdir()
    assert setting.built() == cold
    assert setting.built(str(write("a-file", "in the way") / "cache")) == cold


def test_two_builds_may_share_it_at_once(setting, monkeypatch):
    cold = setting.built("off")[2]["cards.pdf"]
    monkeypatch.setenv("PNP_CACHE", "cache")
    with ThreadPoolExecutor(2) as pool:
        done = pool.map(lambda n: pnp.build("game", pnp.Choice(lang="en"), out=f"out{n}"), range(4))
    assert {(each.folder / "cards.pdf").read_bytes() for each in done} == {cold}


def test_it_drops_the_entries_that_were_used_longest_ago_and_no_other_file(monkeypatch):
    monkeypatch.setenv("PNP_CACHE", str(folder := Path("cache").absolute()))
    monkeypatch.setattr(cache, "MOST_BYTES", 1_000_000)
    mine = write("cache/notes.txt", "mine")
    os.utime(mine, (0, 0))
    for n in range(30):
        cache.save(cache.key(n), bytes(150_000))
        os.utime(folder / f"{cache.key(n)}.pnp-cache", (n + 1, n + 1))
        assert cache.load(cache.key(0))
        assert sum(path.stat().st_size for path in folder.iterdir()) < 1_000_000
    assert mine.exists() and cache.load(cache.key(29)) and not cache.load(cache.key(20))


def test_off_writes_nothing(setting):
    setting.built("off")
    assert sorted(os.listdir()) == ["game", "installed", "out"]


@pytest.fixture
def large(setting, monkeypatch):
    """With batches so small that it is worth a worker. One card near the end has a fault."""
    rows = (f"Fish {n},{'Swim. ' * (200 if n == 38 else n % 5)},crab.svg,red,no,{n},navy\n" for n in range(40))
    write("game/cards.csv", GAME["game/cards.csv"].replace(" " * 8, "").rstrip() + "\n" + "".join(rows))
    monkeypatch.setattr(batches, "BATCH", 4)
    monkeypatch.setattr(loky, "cpu_count", lambda: 3)
    return setting


def test_a_worker_changes_nothing_that_is_printed_or_said(large, laid_out, monkeypatch):
    with_worker = large.built("off")
    assert "fish_36" not in laid_out and "fish_38" in laid_out
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert large.built("off") == with_worker
    assert "fish_36" in laid_out and [each.code for each in with_worker[0]] == ["overflow"]


def test_the_batches_of_a_worker_that_dies_are_laid_out_here(large, laid_out, monkeypatch):
    monkeypatch.setattr(batches, "_start", lambda *_: lambda number: os._exit(1))
    assert "cards.pdf" in large.built("off")[2] and "fish_36" in laid_out


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_build_that_is_stopped_while_its_worker_starts_ends_quietly(large, name):
    script = f"""
        import os, signal, time, loky, pnp.cli
        from loky.backend import fork_exec
        from pnp.pipeline import batches
        def start(*args, start=fork_exec.fork_exec, **options):
            pid = start(*args, **options)
            time.sleep(0.1)  # by now it is loading its modules
            os.killpg(0, signal.SIGINT) if {name == "SIGINT"} else os.kill(os.getpid(), signal.SIGTERM)
            return pid
        signal.signal(signal.SIGINT, signal.default_int_handler)
        batches.BATCH, loky.cpu_count, fork_exec.fork_exec = 4, lambda: 3, start
        pnp.cli.main()
    """
    command = [sys.executable, write("script.py", script), "build", "game", "--out", "out"]
    done = subprocess.run(command, capture_output=True, text=True, start_new_session=True)  # until all have ended
    assert (done.returncode, "Traceback" in done.stderr) == (128 + getattr(signal, name), False), done.stderr
    assert not Path("out").exists()
