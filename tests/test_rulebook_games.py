"""The four books that come with pnp."""

import io
import re
import shutil
from collections import Counter
from pathlib import Path

import pdfplumber
import pypdf
import pytest
import yaml
from markdown_it import MarkdownIt
from support import MM, ROOT, build_for, once_if_shared, page_count, pixels, run_json, shared_build, squeezed, write

import pnp

GAMES, LANGUAGES = ("sherwood", "camelot"), ("en", "zh-TW")
BOOKS = [(game, lang) for game in GAMES for lang in LANGUAGES]


def tokens(game, lang):
    return MarkdownIt().enable("table").parse((ROOT / "rule_books" / game / f"{lang}.md").read_text(encoding="utf-8"))


def build(game, paper="a4", booklet=False, **choice):
    printing = pnp.Printing(paper=paper, booklet=booklet)
    return pnp.build(game, pnp.Choice(**choice), printing, out="out", strict=True).folder / "rulebook.pdf"


def book(game, lang="en", **options):
    return shared_build(game, lang, **options).folder / "rulebook.pdf"


def without_pictures(path):
    """Cards in a figure have text of their own, and their drawings are slow to read."""
    data = io.BytesIO()
    pdf = pypdf.PdfWriter(clone_from=path)
    for page in pdf.pages:
        for form in page["/Resources"].get("/XObject", {}).values():
            form.get_object().set_data(b"")
    pdf.write(data)
    return pdfplumber.open(data)


@once_if_shared
def raw_texts(path):
    with without_pictures(path) as pdf:
        return ["".join(char["text"] for char in page.chars) for page in pdf.pages]


def page_texts(path):
    return list(map(squeezed, raw_texts(path)))


def letters(text):
    return re.sub(r"\{\w+\}|\W", "", text)


@pytest.mark.parametrize("game", GAMES)
def test_the_languages_have_the_same_sections_figures_and_steps(game):
    def shape(lang):
        for token in tokens(game, lang):
            if token.type == "fence" and token.info:
                keys = yaml.safe_load(token.content) or {}
                yield token.info, keys.get("cards"), keys.get("setups"), list(keys.get("notes", ()))
            elif token.type == "html_block":
                yield token.content
            elif token.type in ("heading_open", "blockquote_open", "list_item_open", "tr_open"):
                yield token.tag

    english = list(shape("en"))
    assert english.count("h2") > 12 and english == list(shape("zh-TW"))


@pytest.mark.parametrize(("game", "lang"), BOOKS)
def test_every_cards_name_and_text_is_in_the_book(game, lang):
    pages = page_texts(book(game, lang))
    printed = letters("".join(pages))
    for card in run_json("list", game, "--lang", lang)["cards"]:
        assert letters(card["name"]) in printed and letters(card["text"] or "") in printed
    assert pages[-1].startswith("Reference" if lang == "en" else "規則速查")
    assert ("bit.ly/3O5TZ43" in pages[0]) == (game == "sherwood")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("game", "lang"), BOOKS)
