"""A photo without what its camera noted in it, such as where it was taken. Its pixels are copied, and never redone.

Only the parts that are needed to show it are kept, since a position may be in EXIF, XMP, IPTC or an appended film.
"""

import re
import struct
import zlib

from PIL import ExifTags, Image

_EXIF = b"Exif\0\0"
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")  # those that start a segment, and the end
_JPEG_NOTES = (*range(0xE0, 0xF0), 0xFE)
_JPEG_COLOURS = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")
_PNG_KEPT = b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT pHYs".split()
_WEBP_KEPT = (b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ICCP", b"ANIM", b"ANMF")
_WEBP_HAS_EXIF, _WEBP_HAS_XMP = 8, 4


def without_metadata(data: bytes, suffix: str, orientation: int) -> bytes:
    """`data` must have been read without a fault. Its orientation is kept, unless it is stored upright."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    copy = {".jpg": _jpeg, ".png": _png, ".webp": _webp}[suffix]
    return copy(data, exif.tobytes().removeprefix(_EXIF) if orientation != 1 else b"")


def _jpeg(data: bytes, exif: bytes) -> bytes:
    kept, at = list[bytes](), 2
    while (marker := _JPEG_MARKER.search(data, at)) and marker[0] != b"\xff\xd9":
        at = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2], "big")
        if marker[0] == b"\xff\xda":  # a scan, whose pixels run on to the next marker
            at = following.start() if (following := _JPEG_MARKER.search(data, at)) else len(data)
        if marker[0][1] not in _JPEG_NOTES or data.startswith(_JPEG_COLOURS, marker.end() + 2):
            kept.append(data[marker.start() : at])
    if exif:
        after_jfif = int(kept[0].startswith(b"\xff\xe0"))
        kept.insert(after_jfif, b"\xff\xe1" + struct.pack(">H", len(_EXIF + exif) + 2) + _EXIF + exif)
    return b"".join([data[:2], *kept, b"\xff\xd9"])


def _png(data: bytes, exif: bytes) -> bytes:
    kept, at, kind = list[bytes](), 8, b""
    while kind != b"IEND" and at + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind in _PNG_KEPT:
            kept.append(data[at : at + length + 12])
        at += length + 12
    if exif:
        kept.insert(1, struct.pack(">I", len(exif)) + b"eXIf" + exif + struct.pack(">I", zlib.crc32(b"eXIf" + exif)))
    return b"".join([data[:8], *kept])


def _webp(data: bytes, exif: bytes) -> bytes:
    kept, at = bytearray(b"WEBP"), 12
    while at + 8 <= min(len(data), 8 + int.from_bytes(data[4:8], "little")):
        kind, length = struct.unpack_from("<4sI", data, at)
        end = at + 8 + length + length % 2
        if kind in _WEBP_KEPT:
            kept += data[at:end]
        at = end
    if kept.startswith(b"WEBPVP8X"):  # only this form has metadata
        kept[12] = kept[12] & ~(_WEBP_HAS_EXIF | _WEBP_HAS_XMP) | (_WEBP_HAS_EXIF if exif else 0)
        kept += b"EXIF" + struct.pack("<I", len(exif)) + exif if exif else b""
    return b"RIFF" + struct.pack("<I", len(kept)) + kept
