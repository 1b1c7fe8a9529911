# A grid has equal cells. In a column, `shares: equal` makes each `1fr` as tall as the next, whatever it holds.
background: paper
layers:
  - padding: 4mm
    gap: 3mm
    row:
      - width: 2fr
        across: 3
        gap: 1mm
        align: centre
        grid: [{repeat: 8, text: "{{ index }}", fill: banner, align: centre, valign: middle}]
      - width: 1fr
        gap: 1mm
        shares: equal
        column:
          - {height: 1fr, fill: banner, text: "One\nTwo\nThree"}
          - {height: 1fr, fill: banner, text: One}
