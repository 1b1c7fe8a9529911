template: double-faced.yaml
size: 63x44mm
back: same
cards:
  - {name: Low Tide, text: Gather two shells., back_name: High Tide, back_text: Lose all that you left on the shore.}
