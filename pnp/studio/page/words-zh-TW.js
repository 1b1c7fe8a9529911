/** @type {Words} */
export default {
  undo: "復原",
  redo: "重做",
  quit: "結束工作室",
  stopped: "工作室已結束",
  allSaved: "所有內容都已存檔，可以關閉這個分頁了。",
  offline: () => "工作室已停止，你的內容都已存檔。重新啟動後，這個頁面就會繼續。",
  noAnswer: "工作室已停止，所以這個動作沒有完成。請重新啟動。",
  design: "設計",
  extension: "新卡牌",
  playtest: "試玩",
};
