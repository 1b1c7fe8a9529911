// The table of cards. There is one, which moves to whichever view is shown.

import { make } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { saying } from "../../../preview/page/language.js";
import { follow } from "../actions.js";
import { drawCell, field, focusCell } from "./cell.js";
import { addCard, commands, drawCommands } from "./commands.js";
import { conflicts } from "./conflict.js";
import { drawGrid, scroller } from "./grid.js";
import "./keys.js";
import { load, sheet } from "./model.js";
import { drawPictureButtons, inPictureCell, pictureButtons } from "./pictures.js";
import "./pointer.js";
import { drawStatus, status, tabs } from "./status.js";
import { run } from "./typing.js";

const PAUSE = 900; // ms; reading the table again must not hold up the next letter's picture

const more = saying(
  make("button", { className: "more", tabIndex: -1, onclick: () => addCard(sheet().rows.length) }),
  "addLast",
);
const table = make("div", { id: "table" }, commands, conflicts, scroller, tabs, status);
let timer = 0;

const done = saying(make("button", { className: "done" }), "done");
done.onclick = () => {
  focusCell(); // some browsers give a button no focus
  field.blur();
};
commands.append(pictureButtons, done);
scroller.append(more, inPictureCell);
document.body.append(make("div", { hidden: true }, table)); // only what is in the page is given its words

function draw(scroll = false) {
  if (!table.checkVisibility()) return;
  more.hidden = !sheet().columns.length;
  drawCommands();
  drawStatus();
  drawGrid();
  drawCell(scroll);
  drawPictureButtons();
}

on("table", draw);
for (const name of /** @type {const} */ (["cards", "spoken"])) on(name, () => draw());
on("deck", () => run || draw());
new ResizeObserver(() => draw(Boolean(run))).observe(scroller);
// It may have missed some edits while it was folded away.
new IntersectionObserver(async (changes) => {
  if (!changes.at(-1)?.isIntersecting || run) return;
  await load(false).catch(() => {}); // the tray says why
  draw(true);
}).observe(table);

follow(table, async () => {
  clearTimeout(timer);
  if (run) timer = setTimeout(() => load(false).catch(() => {}), PAUSE);
  else await load(false);
});

/**
 * Puts the table in `host` whenever that view is shown. It fills the host, which needs a height of its own.
 * @param {HTMLElement} host
 * @param {string} view
 */
export function mountTable(host, view) {
  on("view", (shown) => {
    if (shown !== view) return;
    host.append(table);
    draw(true);
  });
}
