# Any table. It has the default template's outermost colour, and its back.
margin: 11
front:
  extends: ground
  values: $values
  layers:
    - {when: whole_if, id: whole_picture, if: $whole_if, picture: $art, whole_card: true, fit: $art_fit, focus: $art_focus, bleed: $art_bleed}
    - id: panel
      if: $framed_if
      x: 3.2mm
      right: 3.2mm
      y: 3.2mm
      bottom: 3.2mm
      radius: 2.2mm
      fill: paper
      stroke: trim
      stroke_width: 0.5mm
      column:
        - id: head
          min_height: $head_height
          padding: 1.3mm 1.6mm 1.1mm 1.4mm
          gap: 1.4mm
          radius: 2.2mm 2.2mm 0 0
          fill: "{{ $look.colour }}"
          colour: "{{ $look.ink }}"
          row:
            - use: corner
            - when: heading
              unless: headline
              id: name
              text: $heading
              width: 1fr
              font: title
              bold: true
              size: $title_size
              line_height: 1.02
              align: centre
              valign: middle
            - {when: heading, unless: headline title, use: symbol}
            - {when: headline, use: stars}
            - {unless: heading, use: stars}
        - use: window
        - when: title kind
          id: type
          if: $kind_if
          padding: 0.7mm 2mm
          gap: 1.2mm
          align: centre
          fill: "{{ $look.colour }}"
          row:
            - {use: symbol, width: 3.2mm, height: 3.2mm}
            - {text: $kind, font: label, bold: true, size: 9.5pt, line_height: 1.05, colour: "{{ $look.ink }}"}
        - id: body
          height: $rest_share
          padding: $body_padding
          gap: $gap
          valign: middle
          align: centre
          column:
            - {when: spoken, unless: tight, use: ornament}
            - when: headline
              id: name
              text: $title
              min_height: 13mm
              font: $headline_font
              bold: true
              colour: accent
              size: $headline_size
              line_height: 1.05
              align: centre
              valign: middle
            - use: words
            - $numbers
            - {when: spoken, unless: tight, use: ornament}
            - use: serial
            - {unless: said headline, height: 0}
components:
  stars:
    width: 1fr
    gap: 1.6mm
    align: centre
    row: [{repeat: 3, width: 2.6mm, height: 2.6mm, shape: "{{ $symbol.shape }}", fill: "{{ $look.ink }}"}]
  ornament:
    height: 5mm
    gap: 1.4mm
    align: centre
    row:
      - {width: 13mm, height: 0.3mm, fill: trim}
      - {width: 4.4mm, height: 4.4mm, shape: "{{ $symbol.shape }}", fill: "{{ $look.colour }}"}
      - {width: 13mm, height: 0.3mm, fill: trim}
