background: ground
layers:
  - {picture: ../art/_rose.svg, width: 34mm, height: 34mm}
  - {icon: star, y: 7mm, width: 4mm, height: 4mm}
  - {icon: star, bottom: 7mm, width: 4mm, height: 4mm, rotate: 180}
