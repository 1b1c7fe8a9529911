# A picture covers its box unless `fit` says otherwise. An icon is contained.
background: paper
layers:
  - padding: 4mm
    gap: 2mm
    column:
      - height: 17mm
        gap: 2mm
        row:
          - {repeat: "['cover', 'contain', 'stretch']", picture: shore.svg, fit: "{{ item }}", width: 1fr, stroke: ink}
      - height: 17mm
        gap: 2mm
        row:
          - {picture: shore.svg, focus: left, shape: ellipse, width: 1fr}
          - {picture: shore.svg, focus: 80% 30%, bleed: 5mm, radius: 2mm, width: 1fr}
          - {icon: shell, width: 1fr}
