# The back of a shaped piece that names none: a rosette, or its `back_title` and `back_text`.
safe: 2mm
fields: {ground: ground, back_title: ~, back_text: ~}
values:
  plain: "{{ back_title is none and back_text is none }}"
background: "{{ ground }}"
layers:
  - {id: rim, shape: "{{ piece.inset }}", if: not plain, fill: paper, stroke: trim, stroke_width: 0.4mm}
  - id: body
    x: "{{ piece.room.x }}"
    y: "{{ piece.room.y }}"
    width: "{{ piece.room.width }}"
    height: "{{ piece.room.height }}"
    min_size: 6pt
    line_height: 1.05
    align: centre
    valign: middle
    column:
      - id: ornament
        if: plain
        width: "{{ [piece.room.width, piece.room.height] | min }}"
        height: "{{ [piece.room.width, piece.room.height] | min }}"
        layers:
          - {repeat: 8, rotate: "{{ index * 45 + 22.5 }}", fill: trim, shape: M50 6Q64 22 50 46Q36 22 50 6Z}
          - {repeat: 8, rotate: "{{ index * 45 }}", fill: paper, shape: M50 0Q62 18 50 40Q38 18 50 0Z}
          - {width: 16%, height: 16%, shape: ellipse, fill: paper}
      - {id: title, text: "{{ back_title }}", font: title, bold: true, colour: accent, size: "{{ [8, piece.room.height * 0.6] | max }}", align: centre}
      - {id: answer, text: "{{ back_text }}", size: "{{ [8, piece.room.height * 0.5] | max }}", align: centre}
