# A reference card: a table of facts under the name, and all the other room for the text.
margin: 11
front:
  background: banner
  values: $values
  layers:
    - id: page
      x: 3.2mm
      right: 3.2mm
      y: 3.2mm
      bottom: 3.2mm
      fill: paper
      stroke: "{{ $look.colour }}"
      stroke_width: 0.5mm
      column:
        - id: head
          padding: 1.3mm 1.6mm 1mm
          gap: 1.4mm
          row:
            - {unless: tight, width: 8.5mm, height: 8.5mm, layers: [{shape: "{{ name_emblem.outer }}", fill: "{{ $look.colour }}"}, {width: 3.8mm, height: 3.8mm, shape: "{{ $symbol.shape }}", fill: "{{ $look.ink }}"}]}
            - width: 1fr
              valign: middle
              column:
                - {when: title, id: name, text: $title, bold: true, size: 14pt, line_height: 1, colour: accent}
                - {when: kind, id: type, if: $kind_if, text: $kind, italic: true, colour: quiet, size: 9pt, line_height: 1.1}
            - {use: corner, fill: "{{ $look.tint }}"}
        - {height: 0.5mm, fill: "{{ $look.colour }}"}
        - id: body
          height: 1fr
          padding: 1.4mm 1.8mm
          gap: $gap
          column:
            - $facts
            - $numbers
            - $tags
            - $icons
            - $texts
            - {when: art, id: window, if: $art_if, height: 1fr, min_height: $window_height, layers: [{use: art}]}
            - {when: emblem, unless: art, if: $window_if, height: 1fr, min_height: 10mm, opacity: 0.4, layers: [{use: emblem}]}
            - use: serial
back:
  background: banner
  layers:
    - x: 5.5mm
      right: 5.5mm
      y: 5.5mm
      bottom: 5.5mm
      fill: ground
      stroke: trim
      stroke_width: 1mm
      layers:
        - {use: ring, width: 45mm, height: 45mm}
        - {use: ring, width: 37mm, height: 37mm}
        - {repeat: 12, width: 43.4mm, height: 43.4mm, rotate: "{{ index * 15 }}", shape: M50 0L52 3L50 6L48 3ZM50 100L48 97L50 94L52 97Z, fill: trim}
        - {repeat: 3, width: 26mm, height: 26mm, rotate: "{{ index * 30 + 15 }}", stroke: trim, stroke_width: 0.4mm}
        - {use: ring, width: 17mm, height: 17mm}
        - {width: 13mm, height: 13mm, shape: M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0Z, fill: trim}
        - {use: back_title, y: 3mm, width: 44mm, height: auto, padding: 1mm, fill: paper}
        - {use: back_title, bottom: 3mm, width: 44mm, height: auto, padding: 1mm, fill: paper, rotate: 180}
        - {use: answer, padding: 2mm, fill: paper}
components:
  passage: {size: [10.5pt, 9.5pt, 8.5pt], line_height: 1.12}
  flavour: {italic: true, colour: quiet, size: 9.5pt, line_height: 1.08}
  fact: {font: label, size: 8.5pt, line_height: 1.02, padding: 0.5mm 0.9mm, fill: "{{ $look.tint }}"}
  ring: {shape: ellipse, stroke: trim, stroke_width: 0.6mm}
