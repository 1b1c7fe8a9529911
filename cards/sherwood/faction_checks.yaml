- id: check_lord
  name: {en: Red Banner, zh-TW: 紅色旗幟}
  text:
    en: In a faction check, put this card on top of your other one if you are on **the lord’s side**. Otherwise put it underneath.
    zh-TW: "陣營檢查時，疊好兩張牌。\n若你屬於**領主陣營**，\n此卡放上面，否則放下面。"
  copies: 2
  side: lord
  origin: &ours {name: reconstructed, text: reconstructed, copies: reconstructed}

- id: check_robin
  name: {en: Green Oak, zh-TW: 綠色橡樹}
  text:
    en: In a faction check, put this card on top of your other one if you are on **Robin’s side**. Otherwise put it underneath.
    zh-TW: "陣營檢查時，疊好兩張牌。\n若你屬於**羅賓漢陣營**，\n此卡放上面，否則放下面。"
  copies: 2
  side: robin
  origin: *ours
