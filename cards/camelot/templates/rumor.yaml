extends: square.yaml
fields: {art_focus: centre}
change:
  field: {fill: "{{ quest }}"}
layers:
  - id: roundel
    bottom: 3.6mm
    width: 51.84mm
    height: 51.84mm
    layers:
      - {id: picture, picture: "{{ art }}", focus: "{{ art_focus }}", shape: ellipse, fill: banner, width: 48mm, height: 48mm}
      - {picture: roundel-frame.svg}
  - id: name
    text: "{{ name }}"
    x: 13mm
    right: 12mm
    y: 6.4mm
    height: 8mm
    fill: banner
    stroke: ink
    stroke_width: 0.4mm
    padding: 0 4mm 0 5mm
    font: title
    bold: true
    size: 14pt
    line_height: 1
    align: centre
    valign: middle
  - id: value
    text: "{{ value }}"
    x: 4mm
    y: 4mm
    width: 13.4mm
    height: 13.4mm
    <<: &disc {shape: ellipse, fill: paper, stroke: ink, stroke_width: 0.45mm}
    bold: true
    size: 33pt
    line_height: 1
    align: centre
    valign: middle
  - {<<: *disc, id: top_icon, icon: "{{ quest }}", right: 4.2mm, y: 4.8mm, width: 11.2mm, height: 11.2mm, padding: 1.5mm}
  - {<<: *disc, id: icon, icon: "{{ quest }}", x: 4.2mm, bottom: 4.2mm, width: 11.2mm, height: 11.2mm, padding: 1.5mm}
  - id: swords
    right: 4.2mm
    bottom: 4.2mm
    width: auto
    height: 13.4mm
    radius: 2mm
    fill: soot
    stroke: trim
    stroke_width: 0.45mm
    padding: 0.8mm 1mm
    row:
      - {repeat: swords, icon: sword}
