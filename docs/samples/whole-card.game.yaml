template: whole-card.yaml
size: 24x44mm
back: none
cards: [{name: Shore}]
