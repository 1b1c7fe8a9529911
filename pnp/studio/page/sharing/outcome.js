// What both panels do with a slow action: the button waits, and any faults are listed under it.

import { listFaults } from "../../../preview/page/faults.js";
import { Refusal } from "../../../preview/page/server.js";
import { act } from "../actions.js";

/**
 * Gives the action's result, or else the faults that it was refused for.
 * @param {HTMLElement} button
 * @param {HTMLElement} list
 * @param {string} name
 * @param {object} [given]
 * @returns {Promise<{result?: any, faults: Fault[]}>}
 */
export async function attempt(button, list, name, given) {
  if (button.ariaBusy === "true") return { faults: [] };
  button.ariaBusy = "true";
  listFaults(list, []);
  try {
    return { result: await act(`sharing/${name}`, given, { slow: true }), faults: [] };
  } catch (error) {
    return { faults: faultsIn(error) };
  } finally {
    button.ariaBusy = "false";
  }
}

/** @param {unknown} error @returns {Fault[]} */
export function faultsIn(error) {
  if (error instanceof Refusal) return error.diagnostics;
  throw error;
}
