# Text that is covered, crossed or faint is a warning, unless the element says that it is meant.
background: paper
layers:
  - {text: DRAFT, rotate: -20, size: 40pt, bold: true, colour: banner, align: centre, valign: middle, allow: faint overlap}
  - {text: "{{ name }} walks sideways.", size: 14pt, align: centre, valign: middle}
