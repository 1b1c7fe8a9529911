# The template is named on each card, so that an extension's own deck called `aid` keeps its look.
- id: aid_phases
  template: glass-aid
  ground: royal
  name: {en: The Four Phases, zh-TW: 遊戲流程}
  text:
    en: |-
      **1. Secret meeting,** only with Marian or Tuck.
      **2. Action.** In turn, draw an item and play one of your two, but never the target. Continue until the deck runs out.
      **3. Theft.** Everyone closes their eyes. Marian, if in the game, and then Robin each turn over an item.
      **4. Outcome.** If the target is found, Alwin turns over one role. Gisborne may give him a second try. With three players, vote instead.
      {robin} **Robin’s side wins** if the target is found and Robin is not caught.
    zh-TW: |-
      **1. 前夜階段：**<br>有瑪麗安或塔克才進行。
      **2. 行動階段：**輪流抽一張物品、打出一張（不能打出目標），直到牌庫抽完。
      **3. 行竊階段：**所有人閉眼，瑪麗安（若在場）和羅賓漢依序各翻開一張物品。
      **4. 判定勝負：**若目標被找到，阿爾溫翻開一張角色卡；吉斯本可以讓他再指認一次。三人遊戲改為投票。
      {robin}目標被找到，而且羅賓漢沒被逮到，**羅賓漢陣營**就獲勝。

- id: aid_meeting
  like: aid_phases
  name: {en: Meeting Calls, zh-TW: 前夜口令}
  text:
    en: |-
      “Everyone, put a fist on the table and close your eyes.”
      **With Marian:** “Robin, open your eyes. Marian, keep yours closed and raise your thumb.” … “Robin, close your eyes. Marian, lower your thumb.”
      **With Tuck:** “Robin and Tuck, open your eyes and find each other.” … “Robin, close your eyes.” … “Alwin, keep your eyes closed and raise your thumb.” … “Tuck, close your eyes. Alwin, lower your thumb.”
      **Finally:** “Everyone, open your eyes.”
    zh-TW: |-
      「請大家握拳放在桌上，<br>閉上眼睛。」
      **有瑪麗安時：**<br>「羅賓漢請睜眼。<br>瑪麗安不要睜眼，請豎起拇指。」<br>「羅賓漢請閉眼。<br>瑪麗安請收回拇指。」
      **有塔克時：**<br>「羅賓漢和塔克請睜眼相認。」<br>「羅賓漢請閉眼。」<br>「阿爾溫不要睜眼，請豎起拇指。」<br>「塔克請閉眼。<br>阿爾溫請收回拇指。」
      **最後：**「請大家睜開眼睛。」

- id: aid_night
  like: aid_phases
  name: {en: Night Calls, zh-TW: 天黑口令}
  text:
    en: |-
      **1.** “Night falls. Everyone, close your eyes.”
      **2. With Marian:** “Marian, open your eyes, and turn one item face up.” … “Marian, close your eyes.”
      **3.** “Robin, open your eyes.”
      **4. With Tuck:** “Tuck, open your eyes, and agree on an item without a sound.” *Wait 10 to 20 seconds.*
      **5.** “Robin, turn one item face up.”
      **6.** “Robin (and Tuck), close your eyes.”
      **7.** “Day breaks. Everyone, open your eyes.”
    zh-TW: |-
      **1.**「天黑請閉眼。」
      **2. 有瑪麗安時：**<br>「瑪麗安請睜眼，<br>翻開一張物品。」<br>「瑪麗安請閉眼。」
      **3.**「羅賓漢請睜眼。」
      **4. 有塔克時：**<br>「塔克請睜眼，用手勢商量。」<br>（等 10 到 20 秒）
      **5.**「羅賓漢請翻開一張物品。」
      **6.**「羅賓漢（和塔克）<br>請閉眼。」
      **7.**「天亮了，<br>請大家睜開眼睛。」

- id: aid_items
  like: aid_phases
  name: {en: Items in Play, zh-TW: 物品張數}
  first_column: 21.5mm
  table_size: 8pt
  row_padding: 0mm
  table:
    en: |-
      Players | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10
      Helmet | 1 | 1 | 1 | 1 | 2 | 2 | 2 | 2
      Armour | 1 | 1 | 1 | 1 | 1 | 1 | 2 | 2
      Shield | 1 | 1 | 2 | 2 | 2 | 2 | 2 | 2
      Lionheart’s Decree | 1 | 1 | 1 | 1 | 1 | 2 | 2 | 2
      Lantern | 3 | 4 | 4 | 5 | 5 | 6 | 6 | 7
      Longbow | 2 | 3 | 3 | 3 | 4 | 4 | 5 | 5
      Purse | 1 | 2 | 3 | 3 | 4 | 4 | 5 | 5
      Cloak | 2 | 2 | 2 | 2 | 3 | 3 | 3 | 4
      Hound | 1 | 1 | 2 | 2 | 2 | 3 | 3 | 4
      Ale | 1 | 1 | 2 | 2 | 2 | 2 | 2 | 3
      Watchword | – | 1 | 1 | 2 | 2 | 2 | 3 | 3
      Abbey Wine | – | – | – | 1 | 1 | 1 | 1 | 1
      Ribbon | – | – | – | 1 | 1 | 1 | 1 | 1
      Signet Ring | – | – | – | – | – | 1 | 1 | 1
      Total | 17 | 21 | 25 | 29 | 33 | 37 | 41 | 45
    zh-TW: |-
      人數 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10
      頭盔 | 1 | 1 | 1 | 1 | 2 | 2 | 2 | 2
      鎧甲 | 1 | 1 | 1 | 1 | 1 | 1 | 2 | 2
      盾牌 | 1 | 1 | 2 | 2 | 2 | 2 | 2 | 2
      獅心王的詔令 | 1 | 1 | 1 | 1 | 1 | 2 | 2 | 2
      提燈 | 3 | 4 | 4 | 5 | 5 | 6 | 6 | 7
      長弓 | 2 | 3 | 3 | 3 | 4 | 4 | 5 | 5
      錢袋 | 1 | 2 | 3 | 3 | 4 | 4 | 5 | 5
      斗篷 | 2 | 2 | 2 | 2 | 3 | 3 | 3 | 4
      獵犬 | 1 | 1 | 2 | 2 | 2 | 3 | 3 | 4
      麥酒 | 1 | 1 | 2 | 2 | 2 | 2 | 2 | 3
      暗號 | – | 1 | 1 | 2 | 2 | 2 | 3 | 3
      修道院美酒 | – | – | – | 1 | 1 | 1 | 1 | 1
      絲帶 | – | – | – | 1 | 1 | 1 | 1 | 1
      印戒 | – | – | – | – | – | 1 | 1 | 1
      合計 | 17 | 21 | 25 | 29 | 33 | 37 | 41 | 45
  text:
    en: The totals include one each of Gunpowder, Muster Order and Tax Chest.
    zh-TW: 合計已包含火藥、召集令<br>和稅金箱各一張。
