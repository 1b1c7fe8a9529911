// Talking to pnp. What the page wants is kept in its own address, so a reload changes nothing.

import { make } from "./dom.js";
import { say } from "./language.js";

export const query = new URLSearchParams(location.search);

let stream = null;
let listeners = {};

/** An empty value takes the choice back. Each view is a step in the browser's history. */
export function choose(changes) {
  const isStep = "view" in changes && changes.view !== (query.get("view") ?? "cards");
  for (const [name, value] of Object.entries(changes)) value ? query.set(name, value) : query.delete(name);
  history[isStep ? "pushState" : "replaceState"](null, "", `?${query}`);
  listeners.chosen().then(connect);
}

export const get = async (path) => (await fetch(`/api/${path}?${query}`)).json();

export function listen(given) {
  listeners = given;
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
  stream = new EventSource(`/api/events?${query}`);
  stream.onopen = () => listeners.connected(true);
  stream.onerror = () => listeners.connected(false);
  for (const name of ["fronts", "cards", "pages", "rulebook"]) {
    stream.addEventListener(name, (event) => listeners[name](JSON.parse(event.data)));
  }
  stream.addEventListener("trouble", (event) => {
    stream.close();
    listeners.trouble(JSON.parse(event.data));
  });
}

export class Refusal extends Error {
  constructor(diagnostics = [{ severity: "error", message: say("noAnswer"), cards: [] }]) {
    super(diagnostics[0].message);
    this.diagnostics = diagnostics;
  }
}

/** Throws a Refusal unless it went well. */
export async function post(path, body, parameters = query) {
  const response = await fetch(`/api/${path}?${parameters}`, { method: "POST", body }).catch(() => null);
  if (response?.ok) return response;
  throw new Refusal(response?.status === 422 ? (await response.json()).diagnostics : undefined);
}

/** Saves what pnp makes, or throws the Refusal. */
export async function download(button, path, body) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    const response = await post(path, body);
    const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    const href = URL.createObjectURL(await response.blob());
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } finally {
    button.ariaBusy = "false";
  }
}
