# Playing cards: rank and suit in two corners, and pips in the middle if there is nothing else to show.
margin: 27
ranked: true
front:
  background: white
  values: $values
  layers:
    - {use: index, x: 4.3mm, y: 4.6mm}
    - {use: index, right: 4.3mm, bottom: 4.6mm, rotate: 180}
    - when: pips
      id: pips
      if: $pips
      x: 13mm
      right: 13mm
      y: 12mm
      bottom: 12mm
      with:
        places:
          1: [[2, 3]]
          2: [[2, 0], [2, 6]]
          3: [[2, 0], [2, 3], [2, 6]]
          4: [[0, 0], [4, 0], [0, 6], [4, 6]]
          5: [[0, 0], [4, 0], [2, 3], [0, 6], [4, 6]]
          6: [[0, 0], [4, 0], [0, 3], [4, 3], [0, 6], [4, 6]]
          7: [[0, 0], [4, 0], [2, 1.5], [0, 3], [4, 3], [0, 6], [4, 6]]
          8: [[0, 0], [4, 0], [2, 1.5], [0, 3], [4, 3], [2, 4.5], [0, 6], [4, 6]]
          9: [[0, 0], [4, 0], [0, 2], [4, 2], [2, 3], [0, 4], [4, 4], [0, 6], [4, 6]]
          10: [[0, 0], [4, 0], [2, 1], [0, 2], [4, 2], [0, 4], [4, 4], [2, 5], [0, 6], [4, 6]]
      layers:
        - repeat: places[$rank | string]
          x: "{{ item[0] * 17 }}%"
          y: "{{ item[1] * 13.4 }}%"
          width: 32%
          height: 19.6%
          aspect: 1
          rotate: "{{ 180 if item[1] > 3 else 0 }}"
          shape: "{{ $symbol.shape }}"
          fill: "{{ $look.colour }}"
    - id: panel
      if: $no_pips
      x: 12.4mm
      right: 12.4mm
      y: 5mm
      bottom: 5mm
      stroke: "{{ $look.colour }}"
      stroke_width: 0.4mm
      column:
        - use: window
        - id: body
          height: $rest_share
          padding: 1.3mm
          gap: $gap
          valign: middle
          column:
            - {when: title, id: name, text: $title, font: title, bold: true, size: $title_size, line_height: 1, align: centre}
            - {when: kind, unless: suits, id: type, if: $kind_if, text: $kind, font: label, colour: quiet, size: 9pt, line_height: 1, align: centre}
            - {use: words, min_height: 0}
            - $numbers
            - use: serial
back:
  background: white
  layers:
    - x: 5mm
      right: 5mm
      y: 5mm
      bottom: 5mm
      radius: 2.5mm
      fill: accent
      layers:
        - x: 2mm
          right: 2mm
          y: 2mm
          bottom: 2mm
          across: 7
          grid: [{repeat: 77, shape: M50 0Q60 40 100 50Q60 60 50 100Q40 60 0 50Q40 40 50 0ZM50 36L36 50L50 64L64 50Z, fill: banner}]
        - {width: 32mm, height: 44mm, shape: diamond, fill: accent, stroke: banner, stroke_width: 1mm}
        - {repeat: 4, width: 17mm, height: 17mm, rotate: "{{ index * 45 }}", shape: M50 0Q64 22 50 50Q36 22 50 0ZM50 100Q36 78 50 50Q64 78 50 100Z, fill: trim}
        - {use: back_title, y: 5mm, width: 40mm, height: auto, padding: 1mm, radius: 1mm, fill: paper}
        - {use: back_title, bottom: 5mm, width: 40mm, height: auto, padding: 1mm, radius: 1mm, fill: paper, rotate: 180}
        - {use: answer, x: 2mm, right: 2mm, y: 2mm, bottom: 2mm, padding: 2mm, fill: paper}
components:
  index:
    width: 7.6mm
    height: auto
    gap: 0.6mm
    align: centre
    column:
      - {when: corner, text: $corner, height: 7mm, font: label, bold: true, size: 22pt, line_height: 0.9, colour: ink, align: centre, valign: middle}
      - {when: corner_caption, if: $corner_if, text: $corner_caption, font: label, size: 8pt, line_height: 1, align: centre}
      - {width: 5.4mm, height: 5.4mm, shape: "{{ $symbol.shape }}", fill: "{{ $look.colour }}"}
