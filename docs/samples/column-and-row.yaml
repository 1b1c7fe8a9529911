# A column and a row give each element its own size, and share out what is left.
background: paper
layers:
  - padding: 4mm
    gap: 1.5mm
    align: right
    column:
      - {height: 8mm, gap: 1mm, row: [{width: 10mm, fill: accent}, {width: 1fr, fill: trim}, {width: 2fr, fill: tomato}]}
      - {height: 1fr, min_height: 5mm, fill: banner, text: 1fr, align: centre, valign: middle}
      - {width: 50%, height: 9mm, valign: bottom, stroke: ink, row: [{width: 8mm, height: 4mm, fill: accent}]}
