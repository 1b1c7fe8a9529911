# Every quest with every value: picts_x, picts_2 ... grail_5.
- kind: ordinary
  template: templates/rumor.yaml
  origin: {copies: inferred}
  combine:
    - - {id: picts, quest: picts, swords: 1, name: {en: Picts, zh-TW: 抵抗皮克特人}}
      - {id: saxons, quest: saxons, swords: 1, name: {en: Saxons, zh-TW: 抵抗薩克遜人}}
      - {id: dragon, quest: dragon, swords: 2, name: {en: Dragon, zh-TW: 屠龍}}
      - {id: excalibur, quest: excalibur, swords: 2, name: {en: Excalibur, zh-TW: 尋找王者之劍}}
      - {id: grail, quest: grail, swords: 3, name: {en: Grail, zh-TW: 尋找聖杯}}
    - - {id: x, value: "?", copies: 4}
      - {id: 2, value: 2}
      - {id: 3, value: 3}
      - {id: 4, value: 4, copies: 2}
      - {id: 5, value: 5}

- id: mordred
  kind: mordred
  name: {en: Mordred, zh-TW: 莫德雷德}
  text:
    en: "**When scoring:** add 1 to the Picts\u00a0{picts} for each Picts card, and 1 to the Saxons\u00a0{saxons} for each Saxons card."
    zh-TW: "**結算時：**\n皮克特人{picts}與薩克遜人{saxons}\n每有 1 張牌，\n該任務的總和就加 1。"
  effect: {add_count: [picts, saxons]}

- id: vivien
  kind: vivien
  name: {en: Vivien, zh-TW: 薇薇安}
  text:
    en: "**Immediately:** deal the two spare identities, one to yourself and one to another player whose identity is hidden. Each of you secretly keeps one identity and returns the other. Ignore this card if you are unmasked or playing solo."
    zh-TW: "**立即：**把兩張備用身分卡發給\n自己和另一位未被揭穿的玩家。\n兩人各自暗中留下一張身分卡，\n蓋著放回另一張。若你已被揭穿，\n或是單人遊戲，此卡沒有效果。"
  effect: {swap_identities: true}
  origin: {text: reconstructed}

- id: morgan_1
  kind: morgan
  name: {en: Morgan 1, zh-TW: 摩根 1}
  text:
    en: "**Until a Merlin is drawn:** when you listen, look at the card in secret and play it face down. You may say what it is, and you may lie. Special rumours are still played face up."
    zh-TW: "**直到翻出梅林：**聆聽謠言時，\n自己看牌，再蓋著放上牌堆。\n你可以說出內容，也可以說謊。\n特殊謠言仍須翻開。"
  art: art/morgan.svg
  emblem: emblems/morgan_1.svg
  effect: {listen: face_down}

- id: morgan_2
  kind: morgan
  name: {en: Morgan 2, zh-TW: 摩根 2}
  text:
    en: "**Until a Merlin is drawn:** whoever listens to rumours must count aloud. The first says “one”, the next “two”, and so on."
    zh-TW: "**直到翻出梅林：**\n每次聆聽謠言都要大聲報數，\n從 1 開始，一人接一個數字。"
  art: art/morgan.svg
  emblem: emblems/morgan_2.svg
  effect: {listen: count_aloud}

- id: morgan_3
  kind: morgan
  name: {en: Morgan 3, zh-TW: 摩根 3}
  text:
    en: "**When scoring:** each quest that earns swords earns 1 more of the same colour."
    zh-TW: "**結算時：**\n每個得到佩劍的任務，\n都再多得 1 把同色的劍。"
  art: art/morgan.svg
  emblem: emblems/morgan_3.svg
  effect: {extra_swords: 1}
  origin: {text: reconstructed}

- id: morgan_4
  kind: morgan
  name: {en: Morgan 4, zh-TW: 摩根 4}
  text:
    en: "**When scoring:** add this card’s corner number to every quest in the pile."
    zh-TW: "**結算時：**\n牌堆中每個任務的總和，\n都加上此卡右上角的數字。"
  art: art/morgan.svg
  copies: 3
  per_copy:
    bonus: [1, 1, 2]
    emblem: [emblems/morgan_4.svg, emblems/morgan_4.svg, emblems/morgan_4_strong.svg]
  effect: {add: bonus}
  origin: {bonus: reconstructed}

- id: morgan_5
  kind: morgan
  name: {en: Morgan 5, zh-TW: 摩根 5}
  text:
    en: "**When scoring:** the main quest succeeds only on 12 or 13. On 11 it fails and earns 1 black sword (2 if Morgan\u00a08 has merged it)."
    zh-TW: "**結算時：**主要任務的總和\n必須是 12 或 13 才成功。\n11 算失敗，得到 1 把黑劍\n（摩根 8 合併的任務為 2 把）。"
  art: art/morgan.svg
  emblem: emblems/morgan_5.svg
  effect: {success: [12, 13]}
  origin: {text: reconstructed}

