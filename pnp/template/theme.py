"""An edition's look: its colours, fonts, icons and picture style. Cards, rulebooks and boxes all draw from it."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from pnp.core import bundled, limits
from pnp.core.diagnostics import Fault, Report, did_you_mean
from pnp.core.messages import msg
from pnp.frame import BLACK, Art, Colour
from pnp.game.model import Edition, Game
from pnp.game.spec import ThemeSpec
from pnp.pictures.cache import PictureCache
from pnp.source import files
from pnp.source.nodes import where
from pnp.source.spec import key_name, read_as
from pnp.source.yamlfile import read_yaml
from pnp.template.theme_fonts import ThemeFonts
from pnp.text.context import GameContext
from pnp.text.emoji import EMOJI, glyph_picture, in_colour
from pnp.text.fontfile import NO_LANGUAGE
from pnp.text.fonts import FontStack, styled
from pnp.text.markup import Inline, Markup

BASE_THEME = "default"
_EMOJI_MARGIN = 0.04
_HEX = re.compile("#(?:[0-9A-Fa-f]{2}){3,4}")


class Theme:
    """Every theme is laid over the default one, so the names that it defines are always there."""

    def __init__(self, game: Game, edition: Edition, report: Report, lang: str = "") -> None:
        self._lang, errors = lang or game.language(None), report.error_count
        self._fonts = ThemeFonts(game, self._lang, report)
        self._game, self._report, self._picture_cache = game, report, PictureCache(report, lambda: self._fonts.files)
        self._typed: dict[str, str] = {}
        self._pictures: dict[tuple[str, Path | None, Path | None], Art] = {}
        self._style = ""
        self._incomplete = False  # a theme could not be read, so any colour may be one of its names
        for theme in (BASE_THEME, *edition.themes):
            try:
                self._add_theme(theme, [])
            except Fault as fault:
                report.add(fault.diagnostic)
                self._incomplete = True
        self._fonts.add(game.fonts)
        self.colours: dict[str, Colour | None] = {}
        for name in self._typed:
            self.colours[name] = None
            with report.catching():
                self.colours[name] = self._named_colour(name)
        self.is_sound = report.error_count == errors

    @property
    def font_folders(self) -> list[Path]:
        return list(dict.fromkeys(family.regular.path.parent for family in self._fonts.context.own_families))

    @property
    def text_context(self) -> GameContext:
        return self._fonts.context

    @property
    def language(self) -> str | None:
        """That of the cards' text, if it is known."""
        return None if self._fonts.context.lang == NO_LANGUAGE else self._fonts.context.lang

    def colour(self, text: str) -> Colour | None:
        """A colour of the theme's, or a CSS one. `none` is None."""
        return self.colours[key_name(text)] if key_name(text) in self.colours else self._css_colour(text)

    def fonts(self, name: str) -> FontStack:
        """That font, and after it every other that the game brings, to stand in for characters that it lacks."""
        return self._fonts.stack(name)

    def picture(self, name: str, beside: Path | None = None) -> Art:
        """Looked for where its name was typed, then in `beside`, the game's folders and pnp's own. Or an emoji."""
        if name in self._game.pictures:
            return self._game.pictures[name]
        at = where(name)
        key = name, at and at.file, beside
        if key not in self._pictures and (emoji := self._emoji(name.strip())):
            self._pictures[key] = emoji
        if key not in self._pictures:
            folders = [*([beside] if beside else []), *self._game.folders, bundled.ART]
            self._pictures[key] = self._picture_cache.open(files.find(name, files.PICTURE, folders), self._style, at)
        return self._pictures[key]

    def icon(self, name: str) -> Art | None:
        path = self._game.icons.get(files.fold(name))
        return self._picture_cache.open(path, self._style) if path else None

    def icon_hint(self, name: str) -> str:
        names = [*self._game.icons, *self._game.keywords]
        return did_you_mean(name, names) if names else msg("text.no_icons")

    def markup(
        self,
        text: str | Sequence[tuple[str, bool]],
        field: Callable[[str], str | None] = lambda _: None,
        warn: Callable[[str, str, str], None] = lambda *_: None,
        size: float = Markup.size,
    ) -> list[Inline]:
        """A card's text, or the parts that `fill_parts` gives. `{name}` is an icon, else a keyword, else a `field`.

        `warn` takes a code, a message and a hint. Raises a Fault, with no place, past a limit.
        """

        def phrase(name: str) -> str | None:
            keyword = self._game.keywords.get(files.fold(name))
            return keyword[self._lang] if keyword else field(name)

        def unknown(name: str) -> None:
            hint = msg("text.unknown_name_hint", guess=self.icon_hint(name))
            warn("unknown-icon", msg("text.unknown_name", name=name), hint)

        return Markup(self.icon, phrase, self.colour, self._game.replace, warn, unknown, size).read(text)

    def _emoji(self, name: str) -> Art | None:
        if not EMOJI.fullmatch(name):
            return None
        font = styled(self._fonts.context.emoji, False, False)
        found = glyph_picture(font.face, font.word(name).glyphs[0].id, _EMOJI_MARGIN) if font.has(name) else None
        return found and in_colour(found[0], self.colours.get("ink") or BLACK)

    def _add_theme(self, theme: str | ThemeSpec, chain: list[Path]) -> None:
        if isinstance(theme, str):
            name, folders = theme, [bundled.THEMES] if where(theme) is None else [*self._game.folders, bundled.THEMES]
            path = files.find_named(name, files.THEME, folders, bundled.THEMES)
            if path in chain or len(chain) > limits.NESTING:
                raise files.extends_loop([*chain, path], name)
            errors = self._report.error_count
            theme, chain = read_as(ThemeSpec, read_yaml(path, self._report, where(name)), self._report), [*chain, path]
            self._incomplete |= self._report.error_count > errors
        if theme.extends:
            self._add_theme(theme.extends, chain)
        self._typed |= {key_name(name): value for name, value in theme.colours.items()}
        self._style = theme.picture_style or self._style
        self._fonts.add(theme.fonts)

    def _named_colour(self, name: str) -> Colour | None:
        seen, value = {name}, self._typed[name]
        while (other := key_name(value)) in self._typed and other not in seen:
            seen.add(other)
            value = self._typed[other]
        return self._css_colour(value)

    def _css_colour(self, text: str) -> Colour | None:
        if key_name(text) in ("none", "transparent"):
            return None
        if _HEX.fullmatch(text):  # most are, and need not wait for Pillow to load
            return Colour(*(level / 255 for level in bytes.fromhex(text[1:])))
        from PIL import ImageColor

        try:
            return Colour(*(min(level, 255) / 255 for level in ImageColor.getrgb(text.strip())))
        except ValueError:
            if self._incomplete:
                return BLACK
            hint = msg("text.colour_hint", guess=did_you_mean(text, [*self._typed, *ImageColor.colormap]))
            raise Fault("unknown-colour", msg("text.unknown_colour", text=text), where(text), hint) from None
