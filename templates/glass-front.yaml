# The built-in games' front: `window`, with a taller panel and its text as large as fits.
extends: window
change:
  window: {width: 52.4mm, height: 53.4mm}
  picture: &pane {x: 1.9mm, y: 1.9mm, width: 48.6mm, height: 51.5mm}
  pane: *pane
  name: {y: 53.8mm}
  panel: {y: 58.4mm, bottom: 3.8mm}
  text: {size: [12pt, 10.5pt, 9pt]}
