# A lookup gives what a value stands for. `symbols` splits a cost, and `number`, `total` and `build_date` make a footer.
values: {side: "{{ factions[faction] }}"}
background: "{{ side.colour }}"
layers:
  - padding: 4mm
    colour: white
    column:
      - row:
          - {text: "{{ name }}", width: 1fr, size: 16pt, bold: true}
          - repeat: cost | symbols
            text: "{{ item }}"
            width: 6.5mm
            aspect: 1
            shape: ellipse
            fill: paper
            colour: ink
            align: centre
            valign: middle
      - {text: "{{ side.motto }}", height: 1fr, italic: true, size: 12pt, valign: middle}
      - {text: "{{ number | pad(3) }}/{{ total | pad(3) }} · {{ build_date }}", font: label, align: right}
