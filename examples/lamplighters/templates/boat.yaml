background: "{{ crew }}"
layers:
  - {shape: "{{ piece.inset }}", fill: {gradient: [flame, paper 70%]}}
  - {fill: ink, shape: M44 17H47V74H44Z}
  - {fill: "{{ crew }}", shape: M49 19Q84 42 84 67H49Z}
  - {fill: white, stroke: ink, stroke_width: 0.2mm, shape: M42 27Q22 46 15 67H42Z}
  - {icon: "{{ crew }}", tint: white, x: 12.6mm, y: 14.4mm, width: 5.6mm, height: 5.6mm}
  - {fill: ink, shape: M11 71H90Q84 86 70 88H29Q16 85 11 71Z}
  - {fill: trim, shape: M13 75H88L87 77H14Z}
  - {fill: sea, shape: M5.5 84Q13 89 20 84Q28 89 35 84Q43 89 50 84Q58 89 65 84Q73 89 80 84Q87 89 94.5 84V96H5.5Z}
