"""Cards like those of a bare `pnp build cards.csv`, as a careful programmer would draw them with ReportLab and svglib.

They have bleed, crop marks and backs, and all that cards share is stored once. Arguments: deck, fonts, output.
"""

import csv
import sys
from pathlib import Path

from reportlab.graphics import renderPDF
from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph
from svglib.svglib import svg2rlg

COLOURS = ("#b5362b", "#2f7542", "#11767f", "#b03572")
PLACES = [((13.5 + 69 * column) * mm, (108 - 94 * row) * mm) for row in range(2) for column in range(4)]

deck, fonts, output = map(Path, sys.argv[1:])
pdfmetrics.registerFont(TTFont("Title", fonts / "Cinzel-Bold.ttf"))
pdfmetrics.registerFont(TTFont("Body", fonts / "NotoSerifTC-Regular.ttf"))
style = ParagraphStyle("body", fontName="Body", fontSize=9, leading=12.2, wordWrap="CJK")
canvas = Canvas(str(output), pagesize=landscape(A4))
with (deck / "cards.csv").open(encoding="utf-8") as file:
    cards = list(csv.DictReader(file))


def panel(colour: str, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
    canvas.setFillColor(colour)
    canvas.roundRect(x * mm, y * mm, width * mm, height * mm, radius * mm, stroke=0, fill=1)


for art in {card["art"] for card in cards}:
    drawing = svg2rlg(str(deck / art))
    canvas.beginForm(Path(art).stem)
    canvas.scale(40 * mm / drawing.width, 40 * mm / drawing.height)
    renderPDF.draw(drawing, canvas, 0, 0)
    canvas.endForm()
for n, colour in enumerate(COLOURS):
    canvas.beginForm(f"front{n}", -3 * mm, -3 * mm)
    panel("#17505c", -3, -3, 69, 94)
    panel("#faf3e6", 3, 3, 57, 82, 2)
    panel(colour, 3, 74, 57, 11, 2)
    panel("#e4f0dc", 3, 32, 57, 42)
    panel("#faf3e6", 4.5, 75, 11, 9, 1.5)
    canvas.setFillColor("#1c1714")
    canvas.setFont("Body", 6)
    canvas.drawCentredString(10 * mm, 76 * mm, "number")
    canvas.endForm()
canvas.beginForm("back", -3 * mm, -3 * mm)
panel("#17505c", -3, -3, 69, 94)
canvas.translate(11.5 * mm, 24 * mm)
canvas.doForm(Path(cards[0]["art"]).stem)
canvas.endForm()
canvas.beginForm("marks")
canvas.setLineWidth(0.3)
for x in {x + across for x, _ in PLACES for across in (0, 63 * mm)}:
    canvas.lines([(x, 6 * mm, x, 10 * mm), (x, 200 * mm, x, 204 * mm)])
for y in {y + up for _, y in PLACES for up in (0, 88 * mm)}:
    canvas.lines([(6 * mm, y, 10 * mm, y), (287 * mm, y, 291 * mm, y)])
canvas.endForm()

for start in range(0, len(cards), len(PLACES)):
    sheet = list(zip(cards[start : start + len(PLACES)], PLACES, strict=False))
    for n, (card, place) in enumerate(sheet):
        canvas.saveState()
        canvas.translate(*place)
        canvas.doForm(f"front{n % len(COLOURS)}")
        canvas.setFont("Title", 13)
        canvas.drawCentredString(10 * mm, 79 * mm, card["number"])
        canvas.setFillColor("white")
        canvas.drawCentredString(37.5 * mm, 78 * mm, card["name"])
        text = Paragraph(card["text"], style)
        _, height = text.wrap(53 * mm, 27 * mm)
        text.drawOn(canvas, 5 * mm, 31 * mm - height)
        canvas.translate(11.5 * mm, 33 * mm)
        canvas.doForm(Path(card["art"]).stem)
        canvas.restoreState()
    canvas.doForm("marks")
    canvas.showPage()
    for _, (x, y) in sheet:
        canvas.saveState()
        canvas.translate(x, 122 * mm - y)
        canvas.doForm("back")
        canvas.restoreState()
    canvas.showPage()
canvas.save()
