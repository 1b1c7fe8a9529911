background: sea
layers:
  - {picture: ../art/_fog.svg, bleed: 3mm}
