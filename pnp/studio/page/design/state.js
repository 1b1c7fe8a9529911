// What the Design view shows and has selected, and its edits.

import { tell } from "../../../preview/page/events.js";
import { query } from "../../../preview/page/server.js";
import { act, whenSent } from "../actions.js";
import { current } from "../deck.js";

const PICTURE_TIME = 250; // ms that are left to the new picture

export const state = {
  view: /** @type {DesignView | null} */ (null),
  back: query.get("side") === "back",
  selected: (query.get("element") ?? "").split(".").filter(Boolean).map(Number),
  /** Which of a repeated element's copies has the handles. */
  copy: 0,
  /** Where the selected element is going, until the picture has caught up. */
  pose: /** @type {Pose | null} */ (null),
  dragging: false,
};

/** What was selected in each version of the template, so that undo brings it back. @type {Map<string, Address>} */
const selections = new Map();
/** The new address of an element that was dragged out of its group, for edits that still wait. @type {WeakMap<Address, Address>} */
const moved = new WeakMap();
let version = "";
let shownIndex = current;
let busy = 0;
let edits = 0;

/** @param {Address} a @param {Address} b */
export const same = (a, b) => a.join() === b.join();
/** @param {Address} inner @param {Address} outer */
export const within = (inner, outer) => same(inner.slice(0, outer.length), outer);
/** @param {Address} address */
export const partAt = (address) => state.view?.elements.find((part) => same(part.address, address));
export const selectedPart = () => partAt(state.selected);
/** @param {Address} address */
export const childrenOf = (address) =>
  state.view?.elements.filter((part) => part.address.length === address.length + 1 && within(part.address, address)) ??
  [];
/** @param {Part} part */
export const isGroup = (part) => ["card", "layers", "column", "row", "grid"].includes(part.kind);
export const selectedPose = () => state.pose ?? selectedPart()?.copies[state.copy]?.pose;

/** @param {Address} address */
export function select(address, copy = 0) {
  Object.assign(state, { selected: address, copy, pose: null });
  changed();
}

/** @param {boolean} back */
export function showSide(back) {
  Object.assign(state, { back, selected: [], copy: 0, pose: null });
  return refresh();
}

/** @param {Address} [chosen] What an edit has made the selection. */
export async function refresh(chosen) {
  const [before, index] = [edits, current];
  /** @type {DesignView} */
  const view = await act("design/view", { index, back: state.back });
  const next = JSON.stringify(view.elements.map(({ address, keys }) => [address, keys]));
  const isLatest = edits === before && !busy && !state.dragging;
  if (next !== version && version && index !== shownIndex) state.selected = []; // that card has another template
  shownIndex = index;
  state.selected = chosen ?? ((isLatest && next !== version && !state.pose && selections.get(next)) || state.selected);
  state.view = view;
  version = next;
  if (isLatest) state.pose = null;
  if (!selectedPart()) state.selected = [];
  if (!selectedPart()?.copies[state.copy]) state.copy = 0;
  changed();
}

/**
 * Asks for an edit of the selected element. An action that returns an address selects it.
 * @param {string} name
 * @param {object} given
 * @param {string} [group] Of those that wait, only the latest is sent.
 * @returns {Promise<any>}
 */
export async function edit(name, given = {}, group = undefined) {
  const [index, back, element] = [current, state.back, state.selected];
  const address = () => moved.get(element) ?? element;
  busy += 1;
  edits += 1;
  try {
    const asked = { index, back, element: whenSent(address), ...given };
    const result = await act(`design/${name}`, asked, { group, redraw: back ? [] : [index] });
    const isAddress = Array.isArray(result) && (name !== "place" || !same(result, address()));
    if (isAddress && name === "place") moved.set(element, result);
    if (isAddress || (back && result !== undefined)) await refresh(isAddress ? result : undefined);
    return result;
  } finally {
    busy -= 1;
    // An edit that saved nothing brings no new view, and its box would stay where it was dropped.
    setTimeout(() => !busy && state.pose && !state.dragging && refresh().catch(() => {}), PICTURE_TIME);
  }
}

/** @param {Pose} pose @param {string} group */
export function place(pose, group) {
  showPose(pose);
  return edit("place", { pose, copy: state.copy }, group);
}

/** @param {Pose | null} pose */
export function showPose(pose) {
  state.pose = pose;
  tell("posed", null);
}

function changed() {
  selections.set(version, state.selected);
  state.selected.length ? query.set("element", state.selected.join(".")) : query.delete("element");
  state.back ? query.set("side", "back") : query.delete("side");
  history.replaceState(null, "", `?${query}`);
  tell("design", null);
}
