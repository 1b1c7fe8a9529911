# The stamp is printed, but a new version alone does not put the card in `pnp build --changed`.
# Give it a layer of its own: a card does change if its stamp pushes something else aside.
background: paper
layers:
  - {text: "{{ name }}", size: 14pt, align: centre, valign: middle}
  - {text: Version 0.3, right: 4, bottom: 4, width: auto, height: auto, size: 7pt, counts: false}
