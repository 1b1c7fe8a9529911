# The same either way up: every part is centred, or has a twin half a turn away.
designed_for: 63x88mm
background: {gradient: ["#4a3283", "#231c4d 45%", ground 80%], radial: true}
components:
  ring:
    with: {across: 40mm}
    width: "{{ across }}"
    height: "{{ across }}"
    shape: ellipse
    stroke: trim
    stroke_width: 0.2mm
  point:
    shape: M50 0L58 42L100 50L58 58L50 100L42 58L0 50L42 42Z
    fill: {gradient: [white, gilt 15%, trim 35%, bronze 75%], radial: true}
  half:
    layers:
      - {text: "{{ game_name }}", y: 8.5mm, height: 9mm, align: centre, valign: middle, font: title, bold: true,
         size: 17pt, letter_spacing: "{{ '5pt' if game_name is wide else '0.8pt' }}", colour: gilt,
         outline: {colour: ground, width: 0.4mm}}
      - y: 18.2mm
        height: 3.2mm
        align: centre
        gap: 2.2mm
        row:
          - {repeat: "['grove', 'tide', 'ember', 'star']", icon: "{{ item }}", width: 3.2mm, tint: "{{ factions[item].bright }}"}
layers:
  - {repeat: 36, width: 0.9mm, height: 150mm, shape: diamond, rotate: "{{ index * 5 }}", fill: "#dcb86514"}
  - {use: ring, with: {across: 40mm}, stroke_width: 0.5mm, fill: {gradient: ["#f2a45e", "#a2467a 28%", "#231c4d 68%"], radial: true},
     shadow: {x: 0, y: 0, blur: 2.5mm, colour: "#b78cff66"}}
  - {repeat: 36, width: 0.2mm, height: 37mm, shape: M0 0H100V3H0ZM0 97H100V100H0Z, rotate: "{{ index * 5 }}", fill: trim}
  - {use: ring, with: {across: 33mm}}
  - {use: ring, with: {across: 20mm}}
  - {use: point, width: 20mm, height: 20mm, rotate: 22.5, opacity: 0.6}
  - {use: point, width: 20mm, height: 20mm, rotate: 67.5, opacity: 0.6}
  - {use: point, width: 29mm, height: 29mm, rotate: 45, shadow: {x: 0, y: 0, blur: 0.6mm}}
  - {use: point, width: 50mm, height: 43mm, shadow: {x: 0, y: 0, blur: 0.6mm}}
  - {width: 6mm, height: 6mm, shape: ellipse, stroke: bronze, fill: {gradient: [white, gilt 30%, trim 70%], radial: true}}
  - {use: half}
  - {use: half, rotate: 180}
