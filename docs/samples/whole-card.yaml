# A picture that is a finished card is turned if it lies the other way.
layers:
  - {picture: shore.svg, whole_card: true}
