# min_players is the number in a card's corner: the fewest players that use that copy.
- id: gunpowder
  name: {en: Gunpowder, zh-TW: 火藥}
  text:
    en: Pick two players. Each discards their item and draws a new one.
    zh-TW: "指定兩位玩家，\n他們必須棄掉物品，\n再各抽一張。"
  effect: {discard: 2}
  origin: &named {text: reconstructed, copies: reconstructed}

- id: muster_order
  name: {en: Muster Order, zh-TW: 召集令}
  text:
    en: Everyone passes their item to the left. Skip anyone protected by the Lionheart’s Decree.
    zh-TW: "所有人把物品往左傳。\n誰的面前有獅心王的詔令，\n就跳過誰。"
  effect: {pass: left}
  origin: *named

- id: tax_chest
  name: {en: Tax Chest, zh-TW: 稅金箱}
  text:
    en: Pick two players. Shuffle their items under the table, and deal one back to each. They may not look until their next turn.
    zh-TW: "指定兩位玩家，\n在桌下混洗他們的物品，\n再各發回一張。\n他們到自己的下個回合才能看牌。"
  effect: {mix: 2}
  origin: &ours {name: reconstructed, text: reconstructed, copies: reconstructed}

- id: helmet
  name: {en: Helmet, zh-TW: 頭盔}
  text: &guarded
    en: Leave this card in front of you. Until your next turn, you cannot be picked to discard.
    zh-TW: "將此卡留在面前。\n直到你的下個回合，\n你不能被指定棄牌。"
  copies: 2
  per_copy: {min_players: [~, 7]}
  effect: {protect: discard}
  origin: *named

- id: armour
  name: {en: Armour, zh-TW: 鎧甲}
  text: *guarded
  copies: 2
  per_copy: {min_players: [~, 9]}
  effect: {protect: discard}
  origin: *named

- id: shield
  name: {en: Shield, zh-TW: 盾牌}
  text: *guarded
  copies: 2
  per_copy: {min_players: [~, 5]}
  effect: {protect: discard}
  origin: *named

- id: decree
  name: {en: Lionheart’s Decree, zh-TW: 獅心王的詔令}
  text:
    en: Leave this card in front of you. Until your next turn, no item can pick you.
    zh-TW: "將此卡留在面前。\n直到你的下個回合，\n任何物品都不能指定你。"
  copies: 2
  per_copy: {min_players: [~, 8]}
  effect: {protect: all}
  origin: *named

- id: lantern
  name: {en: Lantern, zh-TW: 提燈}
  text:
    en: Look at another player’s item.
    zh-TW: 查看另一位玩家的物品。
  copies: 7
  per_copy: {min_players: [~, ~, ~, 4, 6, 8, 10]}
  effect: {look: one_way}
  origin: *ours

- id: longbow
  name: {en: Longbow, zh-TW: 長弓}
  text:
    en: Pick a player. They discard their item and draw a new one.
    zh-TW: "指定一位玩家，\n他必須棄掉物品，\n再抽一張。"
  copies: 5
  per_copy: {min_players: [~, ~, 4, 7, 9]}
  effect: {discard: 1}
  origin: *ours

- id: purse
  name: {en: Purse, zh-TW: 錢袋}
  text:
    en: Take another player’s item under the table and look at it. Swap it for yours, or just pretend to.
    zh-TW: "把另一位玩家的物品\n拿到桌下查看，\n再和他交換或假裝交換。"
  copies: 5
  per_copy: {min_players: [~, 4, 5, 7, 9]}
  effect: {take: either}
  origin: *ours

- id: cloak
  name: {en: Cloak, zh-TW: 斗篷}
  text:
    en: Pick three players. Shuffle their items under the table, and deal one back to each. They may not look until their next turn.
    zh-TW: "指定三位玩家，\n在桌下混洗他們的物品，\n再各發回一張。\n他們到自己的下個回合才能看牌。"
  copies: 4
  per_copy: {min_players: [~, ~, 7, 10]}
  effect: {mix: 3}
  origin: *ours

- id: hound
  name: {en: Hound, zh-TW: 獵犬}
  text:
    en: Name an item, and ask a player whether they hold it. They must answer truthfully.
    zh-TW: "說出一種物品，\n問一位玩家是否持有。\n他必須如實回答。"
  copies: 4
  per_copy: {min_players: [~, 5, 8, 10]}
  effect: {ask: item}
  origin: *ours

- id: ale
  name: {en: Ale, zh-TW: 麥酒}
  text:
    en: Pick another player. Secretly show each other your items.
    zh-TW: "指定另一位玩家，\n你們私下互看對方的物品。"
  copies: 3
  per_copy: {min_players: [~, 5, 10]}
  effect: {look: both_ways}
  origin: *ours

- id: watchword
  name: {en: Watchword, zh-TW: 暗號}
  text:
    en: "Make a faction check with another player. **If there is no Villager, or the last was conscripted,** pick a player to discard and draw instead."
    zh-TW: "與另一位玩家進行陣營檢查。\n**沒有村民，或村民都已被\n強制徵兵時，改為：**\n指定一位玩家棄牌，再抽一張。"
  copies: 3
  per_copy: {min_players: [4, 6, 9]}
  mark: villager
  effect: {check: faction, instead: {discard: 1}}
  origin: *ours

- id: abbey_wine
  name: {en: Abbey Wine, zh-TW: 修道院美酒}
  text:
    en: "Ask a player, “Are you Tuck?” They must answer truthfully.\n**No Tuck in this game?** Pick two players to discard and draw instead."
    zh-TW: "問一位玩家「你是塔克嗎？」\n他必須如實回答。\n**本局沒有塔克時，改為：**\n指定兩位玩家棄牌，再各抽一張。"
  min_players: 6
  mark: tuck
  effect: {unmask: tuck, instead: {discard: 2}}
  origin: *ours

- id: ribbon
  name: {en: Ribbon, zh-TW: 絲帶}
  text:
    en: "Ask a player, “Are you Marian?” They must answer truthfully.\n**No Marian in this game?** Pick two players to discard and draw instead."
    zh-TW: "問一位玩家「你是瑪麗安嗎？」\n他必須如實回答。\n**本局沒有瑪麗安時，改為：**\n指定兩位玩家棄牌，再各抽一張。"
  min_players: 6
  mark: marian
  effect: {unmask: marian, instead: {discard: 2}}
  origin: *ours

- id: signet_ring
  name: {en: Signet Ring, zh-TW: 印戒}
  text:
    en: "Ask a player, “Are you Gisborne?” They must answer truthfully.\n**No Gisborne in this game?** Look at another player’s item instead."
    zh-TW: "問一位玩家「你是吉斯本嗎？」\n他必須如實回答。\n**本局沒有吉斯本時，改為：**\n查看另一位玩家的物品。"
  min_players: 8
  mark: gisborne
  effect: {unmask: gisborne, instead: {look: one_way}}
  origin: *ours
