# A picture can be tiled, mirrored, masked and tinted.
background: paper
layers:
  - padding: 4mm
    gap: 2mm
    across: 3
    grid:
      - {icon: shell, tile: 5mm, fill: banner}
      - {picture: shore.svg, focus: left, mirror: across}
      - {picture: shore.svg, focus: left, mask: cloud.svg}
      - {icon: shell, tint: tomato}
      - {picture: shore.svg, focus: left, tint: purple}
      - {picture: shore.svg, focus: left, tint: {dark: "#30100a", light: gold}}
