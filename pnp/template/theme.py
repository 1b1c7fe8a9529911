"""An edition's look: its colours, fonts, icons and picture style. Cards, rulebooks and boxes all draw from it."""

from collections.abc import Mapping
from pathlib import Path

from pnp.core import bundled, limits
from pnp.core.diagnostics import Fault, Report, did_you_mean
from pnp.frame import Art, Colour
from pnp.game.model import Edition, Game
from pnp.game.spec import FamilySpec, ThemeSpec
from pnp.pictures.cache import PictureCache
from pnp.source import files
from pnp.source.nodes import where
from pnp.source.spec import key_name, read_as
from pnp.source.yamlfile import read_yaml
from pnp.text.fonts import BUNDLED, Family, FontStack, open_font

BASE_THEME = "default"


class Theme:
    """Every theme is laid over the default one, so the names that it defines are always there."""

    def __init__(self, game: Game, edition: Edition, report: Report) -> None:
        self._game, self._report, self._picture_cache = game, report, PictureCache(report)
        self._typed: dict[str, str] = {}
        self._families: dict[str, Family] = {}
        self._stacks: dict[str, FontStack] = {}
        self._pictures: dict[tuple[str, Path | None, Path | None], Art] = {}
        self._style = ""
        for theme in (BASE_THEME, *edition.themes):
            with report.catching():
                self._lay(theme, [])
        self._lay_fonts(game.fonts)
        self.colours: dict[str, Colour | None] = {}
        for name in self._typed:
            self.colours[name] = None
            with report.catching():
                self.colours[name] = self._named_colour(name)

    @property
    def font_folders(self) -> list[Path]:
        return list(dict.fromkeys(family.regular.parent for family in self._own_families()))

    def colour(self, text: str) -> Colour | None:
        """A colour of the theme's, or a CSS one. `none` is None."""
        return self.colours[key_name(text)] if key_name(text) in self.colours else self._css_colour(text)

    def fonts(self, name: str) -> FontStack:
        """That font, and after it every other that the game brings, to stand in for characters that it lacks."""
        if name not in self._stacks:
            family = self._families.get(key_name(name)) or BUNDLED.get(name.strip().lower())
            if family is None:
                hint = did_you_mean(name, [*self._families, *BUNDLED]) + "; name your own under `fonts:`"
                raise Fault("unknown-font", f"there is no font `{name}`", where(name), hint)
            self._stacks[name] = FontStack(family, *self._own_families())
        return self._stacks[name]

    def picture(self, name: str, beside: Path | None = None) -> Art:
        """Looked for where its name was typed, then in `beside`, the game's folders and pnp's own."""
        at = where(name)
        key = name, at and at.file, beside
        if key not in self._pictures:
            folders = [*([beside] if beside else []), *self._game.folders, bundled.ART]
            self._pictures[key] = self._picture_cache.open(files.find(name, files.PICTURE, folders), self._style, at)
        return self._pictures[key]

    def icon(self, name: str) -> Art | None:
        path = self._game.icons.get(files.fold(name))
        return self._picture_cache.open(path, self._style) if path else None

    def icon_hint(self, name: str) -> str:
        icons = self._game.icons
        return did_you_mean(name, icons) if icons else "put pictures in a folder, and name it under `icons:`"

    def _lay(self, theme: str | ThemeSpec, chain: list[Path]) -> None:
        if isinstance(theme, str):
            name, folders = theme, [bundled.THEMES] if where(theme) is None else [*self._game.folders, bundled.THEMES]
            path = files.find_named(name, files.THEME, folders, bundled.THEMES)
            if path in chain or len(chain) > limits.NESTING:
                raise files.extends_loop([*chain, path], name)
            theme, chain = read_as(ThemeSpec, read_yaml(path, self._report, where(name)), self._report), [*chain, path]
        if theme.extends:
            self._lay(theme.extends, chain)
        self._typed |= {key_name(name): value for name, value in theme.colours.items()}
        self._style = theme.picture_style or self._style
        self._lay_fonts(theme.fonts)

    def _lay_fonts(self, fonts: Mapping[str, str | FamilySpec]) -> None:
        for name, font in fonts.items():
            self._families.setdefault(key_name(name), BUNDLED["alegreya"])  # so that a bad one is reported once
            with self._report.catching():
                self._families[key_name(name)] = self._family(font)

    def _family(self, font: str | FamilySpec) -> Family:
        if not isinstance(font, str):
            others = (font.bold, font.italic, font.bold_italic)
            return Family(self._font_file(font.regular), *(self._font_file(name) if name else None for name in others))
        return BUNDLED.get(font.strip().lower()) or Family(self._font_file(font))

    def _font_file(self, name: str) -> Path:
        if not name.strip().lower().endswith(files.FONT.suffixes) and "." not in name:
            hint = f"give a .ttf or .otf file, since installed fonts are not used; or one of {', '.join(BUNDLED)}"
            raise Fault("unknown-font", f"there is no font `{name}`", where(name), hint)
        path = files.find(name, files.FONT, self._game.folders)
        open_font(path, at=where(name))
        return path

    def _own_families(self) -> list[Family]:
        return [family for family in self._families.values() if family not in BUNDLED.values()]

    def _named_colour(self, name: str) -> Colour | None:
        seen, value = {name}, self._typed[name]
        while (other := key_name(value)) in self._typed and other not in seen:
            seen.add(other)
            value = self._typed[other]
        return self._css_colour(value)

    def _css_colour(self, text: str) -> Colour | None:
        from PIL import ImageColor

        if key_name(text) in ("none", "transparent"):
            return None
        try:
            return Colour(*(min(level, 255) / 255 for level in ImageColor.getrgb(text.strip())))
        except ValueError:
            hint = did_you_mean(text, [*self._typed, *ImageColor.colormap]) + ' Or write one such as "#aa2200"'
            raise Fault("unknown-colour", f"`{text}` is not a colour", where(text), hint) from None
