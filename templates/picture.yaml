# The card is its picture. Bleed of its own is recognised, or `art_bleed: 3mm` says how much it has.
# A card with no `art` asks for a picture named after its id, so that it is an error and not a blank.
fields: {art_bleed: ~, art_fit: ~, art_focus: ~}
background: white
layers:
  - id: picture
    picture: "{{ art | default(id) }}"
    whole_card: true
    bleed: "{{ art_bleed }}"
    fit: "{{ art_fit }}"
    focus: "{{ art_focus }}"
