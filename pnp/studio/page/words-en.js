/** @type {Record<string, string[]>} */
const DESIGNS = {
  auto: ["Any game", "Laid out from your columns"],
  trading: ["Trading cards", "A large picture, a cost and numbers"],
  party: ["Party game", "One line to read out"],
  flash: ["Flash cards", "A question, with its answer behind"],
  poker: ["Playing cards", "Ranks and suits"],
  tarot: ["Tarot and photos", "Nearly all picture"],
  spell: ["Spell cards", "A few facts and a long text"],
  plain: ["Prototype", "Black lines, and almost no ink"],
  default: ["Standard", ""],
};

/** @type {Words} */
export default {
  undo: "Undo",
  redo: "Redo",
  quit: "Quit the studio",
  cancel: "Cancel",
  done: "Done",
  unreadableFile: (name) => `\`${name}\` cannot be read. Choose a file, and not a folder.`,
  designName: (id) => DESIGNS[id]?.[0] ?? id,
  designAbout: (id) => DESIGNS[id]?.[1] ?? "",
  stopped: "The studio has stopped",
  allSaved: "All your work is saved. You can close this tab.",
  offline: () => "The studio has stopped, and your work is saved. Start it again, and this page will go on.",
  noAnswer: "The studio has stopped, so this was not done. Start it again.",
  design: "Design",
  extension: "New cards",
  playtest: "Playtest",
};
