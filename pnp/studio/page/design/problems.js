// The faults of this card, and then those of the others. Each leads to its element.

import { make } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { faultList, sentence } from "../../../preview/page/faults.js";
import { say } from "../../../preview/page/language.js";
import { cardAt, current, deck, goTo } from "../deck.js";
import { asText } from "./controls.js";
import { nameOf } from "./names.js";
import { edit, refresh, select, showSide, state } from "./state.js";

/** By a warning's code: what `allow` calls it. @type {Record<string, string>} */
const ALLOWED = { overlap: "overlap", "low-contrast": "faint" };
const OF_A_SIDE = [...Object.keys(ALLOWED), "overflow", "off-card", "safe-area"];

export function makeProblems() {
  const list = faultList();
  /** @type {Fault[]} */
  let unreadable = [];
  let listed = "";
  const draw = () => {
    if (!list.parentElement?.checkVisibility()) return;
    const id = cardAt(current)?.id ?? "";
    const isHere = (/** @type {Fault} */ fault) => !fault.cards.length || fault.cards.includes(id);
    const faults = [...unreadable, ...(deck?.diagnostics ?? [])].sort((a, b) => Number(isHere(b)) - Number(isHere(a)));
    const leads = faults.map((fault) => (isHere(fault) ? leadOf(fault) : say("showCard")));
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

/** @param {Fault} fault */
function leadOf(fault) {
  if (partOf(fault)) return say("designShow", nameOf(partOf(fault)));
  return OF_A_SIDE.includes(fault.code ?? "") ? say("designOtherSide") : undefined;
}

/** @param {Fault} fault @param {string | undefined} lead @param {boolean} isHere */
function entry(fault, lead, isHere) {
  const onclick = async () => {
    if (!isHere) {
      goTo(deck?.cards.find(({ id }) => id === fault.cards[0])?.index ?? current);
      await refresh();
    }
    if (!partOf(fault) && OF_A_SIDE.includes(fault.code ?? "")) await showSide(!state.back);
    if (partOf(fault)) select(partOf(fault).address);
  };
  const link = lead && make("button", { className: "link", onclick }, lead);
  const [part, allowed] = [isHere && partOf(fault), ALLOWED[fault.code ?? ""]];
  const value = part && `${asText(part.keys.allow ?? part.inherited.allow)} ${allowed}`.trim();
  const allow = () => part && edit("set", { element: part.address, key: "allow", value });
  const canAllow = part && allowed && fault.severity !== "error";
  // The button takes the place of the hint's advice to type `allow`.
  const hint = canAllow ? fault.hint?.replace(/[;；][^;；]*`allow.*/, "") : fault.hint;
  return make(
    "li",
    { className: fault.severity },
    make("p", {}, make("b", {}, say(fault.severity)), link),
    sentence(withNames(fault), "message"),
    hint && sentence(hint, "hint"),
    canAllow && make("button", { className: "link meant", onclick: allow }, say("designMeant")),
  );
}

/** Elements by the names that they have in the list, and not by their ids or lines. @param {Fault} fault */
function withNames({ message, code = "" }) {
  const named = message.replace(/`([^`]+)`/g, (whole, id) => {
    const part = code in ALLOWED && state.view?.elements.find(({ keys }) => keys.id === id);
    return part ? say("designQuoted", nameOf(part)) : whole;
  });
  return named.replace(new RegExp(say("designOnLine"), "g"), (whole, ...found) => {
    const { file, line } = found.at(-1);
    const [part, other] = state.view?.elements.filter(({ places }) => places[0].startsWith(`${file}:${line}:`)) ?? [];
    return part && !other ? say("designQuoted", nameOf(part)) : whole;
  });
}
