# A party game: a speech bubble with one line to read out, among confetti.
margin: 16
front:
  background: ground
  values: $values
  layers:
    - {use: confetti}
    - {id: tail, x: 11mm, bottom: 5.5mm, width: 13mm, height: 11mm, shape: M20 0H100Q70 70 0 100Q26 56 20 0Z, fill: paper, stroke: trim, stroke_width: 0.8mm}
    - id: bubble
      x: 4.6mm
      right: 4.6mm
      y: 5mm
      bottom: 14mm
      radius: 7mm
      fill: paper
      stroke: trim
      stroke_width: 0.8mm
      padding: 3.6mm 3.4mm
      gap: $gap
      font: label
      valign: middle
      column:
        - id: head
          gap: 1.5mm
          row:
            - {use: corner, fill: "{{ $look.tint }}"}
            - {when: title, unless: headline, id: name, text: $title, width: 1fr, bold: true, colour: accent, size: 16pt, line_height: 1, valign: middle}
        - {when: art, id: window, if: $art_if, height: 2fr, min_height: $window_height, layers: [{use: art, radius: 3mm, padding: 0}]}
        - {when: headline, id: name, text: $title, bold: true, size: $headline_size, line_height: 1, align: centre}
        - {use: words, height: 1fr, min_height: 0}
        - $numbers
        - use: serial
    - {x: 14.2mm, bottom: 13.4mm, width: 8.9mm, height: 1.2mm, fill: paper}
    - when: kind
      id: type
      if: $kind_if
      right: 4.6mm
      bottom: 4.6mm
      width: 33mm
      height: 7.6mm
      radius: 3.8mm
      padding: 0.3mm 2mm
      gap: 1.2mm
      align: centre
      fill: "{{ $look.colour }}"
      stroke: paper
      stroke_width: 0.5mm
      row:
        - {use: symbol, width: 3.6mm, height: 3.6mm}
        - {text: $kind, font: label, bold: true, size: 11pt, line_height: 0.95, colour: "{{ $look.ink }}", valign: middle}
back:
  background: ground
  layers:
    - {use: confetti}
    - {use: confetti, rotate: 90}
    - {use: bubble, x: 7mm, y: 50% - 27mm, fill: trim}
    - {use: bubble, right: 7mm, bottom: 50% - 27mm, rotate: 180, fill: trim}
    - {use: saying, x: 9mm, y: 50% - 26mm}
    - {use: saying, right: 9mm, bottom: 50% - 26mm, rotate: 180}
    - {use: answer, x: 5mm, right: 5mm, y: 10mm, bottom: 10mm, padding: 3mm, radius: 7mm, fill: paper, font: label, bold: true}
components:
  passage: {size: $large_size, bold: true, line_height: 1.04, align: $text_align}
  bubble: {unless: answer, width: 40mm, height: 28mm, shape: M18 0H82Q100 0 100 26V50Q100 76 82 76H40Q30 94 12 100Q20 88 20 76Q0 76 0 50V26Q0 0 18 0Z}
  saying: {unless: answer, text: $back_saying, width: 36mm, height: 19mm, font: label, bold: true, size: [34pt, 18pt, 12pt], line_height: 1, align: centre, valign: middle}
  confetti:
    width: 100%
    height: 100%
    layers:
      - {shape: M3 2l5 -1l1 2l-5 1zM97 98l-5 1l-1 -2l5 -1zM62 91l4 2l-2 2l-4 -2zM38 9l-4 -2l2 -2l4 2zM8 88l3 -3l2 1l-3 3zM92 12l-3 3l-2 -1l3 -3z, fill: tint_7}
      - {shape: M46 96l3 -4l3 4zM54 4l-3 4l-3 -4zM84 86l6 1l-4 3zM16 14l-6 -1l4 -3zM2 60l4 2l-4 2zM98 40l-4 -2l4 -2z, fill: tint_5}
      - {shape: M74 94l2 -2l3 2l-2 2zM26 6l-2 2l-3 -2l2 -2zM44 87l5 -1l0 2l-5 1zM56 13l-5 1l0 -2l5 -1zM5 96l3 -1l1 2l-3 1zM95 4l-3 1l-1 -2l3 -1z, fill: tint_6}
