/** @type {Words} */
export default {
  pullHeading: "Online sheet",
  pullAbout: "Bring in the latest cards. Nothing is fetched until you ask, and you can undo it.",
  pullAboutReplacing:
    "Keep your cards in Google Sheets? Share the sheet with “Anyone with the link”, and paste its address. It takes the place of this game’s table.",
  pullAboutAdding:
    "Keep cards in Google Sheets? Share the sheet with “Anyone with the link”, and paste its address. Its cards are added to this game.",
  pullAddress: "Address of the sheet",
  pullTable: "The table that it replaces",
  pullFrom: "Fetches from",
  pullButton: "Pull the sheet",
  pullReplace: "Keep a copy, and replace it",
  pullEditedHint: "First copy anything that you want to keep into the online sheet.",
  pullSaved: (file) => `Pulled into ${file}.`,
  pullSame: (file) => `No card in ${file} has changed.`,
  pull_added: (count) => `${count} added`,
  pull_changed: (count) => `${count} changed`,
  pull_removed: (count) => `${count} removed`,
  pullNames: (names) => names.join(", "),
  pullKept: (file) => `Your own version is kept as ${file}.`,
  pullRedirected: (hosts) => `The address led on to ${hosts.join(", ")}.`,
  releaseHeading: "Release",
  releaseAbout:
    "One ZIP for other people to print: A4 and Letter, in every language and edition, with the rulebook, a box, a cover picture and a page on what to print.",
  releaseButton: "Download the release",
  releaseWait: "Checking the game and making its files. A large game takes a minute.",
  releaseRefused: "There is no release until this is put right:",
  releaseCover: "The release’s cover",
  releaseFiles: (count) => ` has ${count} files.`,
};
