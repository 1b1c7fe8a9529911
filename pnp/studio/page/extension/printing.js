// The sheet of new cards, and the extension as a file to pass on.

import { keep, make, setOptions, setText } from "../../../preview/page/dom.js";
import { faultList } from "../../../preview/page/faults.js";
import { say, saying } from "../../../preview/page/language.js";
import { advice } from "../../../preview/page/printing.js";
import { choose } from "../../../preview/page/server.js";
import { downloadFrom } from "../actions.js";
import { deck } from "../deck.js";
import { refusalIn } from "./fields.js";

const paper = make("select", { onchange: () => choose({ paper: paper.value }) });
const edition = make("select", { onchange: () => choose({ edition: edition.value }) });
const editionField = make("label", {}, saying(make("span"), "yourEdition"), edition);
const sheets = make("div", { className: "downloads" });
const howToPrint = make("p", { className: "advice" });
const faults = faultList();
const share = saying(make("button"), "shareExtension");
share.onclick = () => refusalIn(faults, downloadFrom(share, "extension/share"));

export const printing = make(
  "div",
  { className: "panel" },
  saying(make("h3"), "printThem"),
  editionField,
  make("label", {}, saying(make("span"), "paper"), paper),
  sheets,
  howToPrint,
  faults,
  share,
  saying(make("p", { className: "advice" }), "aboutSharing"),
);

/** @param {PrintOptions | null} options Null if they have a fault. */
export function showPrinting(options) {
  const editions = Object.entries(deck?.game.editions ?? {});
  editionField.hidden = editions.length < 2;
  setOptions(edition, editions, deck?.game.edition);
  const isDuplex = options?.layout === "duplex";
  const byHand = isDuplex && (options.manual_duplex || options.reverse_backs);
  keep(
    sheets,
    byHand ? ["cards-fronts.pdf", "cards-backs.pdf"] : ["cards.pdf"],
    (file) => file,
    (file) => saying(make("button", { className: "primary" }), byHand ? file : "printNewCards"),
    (button, file) => {
      button.onclick = () => refusalIn(faults, downloadFrom(button, "extension/sheet", { file }));
    },
  );
  if (!options) return;
  const papers = [...new Set([...options.papers, options.paper])];
  setOptions(
    paper,
    papers.map((name) => [name, name[0].toUpperCase() + name.slice(1)]),
    options.paper,
  );
  setText(howToPrint, say("sameAsYours", advice(options, isDuplex)));
}
