include: parts.yaml
designed_for: 63x88mm
background: ground
layers:
  - {use: scene, x: 3mm, y: 3mm, right: 3mm, height: 49mm}
  - use: brass
    x: 3mm
    y: 52mm
    right: 3mm
    bottom: 6.8mm
    radius: 0 0 1.5mm 5mm
    fill: {gradient: ["{{ side.colour }}", "{{ side.deep }}"]}
  - {use: parchment, x: 4mm, y: 52mm, right: 4mm, bottom: 7.8mm, radius: 0 0 0.8mm 4mm}
  - {use: cost}
  - {use: title}
  - {use: band, x: 2.2mm, y: 49.2mm, right: 2.2mm}
  - id: stats
    if: kind == 'creature'
    use: brass
    right: 2.2mm
    bottom: 3.4mm
    width: 18.5mm
    height: 8.4mm
    radius: 4.2mm 0 4.2mm 0
    fill: {gradient: ["{{ side.colour }}", "{{ side.deep }} 80%"]}
    shadow: {x: -0.2mm, y: 0.2mm, blur: 0.6mm}
    align: centre
    gap: 1.6mm
    row:
      - {use: stat, with: {mark: blade, amount: "{{ might }}"}}
      - {use: stat, with: {mark: shield, amount: "{{ heart }}"}}
  - {use: wording, x: 6mm, y: 55.2mm, right: 6mm, bottom: 8.6mm}
  - {use: imprint, x: 5mm, right: 22mm, bottom: 3.3mm}
