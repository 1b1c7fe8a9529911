# A shadow follows an element's shape, or a picture's ink. `opacity` fades an element and all inside it as one.
background: paper
layers:
  - padding: 5mm
    gap: 4mm
    across: 3
    grid:
      - {fill: white, radius: 2mm, shadow: true}
      - {fill: trim, shape: hexagon, shadow: {x: 1mm, y: 1mm, blur: 0, colour: accent}}
      - {icon: shell, shadow: {x: 0.8mm, y: 0.8mm}}
      - {fill: white, shape: ellipse, shadow: {x: 0, y: 0, blur: 1.5mm, colour: tomato}}
      - opacity: 0.5
        layers:
          - {x: 0, y: 0, width: 70%, height: 70%, fill: accent}
          - {right: 0, bottom: 0, width: 70%, height: 70%, fill: tomato}
      - {picture: shore.svg, opacity: 40%}
