# Flash cards. With no column of answers, the name is the question, and the rest of the card is on the back.
margin: 12
front:
  background: white
  values: $values
  layers:
    - {x: 4mm, right: 4mm, y: 4mm, bottom: 4mm, radius: 4mm, fill: "{{ $look.tint }}"}
    - use: tab
    - id: body
      x: 6mm
      right: 6mm
      y: 14mm
      bottom: 8mm
      gap: 2mm
      valign: middle
      column:
        - {when: art, id: window, if: $art_if, height: 1fr, min_height: $window_height, layers: [{use: art, radius: 2mm}]}
        - {when: title, unless: asked_by_picture, id: name, text: $title, font: label, bold: true, colour: accent, size: $headline_size, line_height: 1.05, align: centre}
        - {unless: turned, use: details}
    - {bottom: 5.8mm, width: 16mm, height: 1mm, radius: 0.5mm, fill: accent}
back:
  background: white
  values: $values
  layers:
    - {x: 4mm, right: 4mm, y: 4mm, bottom: 4mm, radius: 4mm, stroke: "{{ $look.colour }}", stroke_width: 0.5mm}
    - use: tab
    - id: body
      x: 6mm
      right: 6mm
      y: 14mm
      bottom: 8mm
      gap: 2mm
      valign: middle
      column:
        - {use: answer, font: label, bold: true, colour: accent}
        - {when: asked_by_picture title, id: name, text: $title, font: label, bold: true, size: $headline_size, align: centre}
        - {when: turned, unless: asked_by_picture, id: name, text: $title, font: label, bold: true, colour: accent, size: 15pt, line_height: 1, align: centre}
        - {when: turned, use: details}
        - {unless: turned answer, width: 24mm, height: 24mm, shape: "{{ $symbol.shape }}", fill: "{{ $look.tint }}"}
    - {bottom: 5.8mm, width: 16mm, height: 1mm, radius: 0.5mm, fill: trim}
components:
  passage: {font: label, size: $large_size, line_height: 1.1, align: $text_align}
  details:
    gap: $gap
    column:
      - {align: centre, row: [{use: corner, stroke: "{{ $look.colour }}"}]}
      - {use: words, height: auto, min_height: 0}
      - $numbers
      - use: serial
  tab:
    x: 4mm
    right: 4mm
    y: 4mm
    height: 8mm
    padding: 0.4mm 2.6mm
    gap: 1.6mm
    radius: 4mm 4mm 0 0
    fill: "{{ $look.colour }}"
    colour: "{{ $look.ink }}"
    row:
      - {width: 4mm, height: 4mm, shape: "{{ $symbol.shape }}", fill: "{{ $look.ink }}"}
      - {when: kind, id: type, if: $kind_if, text: $kind, width: 1fr, font: label, bold: true, size: 11pt, line_height: 0.95, valign: middle}
