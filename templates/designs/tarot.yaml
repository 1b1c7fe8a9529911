# A tarot or photo card: a tall picture under a round arch, and its numeral and name below.
margin: 13
ranked: true
front:
  background: ground
  values: $values
  layers:
    - id: frame
      x: 3.6mm
      right: 3.6mm
      y: 3.6mm
      bottom: 3.6mm
      gap: 1.2mm
      column:
        - when: window
          id: window
          if: $window_if
          height: $window_share
          min_height: $window_height
          layers:
            - {use: star, x: 0, y: 0}
            - {use: star, right: 0, y: 0}
            - {use: arch, fill: {gradient: [paper, "{{ $look.tint }} 30%", "{{ $look.colour }}"], radial: true}}
            - {unless: photos, x: 4%, right: 4%, y: 5%, bottom: 5%, height: 1fr, aspect: 1, shape: "{{ name_emblem.halo }}", fill: "#ffffff90"}
            - {use: emblem, padding: 2.5mm}
            - {use: art, radius: $arch_radius}
            - {use: arch, stroke: trim, stroke_width: 0.7mm}
        - id: body
          height: $rest_share
          padding: 1.5mm 2mm
          gap: $gap
          fill: paper
          stroke: trim
          stroke_width: 0.7mm
          valign: middle
          column:
            - {when: corner, id: corner, if: $corner_if, text: "$corner_caption $corner", font: title, bold: true, size: 11pt, line_height: 0.9, align: centre}
            - id: head
              min_height: 7mm
              gap: 1mm
              row:
                - {use: symbol, fill: "{{ $look.colour }}"}
                - {when: heading, id: name, text: $heading, width: 1fr, font: title, bold: true, colour: accent, size: $title_size, line_height: 1, align: centre, valign: middle}
                - {use: symbol, fill: "{{ $look.colour }}"}
            - {when: title kind, id: type, if: $kind_if, text: $kind, italic: true, colour: quiet, size: 9.5pt, line_height: 1, align: centre}
            - {use: words, min_height: 0}
            - $numbers
            - use: serial
back:
  background: ground
  layers:
    - {repeat: 18, width: 52mm, height: 52mm, rotate: "{{ index * 10 }}", shape: M50 0L51 24H49ZM50 100L49 76H51Z, fill: trim}
    - {width: 22mm, height: 22mm, shape: ellipse, stroke: trim, stroke_width: 0.7mm}
    - {use: star, width: 17mm, height: 17mm, rotate: 45}
    - {use: star, width: 20mm, height: 20mm, fill: banner}
    - {use: moons, y: 7mm}
    - {use: moons, bottom: 7mm, rotate: 180}
    - {use: back_title, y: 6mm, width: 48mm, height: auto, padding: 2mm, fill: paper, stroke: trim}
    - {use: back_title, bottom: 6mm, width: 48mm, height: auto, padding: 2mm, fill: paper, stroke: trim, rotate: 180}
    - {use: answer, x: 5mm, right: 5mm, y: 16mm, bottom: 16mm, padding: 2mm, fill: paper, stroke: trim}
components:
  arch: {radius: 22mm 22mm 0 0}
  star: {width: 5mm, height: 5mm, shape: M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0Z, fill: trim}
  moons:
    height: 7mm
    gap: 3mm
    align: centre
    row:
      - {use: star, width: 3.5mm, height: 3.5mm}
      - {width: 5mm, height: 7mm, shape: M0 0C130 0 130 100 0 100C70 84 70 16 0 0Z, fill: banner}
      - {width: 7mm, height: 7mm, shape: ellipse, fill: banner}
      - {width: 5mm, height: 7mm, shape: M100 0C-30 0 -30 100 100 100C30 84 30 16 100 0Z, fill: banner}
      - {use: star, width: 3.5mm, height: 3.5mm}
