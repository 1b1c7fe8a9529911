// Bots play the game with the new cards and without them.

import { make, whileBusy } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { faultList } from "../../../preview/page/faults.js";
import { say, saying } from "../../../preview/page/language.js";
import { act, answered } from "../actions.js";
import { refusalIn } from "./fields.js";

/** @type {HTMLButtonElement} */
const button = saying(make("button", { onclick: () => whileBusy(button, play) }), "letBotsPlay");
const faults = faultList();
const outcome = make("div", { className: "outcome", role: "status" });

export const trial = make(
  "div",
  { id: "trial", className: "panel" },
  saying(make("h3"), "tryThem"),
  saying(make("p", { className: "advice" }), "aboutBots"),
  button,
  faults,
  outcome,
);

let edits = 0;

// An edit makes the last result out of date.
function forget() {
  edits += 1;
  outcome.replaceChildren();
}
on("answer", ({ saved }) => saved && forget());
on("spoken", forget);

async function play() {
  await answered(); // or an edit that still waits would make the result look out of date
  const before = edits;
  const played = await refusalIn(faults, act("extension/simulate", {}, { slow: true }));
  if (played && edits === before) show(played);
}

const percent = (/** @type {number | undefined} */ share) =>
  share === undefined ? "–" : `${Math.round(100 * share)}%`;

/** @param {Trial} played */
function show({ games, players, options, sides, cards, caution }) {
  const heads = ["botWins", "withoutNew", "withNew"].map((key) => make("th", { scope: "col" }, say(key)));
  const rows = sides.map(({ name, base, share }) =>
    make("tr", {}, make("th", { scope: "row" }, name), make("td", {}, percent(base)), make("td", {}, percent(share))),
  );
  const { name, change } = sides[0];
  const isClear = change && change.low * change.high > 0;
  const points =
    change && [change.low, change.high].map((each) => Math.abs(Math.round(100 * each))).sort((a, b) => a - b);
  outcome.replaceChildren(
    make("p", {}, say("botsPlayed", games, players, options.join(", "))),
    make("table", {}, make("tr", {}, ...heads), ...rows),
    make(
      "p",
      {},
      change && make("b", {}, isClear ? say("clearChange", name, change.value > 0, points) : say("noChange")),
    ),
    make("ul", {}, ...cards.map((card) => make("li", {}, make("b", {}, card.name), whatItDid(card)))),
    make("p", { className: "advice" }, caution),
  );
}

/** @param {Trial["cards"][number]} card */
function whatItDid({ plays, mattered, blank }) {
  if (!plays) return say("neverPlayed");
  return blank ? say("playedBlank", plays) : say("cardPlayed", plays, percent(mattered / plays));
}
