background: sea
layers:
  - {picture: "{{ art }}", bleed: 3mm}
  - {shape: "{{ piece.inset }}", stroke: paper, stroke_width: 0.35mm}
  - {text: "{{ name }}", x: 8.5mm, right: 8.5mm, y: 35.2mm, height: 5.6mm, shape: ribbon, fill: paper,
     font: title, bold: true, size: 8.5pt, align: centre, valign: middle}
  - if: points
    y: 41.6mm
    height: 3.6mm
    gap: 0.3mm
    align: centre
    row: [{repeat: points, icon: star}]
