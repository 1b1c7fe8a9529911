// What the parts of the form share.

import { make } from "../../../preview/page/dom.js";
import { listFaults } from "../../../preview/page/faults.js";
import { Refusal } from "../../../preview/page/server.js";

/** Since it got the focus. @type {EventTarget | null} */
let typedIn = null;
for (const name of ["input", "focusout"]) {
  addEventListener(name, ({ target }) => {
    typedIn = name === "input" ? target : null;
  });
}

/** @param {Element} input */
export const isTypedIn = (input) => input === typedIn;

/** @param {string} field */
export function faultList(field) {
  const list = make("ul", { className: "faults", ariaLive: "polite" });
  list.dataset.field = field;
  return list;
}

/**
 * Shows in the list why it was refused, if it is.
 * @template T
 * @param {HTMLElement} list
 * @param {Promise<T>} asked
 */
export async function refusalIn(list, asked) {
  try {
    const result = await asked;
    if (list.classList.contains("refused")) listFaults(list, []);
    list.classList.remove("refused");
    return result;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    list.classList.add("refused");
    listFaults(list, error.diagnostics.map(withoutPlace));
  }
}

/** The user has never seen the file. @param {Fault} fault */
export const withoutPlace = (fault) => ({ ...fault, place: null });

/** What is being typed is newer than what was saved. @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} input @param {string} value */
export function setUnlessTyping(input, value) {
  if (!isTypedIn(input) && input.value !== value) input.value = value;
}
