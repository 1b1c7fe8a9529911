// The elements as a list, in which they are selected and put in order.

import { find, keep, make, setText } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { say, saying } from "../../../preview/page/language.js";
import { symbol, symbolButton } from "../symbols.js";
import { common } from "./keyboard.js";
import { nameOf } from "./names.js";
import { outline, stage } from "./stage.js";
import { childrenOf, edit, isGroup, same, select, state, within } from "./state.js";

/** @type {Record<string, string>} */
export const SYMBOLS = {
  card: "M7 3h10a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1",
  text: "M5 7V5h14v2M12 5v14M9 19h6",
  picture: "picture",
  icon: "M12 4l2.4 5.3 5.6.6-4.2 3.8 1.2 5.6-5-2.9-5 2.9 1.2-5.6L4 9.9l5.6-.6z",
  column: "M5 4h14v6H5zM5 14h14v6H5z",
  row: "M4 5h6v14H4zM14 5h6v14h-6z",
  grid: "M4 4h16v16H4zM12 4v16M4 12h16",
  layers: "M12 4l8 5-8 5-8-5zM4 14l8 5 8-5",
  shape: "M10 14a5 5 0 1 1 4-4M10 10h10v10H10z",
};
const list = make("div", { role: "tree", onkeydown: press, onpointerleave: () => outline([]) });
/** The groups that the user has opened or closed. @type {Map<string, boolean>} */
const opened = new Map();
/** @type {Part[]} */
let shown = [];
/** @type {Address | null} */
let dragged = null;

export function makeTree() {
  const className = "tool";
  const earlier = symbolButton("up", "designEarlier", { className, onclick: () => reorder(-1) });
  const later = symbolButton("down", "designLater", { className, onclick: () => reorder(1) });
  const copy = symbolButton("copy", "designCopy", { className, onclick: () => edit("copy") });
  const remove = symbolButton("delete", "designDelete", { className, onclick: () => edit("delete") });
  const tools = [earlier, later, copy, remove];
  on("design", () => {
    const [place, focused] = [state.selected.at(-1), tools.find((tool) => tool === document.activeElement)];
    for (const tool of tools) tool.disabled = place === undefined;
    earlier.disabled ||= place === 0;
    later.disabled ||= place === childrenOf(state.selected.slice(0, -1)).length - 1;
    list.ariaLabel = say("designElements");
    draw();
    if (focused?.disabled) find("[aria-selected=true]", list)?.focus(); // a disabled button loses the focus
  });
  return [make("div", { className: "heading" }, saying(make("h2"), "designElements"), ...tools), list];
}

/** A group starts closed unless something in it has a name of its own. @param {Part} part */
function isOpen({ address }) {
  if (state.selected.length > address.length && within(state.selected, address)) return true;
  const inside = state.view?.elements.filter(
    (part) => part.address.length > address.length && within(part.address, address),
  );
  return opened.get(address.join()) ?? (!address.length || Boolean(inside?.some((part) => part.keys.id)));
}

function draw() {
  const parts = state.view?.elements ?? [];
  const closed = parts.filter((part) => isGroup(part) && !isOpen(part));
  shown = parts.filter((part) => !closed.some((group) => group !== part && within(part.address, group.address)));
  const hadFocus = list.contains(document.activeElement);
  keep(
    list,
    shown,
    (part) => `${part.address} ${part.kind}`,
    makeRow,
    (row, part) => {
      const isSelected = same(part.address, state.selected);
      row.ariaSelected = String(isSelected);
      row.ariaExpanded = isGroup(part) && part.address.length ? String(!closed.includes(part)) : null;
      row.tabIndex = isSelected ? 0 : -1;
      row.title = part.copies.length ? "" : say("designNotShown");
      row.classList.toggle("absent", !part.copies.length);
      row.onpointerenter = () => outline(part.copies.map(({ pose }) => pose));
      setText(find("span", row), nameOf(part));
      if (isSelected && hadFocus) row.focus();
      else if (isSelected && !state.dragging) row.scrollIntoView({ block: "nearest" });
    },
  );
}

/** @param {Part} part */
function makeRow(part) {
  const { address } = part;
  const caret = make("i", { onclick: (event) => fold(address, row.ariaExpanded !== "true", event) });
  const row = make("div", { role: "treeitem", ariaLevel: String(address.length + 1), draggable: address.length > 0 });
  row.append(caret, symbol(SYMBOLS[part.kind] ?? SYMBOLS.shape), make("span"));
  row.style.setProperty("--depth", String(Math.max(0, address.length - 1)));
  row.onclick = () => select(address);
  row.ondragstart = (event) => {
    event.dataTransfer?.setData("application/x-pnp-element", address.join());
    dragged = address;
  };
  row.ondragend = () => {
    dragged = null;
  };
  row.ondragover = (event) => {
    if (!dragged || within(address, dragged)) return;
    event.preventDefault();
    const down = (event.clientY - row.getBoundingClientRect().top) / row.offsetHeight;
    const isInto = isGroup(part) && (!address.length || (down > 0.3 && (down < 0.7 || row.ariaExpanded === "true")));
    row.dataset.drop = isInto ? "into" : down < 0.5 ? "before" : "after";
  };
  row.ondragleave = () => delete row.dataset.drop;
  row.ondrop = (event) => {
    const { drop } = row.dataset;
    delete row.dataset.drop;
    if (!dragged) return;
    event.preventDefault();
    const beside = { into: address.slice(0, -1), place: (address.at(-1) ?? 0) + Number(drop === "after") };
    edit("move", {
      element: dragged,
      ...(drop === "into" ? { into: address, place: childrenOf(address).length } : beside),
    });
  };
  return row;
}

/** @param {Address} address @param {boolean} open @param {Event} event */
function fold(address, open, event) {
  event.stopPropagation();
  opened.set(address.join(), open);
  if (within(state.selected, address)) select(address);
  else draw();
}

/** @param {number} by */
function reorder(by) {
  const own = state.selected.at(-1);
  if (own !== undefined) edit("move", { into: state.selected.slice(0, -1), place: by < 0 ? own - 1 : own + 2 });
}

/** @param {KeyboardEvent} event */
function press(event) {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const next = by && shown[shown.findIndex((part) => same(part.address, state.selected)) + by];
  if (by && event.altKey) reorder(by);
  else if (by) next && select(next.address);
  else if (event.key === "ArrowLeft" || event.key === "ArrowRight")
    fold(state.selected, event.key === "ArrowRight" || !state.selected.length, event);
  else if (event.key === "Enter") stage.focus();
  else if (!common(event)) return;
  event.preventDefault();
}
