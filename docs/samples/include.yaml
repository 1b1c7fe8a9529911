# `include` brings in the components and values of another template, and none of its layers.
include: components.yaml
dpi: 150
background: banner
layers:
  - {use: badge, with: {number: "{{ power }}", label: Shared}, y: 60px, height: auto}
