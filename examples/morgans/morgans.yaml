# Three new Morgans for Camelot:  pnp build examples/morgans --only new
extends: camelot
add:
  - id: morgan_fog
    like: morgan_5
    name: {en: "Morgan's Fog", zh-TW: 摩根之霧}
    text:
      en: "**When scoring:** the main quest succeeds only on 11 or 12. On 13 it fails."
      zh-TW: "**結算時：**主要任務的總和必須是 11 或 12 才成功。13 算失敗。"
    emblem: fog.svg
    effect: {success: [11, 12]}

  - id: morgan_mirror
    like: morgan_5
    name: {en: "Morgan's Mirror", zh-TW: 摩根之鏡}
    text:
      en: "**When scoring:** Excalibur {excalibur} and the Grail {grail} merge into one quest worth 5 swords."
      zh-TW: "**結算時：**王者之劍{excalibur}與聖杯{grail}合併為一個任務，價值 5 把劍。"
    emblem: mirror.svg
    effect: {merge: [excalibur, grail]}

  - id: morgan_raven
    like: morgan_5
    name: {en: "Morgan's Raven", zh-TW: 摩根之鴉}
    text:
      en: "**When scoring:** add 3 to the Dragon {dragon} and subtract 2 from the Grail {grail}, if they are in the pile."
      zh-TW: "**結算時：**牌堆中的屠龍{dragon}總和加 3，聖杯{grail}總和減 2。"
    emblem: raven.svg
    effect: {add_to: {dragon: 3, grail: -2}}
