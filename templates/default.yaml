# The front of a card that names no template. It shows whatever the card has, and gives the room to that.
extends: ground
designed_for: 63x88mm
fields:
  cost: ~
  type: ~
  flavour: ~
  flavor: ~
  power: ~
  attack: ~
  defence: ~
  defense: ~
  health: ~
  hp: ~
  points: ~
  value: ~
  art_fit: ~
  art_focus: ~
  art_bleed: ~
layers:
  # A card that has nothing but a picture is that picture, from edge to edge.
  - id: whole_picture
    if: not [name, text, cost, type, flavour, flavor, power, attack, defence, defense, health, hp, points, value] | join
    picture: "{{ art }}"
    whole_card: true
    fit: "{{ art_fit }}"
    focus: "{{ art_focus }}"
    bleed: "{{ art_bleed }}"
  - id: panel
    if: >-
      not art or
      [name, text, cost, type, flavour, flavor, power, attack, defence, defense, health, hp, points, value] | join
    x: 3.4mm
    right: 3.4mm
    y: 3.4mm
    bottom: 3.4mm
    radius: 2.4mm
    fill: paper
    stroke: accent
    layers:
      - {x: 0.9mm, right: 0.9mm, y: 0.9mm, bottom: 0.9mm, radius: 1.6mm, stroke: trim, stroke_width: 0.25mm}
      - id: corners
        if: >-
          not art and [power, attack, defence, defense, health, hp, points, value] | join(',') | split | length < 3 and
          (text ~ flavour ~ flavor) | length < (40 if text is wide else 100)
        padding: 1.9mm
        layers:
          - &corner
            x: 0
            bottom: 0
            width: 6.5mm
            height: 6.5mm
            fill: trim
            shape: M0 100Q14 56 56 44Q44 86 0 100ZM0 82Q-2 36 8 0Q26 44 0 82ZM18 100Q64 102 100 92Q56 74 18 100Z
          - {<<: *corner, x: ~, right: 0, rotate: 270}
          - {<<: *corner, if: not (name and text) and cost is none, y: 0, rotate: 90}
          - {<<: *corner, if: not (name and text) and cost is none, y: 0, x: ~, right: 0, rotate: 180}
      - id: body
        padding: 2.2mm
        gap: 1.4mm
        align: centre
        column:
          - id: head
            if: cost is not none or (name and (text or art))
            min_height: 8.6mm
            radius: 1.2mm
            fill: "{{ 'banner' if name and (text or art) else 'none' }}"
            stroke: "{{ 'trim' if name and (text or art) else 'none' }}"
            stroke_width: 0.25mm
            padding: 0.7mm
            row:
              - &cost
                id: cost
                if: cost | length <= (12 if '{' in cost | string else 4)
                text: "{{ cost }}"
                height: auto
                min_height: 7.2mm
                padding: 0.4mm 2.3mm
                radius: 3.6mm
                # An icon may be of any colour, so it stands on paper.
                fill: "{{ 'paper' if '{' in cost | string else 'accent' }}"
                colour: "{{ 'accent' if '{' in cost | string else 'on_accent' }}"
                stroke: accent
                font: label
                bold: true
                size: 15pt
                line_height: 1
                align: centre
                valign: middle
              - id: name
                if: text or art
                text: "{{ name }}"
                width: 1fr
                padding: "0 {{ 6 if 0 < cost | length < 5 and name | length < 9 else 1 }}mm 0 1mm"
                font: title
                bold: true
                colour: accent
                size: "{{ 14 if name | length < 17 else 12 if name | length < 30 else 10.5 }}"
                line_height: 1.05
                align: centre
                valign: middle
          - {<<: *cost, id: long_cost, if: "cost | length > (12 if '{' in cost | string else 4)", width: auto, size: 11pt, min_height: 5.6mm}
          - id: picture
            picture: "{{ art }}"
            fit: "{{ art_fit }}"
            focus: "{{ art_focus }}"
            bleed: "{{ art_bleed }}"
            height: 1fr
            min_height: "{{ 27 if (text ~ flavour ~ flavor) | length < 100 else 19 if text | length < 220 else 13 }}"
            radius: 1.2mm
            fill: banner
            stroke: trim
          - &type
            id: type
            if: art or (name and text)
            text: "{{ type }}"
            width: "{{ '70%' if type | length < 13 else '100%' }}"
            padding: 0.5mm 2.6mm
            shape: ribbon
            fill: accent
            colour: on_accent
            font: label
            bold: true
            size: 9pt
            align: centre
          - id: words
            if: not art or text or flavour is not none or flavor is not none
            height: "{{ 'auto' if art else '1fr' }}"
            min_height: "{{ 16 if text else 0 }}"
            padding: 0 0.8mm
            gap: "{{ 1 if art or text | length > 200 else 2.6 }}"
            align: centre
            valign: middle
            column:
              - &flourish
                if: not art and not (name and text) and text | length < 130 and text | split('\n') | length < 8
                height: 3mm
                gap: 1mm
                align: centre
                row:
                  - &rule {width: 11mm, height: 0.25mm, fill: trim}
                  - &pip {width: 1.2mm, height: 1.2mm, shape: diamond, fill: trim}
                  - {width: 3mm, height: 3mm, shape: M50 0Q58 42 100 50Q58 58 50 100Q42 58 0 50Q42 42 50 0Z, fill: accent}
                  - *pip
                  - *rule
              - id: headword
                if: not text and not art
                text: "{{ name }}"
                font: title
                bold: true
                colour: accent
                size: "{{ 44 if name | length < 4 else 26 if name | length < 30 else 18 }}"
                line_height: 1.15
                align: centre
              - id: text
                text: "{{ text }}"
                # Chinese characters take twice the room.
                size: >-
                  {{ (11 if text | length < 90 else 9.5) if art else
                  (14 if text | length < 25 else 11.5) if text is wide else
                  16 if text | length < 45 else 13.5 if text | length < 130 else 11.5 if text | length < 300 else 10 }}
                line_height: 1.15
                align: "{{ 'centre' if text | length < 200 else '' }}"
              - {<<: *flourish, if: not art and text | length < 130 and text | split('\n') | length < 8}
              - {<<: *type, id: lower_type, if: not art and not (name and text)}
              - &flavour
                id: flavour
                text: "{{ flavour }}"
                italic: true
                colour: quiet
                size: "{{ 9.5 if art else 10.5 }}"
                line_height: 1.1
                align: centre
              - {<<: *flavour, id: flavor, text: "{{ flavor }}"}
          # Up to three numbers share a row. More take two. `words:` in the game may rename them.
          - id: stats
            if: "[power, attack, defence, defense, health, hp, points, value] | join"
            gap: 0.8mm
            column:
              - repeat: >-
                  [[1, 2, 3, 4], [5, 6, 7, 8]]
                  if [power, attack, defence, defense] | join and [health, hp, points, value] | join and
                  [power, attack, defence, defense, health, hp, points, value] | join(',') | split | length > 3
                  else [[1, 2, 3, 4, 5, 6, 7, 8]]
                gap: 1mm
                align: centre
                row:
                  - repeat: >-
                      [['power', 'Power', '力量', power if 1 in item],
                       ['attack', 'Attack', '攻擊', attack if 2 in item],
                       ['defence', 'Defence', '防禦', defence if 3 in item],
                       ['defense', 'Defense', '防禦', defense if 4 in item],
                       ['health', 'Health', '生命', health if 5 in item],
                       ['hp', 'HP', 'HP', hp if 6 in item],
                       ['points', 'Points', '分數', points if 7 in item],
                       ['value', 'Value', '數值', value if 8 in item]]
                    if: item[3] | string
                    padding: 0.6mm 1.5mm 0.4mm
                    radius: 1.2mm
                    fill: banner
                    stroke: trim
                    stroke_width: 0.25mm
                    font: label
                    column:
                      - {text: "{{ item[3] }}", colour: accent, bold: true, size: 15pt, line_height: 0.9, align: centre}
                      - text: >-
                          {{ words[item[0]] if item[0] in words else
                          item[2] if (name ~ text ~ type) is chinese else item[1] }}
                        colour: quiet
                        size: 8pt
                        line_height: 1.1
                        align: centre
