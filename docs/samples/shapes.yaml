# Any element has an outline, which can be filled and stroked.
background: paper
layers:
  - padding: 4mm
    gap: 2mm
    column:
      - height: 17mm
        gap: 2mm
        row:
          - {repeat: "['rect', 'ellipse', 'diamond', 'hexagon']", shape: "{{ item }}", width: 1fr, fill: trim, stroke: ink}
      - height: 17mm
        gap: 2mm
        row:
          - {repeat: "['shield', 'ribbon', 'arch']", shape: "{{ item }}", width: 1fr, fill: accent}
          - {shape: M50 0L100 100H0Z, width: 1fr, fill: "#ff634780"}
          - {radius: 3mm, width: 1fr, stroke: ink, stroke_width: 0.8mm}
