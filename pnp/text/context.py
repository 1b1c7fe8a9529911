"""What all the text of one game shares: its language, its names, and fonts for characters that its own fonts lack."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import listed, msg
from pnp.core.patterns import lazy_pattern
from pnp.source import files
from pnp.text.emoji import EMOJI
from pnp.text.fontfile import FontFile
from pnp.text.fonts import CHINESE, Family, FontStack, TextContext, styled
from pnp.text.installed import FontIndex, installed_files
from pnp.text.itemise import font_to_get, needs_emoji_font, script_of
from pnp.text.words import HAN, HANGUL, Names

FONT_FOLDER = "fonts"
_KANA = lazy_pattern("[\u3041-\u30fa]")
_TRADITIONAL = ("zh-TW", "zh-HK", "zh-MO", "zh-Hant")
_RARE = 0.03  # of a game's different Han characters; if the bundled font lacks more, they are not Traditional Chinese


class GameContext(TextContext):
    """`names` and `texts` give those of the game's cards, and are called only if they are needed."""

    def __init__(
        self,
        lang: str,
        folders: Sequence[Path],
        names: Callable[[], Iterable[str]],
        texts: Callable[[], Iterable[str]],
        report: Report,
    ) -> None:
        self.lang, self._folders, self._names, self._texts, self._report = lang, folders, names, texts, report
        self.own_families: Sequence[Family] = ()
        self.wants_emoji = False  # the game names its emoji font
        self._kept, self._installed = FontIndex(self._kept_files), FontIndex(installed_files)
        self._stand_ins: list[Family] = []
        self._lacking: set[str] = set()

    @cached_property
    def names(self) -> Names:
        return Names(self._names())

    @cached_property
    def prefers_emoji(self) -> bool:
        """A game whose emoji are all in the text fonts keeps them so. In any other, they all match."""
        has_any = EMOJI.search(self._characters)  # which is much quicker than the whole text
        return self.wants_emoji or bool(has_any and needs_emoji_font(self._text, FontStack(*self.own_families)))

    @property
    def shared(self) -> tuple[list[str], bool, str]:
        """All that one card's text takes from the other cards, unless it `has_stand_ins`."""
        characters = self._characters if self._foreign_character else ""
        return sorted(self.names.all), self.prefers_emoji, characters

    @property
    def has_stand_ins(self) -> bool:
        """Besides the Han family. Which font stands in may depend on which card came first."""
        return any(each != self._han_family for each in self._stand_ins)

    @property
    def borrows(self) -> bool:
        """Whether any font has stood in, or one is wanted for the game's Han characters."""
        return bool(self._stand_ins or self._foreign_character)

    @property
    def looked_at_installed(self) -> bool:
        return self._installed.is_read

    @property
    def family_names(self) -> list[str]:
        return [*self._kept.family_names, *self._installed.family_names]

    def named(self, name: str) -> Family | None:
        return self._kept.named(name) or self._installed.named(name)

    def han_family(self) -> Family | None:
        return self._han_family

    def stand_in(self, text: str) -> Family | None:
        """From the game's `fonts` folder; else an installed one, with a warning."""
        if known := next((each for each in self._stand_ins if styled(each, False, False).has(text)), None):
            return known
        if text in self._lacking or not all(map(font_to_get, text)):
            return None
        script = script_of(text[0])
        wanted = "".join(c for c in self._characters if script_of(c) == script and not c.isascii())
        like = self._han_font_name if script == "Hani" else font_to_get(text[0]) or ""
        for index in (self._kept, self._installed):
            for name, family in index.having(text, wanted, like):
                with suppress(Fault):  # one that cannot be printed
                    if all(
                        styled(family, bold, italic).has(text) for bold in (False, True) for italic in (False, True)
                    ):
                        self._adopt(name, family, text)
                        return family
        self._lacking.add(text)
        return None

    def _adopt(self, name: str, family: Family, text: str) -> None:
        self._stand_ins.append(family)
        if family.regular.installed:
            paths = listed(dict.fromkeys(str(file.path) for file in family.files), "and", quoted=True)
            hint = msg("text.installed_font_hint", paths=paths, folder=self._folders[0] / FONT_FOLDER)
            self._report.warn("installed-font", msg("text.installed_font", text=text[:1], font=name), hint=hint)

    @cached_property
    def _text(self) -> str:
        return "\n".join(text for text in self._texts() if not text.isascii())

    @cached_property
    def _characters(self) -> str:
        return "".join(sorted(set(self._text)))

    @cached_property
    def _han_family(self) -> Family | None:
        """Japanese or Simplified Chinese comes whole from one font, and not only where the bundled one fails."""
        return self.stand_in(self._foreign_character) if self._foreign_character else None

    @cached_property
    def _foreign_character(self) -> str | None:
        """One that the game's fonts lack, if its text is not Traditional Chinese."""
        characters = HAN.findall(self._characters)
        if not characters or self.lang.startswith(_TRADITIONAL):
            return None
        fonts = [styled(family, False, False) for family in (*self.own_families, CHINESE)]
        lacking = [c for c in characters if not any(font.has(c) for font in fonts)]
        foreign = self.lang.startswith(("ja", "ko", "zh-")) or _KANA.search(self._text)
        return lacking[0] if len(lacking) > (0 if foreign else _RARE * len(characters)) else None

    @property
    def _han_font_name(self) -> str:
        if self.lang.startswith("ja") or _KANA.search(self._text):
            return "Noto Serif CJK JP Mincho Yu Hiragino"
        if self.lang.startswith("ko") or HANGUL.search(self._text):
            return "Noto Serif CJK KR Batang Malgun"
        if self.lang.startswith(_TRADITIONAL):
            return "Noto Serif CJK TC PMingLiU JhengHei"
        return "Noto Serif CJK SC SimSun YaHei"

    def _kept_files(self) -> list[FontFile]:
        return [FontFile(path) for folder in self._folders for path in files.listing(folder / FONT_FOLDER, files.FONT)]
