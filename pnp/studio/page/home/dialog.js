// A question in front of the home page.

import { make } from "../../../preview/page/dom.js";
import { saying } from "../../../preview/page/language.js";
import { showingFaults } from "../refusals.js";

/**
 * The first of `buttons` is the one that Enter presses.
 * @param {string} title
 * @param {HTMLElement[]} content
 * @param {HTMLButtonElement[]} buttons
 */
export function ask(title, content, buttons) {
  const faults = make("ul", { className: "faults", role: "alert" });
  const cancel = saying(make("button", { type: "button", onclick: () => dialog.close() }), "cancel");
  const form = make("form", { onsubmit: (event) => event.preventDefault() });
  form.append(make("h2", {}, title), ...content, faults, make("div", { className: "answers" }, ...buttons, cancel));
  const dialog = make("dialog", { className: "question", ariaLabel: title, onclose: () => dialog.remove() }, form);
  document.body.append(dialog);
  dialog.showModal();
  let answered = false;
  /** A second press must not make a second game. @param {() => Promise<unknown>} work */
  const answer = async (work) => {
    if (answered) return false;
    answered = true;
    answered = await showingFaults(faults, work());
    return answered;
  };
  return { dialog, faults, answer };
}
