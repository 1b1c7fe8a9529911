// The studio's buttons in the header: Undo, Redo and Quit.

import { find, isTyping, make } from "../../preview/page/dom.js";
import { on } from "../../preview/page/events.js";
import { saying } from "../../preview/page/language.js";
import { act } from "./actions.js";
import { symbolButton } from "./symbols.js";

/** @param {boolean} editing */
export function showToolbar(editing) {
  const [undo, redo] = ["undo", "redo"].map((name) =>
    symbolButton(name, name, { disabled: true, hidden: !editing, onclick: () => act(name) }),
  );
  const quit = symbolButton("quit", "quit", { onclick: stop });
  find("header").append(make("div", { id: "toolbar" }, undo, redo, quit));
  on("answer", (answer) => {
    undo.disabled = !answer.can_undo;
    redo.disabled = !answer.can_redo;
  });
  document.addEventListener("keydown", (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (!editing || isTyping() || (key !== "z" && key !== "y")) return; // a field has its own undo
    event.preventDefault();
    act(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}

async function stop() {
  await act("quit");
  document.body.classList.add("stopped");
  const words = [saying(make("h2"), "stopped"), saying(make("p"), "allSaved")];
  find("main").before(make("section", { id: "stopped", role: "status" }, ...words));
}