- id: morgan_6
  kind: morgan
  name: {en: Morgan 6, zh-TW: 摩根 6}
  text:
    en: "**When scoring:** every **?** is worth 1."
    zh-TW: "**結算時：**\n每張「**?**」的謠言值都是 1。"
  art: art/morgan.svg
  emblem: emblems/morgan_6.svg
  effect: {unknown_worth: 1}

- id: morgan_7
  kind: morgan
  name: {en: Morgan 7, zh-TW: 摩根 7}
  text:
    en: "**When scoring:** if the main quest totals 14 or more, the traitors win immediately."
    zh-TW: "**結算時：**\n若主要任務的總和為 14 以上，\n叛徒方立即獲勝。"
  art: art/morgan.svg
  emblem: emblems/morgan_7.svg
  effect: {traitors_win_at: 14}

- id: morgan_8
  kind: morgan
  name: {en: Morgan 8, zh-TW: 摩根 8}
  text:
    en: "**When scoring:** the Picts\u00a0{picts} and Saxons\u00a0{saxons} merge into one quest worth 2 swords. If it is the main quest, 10 or less still earns only 1 black sword."
    zh-TW: "**結算時：**皮克特人{picts}與\n薩克遜人{saxons}合併為一個任務，\n價值 2 把劍。作為主要任務時，\n10 以下仍只得到 1 把黑劍。"
  art: art/morgan.svg
  emblem: emblems/morgan_8.svg
  effect: {merge: [picts, saxons]}

- id: merlin_1
  kind: merlin
  name: {en: Merlin 1, zh-TW: 梅林 1}
  text:
    en: "**Before adding up:** the Picts\u00a0{picts} and the Saxons\u00a0{saxons} each lose their highest numbered card (never a **?**)."
    zh-TW: "**加總之前：**\n皮克特人{picts}與薩克遜人{saxons}\n各移除 1 張謠言值最高的牌\n（「**?**」除外）。"
  art: art/merlin.svg
  emblem: emblems/merlin_1.svg
  effect: {remove_highest: [picts, saxons]}

- id: merlin_2
  kind: merlin
  name: {en: Merlin 2, zh-TW: 梅林 2}
  text:
    en: "**Before adding up:** the Dragon\u00a0{dragon} and the Grail\u00a0{grail} each lose their highest numbered card (never a **?**)."
    zh-TW: "**加總之前：**\n屠龍{dragon}與聖杯{grail}\n各移除 1 張謠言值最高的牌\n（「**?**」除外）。"
  art: art/merlin.svg
  emblem: emblems/merlin_2.svg
  effect: {remove_highest: [dragon, grail]}

- id: merlin_3
  kind: merlin
  name: {en: Merlin 3, zh-TW: 梅林 3}
  text:
    en: "**Before adding up:** Excalibur\u00a0{excalibur} and the Grail\u00a0{grail} each lose their highest numbered card (never a **?**)."
    zh-TW: "**加總之前：**\n王者之劍{excalibur}與聖杯{grail}\n各移除 1 張謠言值最高的牌\n（「**?**」除外）。"
  art: art/merlin.svg
  emblem: emblems/merlin_3.svg
  effect: {remove_highest: [excalibur, grail]}

- id: merlin_4
  kind: merlin
  name: {en: Merlin 4, zh-TW: 梅林 4}
  text:
    en: "**Immediately:** choose a quest, and put its token beside the pile. When the pile is scored, that quest first loses its highest numbered card (never a **?**)."
    zh-TW: "**立即：**選一個任務，\n把它的標記放在牌堆旁。\n結算時，該任務先移除 1 張\n謠言值最高的牌（「**?**」除外）。"
  copies: 2
  art: art/merlin.svg
  emblem: emblems/merlin_4.svg
  effect: {mark_quest: true}

- id: merlin_5
  kind: merlin
  name: {en: Merlin 5, zh-TW: 梅林 5}
  text:
    en: "**When scoring:** if the main quest has exactly 5 cards, it succeeds whatever its total. Otherwise judge it as usual."
    zh-TW: "**結算時：**若主要任務\n剛好有 5 張牌，不論總和\n都算成功；否則照常判定。"
  art: art/merlin.svg
  emblem: emblems/merlin_5.svg
  effect: {success_cards: 5}

- id: merlin_6
  kind: merlin
  name: {en: Merlin 6, zh-TW: 梅林 6}
  text:
    en: "**Immediately:** go on a quest of your choice. Once it has been added up, you may add 1, 2 or 3 to its total."
    zh-TW: "**立即：**自選一個任務並執行。\n算出總和後，\n你可以再加上 1、2 或 3。"
  art: art/merlin.svg
  emblem: emblems/merlin_6.svg
  effect: {quest_now: [0, 1, 2, 3]}
