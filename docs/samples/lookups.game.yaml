template: lookups.yaml
size: 63x44mm
back: none
date: 2026-03-01
lookups:
  factions:
    Reef: {colour: "#9c2f2f", motto: Hold fast.}
    Deep: {colour: "#173f6b", motto: We wait below.}
cards:
  - {name: Crab, faction: Reef, cost: 2R}
  - {name: Kraken, faction: Deep, cost: 10DD}
