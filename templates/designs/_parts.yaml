# The components that all designs share. A design's own `components` replace those of the same name.
#
# A design is a template with slots, which pnp/design/slots.py fills from a deck's columns:
# - `$name` is a slot. A key whose slot is empty is left out, and so is an element with nothing left inside it.
# - An element with `when` is kept only if all those slots are filled, and one with `unless` only if none is.
# - `margin` is how many millimetres of the card's width are not for text.
# - `$look` and `$symbol` name maps of `colour`, `tint`, `ink` and `shape`.
passage: {size: $text_size, line_height: 1.12, align: $text_align}
flavour: {italic: true, colour: quiet, size: 9.5pt, line_height: 1.08, align: $text_align}
fact: {font: label, size: $fact_size, line_height: 1.08, align: $text_align}
badge:
  with: {value: "", label: ""}
  padding: 0.7mm 0.3mm 0.4mm
  radius: 1.4mm
  fill: "{{ $look.tint }}"
  stroke: "{{ $look.colour }}"
  stroke_width: 0.25mm
  font: label
  align: centre
  column:
    - {text: "{{ value }}", min_height: 4.2mm, bold: true, size: 14pt, line_height: 0.9, align: centre}
    - {text: "{{ label }}", size: 8pt, line_height: 1, align: centre}
entry:
  with: {value: "", label: ""}
  padding: 0.3mm 1mm
  radius: 0.8mm
  fill: "{{ $look.tint }}"
  font: label
  line_height: 1
  gap: 0.6mm
  row:
    - {text: "{{ label }}", width: 1fr, size: 8pt, valign: middle}
    - {text: "{{ value }}", bold: true, size: 10.5pt, valign: middle}
tag:
  with: {value: "", look: ""}
  gap: 0.8mm
  row:
    - {width: 3mm, height: 3mm, shape: "{{ look.shape }}", fill: "{{ look.colour }}", stroke: ink, stroke_width: 0.1mm}
    - {text: "{{ value }}", font: label, size: 8.5pt, line_height: 1.05, valign: middle}
mark:
  with: {label: ""}
  gap: 0.8mm
  row:
    - {width: 3mm, height: 3mm, shape: M0 56L16 40L38 62L84 6L100 22L38 96Z, fill: accent}
    - {text: "{{ label }}", font: label, bold: true, size: 8.5pt, line_height: 1.05, valign: middle}
corner:
  when: corner
  id: corner
  if: $corner_if
  height: auto
  padding: 0.7mm 1.3mm 0.4mm
  radius: 1.6mm
  fill: paper
  colour: ink
  font: label
  column:
    - {text: $corner, bold: true, size: 17pt, line_height: 0.85, align: centre}
    - {text: $corner_label, size: 8pt, line_height: 1, align: centre}
symbol: {when: coded, width: 4.4mm, height: 4.4mm, shape: "{{ $symbol.shape }}", fill: "{{ $look.ink }}"}
emblem:
  when: emblem
  id: emblem
  if: $emblem_if
  x: 7%
  right: 7%
  y: 6%
  bottom: 6%
  layers:
    - {height: 1fr, aspect: 1, shape: "{{ name_emblem.behind }}", fill: trim}
    - {height: 1fr, aspect: 1, shape: "{{ name_emblem.outer }}", fill: "{{ $look.colour }}", stroke: paper}
    - {height: 1fr, aspect: 1, shape: "{{ name_emblem.inner }}", fill: paper, stroke: trim, stroke_width: 0.45mm}
    - {x: 36%, right: 36%, y: 36%, bottom: 36%, height: 1fr, aspect: 1, shape: "{{ $symbol.shape }}", fill: "{{ $look.colour }}"}
art:
  when: art
  id: picture
  picture: $art
  height: 1fr
  padding: $art_padding
  fit: $art_fit
  focus: $art_focus
  bleed: $art_bleed
window:
  when: window
  id: window
  if: $window_if
  height: $window_share
  min_height: $window_height
  fill: "{{ $look.tint }}"
  layers:
    - {unless: photos, shape: "{{ name_emblem.rays }}", fill: "#ffffff70"}
    - use: emblem
    - use: art
words:
  id: words
  height: $rest_share
  min_height: $text_height
  gap: $gap
  valign: middle
  column: [$tags, $icons, $paragraphs]
serial: {when: serial, id: serial, text: $serial, font: label, size: 8pt, line_height: 1, colour: quiet, align: right}
answer: {when: answer, id: answer, text: $answer, size: [24pt, 18pt, 14pt, 11pt], align: centre, valign: middle}
back_title: {when: back_name, unless: answer, text: $back_name, font: title, bold: true, size: 12pt, line_height: 1.1, align: centre}
