// Showing why an action was refused beside what asked for it, where it would otherwise become a notice.
import { listFaults } from "../../preview/page/faults.js";
import { Refusal } from "../../preview/page/server.js";

/** The faults of a Refusal. Any other error is thrown on. @param {unknown} error @returns {Fault[]} */
export function faultsIn(error) {
  if (error instanceof Refusal) return error.diagnostics;
  throw error;
}

/** Gives whether the work went well, and lists its faults if not. @param {HTMLElement} list @param {Promise<unknown>} work */
export async function showingFaults(list, work) {
  listFaults(list, []);
  const faults = await work.then(() => [], faultsIn);
  listFaults(list, faults);
  return !faults.length;
}
