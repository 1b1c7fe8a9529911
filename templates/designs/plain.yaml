# A prototype: black on white, with room to write on.
margin: 10
front:
  background: white
  values: $values
  layers:
    - id: body
      x: 4.6mm
      right: 4.6mm
      y: 4.6mm
      bottom: 4.6mm
      gap: $gap
      font: label
      column:
        - id: head
          min_height: 8mm
          gap: 1.6mm
          row:
            - {use: corner, fill: none, stroke: ink}
            - {when: heading, id: name, text: $heading, width: 1fr, bold: true, size: 15pt, line_height: 1, valign: middle}
            - {use: symbol, fill: none, stroke: ink}
        - {height: 0.3mm, fill: ink}
        - {when: title kind, id: type, if: $kind_if, text: $kind, italic: true, size: 10pt, line_height: 1}
        - {when: art, id: window, if: $art_if, height: 1fr, min_height: $window_height, layers: [{use: art, fit: contain}]}
        - {use: words, height: auto, min_height: 0}
        - {unless: art tight, height: 1fr}
        - $numbers
        - use: serial
back:
  background: white
  layers:
    - {unless: answer, repeat: 2, width: 14mm, height: 14mm, rotate: "{{ index * 45 }}", stroke: ink, stroke_width: 0.25mm}
    - {use: back_title, y: 10mm, width: 50mm, height: auto, font: label}
    - {use: back_title, bottom: 10mm, width: 50mm, height: auto, font: label, rotate: 180}
    - {use: answer, x: 5mm, right: 5mm, y: 5mm, bottom: 5mm, font: label}
components:
  passage: {size: $text_size, line_height: 1.12}
  flavour: {italic: true, size: 9.5pt, line_height: 1.08}
  fact: {size: 9.5pt, line_height: 1.08}
  badge:
    with: {value: "", label: ""}
    padding: 0.7mm 0.3mm 0.4mm
    radius: 1mm
    stroke: ink
    stroke_width: 0.2mm
    column:
      - {text: "{{ value }}", min_height: 4.2mm, bold: true, size: 14pt, line_height: 0.9, align: centre}
      - {text: "{{ label }}", size: 8pt, line_height: 1, align: centre}
  entry:
    with: {value: "", label: ""}
    padding: 0.3mm 1mm
    stroke: ink
    stroke_width: 0.1mm
    line_height: 1
    gap: 0.6mm
    row:
      - {text: "{{ label }}", width: 1fr, size: 8pt, valign: middle}
      - {text: "{{ value }}", bold: true, size: 10.5pt, valign: middle}
  tag:
    with: {value: "", look: ""}
    gap: 0.8mm
    row:
      - {width: 3mm, height: 3mm, shape: "{{ look.shape }}", stroke: ink, stroke_width: 0.2mm}
      - {text: "{{ value }}", size: 8.5pt, line_height: 1.05, valign: middle}
