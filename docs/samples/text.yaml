# The keys for text hold for all that is inside an element. A text that is too long shrinks to `min_size`.
background: paper
layers:
  - padding: 4mm
    colour: accent
    column:
      - {text: "{{ name }}", font: title, size: 16pt, bold: true}
      - {text: "Gain 1{shell}, **then** *hide*.", font: label, colour: ink, align: right}
      - {text: "It walks sideways, and it has never once been late.", italic: true, line_height: 1.6}
      - {text: Far too large for its box, size: 24pt, min_size: 9pt, height: 7mm, fill: banner, valign: middle}
