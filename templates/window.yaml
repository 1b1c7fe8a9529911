# A stained-glass window over a banner and a panel of text.
extends: ground
designed_for: 63x88mm
fields: {mark: ~, side: ~, min_players: ~, art_focus: centre}
layers:
  - id: window
    y: 2.8mm
    width: 55mm
    height: 56mm
    layers:
      - {id: pane, shape: arch, fill: banner, x: 2mm, y: 2mm, width: 51mm, height: 54mm}
      - {id: picture, picture: "{{ art }}", focus: "{{ art_focus }}", shape: arch, x: 2mm, y: 2mm, width: 51mm, height: 54mm}
      - {picture: arch-frame.svg, fit: stretch}
  - id: panel
    x: 4.4mm
    right: 4.4mm
    y: 61mm
    bottom: 4mm
    radius: 1.8mm
    fill: paper
    stroke: ink
    stroke_width: 0.35mm
    padding: 3mm 0 0
    column:
      - {id: text, text: "{{ text }}", height: 1fr, padding: 0 1.6mm 0.5mm, size: 9pt, line_height: 1.13, align: centre, valign: middle}
      - {if: not text, height: 1fr}
      - id: footer
        text: "{{ words[side] if side in words else deck_name }}"
        shape: M0 100L5 0H95L100 100Z
        width: auto
        padding: 0.35mm 4mm 0.45mm
        fill: banner
        stroke: ink
        stroke_width: 0.25mm
        font: title
        size: 8pt
        line_height: 1.1
        colour: quiet
        align: centre
  - id: name
    text: "{{ name }}"
    x: 3.4mm
    right: 3.4mm
    y: 56.4mm
    height: 7.2mm
    shape: ribbon
    fill: banner
    stroke: ink
    stroke_width: 0.4mm
    padding: 0 3.8mm
    font: title
    bold: true
    size: 13pt
    line_height: 1
    align: centre
    valign: middle
  - id: mark
    if: side in icons or mark in icons
    icon: "{{ side if side in icons else mark }}"
    x: 4mm
    <<: &disc {y: 4mm, width: 9.4mm, height: 9.4mm, shape: ellipse, fill: paper, stroke: ink, stroke_width: 0.4mm}
    padding: 1.2mm
  # A card with a side shows its own mark in the other corner, under the number if it has one.
  - <<: *disc
    id: second_mark
    if: side in icons and mark in icons
    icon: "{{ mark }}"
    right: 4mm
    y: "{{ 14.2 if min_players else 4 }}"
    padding: 1.2mm
  - {<<: *disc, id: corner, text: "{{ min_players }}", right: 4mm, bold: true, size: 16pt, line_height: 1, align: centre, valign: middle}
