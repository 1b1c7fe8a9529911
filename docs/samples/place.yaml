# A layer is placed by its distances from its parent's sides.
background: paper
layers:
  - {x: 4mm, y: 4mm, width: 16mm, height: 10mm, fill: accent}
  - {right: 4mm, bottom: 4mm, width: 25%, aspect: 4/3, fill: trim}
  - {width: 12mm, height: 12mm, rotate: 30, fill: tomato}
  - {x: 4mm, bottom: 4mm, width: auto, height: auto, padding: 1mm 2mm, fill: banner, text: auto}
  - {y: 0, right: 0, width: 10mm, height: 10mm, fill: ink}
