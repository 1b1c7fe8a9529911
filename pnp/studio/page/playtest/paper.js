// What there is to do about the cards on paper: print some, take some out, and say that it is done.

import { make, setText, whileBusy } from "../../../preview/page/dom.js";
import { listFaults, sentence } from "../../../preview/page/faults.js";
import { say, saying } from "../../../preview/page/language.js";
import { query, Refusal } from "../../../preview/page/server.js";
import { act, downloadFrom, follow } from "../actions.js";
import { showChanges } from "./changes.js";

const AT_ONCE = 24;

const headline = make("p", { className: "headline", role: "status" });
const about = make("div", { className: "about" });
const trouble = make("ul", { className: "faults" });
const download = make("button", { className: "primary", onclick: downloadChanged });
const takeOut = make("ul", { className: "take-out" });
const sleeves = make("div");
const done = make("button", { onclick: () => askToConfirm(true) });
const warning = make("p", { className: "stale" });
const withRulebook = make("input", { type: "checkbox" });
const rulebookRow = make("label", { className: "tick" }, withRulebook);
/** @type {HTMLButtonElement} */
const yes = make("button", { className: "primary", onclick: () => whileBusy(yes, recordAsPrinted) });
const confirmation = make("div", { className: "confirmation", hidden: true });
const list = make("ul", { className: "changes" });
const more = make("button", { className: "more", hidden: true, onclick: showMore });
const tasks = make("div", { className: "panel" });
const changes = make("div", { hidden: true });

/** @type {SincePrinted | null} */
let shown = null;
let most = AT_ONCE;
/** @type {Promise<void> | null} */
let asking = null;
let askAgain = false;

export function paperPanels() {
  const no = saying(make("button", { onclick: () => askToConfirm(false) }), "playtestNotYet");
  rulebookRow.append(saying(make("span"), "playtestRulebookToo"));
  confirmation.append(saying(make("p"), "playtestSure"), warning, rulebookRow, saying(yes, "playtestYes"), no);
  sleeves.append(saying(make("h3"), "playtestTakeOut"), takeOut);
  tasks.append(saying(make("h2"), "playtestOnPaper"), saying(headline, "playtestComparing"), about, trouble);
  tasks.append(saying(download, "playtestDownload"), sleeves, done, confirmation);
  changes.append(saying(make("h2"), "playtestChanged"), list, more);
  download.hidden = sleeves.hidden = done.hidden = true;
  follow(tasks, refresh);
  return { tasks, changes };
}

/** A comparison takes seconds in a large game, so only one runs at a time. */
function refresh() {
  askAgain = true;
  asking ??= askUntilCurrent().finally(() => {
    asking = null;
  });
  return asking;
}

async function askUntilCurrent() {
  while (askAgain) {
    askAgain = false;
    try {
      show(await act("playtest/changes", { most }, { slow: true }));
    } catch (error) {
      if (!(error instanceof Refusal) || error.diagnostics[0].code === "no-secret") throw error;
      showTrouble(error.diagnostics);
    }
  }
}

/** @param {SincePrinted} now */
function show(now) {
  if (now.state !== shown?.state) confirmation.hidden = true;
  shown = now;
  const bookIsDue = Boolean(now.rulebook && now.rulebook !== "same");
  const day = now.date && new Date(`${now.date}T12:00`);
  delete headline.dataset.say;
  setText(headline, headlineOf(now));
  const lines = [
    day ? say("playtestLastPrinted", day) : now.elsewhere || say("playtestStart"),
    day && now.rulebook && say("playtestRulebook", now.rulebook),
    ...now.notes,
  ];
  about.replaceChildren(...lines.flatMap((line) => (line ? sentence(line, "advice") : [])));
  listFaults(trouble, []);
  download.hidden = !(day && now.to_print);
  sleeves.hidden = !now.take_out.length;
  takeOut.replaceChildren(...now.take_out.map(([name, n]) => make("li", {}, name, make("b", {}, `× ${n}`))));
  saying(done, day ? (now.to_print ? "playtestPrinted" : "playtestDone") : "playtestPrintedAll");
  done.hidden = !confirmation.hidden || !(now.to_print || now.take_out.length || bookIsDue);
  rulebookRow.hidden = !bookIsDue;
  changes.hidden = !now.cards.length;
  more.hidden = !now.unshown;
  setText(more, say("playtestMore", now.unshown));
  showChanges(list, now);
}

/** @param {SincePrinted} now */
function headlineOf({ date, to_print, take_out }) {
  if (!date) return say("playtestNothingYet");
  if (to_print) return say("playtestToPrint", to_print);
  return say(take_out.length ? "playtestOnlyTakeOut" : "playtestUpToDate");
}

/** The game's own faults are in the tray already. @param {Fault[]} faults */
function showTrouble(faults) {
  saying(headline, "playtestCannot");
  about.replaceChildren();
  listFaults(
    trouble,
    faults.filter((fault) => fault.code === "printed-record"),
  );
  for (const part of [download, sleeves, done, confirmation, changes]) part.hidden = true;
}

const downloadKey = () => `pnp-downloaded-${["game", "lang", "edition"].map((name) => query.get(name))}`;

async function downloadChanged() {
  const state = shown?.state ?? "";
  await downloadFrom(download, "playtest/download");
  localStorage.setItem(downloadKey(), state);
}

/** @param {boolean} open */
function askToConfirm(open) {
  const downloaded = localStorage.getItem(downloadKey());
  setText(warning, shown?.to_print && downloaded && downloaded !== shown.state ? say("playtestStale") : "");
  withRulebook.checked = !shown?.date;
  confirmation.hidden = !open;
  done.hidden = open;
  (open ? yes : done).focus();
}

async function recordAsPrinted() {
  await act("playtest/printed", { state: shown?.state, rulebook: withRulebook.checked }, { slow: true });
  localStorage.removeItem(downloadKey());
  confirmation.hidden = true;
  await refresh();
}

function showMore() {
  most *= 3;
  refresh();
}
