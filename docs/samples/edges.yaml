# Each corner can have its own radius, and an edge can be dashed. Lengths can be mixed, or in pixels.
background: paper
layers:
  - {x: 4mm, y: 4mm, width: 50% - 5mm, height: 200px, radius: 6mm 0 6mm 0, fill: accent}
  - {right: 4mm, y: 4mm, width: 50% - 5mm, height: 200px, radius: 8mm 8mm 0 0, fill: trim}
  - {x: 4mm, bottom: 4mm, width: 50% - 5mm, height: 200px, radius: 2mm, stroke: ink, dash: 2mm 1mm}
  - {right: 4mm, bottom: 4mm, width: 50% - 5mm, height: 200px, shape: ellipse, stroke: tomato, stroke_width: 0.8mm, dash: 0.8mm}
