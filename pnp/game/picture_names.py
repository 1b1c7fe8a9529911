"""What a picture's name says: whose side it is, and how many copies to print."""

import re
import unicodedata
from typing import Literal, NamedTuple

Side = Literal["front", "back"]
_SIDES: dict[Side, str] = {
    "front": "fronts?|faces?|recto|vorderseite|frente|anverso|正面|牌面|卡面",
    "back": "backs?|backside|verso|dos|dorso|reverso|r(?:ü|ue)ckseite|背面|牌背|卡背|裏面?",
}
_GAP = " _-.,"
_START, _END = "(?<![a-z])", "(?![a-z])"
_IN_BRACKETS = re.compile(r"\[(face|front|back|all)(?: *, *(\d{1,5}))?\]", re.I)  # as The Game Crafter has it
_COPIES = [
    re.compile(pattern, re.I)
    for pattern in (
        r"[(\[] *(?:[x×] *(\d{1,5})|(\d{1,5}) *(?:x|×|copies|張)) *[)\]]",
        r"(?:(?<![a-z0-9])x|(?<![0-9])×|(?<=[^\d ] )x )(\d{1,5})$",  # not 750x1050, nor Phoenix2
        r"(?:^|(?<=[ _-]))(\d{1,5}) ?(?:x|×|copies|張)(?=$|[ _-]+(?![ \d]))",  # not @2x, nor 2 x 4
        r"^[x×](\d{1,5})(?=[ _-])",
    )
]
_BARE_NUMBER = re.compile(r"[(\[](\d{1,2})[)\]]$")


class PictureName(NamedTuple):
    card: str  # without the side and the copies
    numbered: str  # without the side
    side: Side | None
    copies: int | None
    bare_number: bool  # as in `card (3)`, which is also how a file manager numbers files


def read_name(stem: str, side: Side | None = None) -> PictureName:
    """With a `side`, the name is not searched for another."""
    stem = unicodedata.normalize("NFKC", stem.encode(errors="ignore").decode())
    if found := _IN_BRACKETS.search(stem):
        card, side = _without(found), "back" if found[1].lower() == "back" else "front"
        return PictureName(card, card, side, int(found[2]) if found[2] else None, False)
    numbered, said = _side_in(stem, side)
    card, copies, bare = _copies_in(numbered)
    if not said:  # as in `goblin-front x3`
        card, said = _side_in(card, side)
    return PictureName(card, numbered, said or side, copies, bare)


def side_named(name: str) -> Side | None:
    """That of a folder such as `backs`."""
    return next((side for side, words in _SIDES.items() if re.fullmatch(f"(card[ _-]?)?({words})", name, re.I)), None)


def natural_order(name: str) -> list[str | int]:
    """`card2` comes before `card10`."""
    return [int(part) if n % 2 else part.casefold() for n, part in enumerate(re.split("([0-9]+)", name))]


def _side_in(name: str, only: Side | None) -> tuple[str, Side | None]:
    name = re.sub("(?<=[a-z])(?=Back|Front)|(?<=card)(?=back)", " ", name)
    for pattern in (_START + r"[(\[]?({})[)\]]?$", "^({})" + _END, _START + r"({})(?=[ _-]*\d+$)"):
        for side, words in _SIDES.items():
            if only in (None, side) and (found := re.search(pattern.format(words), name, re.I)):
                return _without(found), side
    return name, None


def _copies_in(name: str) -> tuple[str, int | None, bool]:
    for pattern in (*_COPIES, _BARE_NUMBER):
        if (found := pattern.search(name)) and _without(found):
            return _without(found), int(found[found.lastindex or 1]), pattern is _BARE_NUMBER
    return name, None, False


def _without(found: re.Match[str]) -> str:
    return f"{found.string[: found.start()].strip(_GAP)} {found.string[found.end() :].strip(_GAP)}".strip()
