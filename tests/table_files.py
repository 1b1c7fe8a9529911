"""Writes rows of cells in each format that pnp reads. A cell is a value, or a list of (text, style) runs."""

import csv
import json
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

STYLES = {
    "": ({}, ""),
    "bold": ({"b": True}, 'fo:font-weight="bold"'),
    "italic": ({"i": True}, 'fo:font-style="italic"'),
    "under": ({"u": "single"}, 'style:text-underline-style="solid"'),
    "struck": ({"strike": True}, 'style:text-line-through-style="solid"'),
    "raised": ({"vertAlign": "superscript"}, 'style:text-position="super 58%"'),
    "lowered": ({"vertAlign": "subscript"}, 'style:text-position="-33% 58%"'),
    "red": ({"color": "FFCC0000"}, 'fo:color="#cc0000"'),
}
SPACES = {"office": "office", "table": "table", "text": "text", "style": "style", "fo": "xsl-fo-compatible"}


def save(suffix, rows=None, **sheets):
    path, sheets = Path(f"cards.{suffix}").absolute(), sheets or {"Cards": rows}
    if suffix == "xlsx":
        xlsx(sheets).save(path)
    elif suffix == "ods":
        save_ods("".join(ods_table(name, own) for name, own in sheets.items()))
    elif suffix in ("json", "yaml"):
        entries = [dict(zip(rows[0], row, strict=False)) for row in rows[1:]]
        path.write_text(json.dumps(entries, indent=2, ensure_ascii=False), encoding="utf-8")
    else:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter="\t" if suffix == "tsv" else ",").writerows(rows)
    return path


def xlsx(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = sheet.cell(number, column)
                if not isinstance(value, list):
                    cell.value = value
                elif len(value) == 1:
                    cell.value, cell.font = value[0][0], Font(**STYLES[value[0][1]][0])
                else:
                    cell.value = CellRichText([TextBlock(InlineFont(**STYLES[s][0]), text) for text, s in value])
    return book


def ods_table(name, rows):
    body = "".join(f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>" for row in rows)
    return f'<table:table table:name="{name}">{body}</table:table>'


def ods_cell(value):
    runs = value if isinstance(value, list) else [("" if value is None else str(value), "")]
    whole = runs[0][1] if len(runs) == 1 else ""
    spans = "".join(f'<text:span text:style-name="{"" if whole else s}">{escape(text)}</text:span>' for text, s in runs)
    spans = spans.replace("\n", "<text:line-break/>")
    return f'<table:table-cell table:style-name="{whole}"><text:p>{spans}</text:p></table:table-cell>'


def save_ods(tables):
    names = " ".join(f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for key, name in SPACES.items())
    looks = {name: look for name, (_, look) in STYLES.items() if name} | {"hidden": 'table:display="false"'}
    styles = "".join(
        f'<style:style style:name="{n}"><style:text-properties {x}/></style:style>' for n, x in looks.items()
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(path := Path("cards.ods").absolute(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        content = f"<office:automatic-styles>{styles}</office:automatic-styles>{body}"
        archive.writestr("content.xml", f"<office:document-content {names}>{content}</office:document-content>")
    return path
