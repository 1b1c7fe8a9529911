# What the upright frame and the sideways one share.
values:
  side: "{{ factions[faction] }}"

components:
  # An edge of polished brass.
  brass:
    stroke: {gradient: [gilt, trim 20%, bronze 45%, gilt 65%, trim 80%, bronze], angle: 60}
    stroke_width: 0.35mm

  # The art, darkened under the title.
  scene:
    layers:
      - {picture: "{{ art }}", radius: 1.5mm 8mm 0 0}
      - {y: 0, height: 13mm, radius: 1.5mm 8mm 0 0, fill: {gradient: ["#14132b99", "#14132b00"]}}
      - {use: brass, radius: 1.5mm 8mm 0 0}

  title:
    text: "{{ name }}"
    x: 14mm
    y: 4.2mm
    right: 6mm
    height: 7.6mm
    valign: middle
    font: title
    bold: true
    size: "{{ 13.5 if name is wide else 11.5 }}"
    letter_spacing: "{{ '1.2pt' if name is wide else '0pt' }}"
    colour: "#fffaea"
    outline: {colour: "{{ side.deep }}", width: 0.4mm}
    shadow: {x: 0, y: 0.4mm, blur: 0.5mm}

  disc:
    width: 5.6mm
    height: 5.6mm
    shape: ellipse
    shadow: {x: 0, y: 0.3mm, blur: 0.3mm}

  # The cost hangs down the left, where it shows in a fanned hand. A back has a mark in its place.
  cost:
    use: brass
    x: 4.6mm
    y: 2.2mm
    width: 7.8mm
    height: auto
    padding: 3mm 0 1.2mm 0
    radius: 0 0 3.9mm 3.9mm
    fill: {gradient: ["{{ side.deep }}", "{{ side.colour }}"]}
    shadow: {x: 0.3mm, y: 0.5mm, blur: 0.7mm}
    align: centre
    gap: 0.7mm
    column:
      - if: face == 'front'
        repeat: cost | symbols
        width: 5.6mm
        height: 5.6mm
        layers:
          - if: item not in letters
            use: disc
            fill: {gradient: [white, "#d8ccb0"], radial: true, centre: 35% 25%}
            text: "{{ item }}"
            font: title
            bold: true
            size: 11.5pt
            align: centre
            valign: middle
          - if: item in letters
            use: disc
            fill: {gradient: [white, "{{ factions[letters[item].faction].bright }} 55%"], radial: true, centre: 35% 25%}
            layers: [{icon: "{{ letters[item].faction }}", width: 4mm, height: 4mm, tint: ink}]
      - {if: face == 'back', icon: turn, width: 5mm, height: 5.6mm, tint: gilt}

  # The faction, the kind of card, and one gem for each step of rarity.
  band:
    use: brass
    height: 5.2mm
    padding: 0 2.4mm 0 2mm
    radius: 2.6mm 0 2.6mm 0
    fill: {gradient: ["{{ side.colour }}", "{{ side.deep }}"], angle: 0}
    shadow: {x: 0, y: 0.4mm, blur: 0.5mm}
    valign: middle
    gap: 0.6mm
    row:
      - {icon: "{{ faction }}", width: 3.2mm, height: 3.2mm, tint: "{{ side.bright }}"}
      - text: "{{ side.name | upper }} · {{ kinds[kind].name | upper }}"
        width: 1fr
        padding: 0 0 0 0.8mm
        valign: middle
        font: label
        bold: true
        size: 8pt
        letter_spacing: 0.7pt
        colour: white
      - repeat: rarities[rarity].gems
        shape: diamond
        width: 1.9mm
        height: 2.8mm
        fill: {gradient: [white, "{{ rarities[rarity].colour }} 50%"], angle: 45}

  # The parchment behind the rules, with the faction's emblem as a watermark.
  parchment:
    fill: {gradient: [paper 25%, "{{ side.pale }}"]}
    layers:
      - {icon: "{{ faction }}", width: 17mm, height: 17mm, tint: "{{ side.colour }}", opacity: 0.06}

  wording:
    gap: 1.2mm
    valign: middle
    column:
      - text: "{{ text }}"
        size: [9.5pt, 8.75pt, 8pt]
        line_height: 1.12
        paragraph_spacing: 0.7mm
        avoid: stats
      - if: flavour
        height: 0.15mm
        fill: {gradient: ["{{ side.colour }}", none 85%], angle: 0}
      - {text: "{{ flavour }}", size: 8pt, line_height: 1.1, italic: "{{ flavour is not wide }}", colour: quiet, avoid: stats}

  stat:
    with: {mark: blade, amount: 0}
    gap: 0.4mm
    valign: middle
    row:
      - {icon: "{{ mark }}", width: 3mm, height: 3mm, tint: "{{ side.bright }}"}
      - {text: "{{ amount }}", font: title, bold: true, size: 13pt, colour: white, valign: middle}

  imprint:
    text: "{{ number | pad(2) }}/{{ total }}  ·  {{ game_name | upper }}  ·  {{ build_date }}"
    height: 3mm
    valign: middle
    font: label
    size: 5.5pt
    min_size: 5.5pt
    letter_spacing: 0.3pt
    colour: trim
