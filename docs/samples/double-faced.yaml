# With `back: same`, one template draws both faces. On the back, `back_name` stands in for `name`, and so for any field.
background: "{{ 'paper' if face == 'front' else 'ground' }}"
layers:
  - padding: 5mm
    colour: "{{ 'ink' if face == 'front' else 'paper' }}"
    column:
      - {text: "{{ name }}", font: title, size: 16pt}
      - {text: "{{ text }}", size: 11pt}
