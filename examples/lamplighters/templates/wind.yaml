background: ground
layers:
  - x: 3mm
    right: 3mm
    y: 3mm
    bottom: 3mm
    radius: 2mm
    fill: paper
    padding: 1.2mm
    gap: 0.8mm
    column:
      - {text: "{{ name }}", height: 7mm, font: title, bold: true, size: 13pt, align: centre, valign: middle}
      - {picture: "{{ art }}", height: 32mm, radius: 1.2mm}
      - {text: "{{ text }}", height: 1fr, padding: 0 0.8mm, size: 9.5pt, line_height: 1.1, align: centre, valign: middle}
