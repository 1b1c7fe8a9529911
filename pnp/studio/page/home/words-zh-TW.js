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
};

/** @type {Record<string, string>} */
const THEMES = {
  default: "經典",
  candy: "糖果",
  charcoal: "炭黑",
  ember: "餘燼",
  forest: "森林",
  glass: "彩繪玻璃",
  lineart: "線稿",
  night: "夜空",
  playroom: "遊戲室",
};

/** @type {Words} */
export default {
  yourGames: "你的遊戲",
  forgetGame: "從清單移除（檔案會保留）",
  startDeck: "建立新牌組",
  designName: (id) => DESIGNS[id]?.[0] ?? id,
  designAbout: (id) => DESIGNS[id]?.[1] ?? "",
  themeName: (id) => THEMES[id] ?? id,
  myDeck: "我的牌組",
  deckName: "名稱",
  deckColours: "配色",
  createDeck: "建立牌組",
  cancelQuestion: "取消",
  builtIn: "列印或擴充現成的遊戲",
  fromFiles: "使用手邊的檔案",
  dropHere: "把表格、圖片或 PDF 拖到這裡",
  dropKinds: "試算表可以連同圖片一起拖入，遊戲的資料夾或 ZIP 檔也可以。",
  dropTooLarge: (limit) => `這超過了 ${limit} MB 的上限。請改用「開啟遊戲」直接開啟它的資料夾。`,
  chooseFiles: "選擇檔案",
  whatPictures: "這些圖片是什麼？",
  aboutPictures: "每張圖片可以放上一張卡牌，再由你輸入名稱與內容；也可以當作畫好的卡牌，照原樣列印。",
  artForCards: "放到卡牌上",
  wholeCards: "它們是畫好的卡牌",
  openGame: "開啟遊戲",
  openThisFolder: "開啟這個資料夾",
  savedIn: "新遊戲會存在",
  changeFolder: "變更",
  newGamesFolder: "新遊戲要存在哪裡",
  useThisFolder: "使用這個資料夾",
};
