"""What to do with an export, in the deck's language: a few lines for the terminal, and all of it in a file."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from pnp.core.phrases import counted, phrase
from pnp.export.parcel import Design, Parcel
from pnp.export.stock import only_option
from pnp.export.target import TTS, Target
from pnp.game.select import Selection
from pnp.pipeline.deck import LaidOutDeck

NOTE = "README.txt"
_FELT = 0.3  # mm of difference that shows in a stack


def advice(
    designs: Sequence[Design], parcel: Parcel, left_out: Selection, laid_out: LaidOutDeck, target: Target
) -> list[str]:
    say, name = partial(phrase, laid_out.lang), laid_out.game.name[laid_out.lang]
    tokens = sum(design.copies for design in designs if laid_out.game.is_token(design.card))
    cards = sum(design.copies for design in designs) - tokens
    place = target.shop.name if target.shop else "Tabletop Simulator" if target.to == TTS else None
    english = f"{name}: {counted(cards, 'card')}" + (f" and {counted(tokens, 'token')}" if tokens else "")
    chinese = f"{name}：{cards} 張卡牌" + (f"、{tokens} 個標記" if tokens else "")
    if place:
        lines = [say(f"{english} for {place}.", f"{chinese}，供 {place} 使用。")]
    else:
        dpi, bleed = target.resolution, f"{round(target.shown_bleed, 2):g} mm" if target.shown_bleed else ""
        english += f" as PNG at {dpi} dpi, with {f'{bleed} of' if bleed else 'no'} bleed."
        lines = [say(english, f"{chinese}，{dpi} dpi 的 PNG，{f'含 {bleed} ' if bleed else '不含'}出血。")]
    if target.to == TTS:
        lines += _on_the_table(parcel.names[0], target.host_url, laid_out.lang)
    elif target.shop:
        lines += _orders(designs, parcel, laid_out.lang)
    if target.to != TTS and not (target.shop and target.shop.press):
        lines.append(
            say(
                "A front and its back share a number, and x3 in their names means three copies.",
                "同一張牌的正面與背面編號相同；檔名中的 x3 表示需要三張。",
            )
        )
    if left_out:
        total, only = sum(left_out.values()), only_option(list(dict.fromkeys(card.deck for card in left_out)))
        lines.append(
            say(
                f"Left out: {counted(total, 'token')}, as only cards go to a shop. "
                f"Print tokens at home by adding `{only}` to `pnp build`.",
                f"未包含 {total} 個標記，因為只有卡牌會送印。請用 `pnp build` 加上 `{only}` 自行列印。",
            )
        )
    return lines


def note(lines: Sequence[str], entries: Sequence[Mapping[str, Any]], lang: str) -> bytes:
    """The advice, and the copies of each card. Its byte-order mark and line ends suit any Notepad."""
    rows = [f"{entry['copies']:>5} × {' '.join(entry['name'].split())}  —  {_place(entry, lang)}" for entry in entries]
    return "\r\n".join([*lines, "", *rows, ""]).encode("utf-8-sig", "replace")


def _place(entry: Mapping[str, Any], lang: str) -> str:
    if "pages" in entry:
        return phrase(lang, "{}, pages {}–{}", "{}，第 {}–{} 頁").format(entry["file"], *entry["pages"])
    return str(entry["front"])


def _orders(designs: Sequence[Design], parcel: Parcel, lang: str) -> Iterator[str]:
    say = partial(phrase, lang)
    for product, group in groupby(designs, lambda design: design.product):
        assert product
        alike = list(group)
        total, first, last = sum(d.copies for d in alike), parcel.places[alike[0].card], parcel.places[alike[-1].card]
        files = first.get("file") or "–".join(dict.fromkeys(each["front"].partition("-")[0] for each in (first, last)))
        source = files if "file" in first else f"the files numbered {files}"
        yield say(
            f"Order {counted(total, 'card')} of {product}, from {source}.",
            f"請訂購 {total} 張 {product.name}（{product.mm}），使用檔案 {files}。",
        )
        if sizes := dict.fromkeys(d.card.size for d in alike if math.dist(d.card.size, d.front.size) > _FELT):
            yield say(
                f"  Laid out again from {', '.join(map(str, sizes))}: they will not mix with cards of that size.",
                f"  原尺寸為 {'、'.join(map(str, sizes))}，已重新排版，無法與原尺寸的卡牌混用。",
            )
        if not product.confirmed:
            pixels = "{} × {}".format(*product.pixels)
            yield say(
                f"  {pixels} pixels is not confirmed for this size: compare it with the shop's template.",
                f"  此尺寸的 {pixels} 像素未經證實，請與印刷廠的範本核對。",
            )


def _on_the_table(name: str, host: str | None, lang: str) -> Iterator[str]:
    say = partial(phrase, lang)
    yield say(
        f"Copy {name} into Tabletop Simulator's Saves/Saved Objects folder, and open Objects > Saved Objects.",
        f"請將 {name} 複製到 Tabletop Simulator 的 Saves/Saved Objects 資料夾，再開啟 Objects > Saved Objects。",
    )
    if host:
        yield say(f"First upload the .jpg files to {host}", f"請先將所有 .jpg 檔上傳至 {host}")
    else:
        yield say(
            "The pictures must stay in this folder, and only you will see them. For other players, "
            "use Upload All in the game's Cloud Manager, or export again with --host-url.",
            "圖片必須留在此資料夾，而且只有你看得到。若要與他人連線，"
            "請使用遊戲內 Cloud Manager 的 Upload All，或加上 --host-url 重新匯出。",
        )
