"""What fills the slots of a design, for one deck. templates/designs/_parts.yaml explains slots."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from pnp.core.geometry import CARD_SIZES, Size
from pnp.design import details
from pnp.design.columns import CATEGORIES, Column, Kind, longest_word, width_of
from pnp.design.expressions import braced, condition, field, label, value
from pnp.design.looks import PLAIN, are_suits
from pnp.design.study import RANKS, Study
from pnp.game.model import MAIN_DECK

_STANDARD = CARD_SIZES["standard"]
_LEAST_SCALE = 0.7  # below this, the margins would bring text too near the cut
_MOST_TAGS = 4


class Plan(msgspec.Struct, frozen=True):
    """How much a layout gives up to make room for the words."""

    window: float  # the least height of the picture, on a standard card
    emblem_under: int | None = None  # only a card whose texts are shorter than this has an emblem
    tight: bool = False
    run_in: bool = False


def plans(study: Study) -> Iterator[Plan]:
    """From the best-looking to the one with most room for text."""
    yield Plan(30 if study.art else 22)
    yield Plan(16)
    yield Plan(10)
    lengths = sorted(study.lengths)
    most, many, some = (Plan(14, lengths[int(share * (len(lengths) - 1))] + 1) for share in (0.9, 0.7, 0.4))
    yield from (most, many, some) if study.art else (most, Plan(5), many, some)
    yield Plan(12, 0)
    yield Plan(9, 0, tight=True)
    yield Plan(6, 0, tight=True, run_in=True)


def slots(study: Study, plan: Plan, size: Size, margin: float, *, ranked: bool = False) -> dict[str, Any]:
    """`margin` is how much of a card's width is not for text. A `ranked` design has a small corner, for a rank."""
    scale = max(_LEAST_SCALE, math.sqrt(size.width * size.height / (_STANDARD.width * _STANDARD.height)))
    width, height = size.width / scale, size.height / scale
    room = width - margin
    leading = study.rank if ranked else study.leading
    found: dict[str, Any] = {
        "size": f"{width:.4g}x{height:.4g}mm",
        "gap": "0.6mm" if plan.tight else "1.3mm",
        "tight": plan.tight,
    }
    found |= {"body_padding": "1.2mm 1.4mm" if plan.tight else "1.8mm 2.2mm", **_back(study)}
    found |= _head(study, leading, room) | _picture(study, plan, height) | _texts(study, plan, room, width > height)
    found |= _details(study, leading, plan, room * min(scale, 1))
    said = study.of(Kind.TEXT, Kind.FLAVOUR, Kind.FACT, Kind.NUMBER)
    found |= {"headline": study.name and not said, "heading": found["title"] or found["kind"]}
    first, second = ("texts", "facts") if study.facts_follow_text else ("facts", "texts")
    found["paragraphs"] = found[first] + found[second]
    found |= {"said": said, "head_height": "9.5mm" if found["heading"] and not found["headline"] else "6mm"}
    return found | _pips(study, leading if ranked else None)


def _back(study: Study) -> dict[str, Any]:
    titled = "back_title" in study.settings
    name = "back_title | default(deck_name)" if titled else "deck_name" if study.cards[0].deck != MAIN_DECK else ""
    return {
        "answer": study.answer and value(study.answer),
        "turned": study.name and not study.answer and (study.art or study.says_more_than(study.category)),
        "asked_by_picture": study.art and not study.answer and not study.says_more_than(study.category),
        "back_name": name and braced(name),
        "back_saying": braced(f"{name} | default('?!')") if name else "?!",
    }


def _pips(study: Study, rank: Column | None) -> dict[str, Any]:
    """A playing card that is only a rank and a suit has that many pips."""
    suits = study.category and are_suits(study.category.values)
    if not rank or study.name or study.art or study.says_more_than(rank, study.category):
        return {"suits": suits, "rank": "", "pips": "", "no_pips": ""}
    counted = f"{field(rank)} in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]"
    return {"suits": suits, "rank": field(rank), "pips": counted, "no_pips": counted.replace(" in [", " not in [")}


def _head(study: Study, leading: Column | None, room: float) -> dict[str, Any]:
    name, category = study.name, study.category
    widths = sorted(map(width_of, name.values[:500])) if name else [1]
    usual = widths[int(0.8 * (len(widths) - 1))]
    word = max(map(longest_word, name.values[:500])) if name else 1
    # In points. A title's letters are about a third wider than those of a text.
    fitting = (room - 11 * bool(leading) - 6 * bool(category)) / 0.353 / 1.3
    is_plain = category and category.key in CATEGORIES and category.width > 0.9
    return {
        "title": name and value(name),
        "headline_font": "body" if study.answer else "title",  # a word to learn needs its small letters
        "title_size": f"{max(11, min(16, int(fitting / usual)))}pt",
        "headline_size": f"{max(14, min(54, int(room / 0.353 / 1.3 / max(word, usual / 2))))}pt",
        "corner": leading and value(leading),
        "corner_label": leading and label(leading),
        "corner_caption": leading and leading.key not in RANKS and label(leading),
        "corner_if": leading and condition(leading).get("if"),
        "kind": category and (value(category) if is_plain else details.captioned(category) + value(category)),
        "kind_if": category and condition(category).get("if"),
        "serial": " · ".join(f"{label(each)} {value(each)}" for each in study.of(Kind.SERIAL)),
    }


