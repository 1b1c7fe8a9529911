// The Design view: the elements, the card, and the keys of what is selected, over the table of cards.

import { make } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { say, saying } from "../../../preview/page/language.js";
import { follow } from "../actions.js";
import { mountTable } from "../cards/table.js";
import { cardAt, current, deck, goTo } from "../deck.js";
import { makeAdders } from "./adding.js";
import { nameOf } from "./names.js";
import { loadDefinitions, makePanel } from "./panel.js";
import { makeProblems } from "./problems.js";
import { stage } from "./stage.js";
import { refresh, selectedPart, state } from "./state.js";
import { makeStepper } from "./stepper.js";
import { makeStrip, redrawStrip } from "./strip.js";
import { makeTree } from "./tree.js";

const TABLE_OPEN = "pnp-design-table";

/** @param {HTMLElement} section */
export function start(section) {
  const lines = ["bleed", "trim", "safe"].map((name) => saying(make("li", { className: name }), name));
  const keys = make(
    "details",
    { className: "keys" },
    saying(make("summary"), "designKeys"),
    saying(make("p", { id: "design-keys" }), "designKeysHelp"),
  );
  const empty = make("p", { className: "nothing" });
  stage.append(empty);
  stage.setAttribute("aria-describedby", "design-keys");
  section.append(
    make("div", { className: "bar" }, makeAdders(), makeStepper()),
    make("aside", { id: "design-tree" }, ...makeTree(), makeProblems()),
    make(
      "div",
      { className: "middle" },
      stage,
      makeStrip(),
      make("div", { className: "foot" }, make("ul", { className: "legend" }, ...lines), keys),
    ),
    make("aside", { id: "design-panel" }, ...makePanel()),
    makeTableDrawer(),
  );
  const update = async () => {
    if (deck?.cards.length && !cardAt(current)) goTo(deck.cards[0].index);
    await loadDefinitions();
    await refresh();
    await redrawStrip();
  };
  follow(section, update);
  on("current", () => section.checkVisibility() && refresh());
  on("design", () => {
    const part = selectedPart();
    stage.ariaLabel = say("designStage", part ? nameOf(part) : "");
    empty.textContent = state.view?.face ? "" : say("designHasNoBack");
  });
}

/** It stays folded or open as it was left. */
function makeTableDrawer() {
  const host = make("div");
  const drawer = make("details", { id: "design-table" }, saying(make("summary"), "designTable"), host);
  drawer.open = (localStorage.getItem(TABLE_OPEN) ?? String(innerHeight > 1000)) === "true";
  drawer.ontoggle = () => localStorage.setItem(TABLE_OPEN, String(drawer.open));
  mountTable(host, "design");
  return drawer;
}
