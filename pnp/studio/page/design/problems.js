// The faults of this card, and then those of the others. Each leads to its element.

import { make } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { sentence } from "../../../preview/page/faults.js";
import { say } from "../../../preview/page/language.js";
import { cardAt, current, deck, goTo } from "../deck.js";
import { nameOf } from "./names.js";
import { refresh, select, state } from "./state.js";

export function makeProblems() {
  const list = make("ul", { className: "faults", ariaLive: "polite" });
  /** @type {Fault[]} */
  let unreadable = [];
  let listed = "";
  const draw = () => {
    if (!list.parentElement?.checkVisibility()) return;
    const id = cardAt(current)?.id ?? "";
    const isHere = (/** @type {Fault} */ fault) => !fault.cards.length || fault.cards.includes(id);
    const faults = [...unreadable, ...(deck?.diagnostics ?? [])].sort((a, b) => Number(isHere(b)) - Number(isHere(a)));
    const leads = faults.map((fault) =>
      isHere(fault) ? partOf(fault) && say("designShow", nameOf(partOf(fault))) : say("showCard"),
    );
    const now = JSON.stringify([faults, leads]);
    if (now !== listed) list.replaceChildren(...faults.map((fault, n) => entry(fault, leads[n], isHere(fault))));
    listed = now;
  };
  on("trouble", (faults) => {
    unreadable = faults;
    draw();
  });
  on("cards", () => {
    unreadable = [];
    draw();
  });
  on("design", draw);
  return list;
}

/** @param {Fault} fault */
const partOf = ({ place }) =>
  /** @type {Part} */ (
    state.view?.elements.findLast(({ places }) => places.includes(`${place?.file}:${place?.line}:${place?.column}`))
  );

/** @param {Fault} fault @param {string | undefined} lead @param {boolean} isHere */
function entry(fault, lead, isHere) {
  const onclick = async () => {
    if (!isHere) {
      goTo(deck?.cards.find(({ id }) => id === fault.cards[0])?.index ?? current);
      await refresh();
    }
    if (partOf(fault)) select(partOf(fault).address);
  };
  const link = lead && make("button", { className: "link", onclick }, lead);
  const title = make("p", {}, make("b", {}, say(fault.severity)), link);
  return make(
    "li",
    { className: fault.severity },
    title,
    sentence(fault.message, "message"),
    fault.hint && sentence(fault.hint, "hint"),
  );
}
