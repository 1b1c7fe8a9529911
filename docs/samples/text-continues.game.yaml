template: text-continues.yaml
back: text-continues.yaml
size: 63x44mm
cards:
  - name: Spring Tide
    text: >-
      Each player takes one shell from the shore. Whoever then has the fewest draws two cards. Return every shell that
      is not under a crab. **A crab that has no shell must leave the shore at once,** and its owner loses a point.
      Then shuffle this card into the deck.
