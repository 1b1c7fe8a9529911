# A fill, a stroke or the background can be a gradient. `none` fades to nothing.
background: {gradient: [paper, banner]}
layers:
  - padding: 4mm
    gap: 2mm
    across: 3
    grid:
      - fill: {gradient: [gold, "#803000"], angle: 90}
      - fill: {gradient: [tomato, gold 30%, teal], angle: 0}
      - {fill: {gradient: [white, navy], radial: true, centre: 30% 30%}, shape: ellipse}
      - fill: {gradient: [accent 50%, trim 50%], angle: 45}
      - {stroke: {gradient: [gold, purple]}, stroke_width: 1mm, radius: 3mm}
      - layers: [{picture: shore.svg}, {fill: {gradient: [none 30%, black]}}]
