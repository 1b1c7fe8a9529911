# A trading-card set whose frame is all template:  pnp build examples/vesper-isles
format: 1
name: {en: Vesper Isles, zh-TW: 暮星群島}
languages: [en, zh-TW]
date: "2026-03-01"
size: 63x88mm
template: templates/card.yaml
back: templates/back.yaml
cards: cards.csv
art_folder: art
icons: icons
rulebook: {en: rulebook.en.md, zh-TW: rulebook.zh-TW.md}

theme:
  colours:
    ground: "#14132b"
    ink: "#1d1a26"
    paper: "#fbf4e2"
    trim: "#dcb865"
    gilt: "#fff0bd"
    bronze: "#8f6a2c"
    quiet: "#54485a"

lookups:
  factions: factions.csv
  letters:  # the faction that each letter of a cost stands for
    G: {faction: grove}
    T: {faction: tide}
    E: {faction: ember}
    S: {faction: star}
  kinds:
    creature: {name: {en: Creature, zh-TW: 生物}}
    omen: {name: {en: Omen, zh-TW: 預兆}}
    place: {name: {en: Place, zh-TW: 地標}}
  rarities:
    common: {gems: 1, colour: "#e0a274"}
    uncommon: {gems: 2, colour: "#d5e2f0"}
    rare: {gems: 3, colour: "#ffd968"}

keywords:
  soar:
    en: "**Soar** *(Only soarers can block it.)*"
    zh-TW: "**翱翔**（只有翱翔者能阻擋它。）"
  eager:
    en: "**Eager** *(It can raid at once.)*"
    zh-TW: "**躍動**（打出的回合就能突襲。）"
  vigil:
    en: "**Vigil** *(Raiding does not tire it.)*"
    zh-TW: "**守夜**（突襲後不會疲憊。）"
  glow:
    en: "**Glow {glows}** *(At your dawn, gain {glows}{light}.)*"
    zh-TW: "**發光{glows}**（在你的黎明獲得{glows}{light}。）"
