"""The fonts that a game and its themes name."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from pnp.core.diagnostics import Fault, Report, did_you_mean, nearest
from pnp.core.messages import clauses, languages, listed, msg
from pnp.game.model import Game
from pnp.game.spec import FamilySpec
from pnp.source import files
from pnp.source.nodes import Text, where
from pnp.source.spec import key_name
from pnp.text.context import GameContext
from pnp.text.fontfile import NO_LANGUAGE, FontFile, open_font
from pnp.text.fonts import ALEGREYA, BUNDLED, COLOUR_EMOJI, LAST_RESORT, LINE_EMOJI, Family, FontStack

EMOJI = "emoji"
_IN_COLLECTION = re.compile(r"(.*\.ttc)#([0-9]{1,3})", re.I)


class ThemeFonts:
    def __init__(self, game: Game, lang: str, report: Report) -> None:
        self._game, self._lang, self._report = game, lang, report
        self._families: dict[str, Family] = {}
        self._stacks: dict[str, FontStack] = {}
        # Where a game names no language, `lang` may be only that of pnp's own words.
        written_in = lang if game.languages or lang not in languages() else NO_LANGUAGE
        self.context = GameContext(written_in, game.folders, self._names, self._texts, report)

    @property
    def files(self) -> list[Path]:
        """Those that a text may use, in the order in which they stand in."""
        families = (*self.context.own_families, *LAST_RESORT, *BUNDLED.values())
        return list(dict.fromkeys(file.path for family in families for file in family.files))

    def add(self, fonts: Mapping[str, str | FamilySpec]) -> None:
        """They replace those of the same names."""
        for name, font in fonts.items():
            self._families.setdefault(key_name(name), ALEGREYA)  # so that a bad one is reported once
            with self._report.catching():
                self._families[key_name(name)] = self._family(font)
        self.context.own_families = [each for each in self._families.values() if each not in BUNDLED.values()]
        if self._families.get(EMOJI) == LINE_EMOJI:  # which no later name undoes, so that an ink saver stays one
            self.context.emoji = LINE_EMOJI
        self.context.wants_emoji |= self._families.get(EMOJI) == COLOUR_EMOJI

    def stack(self, name: str) -> FontStack:
        if name not in self._stacks:
            family = self._families.get(key_name(name)) or self._named(name)
            if family is None:
                hint = clauses(did_you_mean(name, [*self._families, *BUNDLED]), msg("text.name_your_font"))
                raise Fault("unknown-font", msg("text.unknown_font", name=name), where(name), hint)
            self._stacks[name] = FontStack(family, *self.context.own_families, context=self.context)
        return self._stacks[name]

    def _family(self, font: str | FamilySpec) -> Family:
        if isinstance(font, str):
            return self._named(font) or Family(self._file(font))
        others = (font.bold, font.italic, font.bold_italic)
        return Family(self._style(font.regular), *(self._style(name) if name else None for name in others))

    def _style(self, name: str) -> FontFile:
        return family.regular if (family := self._named(name)) else self._file(name)

    def _named(self, name: str) -> Family | None:
        """A font that is bundled, in the game's `fonts` folder, or installed."""
        if (family := BUNDLED.get(name.strip().lower())) or name.strip().lower().endswith(files.FONT.suffixes):
            return family
        family = self.context.named(name)
        for file in family.files if family else ():
            open_font(file, at=where(name))
        return family

    def _file(self, name: str) -> FontFile:
        at = where(name)
        if "." not in name:
            close = nearest(name, [*BUNDLED, *self.context.family_names], 0.8)
            guess = close and msg("core.did_you_mean", name=close)
            hint = guess or msg("text.install_font", bundled=listed(BUNDLED))
            raise Fault("unknown-font", msg("text.unknown_font", name=name), at, hint)
        number = 0
        if at and (one := _IN_COLLECTION.fullmatch(name.strip())):
            name, number = Text(one[1], at), int(one[2])
        file = FontFile(files.find(name, files.FONT, self._game.folders), number)
        open_font(file, at=at)
        return file

    def _names(self) -> Iterator[str]:
        game = self._game
        named = [game.name, *game.words.values(), *(card.name for card in game.known_cards)]
        named += (deck.name for deck in game.decks.values())
        return (text for name in named for text in name.texts.values())

    def _texts(self) -> Iterator[str]:
        for card in self._game.cards:
            yield from (card.name[self._lang], card.text[self._lang], card.art or "")
