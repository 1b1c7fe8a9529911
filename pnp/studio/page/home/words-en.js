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
};

/** @type {Words} */
export default {
  yourGames: "Your games",
  forgetGame: "Take off this list (its files stay)",
  startDeck: "Start a new deck",
  designName: (id) => DESIGNS[id]?.[0] ?? id,
  designAbout: (id) => DESIGNS[id]?.[1] ?? "",
  myDeck: "My deck",
  deckName: "Its name",
  deckColours: "Colours",
  createDeck: "Start the deck",
  cancelQuestion: "Cancel",
  builtIn: "Print or extend a finished game",
  fromFiles: "Use what you already have",
  dropHere: "Drop a table, pictures or a PDF here",
  dropKinds: "A spreadsheet can come with its pictures. A game’s folder or ZIP works too.",
  dropTooLarge: (limit) => `This is over the limit of ${limit} MB. Open its folder where it is, with “Open a game”.`,
  chooseFiles: "Choose files",
  whatPictures: "What are these pictures?",
  aboutPictures:
    "Each can go on a card, with a name and a text that you type. Or each is a finished card, to print as it is.",
  artForCards: "Put them on cards",
  wholeCards: "They are finished cards",
  openGame: "Open a game",
  openThisFolder: "Open this folder",
  savedIn: "New games are saved in",
  changeFolder: "Change",
  newGamesFolder: "Where to save new games",
  useThisFolder: "Use this folder",
};
