# The spaces are a millimetre larger than the tiles. Each is given by its column and its row, from the middle.
background: ground
components:
  heading: {font: title, bold: true, size: 17pt, align: centre}
  place: {y: 88mm, width: 48mm, height: 72mm, radius: 4mm, fill: paper, stroke: sea, dash: 2mm 1.2mm, padding: 3mm,
          font: title, bold: true, size: 13pt, colour: quiet, align: centre, valign: middle}
  note: {bottom: 13mm, width: 72mm, height: 45mm, radius: 3mm, fill: paper, stroke: trim, padding: 3.5mm, gap: 1.5mm,
         valign: middle}
layers:
  - {x: 6mm, right: 6mm, y: 6mm, bottom: 6mm, radius: 5mm, fill: shallows, stroke: trim, stroke_width: 1mm}
  - {x: 8mm, right: 8mm, y: 8mm, bottom: 8mm, picture: ../art/_waves.svg, tile: 32mm}
  - repeat: >-
      [[-1, -2], [0, -2], [1, -2], [-1.5, -1], [-0.5, -1], [0.5, -1], [1.5, -1], [-2, 0], [-1, 0], [1, 0], [2, 0],
       [-1.5, 1], [-0.5, 1], [0.5, 1], [1.5, 1], [-1, 2], [0, 2], [1, 2]]
    x: "{{ 162 + item[0] * 46 }}"
    y: "{{ 98.5 + item[1] * 39.75 }}"
    width: 46mm
    height: 53mm
    shape: hexagon
    fill: {gradient: [white, mist], radial: true}
    stroke: sea
    stroke_width: 0.6mm
  - {picture: ../art/_harbour.svg, width: 46mm, height: 53mm, shape: hexagon, stroke: ink, stroke_width: 0.9mm}
  - {picture: ../art/cover.svg, x: 25mm, y: 27mm, width: 48mm, height: 48mm, shape: ellipse, stroke: trim, stroke_width: 1mm}
  - {use: heading, text: "{{ game_name }}", x: 12mm, y: 12mm, width: 74mm, size: 25pt}
  - {picture: ../art/_rose.svg, right: 22mm, y: 18mm, width: 54mm, height: 54mm}
  - {use: place, x: 14mm, text: "{{ words.deck }}"}
  - {use: place, right: 14mm, text: "{{ words.discards }}"}
  - {use: note, x: 13mm, column: [{use: heading, text: "{{ words.turn }}"}, {text: "{{ words.steps }}", size: 11.5pt, line_height: 1.35}]}
  - {use: note, right: 13mm, column: [{use: heading, text: "{{ words.dawn }}"}, {text: "{{ words.scoring }}", size: 11.5pt, line_height: 1.35}]}
  - {text: "{{ name }}", right: 22mm, y: 73mm, width: 54mm, italic: true, size: 14pt, align: centre}
