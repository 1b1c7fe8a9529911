# Markup, a keyword and emoji, which the card in text-markup.game.yaml holds.
background: paper
layers:
  - {text: "{{ text }}", padding: 4mm, size: 11pt}
