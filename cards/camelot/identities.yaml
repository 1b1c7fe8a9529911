- id: loyal
  name: {en: Loyal, zh-TW: 忠誠}
  text:
    en: You win if the game ends with at least 7 white swords, and more white than black.
    zh-TW: "遊戲結束時，\n若白劍至少有 7 把，\n且比黑劍多，你就獲勝。"
  copies: 7
  side: loyal

- id: traitor
  name: {en: Traitor, zh-TW: 叛徒}
  text:
    en: You win if the game ends with at least 7 black swords, and no more white than black. If still hidden after the final scoring, turn 1 white sword black.
    zh-TW: "遊戲結束時，若你還沒被揭穿，\n先把 1 把白劍翻成黑劍。\n此時若黑劍至少有 7 把，\n且不少於白劍，你就獲勝。"
  copies: 2
  side: traitor
