# A component is an element that is written once. Its `with` lists its parameters, and `values` names things for the whole template.
background: paper
values: {disc: 15mm, power: 4}
components:
  badge:
    with: {number: 0, label: "", tone: accent}
    width: "{{ disc }}"
    column:
      - {text: "{{ number }}", aspect: 1, shape: ellipse, fill: "{{ tone }}", colour: white, size: 20pt, align: centre, valign: middle}
      - {text: "{{ label }}", align: centre}
layers:
  - height: auto
    gap: 3mm
    align: centre
    row:
      - {use: badge, with: {number: "{{ power }}", label: Power, tone: firebrick}}
      - {use: badge, with: {number: "{{ power * 2 }}", label: Health}}
      - {use: badge, valign: middle}