def _picture(study: Study, plan: Plan, height: float) -> dict[str, Any]:
    art, texts = study.art, study.of(Kind.TEXT, Kind.FLAVOUR)
    # A question, or a line to read out, is the thing to look at.
    spoken = bool(study.answer) or (not study.name and bool(texts) and not study.of(Kind.NUMBER))
    emblem = not (art and art.is_full) and plan.emblem_under != 0 and not spoken
    shown = [field(art)] if art and not art.is_full else []
    if emblem and plan.emblem_under and texts:
        shown.append(f"({' ~ '.join(map(field, texts))}) | length < {plan.emblem_under}")
    elif emblem:
        shown = []
    worded = f"[{', '.join(map(field, others))}] | join" if (others := study.beside_whole_pictures) else ""
    is_vector = art and all(each.lower().endswith(".svg") for each in art.values)
    return {
        "window": bool(art or emblem),
        "window_if": " or ".join(shown),
        "window_height": f"{plan.window * min(1, height / _STANDARD.height) ** 2:.3g}mm",
        "window_share": "99fr" if shown else "1fr",
        "rest_share": "1fr" if shown or not (art or emblem) else "",
        "spoken": spoken and not art,
        "framed_if": worded,
        "whole_if": worded and f"not {worded}",
        "photos": art and art.is_full and not (study.has_emoji or is_vector),
        "art": art and value(art),
        "art_if": art and condition(art).get("if"),
        "arch_radius": "" if study.has_emoji else "22mm 22mm 0 0",
        "art_padding": ("2.5mm" if plan.window > 20 and height > 75 else "1mm") if study.has_emoji else "",
        "emblem": emblem,
        "emblem_if": art and f"not {field(art)}",
        "art_fit": "",
        "art_focus": "",
        "art_bleed": "",
    } | {key: braced(key) for key in study.settings}


def _texts(study: Study, plan: Plan, room: float, wide: bool) -> dict[str, Any]:
    rules, flavours = study.of(Kind.TEXT), study.of(Kind.FLAVOUR)
    passages = [
        details.passage(each, "passage", labelled=each.key != "text" and (len(rules) > 1 or each.width <= 16))
        for each in rules
    ]
    passages += [details.passage(each, "flavour", labelled=False) for each in flavours]
    lines = _usual_lines([*rules, *flavours], room / 3.7) if passages else 0
    alone = not (study.name or study.art)
    sizes: Sequence[float] = (12, 10.5, 9) if lines <= 3 else (10.5, 9.5, 8.5)
    if alone and lines <= 4 and len(rules) == 1:
        sizes = 18, 15, 12, 10
    return {
        "texts": passages,
        "text_size": [f"{size}pt" for size in sizes],
        "fact_size": "12pt" if alone or not rules else "9.5pt",
        "large_size": [f"{size}pt" for size in (20, 17, 14, 12, 10)[0 if alone and len(rules) == 1 else 2 :]],
        "text_align": "centre" if lines <= 4 and max(study.lengths) < 240 else "left",
        "text_height": "" if plan.window < 20 or wide else _least_height(study, lines),
    }


def _least_height(study: Study, lines: int) -> str:
    """The text box's least height, so that most cards' pictures are equally tall. A card with no text has none."""
    if not lines:
        return ""
    height = f"{min(lines * 4.6 + 8, 17 if study.art else 24):.3g}"
    texts = " or ".join(map(field, study.of(Kind.TEXT, Kind.FLAVOUR)[:9]))
    return f"{height}mm" if all(study.lengths) else braced(f"{height} if {texts} else 0")


def _usual_lines(columns: Sequence[Column], ems: float) -> int:
    """The number of lines that is enough for four cards in five."""
    rows = list(zip(*(column.cells for column in columns), strict=True))
    counts = sorted(
        sum(math.ceil(width_of(line) / ems) for cell in row for line in cell.splitlines())
        for row in rows[:: len(rows) // 200 + 1]
    )
    return counts[int(0.8 * (len(counts) - 1))]


def _details(study: Study, leading: Column | None, plan: Plan, room: float) -> dict[str, Any]:
    main = study.colour or study.category
    others = [each for each in study.of(Kind.CATEGORY, Kind.COLOUR) if each not in (main, study.category, leading)]
    tagged = [each for each in others if 1 < len(each.values) <= 60][: 0 if plan.run_in else _MOST_TAGS]
    facts = [each for each in study.of(Kind.FACT, Kind.EMOJI) + others if each not in (*tagged, leading)]
    numbers, flags = [each for each in study.of(Kind.NUMBER) if each is not leading], study.of(Kind.FLAG)
    names, values = dict[Column, str](), dict[str, Any]()
    for n, column in enumerate(dict.fromkeys(filter(None, (main, study.category, *tagged)))):
        names[column] = name = f"{column.key if field(column) == column.key else f'column_{n}'}_look"
        key = f"{field(column)} | string"
        values[f"{name}s"] = study.looks(column, 3 * n * (column in tagged)) | {"_other": PLAIN}
        values[name] = braced(f"{name}s[{key} if {key} in {name}s else '_other']")
    found = {
        "values": values,
        "look": names[main] if main else "name_emblem",
        "symbol": names[shaped] if (shaped := study.category or main) else "name_emblem",
        "coded": bool(main),
        "icons": details.pictures(study.of(Kind.PICTURE)),
    }
    if plan.run_in:
        return found | {"facts": details.run_in(facts + numbers, flags), "tags": [], "numbers": []}
    return found | {
        "facts": details.facts(facts, room),
        "tags": details.tags({each: names[each] for each in tagged}, flags, room),
        "numbers": details.numbers(numbers, room, tight=plan.tight),
    }
