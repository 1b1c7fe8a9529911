# One template for both faces: what does not fit on the front goes on to the back.
background: paper
layers:
  - padding: 4mm
    size: 11pt
    min_size: 11pt
    column:
      - {text: "{{ name }}", font: title, size: 14pt, colour: accent}
      - {if: face == 'front', text: "{{ text }}", overflow: back}
      - {if: face == 'back', text: "{{ text }}", continues: true}
