# What `back: some-picture.png` uses. Bleed of its own is recognised, or `back_bleed: 3mm` says how much it has.
fields: {back_bleed: ~, back_fit: ~, back_focus: ~}
background: white
layers:
  - {id: picture, picture: "{{ back }}", whole_card: true, bleed: "{{ back_bleed }}", fit: "{{ back_fit }}", focus: "{{ back_focus }}"}
