/** @type {Record<string, string>} */
const RULEBOOK = {
  same: "The rulebook has not changed.",
  words: "The rulebook has changed. Download it under Rulebook.",
  pictures: "The rulebook’s pictures have changed, but not its words.",
  unprinted: "The rulebook is not marked as printed.",
};

/** @type {Words} */
export default {
  playtestOnPaper: "On paper",
  playtestComparing: "Comparing…",
  playtestCannot: "The cards can be compared once the errors are mended.",
  playtestNothingYet: "Nothing is marked as printed yet",
  playtestStart:
    "Print the game under Print, and then say so here. From then on this page shows what has changed, and you print only those cards.",
  playtestToPrint: (pieces) => `${pieces} to print`,
  playtestOnlyTakeOut: "Nothing to print",
  playtestUpToDate: "Your printed cards are up to date",
  playtestLastPrinted: (day) => `Last printed on ${day.toLocaleDateString("en-GB", { dateStyle: "long" })}.`,
  playtestRulebook: (state) => RULEBOOK[state],
  playtestDownload: "Download only the changed cards",
  playtestTakeOut: "Take these out of their sleeves",
  playtestPrinted: "I have printed these",
  playtestPrintedAll: "I have printed these cards",
  playtestDone: "I have done this",
  playtestSure: "From now on, changes are counted from the cards as they are now. Undo does not take this back.",
  playtestStale: "Some cards have changed since your last download. Download them again before you go on.",
  playtestRulebookToo: "I printed the rulebook too",
  playtestYes: "Yes, they are on paper",
  playtestNotYet: "Not yet",
  playtestChanged: "What has changed",
  playtestMore: (count) => `Show more (${count} left)`,
  playtestOld: "On paper",
  playtestNew: "Now",
  playtestEmpty: "empty",
  playtestStats: "The deck in numbers",
  playtestCounted: (pieces) => `${pieces}, counting every copy`,
  playtestNoCharts: (pieces) => `${pieces}. Give them a column such as cost or type, and its chart appears here.`,
  playtestBy: "Split by",
  playtestNoSplit: "Nothing",
  playtestNoValue: "none",
  playtestAverage: (average) => `average ${average}`,
};
