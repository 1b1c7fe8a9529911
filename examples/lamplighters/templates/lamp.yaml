background: "{{ crew }}"
layers:
  - {repeat: 12, rotate: "{{ index * 30 }}", fill: flame, shape: M50 7L54.5 19H45.5Z}
  - {width: 56%, height: 56%, shape: ellipse, fill: {gradient: [white, flame], radial: true}}
  - {icon: "{{ crew }}", tint: "{{ crew }}", width: 38%, height: 38%}
