# The card is its picture. `art_bleed: 3mm` says that the picture has that much bleed of its own.
# A card with no `art` asks for a picture named after its id, so that it is an error and not a blank.
fields: {art_bleed: 0mm, art_fit: ~, art_focus: centre}
background: white
layers:
  - id: picture
    picture: "{{ art | default(id) }}"
    bleed: "{{ art_bleed }}"
    fit: "{{ art_fit }}"
    focus: "{{ art_focus }}"
