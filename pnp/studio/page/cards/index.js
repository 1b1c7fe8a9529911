// The Cards view: the table beside the cards. A card leads to its row, and a row to its card.

import { editWith, reveal } from "../../../preview/page/cards.js";
import { find, make, plainKey } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { saying } from "../../../preview/page/language.js";
import { cardAt, current, goTo } from "../deck.js";
import { focusCell } from "./cell.js";
import { mountTable } from "./table.js";
import { run } from "./typing.js";

export { mountTable };

const TAP = 200; // ms

const decks = find("#decks");
/** @type {HTMLElement | undefined} */
let marked;

/** @param {HTMLElement} section */
export function start(section) {
  const host = make("div", { id: "beside-cards" });
  const toggle = saying(make("button", { id: "table-switch", ariaPressed: "true" }), "showTable");
  toggle.onclick = () => {
    host.hidden = !host.hidden;
    section.classList.toggle("no-table", host.hidden);
    toggle.ariaPressed = String(!host.hidden);
    markCurrent(true);
  };
  find(".guides-switch", section).after(toggle);
  section.prepend(host);
  mountTable(host, "cards");
  find("#zoom-like").hidden = true;

  // A second click shows the card large.
  editWith((card) => {
    const isNew = card.index !== current;
    goTo(card.index);
    if (isNew && !host.hidden && !matchMedia("(pointer: coarse)").matches) focusCell();
    return isNew && !host.hidden;
  });
  on("current", () => markCurrent(true));
  on("view", () => markCurrent(true));
  on("cards", () => queueMicrotask(() => markCurrent(host.contains(document.activeElement))));
  on("table", (moved) => {
    if (run && host.contains(document.activeElement)) setTyping(true);
    if (moved) markCurrent(true);
  });
  // A phone's layout must not change under a finger that goes from one cell to the next.
  host.addEventListener("focusout", () =>
    setTimeout(() => document.activeElement?.closest("#table, #picker") || setTyping(false), TAP),
  );
  // A cell still looks selected when nothing has the focus, so typing goes to it, and not to the one-letter keys.
  addEventListener(
    "keydown",
    (event) => event.target === document.body && host.checkVisibility() && plainKey(event).length === 1 && focusCell(),
    { capture: true },
  );
  fitToWindow(section);
}

/** @param {boolean} is */
function setTyping(is) {
  if (document.body.classList.contains("typing") === is) return;
  document.body.classList.toggle("typing", is);
  markCurrent(true);
}

/** @param {boolean} show Also brings it into view. */
function markCurrent(show) {
  const card = cardAt(current);
  if (card && show) reveal(card);
  const tile = card && find(`.tile[data-index="${current}"]`, decks);
  if (tile !== marked) {
    marked?.removeAttribute("aria-current");
    tile?.setAttribute("aria-current", "true");
    marked = tile;
  }
  if (!tile || !show) return;
  // Only the cards scroll. scrollIntoView would move the whole page too, from under a phone's keyboard.
  const [box, frame, gap] = [find(".face", tile).getBoundingClientRect(), decks.getBoundingClientRect(), 12];
  const below = box.bottom + (decks.scrollHeight > decks.clientHeight ? 3 * gap : 0) - frame.bottom;
  decks.scrollBy(
    Math.min(box.left - gap - frame.left, Math.max(0, box.right + gap - frame.right)),
    Math.min(box.top - gap - frame.top, Math.max(0, below)),
  );
}

/** The view ends above the tray of faults, and above a phone's keyboard. @param {HTMLElement} section */
function fitToWindow(section) {
  const footer = find("footer");
  const fit = () => {
    const { offsetTop = 0, height = innerHeight } = visualViewport ?? {};
    const sizes = { tray: footer.offsetHeight, above: find("main").offsetTop, "seen-top": offsetTop, seen: height };
    for (const [name, size] of Object.entries(sizes)) section.style.setProperty(`--${name}`, `${size}px`);
    markCurrent(true);
  };
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const element of [footer, find("header"), find("#only")]) observer.observe(element);
  for (const name of ["resize", "scroll"]) visualViewport?.addEventListener(name, fit);
}
