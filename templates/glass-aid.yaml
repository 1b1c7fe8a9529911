# A player aid. Each line of `text` is a paragraph. Each line of `table` is a row, with `|` between its cells, and the
# first row is the heading.
extends: ground
designed_for: 63x88mm
fields: {table: ~, first_column: 16mm, table_size: 9pt, row_padding: 0.6mm}
layers:
  - id: panel
    x: 3.4mm
    right: 3.4mm
    y: 7mm
    bottom: 3.4mm
    radius: 1.8mm
    fill: paper
    stroke: ink
    stroke_width: 0.35mm
    padding: 4.4mm 1.8mm 1mm
    gap: 1.2mm
    valign: middle
    size: [10.5pt, 9pt]
    line_height: 1.13
    column:
      - id: table
        if: table
        size: "{{ table_size }}"
        column:
          - repeat: table | split('\n')
            fill: "{{ 'banner' if index is odd else 'none' }}"
            with: {heading: "{{ index == 1 }}"}
            padding: "{{ row_padding }} 0.6mm"
            row:
              - repeat: item | split('|')
                text: "{{ item }}"
                width: "{{ first_column if index == 1 else '1fr' }}"
                align: "{{ 'left' if index == 1 else 'centre' }}"
                valign: middle
                bold: "{{ heading }}"
      - {id: text, repeat: text | split('\n'), text: "{{ item }}"}
  - id: name
    text: "{{ name }}"
    x: 6mm
    right: 6mm
    y: 3.6mm
    height: 6.8mm
    shape: ribbon
    fill: banner
    stroke: ink
    stroke_width: 0.4mm
    padding: 0 3.8mm
    font: title
    bold: true
    size: 12pt
    line_height: 1
    align: centre
    valign: middle
