/** @type {Words} */
export default {
  undo: "Undo",
  redo: "Redo",
  quit: "Quit the studio",
  stopped: "The studio has stopped",
  allSaved: "All your work is saved. You can close this tab.",
  offline: () => "The studio has stopped, and your work is saved. Start it again, and this page will go on.",
  noAnswer: "The studio has stopped, so this was not done. Start it again.",
  design: "Design",
  extension: "New cards",
  playtest: "Playtest",
};
