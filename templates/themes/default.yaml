# Every theme is laid over this one, so any template can count on these names.
colours:
  ink: "#1c1714"       # text and outlines
  paper: "#fbf6e9"     # behind the text
  ground: "#17505c"    # the border, and the back
  accent: "#17505c"    # titles and badges
  on_accent: "#ffffff" # text on a badge
  trim: "#c99a3a"      # rules and ornaments
  banner: "#efe2bd"    # behind a title or a type line
  quiet: "#5c4a2a"     # flavour text and small labels
  # For the values of a column such as a type: a hue that `on_hue` can be read on, and a pale tint of it.
  on_hue: "#ffffff"
  hue_1: "#b5372b"
  hue_2: "#2563a8"
  hue_3: "#2e7542"
  hue_4: "#6c44a0"
  hue_5: "#b5620a"
  hue_6: "#0f7680"
  hue_7: "#b03572"
  hue_8: "#75502f"
  hue_9: "#414a59"
  hue_10: "#6b7318"
  tint_1: "#f7d3c6"
  tint_2: "#cde2f6"
  tint_3: "#d3eac8"
  tint_4: "#e1d5f2"
  tint_5: "#fce2a9"
  tint_6: "#c5e9e6"
  tint_7: "#f8d4e3"
  tint_8: "#ecdac0"
  tint_9: "#d9dee6"
  tint_10: "#e9ebb6"
fonts:
  title: Cinzel
  body: Alegreya
  label: Alegreya Sans
