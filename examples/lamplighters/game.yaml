# A small board game with no code in it:  pnp build examples/lamplighters
format: 1
name: {en: Lamplighters, zh-TW: 點燈人}
languages: [en, zh-TW]
theme: theme.yaml
art_folder: art
icons: icons
rulebook: {en: rulebook.en.md, zh-TW: rulebook.zh-TW.md}
words:
  deck: {en: Winds, zh-TW: 風向卡}
  discards: {en: Spent winds, zh-TW: 棄牌}
  turn: {en: Your turn, zh-TW: 你的回合}
  steps:
    en: "**1** Play a wind, and sail.<br>**2** Lift the fog where you stop.<br>**3** Light a lamp, if the island is dark.<br>**4** Draw a wind."
    zh-TW: "**1** 打出一張風向卡並航行。<br>**2** 翻開停靠處的板塊。<br>**3** 若島上沒有燈，就點燈。<br>**4** 抽一張風向卡。"
  dawn: {en: At dawn, zh-TW: 天亮時}
  scoring:
    en: "Score the {star} of each island that has your lamp, and 1 more for each of your lamps that is next to another of yours."
    zh-TW: "你點了燈的每座島，各得島上的 {star} 分數；你的每盞燈若與你的另一盞燈相鄰，再得 1 分。"

decks:
  wind:
    name: {en: Winds, zh-TW: 風向卡}
    size: mini-euro
    secret: true
    template: templates/wind.yaml
    back: templates/wind-back.yaml
    cards:
      - id: breeze
        name: {en: Breeze, zh-TW: 微風}
        text: {en: "Sail **1 or 2** spaces. You may turn.", zh-TW: 航行 **1 或 2** 格，可以轉彎。}
        copies: 10
      - id: gale
        name: {en: Gale, zh-TW: 強風}
        text: {en: "Sail in a **straight line**, as far as you like.", zh-TW: 沿**直線**航行，距離不限。}
        copies: 6
      - id: calm
        name: {en: Calm, zh-TW: 無風}
        text: {en: "**Look** under the fog at two tiles. Then sail 1 space.", zh-TW: "**查看**兩片蓋著的板塊，然後航行 1 格。"}
        copies: 4
      - id: squall
        name: {en: Squall, zh-TW: 驟雨}
        text: {en: "Sail 1 space, and **put out** any lamp there.", zh-TW: 航行 1 格，並**熄滅**那裡的燈。}
        copies: 4

# Add `stock: thick` to a set to get its sheets in a PDF of their own.
tokens:
  tile:
    name: {en: Sea tiles, zh-TW: 海域板塊}
    cut: hexagon
    size: 45x52mm
    secret: true
    template: templates/tile.yaml
    back: templates/fog.yaml
    cards:
      - {id: skerry, name: {en: Skerry, zh-TW: 礁岩}, points: 1, copies: 6}
      - {id: seals, name: {en: Seal Rock, zh-TW: 海豹岩}, points: 1, copies: 3}
      - {id: village, name: {en: Village, zh-TW: 漁村}, points: 2, copies: 4}
      - {id: lighthouse, name: {en: Lighthouse, zh-TW: 燈塔}, points: 3, copies: 2}
      - {id: whirlpool, name: {en: Whirlpool, zh-TW: 漩渦}, copies: 3}
  lamp:
    name: {en: Lamps, zh-TW: 燈}
    cut: circle
    size: 19x19mm
    template: templates/lamp.yaml
    back: same
    cards:
      - {id: lamp_sun, name: {en: Sun Lamp, zh-TW: 太陽燈}, crew: sun, copies: 6}
      - {id: lamp_moon, name: {en: Moon Lamp, zh-TW: 月亮燈}, crew: moon, copies: 6}
      - {id: lamp_fish, name: {en: Fish Lamp, zh-TW: 小魚燈}, crew: fish, copies: 6}
      - {id: lamp_leaf, name: {en: Leaf Lamp, zh-TW: 葉子燈}, crew: leaf, copies: 6}

standees:
  boat:
    name: {en: Boats, zh-TW: 船}
    cut: arch
    size: 24x32mm
    template: templates/boat.yaml
    cards:
      - {id: boat_sun, name: {en: Sun Boat, zh-TW: 太陽號}, crew: sun}
      - {id: boat_moon, name: {en: Moon Boat, zh-TW: 月亮號}, crew: moon}
      - {id: boat_fish, name: {en: Fish Boat, zh-TW: 小魚號}, crew: fish}
      - {id: boat_leaf, name: {en: Leaf Boat, zh-TW: 葉子號}, crew: leaf}

boards:
  chart:
    name: {en: Chart, zh-TW: 海圖}
    size: 370x250mm
    template: templates/chart.yaml
    cards: [{id: chart, name: {en: The Chart, zh-TW: 海圖}}]
