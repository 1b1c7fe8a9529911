"""sRGB to CMYK through a press's profile, within its limit of ink."""

import io
import math
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageStat

from pnp.core import limits
from pnp.core.diagnostics import Fault, Span
from pnp.core.messages import msg
from pnp.export.shops import Press
from pnp.frame import Colour
from pnp.source import files

Tints = tuple[float, ...]  # C, M, Y and K, each from 0 to 255
_NODES = 33  # along each side of the table, as in the profile's own
_ROUNDING = 3  # of 255, kept in hand for four inks that are each rounded
_NEUTRAL = 0.06  # a dark colour whose red, green and blue are this close passes for grey
_NEAR_BLACK = 0.2
_LIGHT = 170  # of 255: the least mean level of a grey picture that is printed in black alone


def is_near_black(colour: Colour) -> bool:
    return _is_grey(colour) and max(colour[:3]) <= _NEAR_BLACK


class Inks:
    def __init__(self, icc: bytes, most_ink: int) -> None:
        self.profile = icc
        profile, srgb = ImageCms.getOpenProfile(io.BytesIO(icc)), ImageCms.createProfile("sRGB")
        intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        self._to_screen = ImageCms.buildTransform(profile, srgb, "CMYK", "RGB", intent, flags=flags)
        steps = [round(255 * step / (_NODES - 1)) for step in range(_NODES)]
        grid = bytes(value for blue in steps for green in steps for red in steps for value in (red, green, blue))
        to_press = ImageCms.buildTransform(srgb, profile, "RGB", "CMYK", intent, flags=flags)
        nodes = _pixels(to_press.apply(Image.frombytes("RGB", (_NODES**3, 1), grid)))
        # Colours between nodes are weighted means of them, so a limit that holds for the nodes holds for all.
        limited = self._limited(nodes, most_ink * 2.55 - _ROUNDING)
        self.table = ImageFilter.Color3DLUT(_NODES, [ink / 255 for node in limited for ink in node], 4, "CMYK")
        greys = [sum(seen) / 3 for seen in self._on_screen([(0, 0, 0, black) for black in range(256)])]
        # For each level of grey, the tint of black that looks most like it.
        self.blacks = [min(range(256), key=lambda black: abs(greys[black] - level)) for level in range(256)]
        self.blacks[0] = 255

    def of_text(self, colour: Colour) -> tuple[float, ...]:
        """Black and grey are K alone, since thin strokes in four inks blur when the plates are out of register."""
        if is_near_black(colour):
            return 0, 0, 0, 1
        if _is_grey(colour):
            return 0, 0, 0, self.blacks[round(85 * sum(colour[:3]))] / 255
        swatch = Image.frombytes("RGB", (1, 1), bytes(round(255 * part) for part in colour[:3]))
        return tuple(ink / 255 for ink in swatch.filter(self.table).tobytes())

    def _limited(self, nodes: list[Tints], most: float) -> list[Tints]:
        """Replaces each node that has too much ink with whichever of its substitutes looks most like it."""
        heavy = {node: list(_substitutes(node, most)) for node in nodes if sum(node) > most}
        tried = [tints for node, substitutes in heavy.items() for tints in (node, *substitutes)]
        seen = dict(zip(tried, self._on_screen(tried), strict=True))
        best = {node: min(others, key=lambda each: math.dist(seen[each], seen[node])) for node, others in heavy.items()}
        return [best.get(node, node) for node in nodes]

    def _on_screen(self, tints: Sequence[Tints]) -> list[Tints]:
        data = bytes(round(ink) for each in tints for ink in each)
        return _pixels(self._to_screen.apply(Image.frombytes("CMYK", (len(tints), 1), data)))


def inks_for(press: Press) -> Inks:
    """Raises a Fault if a profile that the user gave is not one that PDF/X-1a can hold."""
    icc = _read_profile(press.icc)
    try:
        profile = ImageCms.getOpenProfile(io.BytesIO(icc)).profile
        if (profile.device_class, profile.xcolor_space) == ("prtr", "CMYK") and profile.version < 4:
            return Inks(icc, press.most_ink)
    except ImageCms.PyCMSError:
        pass
    message = msg("export.bad_profile", name=press.icc.name)
    raise Fault("file-kind", message, Span(press.icc), msg("export.bad_profile_hint"))


def _read_profile(path: Path) -> bytes:
    kind = files.Kind(msg("export.profile"), (".icc", ".icm"), limits.BINARY_FILE_BYTES)
    return files.read(files.find(str(path), kind, [Path.cwd()]), kind)


def separated(image: Image.Image, table: ImageFilter.Color3DLUT, blacks: Sequence[int]) -> bytes:
    """Deflated CMYK. JPEG would be smaller, but its ringing would pass the limit of ink."""
    red, green, blue = image.split()
    is_grey = not any(ImageChops.difference(green, other).getbbox() for other in (red, blue))
    if is_grey and ImageStat.Stat(green).mean[0] > _LIGHT:  # line art; a dark card needs all four inks to look black
        no_ink = Image.new("L", image.size)
        return zlib.compress(Image.merge("CMYK", (no_ink, no_ink, no_ink, green.point(blacks))).tobytes(), 4)
    return zlib.compress(image.filter(table).tobytes(), 4)


def _is_grey(colour: Colour) -> bool:
    light, dark = max(colour[:3]), min(colour[:3])
    return light - dark <= (_NEUTRAL if light < 0.6 else 0.01)


def _substitutes(node: Tints, most: float) -> Iterator[Tints]:
    """More and more black, with the other three cut to what is left: in proportion, or by taking grey out first."""
    *colours, own_black = node
    for step in range(9):
        black = own_black + (255 - own_black) * step / 8
        excess = sum(colours) + black - most
        for grey in (0, excess / 6, excess / 3):
            rest = [max(0, ink - grey) for ink in colours]
            yield *(ink * min(1, (most - black) / sum(rest)) for ink in rest), black


def _pixels(image: Image.Image) -> list[Tints]:
    return list(zip(*(band.tobytes() for band in image.split()), strict=True))
