# An outline and shadows on letters. The text is still in the PDF once.
background: trim
layers:
  - padding: 4mm
    font: title
    size: 24pt
    bold: true
    colour: white
    column:
      - {text: "{{ name }}", align: centre, outline: {colour: ink, width: 0.5mm}}
      - {text: Lobster, align: centre, shadow: {colour: ink, blur: 0.6mm}}
      - {text: Shrimp, align: centre, outline: accent, shadow: {colour: accent, x: 0.7mm, y: 0.7mm, blur: 0}}
