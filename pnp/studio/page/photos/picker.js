// Picking one of the game's icons, or an emoji, by looking.

import { findAll, make } from "../../../preview/page/dom.js";
import { MEDIUM } from "../../../preview/page/face.js";
import { labelled, say, saying } from "../../../preview/page/language.js";
import { act } from "../actions.js";
import { symbolButton } from "../symbols.js";
import { within } from "./crop.js";

const SMILE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8.3 14.3a4.4 4.4 0 0 0 7.4 0M9 9.6v.4M15 9.6v.4";
const ACROSS = 8; // as in style.css
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ACROSS, ArrowDown: ACROSS };

const search = make("input", { type: "search", oninput: showChoices });
const tabs = make("div", { className: "tabs" });
const grid = make("div", { className: "choices" });
/** @type {HTMLElement} */
const picker = make("div", { id: "picker", role: "dialog", popover: "auto" }, search, tabs, grid);

/** @type {Record<string, HTMLButtonElement[]>} */
let groups = {};
/** @type {Record<string, string[][]> | undefined} */
let allEmoji;
let group = "";
/** @type {(chosen: string | null) => void} */
let answer = () => {};

/**
 * Gives `{icon}`, an emoji, or null if the picker is closed.
 * @param {HTMLElement} anchor
 * @returns {Promise<string | null>}
 */
export async function pick(anchor, { icons = true } = {}) {
  allEmoji ??= await act("photos/emoji");
  const own = icons ? iconButtons(await act("photos/icons")) : [];
  groups = own.length ? { icons: own } : {};
  for (const [name, all] of Object.entries(allEmoji ?? {})) groups[name] = all.map(emojiButton);
  if (!(group in groups) || own.length) [group] = Object.keys(groups);
  labelled(search, "pickerSearch").value = "";
  tabs.replaceChildren(...Object.keys(groups).map(tab));
  showChoices();
  (anchor.closest("dialog") ?? document.body).append(labelled(picker, "pickerOpen")); // all else is inert behind a dialog
  picker.title = "";
  picker.showPopover();
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = picker;
  picker.style.left = `${within(left, 8, innerWidth - width - 8)}px`;
  picker.style.top = `${Math.max(8, bottom + height + 8 < innerHeight ? bottom + 4 : top - height - 4)}px`;
  search.focus();
  return new Promise((resolve) => {
    answer = resolve;
  });
}

/** A button that types what is picked at a field's caret. @param {() => HTMLInputElement | HTMLTextAreaElement} field */
export function pickerButton(field) {
  const button = symbolButton(SMILE, "pickerOpen", { type: "button", className: "picker-button" });
  button.onclick = async () => {
    const input = field();
    const chosen = await pick(button);
    input.focus();
    if (!chosen) return;
    input.setRangeText(chosen, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input.dispatchEvent(new InputEvent("input", { bubbles: true }));
  };
  return button;
}

/** @param {{names: string[], sheet: Face, across: number, rows: number}} icons */
function iconButtons({ names, sheet, across, rows }) {
  return names.map((name, place) => {
    const icon = make("span", { className: "icon" });
    const [x, y] = [(place % across) / (across - 1), Math.floor(place / across) / (rows - 1 || 1)];
    icon.style.background = `url(/picture/${sheet.picture}/${MEDIUM}) ${100 * x}% ${100 * y}% / ${100 * across}%`;
    return choice(`{${name}}`, name.replaceAll("_", " "), "", icon);
  });
}

/** @param {string[]} emoji */
function emojiButton([character, english, chinese]) {
  const name = (document.documentElement.lang.startsWith("zh") && chinese.split(",")[0]) || english;
  return choice(character, name, `${english} ${chinese}`, character);
}

/** @param {string} value @param {string} name @param {string} words @param {Node | string} look */
function choice(value, name, words, look) {
  const button = make("button", { value, title: name, ariaLabel: name, tabIndex: -1 }, look);
  button.dataset.words = `${value} ${name} ${words}`.toLowerCase();
  button.onclick = () => {
    answer(value);
    picker.hidePopover();
  };
  return button;
}

/** @param {string} name */
function tab(name) {
  const button = saying(make("button", { value: name }), `picker_${name}`);
  button.onclick = () => {
    [group, search.value] = [name, ""];
    showChoices();
  };
  return button;
}

function showChoices() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (/** @type {HTMLElement} */ each) => words.every((word) => each.dataset.words?.includes(word));
  const shown = words.length ? Object.values(groups).flat().filter(matches) : groups[group];
  for (const each of /** @type {HTMLButtonElement[]} */ (findAll("button", tabs))) {
    each.ariaPressed = String(!words.length && each.value === group);
  }
  for (const each of shown) each.tabIndex = each === shown[0] ? 0 : -1;
  grid.replaceChildren(...shown);
  grid.dataset.empty = say("pickerNone");
  grid.scrollTop = 0;
}

picker.addEventListener("toggle", (event) => event.newState === "closed" && answer(null));
picker.onkeydown = (event) => {
  event.stopPropagation();
  const choices = findAll("button", grid);
  const place = choices.indexOf(/** @type {HTMLElement} */ (event.target));
  if (event.target === search && event.key === "Enter" && !event.isComposing) choices[0]?.click();
  else if (event.target === search && event.key === "ArrowDown") choices[0]?.focus();
  else if (place >= 0 && event.key in STEPS)
    (choices[Math.min(place + STEPS[event.key], choices.length - 1)] ?? search).focus();
  else return;
  event.preventDefault();
};