def test_no_column_is_half_empty_and_nothing_leaves_the_page(game, lang, paper):
    path = build(game, paper, booklet=True, lang=lang, edition="lineart")
    for file in (path, path.with_name("rulebook-booklet.pdf")):
        for number in range(1, page_count(file) + 1):
            inked = pixels(file, number, per_mm=1).min(axis=2) < 250
            assert not (inked[:6].any() or inked[-6:].any() or inked[:, :6].any() or inked[:, -6:].any())
            for half in (inked[:-16, : inked.shape[1] // 2], inked[:-16, inked.shape[1] // 2 :]):
                assert half.any(axis=1).nonzero()[0].max() > 0.62 * len(half), (file.name, number)


RETIRED = {
    "en": r"[Rr]umor|Remove: Merlin|misses the target|easier option|says truly|[Tt]he eve\b|in spite of any Morgan",
    "zh-TW": "禁言|當前玩家|騎士隊長|徵召|台詞|數值|點數|是忠誠|忠誠獲勝|黑劍獲勝|沒事|做牌庫|自行補完|完整規則",
}


@pytest.mark.parametrize(("game", "lang"), BOOKS)
def test_the_book_and_its_cards_use_one_set_of_terms(game, lang):
    text = "".join(raw_texts(book(game, lang)))
    assert len(text) > 5000
    assert re.findall(RETIRED[lang].replace(" ", r"\s?"), text) == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_books_command_reprints_each_card_whose_rules_changed_and_every_role(lang):
    (command,) = (token.content for token in tokens("sherwood", lang) if token.type == "fence" and not token.info)
    cards = run_json(*command.split()[1:])["cards"]
    items = {"tax_chest", "purse", "cloak", "watchword", "abbey_wine", "ribbon", "signet_ring"}
    assert {card["id"] for card in cards if card["deck"] == "item"} == items
    assert Counter(card["deck"] for card in cards) == {"role": 15, "target": 3, "item": 16}


def test_numbers_that_stand_alone_in_a_chinese_book_are_as_tall_as_the_others():
    with without_pictures(book("sherwood", "zh-TW")) as pdf:
        page = pdf.pages[2]  # it has the set-up tables and numbered calls
        digits = [char for char in page.chars if char["text"].isdigit() and char["bottom"] < page.height - 16 * MM]
    assert len(digits) > 80 and all("NotoSerifTC" in char["fontname"] for char in digits)


def test_lineart_has_no_colour_and_little_ink():
    page = pixels(book("camelot", lineart=True), 1).astype(int)
    assert (page.max(axis=2) - page.min(axis=2)).max() < 24 and page.mean() > 0.9 * 255


@pytest.mark.parametrize(
    ("game", "players", "wanted"),
    [
        ("sherwood", 10, ["Guard×8", "GisborneMarianorTuckGuard×6", "Use45items", "and8more", "Theother35"]),
        ("sherwood", 3, ["RobinHoodGuard×2", "Use17items", "Theother14"]),
        ("camelot", 7, ["Loyal×7Traitor×2", "Shuffle6randomMorgans", "deckof60"]),
        ("camelot", 4, ["Loyal×5Traitor×1"]),
        ("camelot", 1, ["Usenoidentities"]),
    ],
)
def test_with_players_the_book_opens_with_their_setup(game, players, wanted):
    with without_pictures(build_for(game, players, "a4").folder / "rulebook.pdf") as pdf:
        column = pdf.pages[1].crop((0, 0, 105 * MM, pdf.pages[1].height))
        opening = squeezed("".join(char["text"] for char in column.chars))
    assert opening.startswith(f"Set-upfor{players}player")
    assert [each for each in wanted if each not in opening] == []


def test_an_extension_inherits_the_book_with_its_own_cards():
    path = write(
        "fog.yaml",
        """
        extends: camelot
        add:
          - {id: fog, like: morgan_5, name: Fog, text: Nobody sees a thing.}
          - {id: owl, like: merlin_1, name: Owl, text: Hoot.}
          - {id: squire, like: arthur, name: Squire, text: Carry a shield.}
        change:
          vivien: {name: The Lady}
          morgan_7: {text: All is lost at 15.}
        remove: [morgan_2, merlin_2]
        """,
    )
    printed = "".join(page_texts(build(path)))
    for wanted in ("Fog×1(extension)Nobodyseesathing.", "Carryashield.", "10knights", "TheLady,Merlin4", "lostat15"):
        assert wanted in printed
    assert re.search(r"leavesout:(Morgan2,Merlin2|Merlin2,Morgan2)\.", printed)
    assert "Morgan2×1" not in printed and "successoverridesthis" not in printed


def test_a_book_works_from_a_copy_in_the_users_folder():
    folder = Path(shutil.copytree(ROOT / "cards/sherwood", "mine"))
    shutil.copytree(ROOT / "rule_books/sherwood", folder / "book")
    for name, old, new in (("game.yaml", "../../rule_books/sherwood", "book"), ("items.yaml", "Lantern", "Torch")):
        (folder / name).write_text((folder / name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert "Torch×7" in "".join(page_texts(build(folder)))


def examples(lang):
    """The columns of each figure whose labels do sums."""
    figures = (yaml.safe_load(token.content) for token in tokens("camelot", lang) if token.info == "cards")
    return [keys["show"] for keys in figures if any("=" in shown["label"] for shown in keys.get("show", ()))]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_worked_examples_agree_with_the_referee(lang):
    assert len(examples(lang)) == 4
    for columns in examples(lang):
        # The main quest's column is first, and its last card is the top of the pile.
        ids = [card for column in reversed(columns) for card in column["cards"]]
        words = [{"morgan_4": "morgan_4:1"}.get(card, card) for card in ids]
        score = run_json("score", "camelot", *words)
        totals, swords = {}, {"white": 0, "black": 0}
        for column in (each for each in columns if "=" in each["label"]):
            role, terms, total, outcome = re.fullmatch(
                r"(.*)<br>(.*) = \*\*(\d+)\*\*<br>(.*)", column["label"]
            ).groups()
            quest = column["cards"][0].partition("_")[0]
            totals[quest] = int(total)
            assert sum(map(int, terms.split("+"))) == int(total)
            assert (role in ("Main quest", "主要任務")) == (quest == score["main"])
            if outcome[0].isdigit():
                swords["white" if re.search("white|白", outcome) else "black"] += int(outcome[0])
        assert (totals, swords) == (score["totals"], {"white": score["white"], "black": score["black"]})
