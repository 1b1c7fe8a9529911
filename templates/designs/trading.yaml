# A trading card: a frame with cut corners in the colour of its type, a large picture, and its numbers on shields.
margin: 13
front:
  background: ground
  values: $values
  layers:
    - id: frame
      x: 2.6mm
      right: 2.6mm
      y: 2.6mm
      bottom: 2.6mm
      shape: M6 0H94L100 4.2V95.8L94 100H6L0 95.8V4.2Z
      fill: {gradient: ["{{ $look.colour }} 35%", "{{ $look.tint }} 62%", "{{ $look.colour }}"], angle: 70}
      stroke: trim
      stroke_width: 0.6mm
      padding: 1.9mm
      gap: 1mm
      column:
        - id: head
          min_height: 8.6mm
          gap: 1mm
          row:
            - {use: corner, padding: 1.2mm 2mm 1mm, shape: M22 0H78L100 24V76L78 100H22L0 76V24Z, stroke: trim, stroke_width: 0.5mm}
            - when: heading
              id: name
              text: $heading
              width: 1fr
              padding: 0.6mm 2.4mm
              shape: M4 0H96L100 50L96 100H4L0 50Z
              fill: paper
              stroke: trim
              stroke_width: 0.5mm
              font: label
              bold: true
              size: $title_size
              line_height: 1
              align: centre
              valign: middle
        - {use: window, stroke: trim, stroke_width: 0.5mm}
        - id: box
          height: $rest_share
          shape: M0 0H100V92L96 100H4L0 92Z
          fill: paper
          stroke: trim
          stroke_width: 0.5mm
          padding: 1.3mm 1.5mm
          gap: $gap
          valign: middle
          column:
            - when: title kind
              id: type
              if: $kind_if
              gap: 1.2mm
              row:
                - {use: symbol, width: 3.4mm, height: 3.4mm, fill: "{{ $look.colour }}"}
                - {text: $kind, font: label, bold: true, size: 9.5pt, line_height: 1}
                - {width: 1fr, height: 0.3mm, fill: trim}
            - use: words
            - use: serial
        - $numbers
back:
  background: ground
  layers:
    - x: 5.5mm
      right: 5.5mm
      y: 5.5mm
      bottom: 5.5mm
      shape: M9 0H91L100 6V94L91 100H9L0 94V6Z
      fill: {gradient: [hue_2, hue_9], radial: true}
      layers:
        - {shape: M50 0L58 38L100 50L58 62L50 100L42 62L0 50L42 38Z, fill: trim}
        - {shape: M8 6L50 40L92 6L62 50L92 94L50 60L8 94L38 50Z, fill: "#ffffff38"}
        - {width: 30mm, height: 34mm, shape: hexagon, fill: ground, stroke: trim, stroke_width: 1.2mm}
        - {width: 20mm, height: 23mm, shape: hexagon, fill: hue_1, stroke: trim, stroke_width: 0.5mm}
        - {width: 20mm, height: 23mm, shape: M50 0L50 100L0 75L100 25ZM0 25L100 75V50H0Z, fill: "#ffffff40"}
        - {width: 9mm, height: 10.4mm, shape: hexagon, fill: paper}
        - {use: plate, y: 7mm}
        - {use: plate, bottom: 7mm, rotate: 180}
        - {use: answer, x: 2mm, right: 2mm, y: 6mm, bottom: 6mm, padding: 2mm, fill: paper, stroke: trim}
components:
  plate:
    when: back_name
    unless: answer
    text: $back_name
    width: 40mm
    height: auto
    padding: 1.2mm 3mm
    shape: M4 0H96L100 50L96 100H4L0 50Z
    fill: paper
    font: label
    bold: true
    size: 12pt
    align: centre
  badge:
    with: {value: "", label: ""}
    padding: 0.5mm 0.3mm 1.3mm
    shape: M0 0H100V74Q100 86 50 100Q0 86 0 74Z
    fill: paper
    stroke: trim
    stroke_width: 0.5mm
    font: label
    column:
      - {text: "{{ label }}", size: 8pt, line_height: 1, colour: quiet, align: centre}
      - {text: "{{ value }}", min_height: 4.2mm, bold: true, size: 15pt, line_height: 0.85, align: centre}
