# Chinese in columns. Short numbers stand upright, and Latin words lie on their side.
background: paper
layers:
  - padding: 4mm
    gap: 2mm
    row:
      - {text: "退潮時，每位玩家可以拿12枚「貝殼」{shell}，再擲一顆D6……然後抽牌。", vertical: true, size: 11pt, width: 1fr, align: right}
      - {text: 寄居蟹, vertical: true, size: 22pt, bold: true, fill: accent, colour: on_accent, padding: 1mm, valign: middle}
