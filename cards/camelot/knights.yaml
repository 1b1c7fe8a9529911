- id: arthur
  name: {en: Arthur, zh-TW: 亞瑟}
  text:
    en: "**When a player chooses to go on a quest:** they must listen to rumours instead."
    zh-TW: "**有玩家選擇執行任務時：**\n他必須改為聆聽謠言。"
  copies: 3
  effect: {knight: forbid_quest}

- id: tristan
  name: {en: Tristan, zh-TW: 崔斯坦}
  text:
    en: "**Before your action:** look through the deck without changing its order. Unless the table is silent, you may say what you saw."
    zh-TW: "**在你行動之前：**\n查看整個牌庫，但不能改變順序。\n若不必保持沉默，\n你可以說出看到的內容。"
  copies: 2
  effect: {knight: read_deck}
  origin: {text: reconstructed}

- id: gawain
  name: {en: Gawain, zh-TW: 葛溫}
  text:
    en: "**When a player’s quest has been added up:** draw 3 rumours. Add one that is not a Morgan to the pile, and discard the rest. Then add up the pile again."
    zh-TW: "**有人執行任務、算出總和後：**\n抽 3 張謠言卡，\n選 1 張摩根以外的牌加入牌堆，\n棄掉其餘的牌，再重新計算。"
  copies: 2
  effect: {knight: add_rumor}
  origin: {text: reconstructed}

- id: galahad
  name: {en: Galahad, zh-TW: 嘉拉哈德}
  text:
    en: "**Instead of your action:** look at another player’s identity. You may not say what you saw."
    zh-TW: "**代替你這回合的行動：**\n查看另一位玩家的身分卡，\n但不能透露內容。"
  effect: {knight: see_identity}

- id: percival
  name: {en: Percival, zh-TW: 帕西瓦爾}
  text:
    en: "**After an accusation, before the identity is shown:** place 2 swords for it instead of 1. **Or at the end:** one hidden traitor turns 2 white swords black."
    zh-TW: "**有人指控、尚未亮出身分時：**\n這次指控改為放置 2 把劍。\n**或遊戲結束時：**\n一位潛伏的叛徒改翻 2 把白劍。"
  effect: {knight: double_swords}
  origin: {text: reconstructed}
