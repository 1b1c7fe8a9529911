- id: target_gunpowder
  name: {en: "Target: Gunpowder", zh-TW: 目標：火藥}
  text:
    en: Robin is after the **Gunpowder**. You cannot play it. If made to discard it, show it and keep it.
    zh-TW: "羅賓漢要偷的是**火藥**。\n它不能打出。被要求棄掉時，\n亮出來再收回手上。"
  item: gunpowder
  origin: &ours {name: reconstructed, text: reconstructed}

- id: target_muster_order
  name: {en: "Target: Muster Order", zh-TW: 目標：召集令}
  text:
    en: Robin is after the **Muster Order**. You cannot play it. If made to discard it, show it and keep it.
    zh-TW: "羅賓漢要偷的是**召集令**。\n它不能打出。被要求棄掉時，\n亮出來再收回手上。"
  item: muster_order
  origin: *ours

- id: target_tax_chest
  name: {en: "Target: Tax Chest", zh-TW: 目標：稅金箱}
  text:
    en: Robin is after the **Tax Chest**, which may start in the deck. You cannot play it. If made to discard it, show it and keep it.
    zh-TW: "羅賓漢要偷的是**稅金箱**，\n開局時它可能還在牌庫裡。\n它不能打出。被要求棄掉時，\n亮出來再收回手上。"
  item: tax_chest
  origin: *ours
