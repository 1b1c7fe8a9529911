# The lines of a text keep clear of the elements that it avoids.
background: paper
layers:
  - {id: shell, icon: shell, x: 4mm, y: 4mm, width: 10mm, height: 10mm}
  - {id: badge, text: 2/5, right: 4mm, bottom: 4mm, width: 16mm, height: 10mm, radius: 2mm, fill: accent,
     colour: on_accent, size: 14pt, align: centre, valign: middle}
  - text: >-
      When the tide goes out, each player may take one shell from the shore. Whoever then has the fewest draws two
      cards. When the tide comes in, return every shell that is not under a crab. A crab that has no shell must
      leave the shore at once, and its owner loses a point.
    padding: 4mm
    avoid: [shell, badge]
    avoid_gap: 1.5mm
