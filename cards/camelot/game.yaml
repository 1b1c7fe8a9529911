format: 1
name: {en: Camelot, zh-TW: 圓桌武士}
languages: [en, zh-TW]
size: 63x88mm
art_folder: art
icons: icons
rules: rules.yaml
rulebook: {en: ../../rule_books/camelot/en.md, zh-TW: ../../rule_books/camelot/zh-TW.md}
referee: camelot
own_fields: [emblem, effect, bonus, origin, per_copy]

editions:
  colour:
    name: {en: Colour edition, zh-TW: 彩色版}
    theme: colour.yaml
  lineart:
    name: {en: Line-art edition, zh-TW: 線稿版}
    theme: lineart.yaml

template: glass-front
back: glass-back

decks:
  identity:
    name: {en: Identity, zh-TW: 身分卡}
    secret: true
    fields: {ground: royal, ornament: art/back_identity.svg}
    cards: identities.yaml
  rumor:
    name: {en: Rumour, zh-TW: 謠言卡}
    secret: true
    size: 70x70mm
    template: templates/special.yaml
    fields: {ground: midnight, ornament: art/back_rumor.svg}
    cards: rumors.yaml
  knight:
    name: {en: Knight, zh-TW: 騎士卡}
    secret: true
    fields: {ground: wine, ornament: art/back_knight.svg, mark: knight}
    cards: knights.yaml
  aid:
    name: {en: Player aid, zh-TW: 玩家提示卡}
    optional: true
    cards: aids.yaml

tokens:
  quest_token:
    name: {en: Quest token, zh-TW: 任務標記}
    size: 30x30mm
    template: templates/quest-token.yaml
    back: templates/quest-token.yaml
    fields: {origin: {copies: inferred}}
    cards: quest_tokens.yaml
  sword:
    name: {en: Sword, zh-TW: 佩劍}
    size: 30x30mm
    template: templates/white-sword.yaml
    back: templates/black-sword.yaml
    cards:
      - {id: sword, name: {en: Sword, zh-TW: 佩劍}, copies: 16}

# The line at the foot of a card, by its side or kind.
words:
  loyal: {en: Identity, zh-TW: 身分卡}
  traitor: {en: Identity, zh-TW: 身分卡}
  morgan:
    en: "**Silence!** No talking or gestures until a Merlin is drawn or someone goes on a quest."
    zh-TW: "**保持沉默！**不能說話或比手勢，\n直到翻出梅林或有人執行任務。"
  merlin:
    en: "**You may talk again.**\nMorgan 1 and Morgan 2 no longer apply."
    zh-TW: "**可以說話了！**\n摩根 1 與摩根 2 的效果結束。"
  # What the studio calls a field.
  emblem: {en: Emblem, zh-TW: 徽記}
  bonus: {en: Number in the corner, zh-TW: 角落數字}
  # Terms that a Chinese line must not break.
  a_white_sword: {en: a white sword, zh-TW: 白劍}
  a_black_sword: {en: a black sword, zh-TW: 黑劍}
  the_pile: {en: the pile, zh-TW: 牌堆}
  the_deck: {en: the deck, zh-TW: 牌庫}
  the_discards: {en: the discards, zh-TW: 棄牌堆}
  the_value: {en: the value, zh-TW: 謠言值}
  the_main_quest: {en: the main quest, zh-TW: 主要任務}
  the_loyal: {en: the loyal players, zh-TW: 忠誠方}
  the_traitors: {en: the traitors, zh-TW: 叛徒方}
  the_picts: {en: the Picts, zh-TW: 皮克特人}
  the_saxons: {en: the Saxons, zh-TW: 薩克遜人}
  the_sword: {en: Excalibur, zh-TW: 王者之劍}
