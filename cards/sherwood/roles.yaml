- id: alwin
  name: {en: Alwin, zh-TW: 阿爾溫}
  text:
    en: You win if the target is not found, or Robin is caught. If it is found, reveal this card and turn over the role of the player you take for Robin.
    zh-TW: "目標沒被找到，或羅賓漢被逮到，\n你就獲勝。若目標被找到，\n亮出此卡，指認誰是羅賓漢，\n並翻開那位玩家的角色卡。"
  role: alwin
  side: lord
  origin: {copies: inferred}

- id: gisborne
  name: {en: Gisborne, zh-TW: 吉斯本}
  text:
    en: You win with Alwin. If he turns over neither Robin’s role nor yours, you may reveal this card to give him a second try.
    zh-TW: "你與阿爾溫一同獲勝。\n若他指認的不是羅賓漢也不是你，\n你可以亮出此卡，\n讓他再指認一次。"
  role: gisborne
  mark: gisborne
  side: lord
  origin: {copies: inferred}

- id: guard
  name: {en: Guard, zh-TW: 守衛}
  text:
    en: You win if the target is not found, or Robin is caught. Keep the target hidden, and watch who hunts for it.
    zh-TW: "目標沒被找到，\n或羅賓漢被逮到，你就獲勝。\n藏好目標，留意誰在打探。"
  copies: 8
  role: guard
  side: lord
  origin: {copies: inferred}

- id: robin
  name: {en: Robin Hood, zh-TW: 羅賓漢}
  text:
    en: You win if the target is found and you are not caught. At night, turn over one item.
    zh-TW: "目標被找到，\n且你沒被逮到，你就獲勝。\n天黑時，翻開一張物品。"
  role: robin
  side: robin
  origin: {copies: inferred}

- id: marian
  name: {en: Marian, zh-TW: 瑪麗安}
  text:
    en: You win with Robin. At the secret meeting, raise your thumb so that he knows you. At night, turn over one item before he does.
    zh-TW: "你與羅賓漢一同獲勝。\n前夜豎起拇指，讓他認出你。\n天黑時，比他先翻一張物品。"
  role: marian
  mark: marian
  side: robin
  origin: {copies: inferred}

- id: tuck
  name: {en: Tuck, zh-TW: 塔克}
  text:
    en: You win with Robin. At the secret meeting, you see who he and Alwin are. At night, silently help Robin choose an item.
    zh-TW: "你與羅賓漢一同獲勝。\n前夜與他相認，\n並得知誰是阿爾溫。\n天黑時，用手勢幫羅賓漢選牌。"
  role: tuck
  mark: tuck
  side: robin
  origin: {copies: inferred}

- id: villager
  name: {en: Villager, zh-TW: 村民}
  text:
    en: "You win with Robin. If your faction check shows two different colours, you are conscripted: discard this card face up and become a Guard."
    zh-TW: "你與羅賓漢一同獲勝。\n若你的陣營檢查結果為異色，\n你就被強制徵兵：\n公開棄掉此卡，成為守衛。"
  copies: 2
  role: villager
  mark: villager
  side: robin
  origin: {copies: inferred}
