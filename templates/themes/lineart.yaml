# Lead lines on white: it saves ink, and can be coloured in. Black and pure greys need only the black cartridge.
colours:
  ink: black
  paper: white
  banner: white
  trim: "#888888"
  accent: ink
  on_accent: white
  quiet: "#454545"
  ground: white
  greenwood: white
  oak: white
  wine: white
  slate: white
  royal: white
  midnight: white
  on_hue: black
  hue_1: "#bbbbbb"
  hue_2: "#bbbbbb"
  hue_3: "#bbbbbb"
  hue_4: "#bbbbbb"
  hue_5: "#bbbbbb"
  hue_6: "#bbbbbb"
  hue_7: "#bbbbbb"
  hue_8: "#bbbbbb"
  hue_9: "#bbbbbb"
  hue_10: "#bbbbbb"
  tint_1: white
  tint_2: white
  tint_3: white
  tint_4: white
  tint_5: white
  tint_6: white
  tint_7: white
  tint_8: white
  tint_9: white
  tint_10: white
fonts: {emoji: Noto Emoji}
# Only drawings in lead, whose <svg> has stroke="#1c1714", lose their colour. Their class "ground" is drawn lighter,
# "tone" is left out, and "solid" is filled with ink.
picture_style: >-
  svg[stroke="#1c1714"] {stroke: #000}
  svg[stroke="#1c1714"] [fill] {fill: #fff}
  svg[stroke="#1c1714"] [fill="none"] {fill: none}
  svg[stroke="#1c1714"] [fill="#1c1714"] {fill: #000}
  svg[stroke="#1c1714"] [stroke] {stroke: #fff}
  svg[stroke="#1c1714"] [stroke="none"] {stroke: none}
  svg[stroke="#1c1714"] [stroke="#1c1714"] {stroke: #000}
  svg[stroke="#1c1714"] .ground {stroke: #a5a5a5}
  svg[stroke="#1c1714"] .solid {fill: #000}
  svg[stroke="#1c1714"] .tone {display: none}
