# A special rumor: its figure, its own emblem if it has one, and its whole effect in words.
extends: square.yaml
fields: {kind: ~, emblem: ~, bonus: ~, art_focus: centre, emblem_focus: centre}
values:
  # The title font's 1 looks like an I, so a name's last digit is set in another font.
  digit: "{{ name | split(' ') | last if name | split(' ') | last in ['1', '2', '3', '4', '5', '6', '7', '8', '9'] and name | length < 12 else '' }}"
  # The roundels share their room with the text, so its size follows from its length. Chinese takes twice the width.
  letters: "{{ text | length * (2.2 if text and text | max >= '一' else 1) }}"
  short: "{{ letters <= 135 and text | split('\\n') | length <= 3 }}"
  text_size: "{{ 12 if short else 10.5 if letters <= (200 if kind in words else 250) else 9 }}"
change:
  field: {fill: "{{ kind if kind in ['mordred', 'vivien', 'morgan', 'merlin'] else 'ground' }}"}
layers:
  # A long text takes its room from the roundels first, and only then shrinks.
  - id: body
    x: 4.4mm
    right: 4.4mm
    y: 12.5mm
    bottom: 4.4mm
    gap: 0.3mm
    column:
      - id: roundels
        height: 1fr
        min_height: 14mm
        row:
          - width: 1fr
            layers:
              - {id: foliage, if: not emblem, picture: ../art/foliage.svg, fit: contain, height: 1fr}
              - <<: &pane {shape: ellipse, fill: banner, aspect: 1, height: 1fr, x: 3.7%, right: 3.7%, y: 3.7%, bottom: 3.7%}
                id: picture
                picture: "{{ art or ('../art/' ~ kind ~ '.svg' if kind in ['morgan', 'merlin'] else 'rosette.svg') }}"
                focus: "{{ art_focus }}"
              - &frame {picture: roundel-frame.svg, fit: contain, height: 1fr}
          - if: emblem
            width: 1fr
            layers:
              - {<<: *pane, id: emblem, picture: "{{ emblem }}", focus: "{{ emblem_focus }}"}
              - *frame
      - id: panel
        min_height: 22mm
        radius: 1.8mm
        fill: paper
        stroke: ink
        stroke_width: 0.35mm
        column:
          - {id: text, text: "{{ text }}", height: 1fr, padding: 0.9mm 2mm, size: "{{ text_size }}", line_height: 1.13, align: centre, valign: middle}
          - {if: not text, height: 1fr}
          - id: footer
            if: kind in words
            text: "{{ words[kind] }}"
            padding: 0.4mm 1mm 0.6mm
            size: 9pt
            line_height: 1.1
            align: centre
            radius: 1.8mm
            fill: banner
            stroke: ink
            stroke_width: 0.35mm
  - id: name
    x: 9mm
    right: "{{ 7 if bonus else 4.4 }}"
    y: 4.8mm
    height: 7.4mm
    shape: M0 0H100L95.5 50L100 100H0Z
    fill: banner
    stroke: ink
    stroke_width: 0.4mm
    padding: "0 {{ 8 if bonus else 4 }}mm 0 6.4mm"
    font: title
    bold: true
    size: 14pt
    line_height: 1
    align: centre
    valign: middle
    gap: 1.2mm
    row:
      - {text: "{{ name | replace(' ' ~ digit, '') if digit else name }}", width: "{{ 'auto' if digit else '1fr' }}", align: centre, valign: middle}
      - {text: "{{ digit }}", font: label, size: 17pt, valign: middle}
  - id: icon
    if: kind in icons
    icon: "{{ kind }}"
    x: 4mm
    <<: &disc {y: 4mm, width: 10mm, height: 10mm, shape: ellipse, fill: paper, stroke: ink, stroke_width: 0.45mm}
    padding: 1.4mm
  - {<<: *disc, id: bonus, if: bonus, text: "+{{ bonus }}", right: 4mm, bold: true, size: 18pt, line_height: 1, align: centre, valign: middle}
