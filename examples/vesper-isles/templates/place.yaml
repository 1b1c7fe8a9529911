# A place lies sideways, and its art fills the frame.
include: parts.yaml
designed_for: 88x63mm
background: ground
layers:
  - {use: scene, x: 3mm, y: 3mm, right: 3mm, bottom: 6.8mm}
  - {use: cost}
  - {use: title}
  - {use: parchment, x: 4.6mm, y: 31mm, width: 50mm, bottom: 8.4mm, radius: 0 0 4mm 0, shadow: true}
  - {use: band, x: 2.2mm, y: 27.6mm, width: 53.4mm}
  - {id: stats, if: false}  # a place has no badge for its text to avoid
  - {use: wording, x: 6.4mm, y: 33.6mm, width: 46.4mm, bottom: 9.2mm}
  - {use: imprint, x: 5mm, bottom: 3.3mm}
