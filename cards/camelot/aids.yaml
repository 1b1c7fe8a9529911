# The template is named on each card, so that an extension's own deck called `aid` keeps its look.
- id: aid_turn
  template: glass-aid
  ground: slate
  name: {en: Your Turn, zh-TW: 你的回合}
  text:
    en: |-
      Take one action:
      **Listen to rumours.** Play the top card of the deck on the pile. An unmasked traitor draws two, and discards one.
      **Go on a quest.** The pile’s top card must be an ordinary rumour. It decides the main quest.
      **Accuse,** once per game, with 4 or more swords out. Place 1 white sword if you are right, or 1 black if you are wrong.
      {morgan} **A Morgan means silence,** until a Merlin {merlin} is drawn or someone goes on a quest.
    zh-TW: |-
      選擇一種行動：
      **聆聽謠言：**翻開牌庫頂的牌，<br>放上牌堆。被揭穿的叛徒<br>改為抽兩張、棄一張。
      **執行任務：**牌堆最上面必須是一般謠言，它決定主要任務。
      **指控叛徒：**每人限一次，<br>桌上至少要有 4 把劍。<br>指中叛徒得到 1 把白劍，<br>指錯則得到 1 把黑劍。
      {morgan}**摩根一出現就要保持沉默，**直到翻出梅林或有人執行任務。

- id: aid_scoring
  like: aid_turn
  name: {en: Scoring, zh-TW: 結算}
  table:
    en: |-
      Total | Main quest | Other quests
      10 or less | 1 black | –
      11–13 | white | –
      14 or more | black | black
    zh-TW: |-
      總和 | 主要任務 | 其它任務
      10 以下 | 1 把黑劍 | –
      11 至 13 | 白劍 | –
      14 以上 | 黑劍 | 黑劍
  text:
    en: |-
      Swords earned at 11 or more:<br>{picts}{saxons} 1, {dragon}{excalibur} 2, {grail} 3
      Each **?** is worth the number of **?** cards in its quest.
      **At 7 swords of one colour,** score the pile with no main quest. Each hidden traitor turns 1 white sword black. The colour with more swords wins, or black on a tie. If neither has 7, play on.
    zh-TW: |-
      **總和 11 以上時的佩劍數量：**<br>{picts}{saxons} 1、{dragon}{excalibur} 2、{grail} 3
      「**?**」的謠言值等於該任務中「**?**」的張數。
      **同色佩劍達到 7 把時，**結算牌堆（沒有主要任務），每位潛伏的叛徒把 1 把白劍翻成黑劍。此時達到 7 把且較多的一方獲勝，平手算叛徒方贏；都不到 7 把就繼續。

- id: aid_order
  like: aid_turn
  name: {en: Order of Scoring, zh-TW: 結算順序}
  text:
    en: |-
      **1.** Merlins 1, 2, 3 and 4 remove cards.
      **2.** Morgan 8 merges two quests.
      **3.** Add up each quest. Morgan 6 makes every **?** worth 1.
      **4.** Add to the totals for Mordred, Morgan 4 and Merlin 6.
      **5.** Gawain may be played. If he is, start again.
      **6.** Judge each quest, applying Merlin 5, Morgan 5 and Morgan 7.
      **7.** Morgan 3 adds swords.
    zh-TW: |-
      **1.** 梅林 1、2、3、4 移除一般謠言。
      **2.** 摩根 8 合併兩個任務。
      **3.** 加總各任務。有摩根 6 時，每張「**?**」都只算 1。
      **4.** 莫德雷德、摩根 4、梅林 6 增加總和。
      **5.** 可以打出葛溫；若有人打出，就重新計算。
      **6.** 判定各任務的結果，並套用梅林 5、摩根 5、摩根 7。
      **7.** 摩根 3 追加佩劍。
