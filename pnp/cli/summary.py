"""What `pnp build` says, in the deck's language: what it made, how to print it, and what would save paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pnp.cli.printing import OFFSET_SET_ASIDE
from pnp.core.options import Printing
from pnp.core.phrases import counted, drafts_lines, phrase
from pnp.game.rules import spell_players
from pnp.pipeline import documents
from pnp.pipeline.jobs import Built
from pnp.sheets.fit import sheets_needed


def built_lines(built: Built, printing: Printing, saved: Sequence[str]) -> Iterator[str]:
    """`saved` are the options that came from a saved printer."""
    say = partial(phrase, built.manifest["lang"])
    if not built.manifest["files"]:
        yield say(
            f"No card differs from the last build in {built.folder}, so it is left as it was.",
            f"與 {built.folder} 上次的輸出相比，沒有卡牌變動，檔案維持原樣。",
        )
        return
    yield _headline(built, printing)
    yield from (f"  {built.folder / name}" for name in built.manifest["files"])
    if built.game.columns:
        columns = ", ".join(f"{header} → {key}" for header, key in built.game.columns.items())
        yield say(f"Columns: {columns}.", f"欄位對應：{columns}。")
    yield from drafts_lines(built.diagnostics, built.manifest["lang"])
    yield from from_saved(saved, built.manifest["lang"])
    yield from _how_to_print(built, printing)
    yield from _about_the_box(built, printing)
    yield from _savings(built, printing)


def from_saved(saved: Sequence[str], lang: str) -> Iterator[str]:
    if used := " ".join(option for option in saved if option != OFFSET_SET_ASIDE):
        yield phrase(lang, f"From your saved printer: {used}", f"已套用儲存的印表機設定：{used}")
    if OFFSET_SET_ASIDE in saved:
        yield phrase(
            lang,
            "Your saved back offset is not used, as it was measured with the other flip.",
            "儲存的背面位移是以另一種翻轉方式測得，因此未套用。",
        )


def _headline(built: Built, printing: Printing) -> str:
    manifest = built.manifest
    lang, players, sheets = manifest["lang"], manifest["players"], manifest["sheets"]
    name, cards, tokens = built.game.name[lang], len(manifest["cards"]), len(manifest["tokens"])
    counts = players and spell_players(tuple(players) if isinstance(players, list) else (players,))
    single = printing.layout == "single"
    kinds = [kind for kind in ((cards, "card", "張卡牌"), (tokens, "token", "個標記")) if kind[0]]
    english = name + (f" for {counts} player{'s' * (players != 1)}" if counts else "") + ": "
    english += " and ".join(counted(count, noun) for count, noun, _ in kinds)
    english += (
        f" on {counted(sheets, 'page')}." if single else f" on {counted(sheets, 'sheet')} of {printing.paper_name}."
    )
    chinese = f"{name}{f'（{counts} 人）' if counts else ''}："
    chinese += "、".join(f"{count} {noun}" for count, _, noun in kinds) + "，"
    chinese += f"共 {sheets} 頁。" if single else f"共 {sheets} 張 {printing.paper_name} 紙。"
    return phrase(lang, english, chinese)


def _how_to_print(built: Built, printing: Printing) -> Iterator[str]:
    say, files = partial(phrase, built.manifest["lang"]), built.manifest["files"]
    edge = say(printing.flip, "長" if printing.flip == "long" else "短")
    if printing.layout == "single":
        yield say(
            "Each page is one face with its bleed, the front first. Give cards.pdf to the print shop as it is.",
            "每頁是一個含出血的牌面，正面在前。請將 cards.pdf 直接交給印刷廠。",
        )
        if len({laid.back is None for laid in built.documents.sheets.laid}) > 1:
            yield say(
                "Some cards have no back, so the pages are not all in pairs; manifest.json gives each card's pages.",
                "部分卡牌沒有牌背，頁面並非兩兩成對；各卡牌的頁碼見 manifest.json。",
            )
    elif documents.BACKS in files:
        first = say("last", "最後一") if printing.reverse_backs else say("first", "第一")
        yield say(
            f"Print {documents.FRONTS} at 100%. Feed the stack again, turned over on its {edge} edge so that its "
            f"{first} sheet goes in first, and print {documents.BACKS}. Try one sheet before the rest.",
            f"以 100% 列印 {documents.FRONTS}。將整疊紙沿{edge}邊翻面放回，讓{first}張先進紙，"
            f"再列印 {documents.BACKS}。請先試印一張。",
        )
    elif built.documents.sheets.two_sided:
        yield say(
            f"Print cards.pdf at 100% (not “fit to page”), on both sides, flipped on the {edge} edge.",
            f"請以 100% 實際大小（不要「符合頁面」）雙面列印 cards.pdf，{edge}邊翻轉。",
        )
    else:
        folded = printing.layout == "gutterfold"
        yield say(
            "Print cards.pdf at 100% (not “fit to page”), on one side." + " Fold, glue, then cut." * folded,
            "請以 100% 實際大小（不要「符合頁面」）單面列印 cards.pdf。" + "對摺、黏合後再裁切。" * folded,
        )
    if documents.BOOKLET in files:
        yield say(
            f"Print {documents.BOOKLET} on both sides, flipped on the short edge; fold the stack and staple it.",
            f"請雙面列印 {documents.BOOKLET}，短邊翻轉；整疊對摺後裝訂。",
        )


def _about_the_box(built: Built, printing: Printing) -> Iterator[str]:
    say = partial(phrase, built.manifest["lang"])
    if box := built.documents.pdfs.get(documents.BOX):
        split, sleeved, thickness = len(box.pages) > 1, printing.sleeved, f"{printing.card_thickness:g} mm"
        yield say(
            f"Print {documents.BOX} at 100% on card stock, on one side{', and glue its two parts together' * split}. "
            f"It holds all of this, {'sleeved' if sleeved else 'unsleeved'}, at {thickness} a card.",
            f"請以 100% 將 {documents.BOX} 單面印在厚卡紙上{'，再把兩片黏合' * split}。"
            f"可裝入以上全部（{'含' if sleeved else '不含'}牌套，每張厚 {thickness}）。",
        )
    elif printing.sleeved or printing.card_thickness != Printing.card_thickness:
        yield say(
            "--sleeved and --card-thickness only size the box; add --box to get one.",
            "--sleeved 與 --card-thickness 只影響牌盒；需要牌盒請加上 --box。",
        )


def _savings(built: Built, printing: Printing) -> Iterator[str]:
    if printing.layout == "single":
        return
    sizes = [laid.card.size for laid in built.documents.sheets.laid]
    fewest, ways = float(built.manifest["sheets"]), {}
    for bleed in (2, 0):
        if bleed < printing.bleed and (needed := sheets_needed(sizes, replace(printing, bleed=bleed))) < fewest:
            fewest, ways[f"--bleed {bleed}{'mm' * bool(bleed)}"] = needed, int(needed)
    if ways:
        english = ", and ".join(f"{way} needs {counted(count, 'sheet')}" for way, count in ways.items())
        chinese = "，".join(f"{way} 只需 {count} 張" for way, count in ways.items())
        yield phrase(
            built.manifest["lang"],
            f"To save paper: {english}; less bleed forgives less drift.",
            f"想省紙：{chinese}；出血越少，越禁不起偏移。",
        )
