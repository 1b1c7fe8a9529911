/** @type {Record<string, string[]>} */
const DESIGNS = {
  auto: ["任何遊戲", "依你的欄位自動排版"],
  trading: ["集換式卡牌", "大幅圖片、費用與數值"],
  party: ["派對遊戲", "一句要唸出來的話"],
  flash: ["字卡", "正面是問題，背面是答案"],
  poker: ["撲克牌", "點數與花色"],
  tarot: ["塔羅與照片", "幾乎整張都是圖片"],
  spell: ["法術卡", "幾項資料與長篇文字"],
  plain: ["試玩原型", "黑色線條，幾乎不耗墨水"],
  default: ["標準", ""],
};

/** @type {Words} */
export default {
  undo: "復原",
  redo: "重做",
  quit: "結束工作室",
  cancel: "取消",
  done: "完成",
  unreadableFile: (name) => `無法讀取 \`${name}\`。請選擇檔案，而不是資料夾。`,
  designName: (id) => DESIGNS[id]?.[0] ?? id,
  designAbout: (id) => DESIGNS[id]?.[1] ?? "",
  stopped: "工作室已結束",
  allSaved: "所有內容都已存檔，可以關閉這個分頁了。",
  offline: () => "工作室已停止，你的內容都已存檔。重新啟動後，這個頁面就會繼續。",
  noAnswer: "工作室已停止，所以這個動作沒有完成。請重新啟動。",
  design: "設計",
  extension: "新卡牌",
  playtest: "試玩",
};
