// A question in front of the home page.

import { make } from "../../../preview/page/dom.js";
import { listFaults } from "../../../preview/page/faults.js";
import { saying } from "../../../preview/page/language.js";
import { Refusal } from "../../../preview/page/server.js";

/**
 * The first of `buttons` is the one that Enter presses.
 * @param {string} title
 * @param {HTMLElement[]} content
 * @param {HTMLButtonElement[]} buttons
 */
export function ask(title, content, buttons) {
  const faults = make("ul", { className: "faults", role: "alert" });
  const cancel = saying(make("button", { type: "button", onclick: () => dialog.close() }), "cancelQuestion");
  const form = make("form", { onsubmit: (event) => event.preventDefault() });
  form.append(make("h2", {}, title), ...content, faults, make("div", { className: "answers" }, ...buttons, cancel));
  const dialog = make("dialog", { className: "question", ariaLabel: title, onclose: () => dialog.remove() }, form);
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, showingFaults: (/** @type {Promise<unknown>} */ work) => showingFaults(faults, work) };
}

/** Gives whether it went well. @param {HTMLElement} list @param {Promise<unknown>} work */
export async function showingFaults(list, work) {
  listFaults(list, []);
  try {
    await work;
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    listFaults(list, error.diagnostics);
    return false;
  }
}
