// Two versions of one cell: what was typed here, and what another program saved. The user keeps one.

import { find, make, setText } from "../../../preview/page/dom.js";
import { labelled, say, saying } from "../../../preview/page/language.js";
import { change, sameRow, sheets } from "./model.js";

export const conflicts = make("div", { className: "conflicts" });

/**
 * The focus moves here, so that further typing goes on in the user's own version.
 * @param {string} mine
 * @param {string | undefined} theirs Undefined if the cell is gone.
 * @param {Sheet} sheet
 * @param {number} row
 * @param {number} column
 */
export function offerBoth(mine, theirs, sheet, row, column) {
  const [number, words] = [sheets.indexOf(sheet), make("p")];
  const text = labelled(make("textarea", { value: mine, rows: 2 }), "myText");
  const useMine = saying(make("button", { hidden: theirs === undefined }), "useMine");
  const close = () => {
    panel.remove();
    find("#cell").focus({ preventScroll: true });
  };
  const drop = saying(make("button", { onclick: close }), theirs === undefined ? "close" : "useTheirs");
  const panel = make("div", { role: "alert" }, words, text, make("div", { className: "tools" }, useMine, drop));
  setText(words, theirs === undefined ? say("rowGone") : say("cellChanged", theirs));
  useMine.onclick = () => {
    const place = sameRow(sheet, sheet.rows[row], sheets[number]);
    const given = { sheet: number, row: place, column, title: sheet.columns[column].title, text: text.value };
    change("set", given, close);
  };
  conflicts.append(panel);
  text.focus();
  text.setSelectionRange(mine.length, mine.length);
}
