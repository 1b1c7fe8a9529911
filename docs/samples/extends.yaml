# A template can start from another, and change or remove its elements by their ids.
extends: repeat.yaml
change:
  body: {fill: white}
remove: [common]
layers:
  - {right: 8mm, bottom: 8mm, width: 30mm, height: 30mm, shape: ellipse, picture: shore.svg, focus: left}
