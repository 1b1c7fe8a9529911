"""Embedding: each typeface becomes a Type 0 font of just the glyphs used, with the text that each stands for."""

import hashlib
import io
import struct
from collections.abc import Iterable
from functools import cache
from typing import Any

import uharfbuzz as hb

from pnp.frame import Glyph, Typeface
from pnp.pdf.document import Document

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    def __init__(self, face: Typeface, name: str, document: Document) -> None:
        self.name = name
        self._face, self._document = face, document
        self._font = face.font
        # A code is a glyph with its text and width, since one glyph can stand for different characters.
        self._codes: dict[tuple[int, str, int], int] = {}
        self._shown = cache(self._show)
        self._dictionary: dict[str, Any] = {}
        self.reference = document.syntax(document.add(self._dictionary))

    def show(self, glyphs: Iterable[Glyph], *, fitted: bool = False) -> str:
        """Part of a TJ array, at a font size of 1. `fitted` glyphs claim their advance as their width."""
        return "".join([self._shown(glyph, fitted) for glyph in glyphs]).replace("><", "")

    def finish(self) -> None:
        document, em = self._document, self._font.face.upem
        used = sorted({0, *(glyph for glyph, *_ in self._codes)})
        plain = "glyf" in self._font.face.table_tags and not (self._font.face.has_var_data or self._face.invisible)
        data, new_ids = self._subset(used) if plain else self._redrawn(used)
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data + self.name.encode()).digest()[:6])
        name = f"/{tag}+{self._face.name}"
        extents = self._font.get_font_extents("ltr")
        # Readers size their selection boxes from these, and some fonts claim far more than they ink.
        ascent, descent = min(900, 1000 * extents.ascender // em), max(-250, 1000 * extents.descender // em)
        descriptor = {
            **{"Type": "/FontDescriptor", "FontName": name, "Flags": 4, "ItalicAngle": 0, "StemV": 80},
            **{"Ascent": ascent, "Descent": descent, "CapHeight": 700, "FontBBox": [-1000, -1000, 3000, 2000]},
            "FontFile2": document.add_stream(f"/Length1 {len(data)}", data),
        }
        glyph_map = struct.pack(f">{len(self._codes) + 1}H", 0, *(new_ids[glyph] for glyph, *_ in self._codes))
        descendant = {
            **{"Type": "/Font", "Subtype": "/CIDFontType2", "BaseFont": name},
            "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
            "FontDescriptor": document.add(descriptor),
            "CIDToGIDMap": document.add_stream("", glyph_map),
            "W": [1, [width for *_, width in self._codes]],
        }
        self._dictionary.update(
            {"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H"},
            DescendantFonts=[document.add(descendant)],
            ToUnicode=document.add_stream("", self._to_unicode().encode()),
        )

    def _show(self, glyph: Glyph, fitted: bool) -> str:
        width = max(0, round(1000 * glyph.advance)) if fitted else self._width(glyph.id)
        code = self._codes.setdefault((glyph.id, glyph.text, width), len(self._codes) + 1)
        shown = f"<{code:04x}>"
        if glyph.dy:
            shown = f"]TJ {glyph.dy:.3f} Ts[{shown}]TJ 0 Ts["
        before, after = round(-glyph.dx * 1000), round(width - (glyph.advance - glyph.dx) * 1000)
        return f"{f' {before}' if before else ''}{shown}{after or ''}"

    def _width(self, glyph: int) -> int:
        return round(float(1000 * self._font.get_glyph_h_advance(glyph) / self._font.face.upem))

    def _to_unicode(self) -> str:
        pairs = [
            f"<{code:04x}> <{text.encode('utf-16-be').hex()}>\n" for (_, text, _), code in self._codes.items() if text
        ]
        blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
        return _CMAP.format("".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks))

    def _subset(self, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        if not self._face.hinted:
            wanted.flags |= hb.SubsetFlags.NO_HINTING
        for table in (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"vhea", b"vmtx", b"COLR", b"CPAL"):
            wanted.drop_table_tag_set.add(int.from_bytes(table))
        plan = hb.SubsetPlan(self._font.face, wanted)
        return plan.execute().blob.data, {0: 0, **dict(plan.old_to_new_glyph_mapping.items())}

    def _redrawn(self, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
        """PostScript and variable outlines as plain TrueType, which every reader and printer takes."""
        from fontTools.fontBuilder import FontBuilder
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        outlines = {}
        for glyph in glyphs:
            pen = TTGlyphPen(None)
            if self._face.invisible:  # pdfium finds no text in glyphs that have no size
                pen.moveTo((0, 0))
                pen.lineTo((self._font.get_glyph_h_advance(glyph), 0))
                pen.lineTo((0, self._font.face.upem * 3 // 4))
                pen.closePath()
            else:
                self._font.draw_glyph_with_pen(glyph, Cu2QuPen(pen, 1))
            outlines[f"g{glyph}"] = pen.glyph()
        builder = FontBuilder(self._font.face.upem)
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(list(outlines))
        builder.setupCharacterMap({})
        builder.setupGlyf(outlines)
        advances = zip(outlines.items(), map(self._font.get_glyph_h_advance, glyphs), strict=True)
        builder.setupHorizontalMetrics(
            {name: (max(0, width), getattr(drawn, "xMin", 0)) for (name, drawn), width in advances}
        )
        builder.setupHorizontalHeader()
        builder.setupPost(keepGlyphNames=False)
        builder.font.recalcTimestamp = False
        builder.save(data := io.BytesIO())
        return data.getvalue(), {glyph: place for place, glyph in enumerate(glyphs)}
