# The front of a shaped piece, a standee or a board that names no template. `piece` describes its outline.
safe: 2mm
fields:
  ground: ground
  type: ~
  flavour: ~
  flavor: ~
  cost: ~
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
values:
  numbers: "{{ [cost, power, attack, defence, defense, health, hp, points, value] | join }}"
  more: "{{ [text, type, flavour, flavor, numbers] | join }}"
  # In points: how large the name may be, and the other words.
  large: "{{ [8, [piece.room.height * (0.65 if more or art else 2.3 if name | length < 3 else 0.9), 60] | min] | max }}"
  small: "{{ [7, [piece.room.height * 0.36, 14] | min] | max }}"
background: "{{ ground }}"
layers:
  # A piece that has nothing but a picture is that picture, from edge to edge.
  - id: whole_picture
    if: not name and not more
    picture: "{{ art }}"
    whole_card: true
    fit: "{{ art_fit }}"
    focus: "{{ art_focus }}"
    bleed: "{{ art_bleed }}"
  - id: panel
    if: name or more or not art
    layers:
      - {id: rim, shape: "{{ piece.inset }}", fill: paper, stroke: trim, stroke_width: 0.4mm}
      - id: body
        x: "{{ piece.room.x }}"
        y: "{{ piece.room.y }}"
        width: "{{ piece.room.width }}"
        height: "{{ piece.room.height }}"
        gap: "{{ piece.room.height / 50 }}"
        align: centre
        valign: middle
        min_size: 6pt
        line_height: 1.05
        column:
          - id: picture
            picture: "{{ art }}"
            fit: "{{ art_fit | default('contain') }}"
            focus: "{{ art_focus }}"
            bleed: "{{ art_bleed }}"
            height: 1fr
            min_height: 25%
          - id: name
            text: "{{ name }}"
            font: "{{ 'label' if name | length < 3 or piece.room.width < 16 else 'title' }}"
            bold: true
            colour: accent
            size: "{{ [8, [large, piece.room.width * 4 / ([1, [name | length, 10] | min] | max)] | min] | max }}"
            align: centre
          - {id: type, text: "{{ type }}", font: label, bold: true, colour: quiet, size: "{{ small }}", align: centre}
          - {id: text, text: "{{ text }}", size: "{{ small if name or art else large if text | length < 12 else small }}", align: centre}
          - &flavour {id: flavour, text: "{{ flavour }}", italic: true, colour: quiet, size: "{{ small }}", align: centre}
          - {<<: *flavour, id: flavor, text: "{{ flavor }}"}
          # A number that is alone needs no label. `words:` in the game may rename the others.
          - id: stats
            if: numbers
            gap: 1mm
            align: centre
            row:
              - repeat: >-
                  [['cost', 'Cost', '費用', cost], ['power', 'Power', '力量', power], ['attack', 'Attack', '攻擊', attack],
                   ['defence', 'Defence', '防禦', defence], ['defense', 'Defense', '防禦', defense],
                   ['health', 'Health', '生命', health], ['hp', 'HP', 'HP', hp], ['points', 'Points', '分數', points],
                   ['value', 'Value', '數值', value]]
                if: item[3] | string
                font: label
                column:
                  - text: "{{ item[3] }}"
                    colour: accent
                    bold: true
                    size: "{{ piece.room.height * 2 if more == item[3] | string and not name and not art else small * 1.4 }}"
                    line_height: 0.9
                    align: centre
                  - if: numbers != item[3] | string
                    text: "{{ words[item[0]] if item[0] in words else item[2] if (name ~ text ~ type) is chinese else item[1] }}"
                    colour: quiet
                    size: 6pt
                    align: centre
