// Asking the studio to do something. Actions go one at a time, in order, each on top of the files that the last one left.

import { on, tell } from "../../preview/page/events.js";
import { say } from "../../preview/page/language.js";
import { download, post, query, Refusal } from "../../preview/page/server.js";

/**
 * @typedef {object} ActOptions
 * @property {string} [group] Quick edits of one group are undone together. One that still waits gives way to the next.
 * @property {number[]} [redraw] The indexes of the cards to redraw at once, if not those in view.
 * @property {boolean} [slow] It waits for the actions before it, but those after it do not wait for it.
 */

/** As limits.BINARY_FILE_BYTES. The page checks it too, since the browser would stall on reading a larger file. */
export const MOST_MEGABYTES = 200;
const SECRET = "pnp-secret";
const SETTLE = 80; // ms after an edit, so that its picture is drawn before the views ask for anything

/** @type {Record<string, string>} */
const versions = {};
/** The latest action of each group. @type {Map<string, object>} */
const latest = new Map();
/** @type {{element: HTMLElement, refresh: () => Promise<unknown>}[]} */
const followers = [];

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
let undos = 0;
let timer = 0;
let refreshDue = false;
/** @type {() => number[]} */
let inView = () => [];

// Each run has its own secret. Tabs share it, so an old tab goes on working once the new run has opened one.
function keepSecret() {
  if (location.hash) localStorage.setItem(SECRET, location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
}
keepSecret();
addEventListener("hashchange", keepSecret);
addEventListener("beforeunload", (event) => latest.size && event.preventDefault());
for (const name of /** @type {const} */ (["cards", "view", "chosen"])) on(name, () => refreshSoon(0));

const headers = () => ({ [SECRET]: localStorage.getItem(SECRET) ?? "" });

/**
 * Gives the action's result, or throws a Refusal. One that gave way to a later one of its group gives undefined.
 * @param {string} name Such as `cards/set`.
 * @param {object} [given] Its arguments.
 * @param {ActOptions} [options]
 * @returns {Promise<any>}
 */
export function act(name, given = {}, options = {}) {
  if (options.slow) return queue.then(() => send(name, given, options));
  // An edit never gives way to one that comes after an undo, or the undo would take back an older edit.
  if (name === "undo" || name === "redo") undos += 1;
  const group = options.group && `${undos} ${options.group}`;
  if (group) latest.set(group, given);
  waiting += 1;
  const done = queue
    .then(() => (group && latest.get(group) !== given ? undefined : send(name, given, options)))
    .finally(() => {
      if (group && latest.get(group) === given) latest.delete(group);
      waiting -= 1;
      if (refreshDue) refreshSoon(SETTLE);
    });
  queue = done.catch(() => {});
  return done;
}

/** Resolves when every action that was asked for so far has been answered. */
export const answered = () => queue;

/** An argument that is read only when its action is sent, after the answers to those before it. @param {() => unknown} value */
export const whenSent = (value) => ({ toJSON: value });

/** Saves the file that the action makes. @param {HTMLElement} button @param {string} name @param {object} [given] */
export async function downloadFrom(button, name, given = {}) {
  await queue;
  await download(button, `studio/${name}`, JSON.stringify({ arguments: given }), headers());
}

/**
 * Calls `refresh` whenever the element is shown and what it shows may be out of date, but never amid a run of edits.
 * @param {HTMLElement} element
 * @param {() => Promise<unknown>} refresh
 */
export function follow(element, refresh) {
  followers.push({ element, refresh });
}

/** @param {() => number[]} indexes */
export function redrawByDefault(indexes) {
  inView = indexes;
}

/** A file as an action's argument of type `bytes`. @param {File} file @returns {Promise<string>} */
export function asBytes(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = () => reject(Refusal.of("file-unreadable", say("unreadableFile", file.name)));
    reader.readAsDataURL(file);
  });
}

/** An address for a file that came in an answer. @param {string} base64 @param {string} type */
export function addressOfBytes(base64, type) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, n) => text.charCodeAt(n));
  return URL.createObjectURL(new Blob([bytes], { type }));
}

/** @param {string} name @param {object} given @param {ActOptions} options */
async function send(name, given, { group, redraw }) {
  const body = JSON.stringify({ arguments: given, versions, group, redraw: redraw ?? inView() });
  const game = query.get("game");
  const response = await post(`studio/${name}`, body, query, headers()).catch((refusal) => {
    if (refusal.diagnostics[0].code === "changed-on-disk") refreshSoon(0);
    throw refusal;
  });
  /** @type {Answer} */
  const answer = await response.json();
  // A slow action may have made a game file meanwhile. A late answer must not take the page back to the old game.
  if (query.get("game") !== game && !answer.saved) return answer.result;
  Object.assign(versions, answer.versions);
  tell("answer", answer);
  if (answer.saved) refreshSoon(SETTLE);
  return answer.result;
}

/** @param {number} delay */
function refreshSoon(delay) {
  refreshDue = true;
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (waiting) return;
    refreshDue = false;
    // A file that cannot be read is reported in the tray, and each view keeps what it last had.
    for (const { element, refresh } of followers) if (element.checkVisibility()) refresh().catch(unlessRefused);
  }, delay);
}

/** @param {Error} error */
function unlessRefused(error) {
  if (!("diagnostics" in error) || /** @type {Fault[]} */ (error.diagnostics)[0].code === "no-secret") throw error;
}
