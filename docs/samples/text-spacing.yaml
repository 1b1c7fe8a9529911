# Space between letters and between paragraphs, justified and hyphenated lines, and lines that hang under a bullet.
background: paper
layers:
  - padding: 4mm
    gap: 1.5mm
    column:
      - {text: "{{ name | upper }}", font: label, size: 12pt, letter_spacing: 1.5mm, align: centre, colour: accent}
      - text: It scuttles sideways, unquestionably overestimating its extraordinarily unimpressive claws.
        align: justify
        hyphenate: true
      - text: "• Hide under a rock until the tide has turned, then draw a card.\n{shell} Pinch the player on your left, who must discard one."
        hanging: true
        paragraph_spacing: 1mm
