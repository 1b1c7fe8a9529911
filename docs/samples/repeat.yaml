# `repeat` makes copies of an element, and `if` leaves one out.
designed_for: 126x88mm
safe: 2mm
fields: {cost: 3, tags: [Shore, Armoured], rare: ~}
background: paper
layers:
  - id: body
    padding: 5mm
    gap: 6mm
    column:
      - {height: 20mm, row: [{repeat: cost, icon: shell}]}
      - {gap: 2mm, row: [{repeat: tags, text: "{{ index }}. {{ item }}", size: 20pt, padding: 2mm 4mm, radius: 4mm, fill: banner}]}
      - {if: rare, text: Rare}
      - {id: common, if: not rare, text: Common, size: 20pt}
