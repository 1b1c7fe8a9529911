// What the parts of the form share.

import { listFaults } from "../../../preview/page/faults.js";
import { faultsIn } from "../refusals.js";

/** The field that has been typed in since it got the focus. @type {EventTarget | null} */
let typedIn = null;
for (const name of ["input", "focusout"]) {
  addEventListener(name, ({ target }) => {
    typedIn = name === "input" ? target : null;
  });
}

/** @param {Element} input */
export const isTypedIn = (input) => input === typedIn;

/**
 * Gives the result, or lists why it was refused. The game's own faults do not replace a refusal.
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
    listFaults(list, faultsIn(error).map(withoutPlace));
    list.classList.add("refused");
  }
}

/** The user has never seen the file. @param {Fault} fault */
export const withoutPlace = (fault) => ({ ...fault, place: null });

/** What is being typed is newer than what was saved. @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} input @param {string} value */
export function setUnlessTyping(input, value) {
  if (!isTypedIn(input) && input.value !== value) input.value = value;
}
