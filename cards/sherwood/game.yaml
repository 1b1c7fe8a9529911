format: 1
name: {en: Sherwood, zh-TW: 謝伍德}
languages: [en, zh-TW]
size: 63x88mm
art_folder: art
icons: icons
rules: rules.yaml
rulebook: {en: ../../rule_books/sherwood/en.md, zh-TW: ../../rule_books/sherwood/zh-TW.md}
referee: sherwood
own_fields: [effect, origin, min_players, per_copy]

editions:
  anniversary:
    name: {en: Tenth-anniversary colour edition, zh-TW: 十週年彩色版}
    theme: glass
  lineart:
    name: {en: Line-art edition, zh-TW: 線稿版}
    theme: lineart

template: glass-front
back: glass-back

decks:
  role:
    name: {en: Role, zh-TW: 角色卡}
    secret: true
    fields: {ground: greenwood, ornament: art/back_role.svg}
    cards: roles.yaml
  item:
    name: {en: Item, zh-TW: 物品卡}
    secret: true
    fields: {ground: oak, ornament: art/back_item.svg}
    cards: items.yaml
  target:
    name: {en: Target, zh-TW: 目標卡}
    secret: true
    fields: {ground: wine, ornament: art/back_target.svg, mark: target}
    cards: targets.yaml
  faction_check:
    name: {en: Faction check, zh-TW: 陣營檢查卡}
    secret: true
    fields: {ground: slate, ornament: art/back_faction_check.svg}
    cards: faction_checks.yaml
  aid:
    name: {en: Player aid, zh-TW: 玩家提示卡}
    optional: true
    cards: aids.yaml

words:
  lord: {en: The lord’s side, zh-TW: 領主陣營}
  robin: {en: Robin’s side, zh-TW: 羅賓漢陣營}
  # What the studio calls a field.
  min_players: {en: Used from this many players, zh-TW: 最少遊戲人數}
  mark: {en: Role’s mark, zh-TW: 所屬角色記號}
  # Terms that a Chinese line must not break.
  the_deck: {en: the deck, zh-TW: 牌庫}
  the_discards: {en: the discards, zh-TW: 棄牌堆}
  a_mix: {en: a mix, zh-TW: 混洗}
  different_colours: {en: different colours, zh-TW: 異色}
