// Talking to pnp. What the page wants is kept in its own address, so a reload changes nothing.

import { make, whileBusy } from "./dom.js";
import { tell } from "./events.js";
import { say } from "./language.js";

export const query = new URLSearchParams(location.search);

/** @type {EventSource | null} */
let stream = null;
/** @type {() => Promise<unknown>} */
let onChosen = async () => null;

/**
 * An empty value takes the choice back. Each view is a step in the browser's history.
 * @param {Record<string, string>} changes
 */
export function choose(changes) {
  const isStep = "view" in changes && changes.view !== (query.get("view") ?? "cards");
  for (const [name, value] of Object.entries(changes)) value ? query.set(name, value) : query.delete(name);
  history[isStep ? "pushState" : "replaceState"](null, "", `?${query}`);
  onChosen().then(connect);
}

/** @param {string} path */
export const get = async (path) => (await fetch(`/api/${path}?${query}`)).json();

/** Starts the events. They wait for `chosen` after each choice. @param {() => Promise<unknown>} chosen */
export function listen(chosen) {
  onChosen = chosen;
  // A browser has only six connections for all its tabs, so a hidden tab lets go of its own.
  document.addEventListener("visibilitychange", connect);
  // Back changes the view and nothing else: the cards' language and the print options stay as they were last chosen.
  addEventListener("popstate", () => {
    query.set("view", new URLSearchParams(location.search).get("view") ?? "cards");
    choose({});
  });
  connect();
}

function connect() {
  stream?.close();
  if (document.hidden) return;
  const opened = new EventSource(`/api/events?${query}`);
  opened.onopen = () => tell("connected", true);
  opened.onerror = () => tell("connected", false);
  for (const name of /** @type {const} */ (["saved", "fronts", "cards", "pages", "rulebook", "trouble"])) {
    opened.addEventListener(name, (event) => tell(name, JSON.parse(event.data)));
  }
  opened.addEventListener("trouble", () => opened.close());
  stream = opened;
}

export class Refusal extends Error {
  /** @param {Fault[]} diagnostics */
  constructor(diagnostics = [{ severity: "error", code: "no-answer", message: say("noAnswer"), cards: [] }]) {
    super(diagnostics[0].message);
    this.diagnostics = diagnostics;
  }

  /** One that the page itself makes. @param {string} code @param {string} message */
  static of(code, message) {
    return new Refusal([{ severity: "error", code, message, cards: [] }]);
  }
}

/**
 * Throws a Refusal unless it went well.
 * @param {string} path
 * @param {BodyInit} [body]
 * @param {URLSearchParams} parameters
 * @param {HeadersInit} [headers]
 */
export async function post(path, body, parameters = query, headers = {}) {
  const response = await fetch(`/api/${path}?${parameters}`, { method: "POST", body, headers }).catch(() => null);
  if (response?.ok) return response;
  throw new Refusal(response?.status === 422 ? (await response.json()).diagnostics : undefined);
}

/**
 * Saves what pnp makes, or throws the Refusal.
 * @param {HTMLElement} button
 * @param {string} path
 * @param {BodyInit} [body]
 * @param {HeadersInit} [headers]
 */
export function download(button, path, body, headers) {
  return whileBusy(button, async () => {
    const response = await post(path, body, query, headers);
    const name = decodeURIComponent(response.headers.get("Content-Disposition")?.split("''")[1] ?? "");
    const href = URL.createObjectURL(await response.blob());
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
