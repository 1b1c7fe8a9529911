// What the studio has to say of an edit: that it made a file, or why it was refused.

import { make } from "../../preview/page/dom.js";
import { on } from "../../preview/page/events.js";
import { listFaults, sentence } from "../../preview/page/faults.js";
import { labelled } from "../../preview/page/language.js";
import { query, Refusal } from "../../preview/page/server.js";

const NOTE = "pnp-note";
const notices = document.body.appendChild(make("div", { id: "notices", role: "status", popover: "manual" }));

/** It stays until it is closed, another comes, or another view is chosen. @param {string} text */
function notify(text) {
  show("note", sentence(text, "message"));
}

/** @param {string} kind @param {HTMLElement} content */
function show(kind, content) {
  dismiss(kind);
  const close = labelled(make("button", { onclick: () => dismiss(kind) }, "×"), "close");
  notices.append(make("div", { className: kind }, content, close));
  (document.querySelector("dialog[open]") ?? document.body).append(notices); // all else is inert behind a dialog
  notices.showPopover();
}

/** @param {string} kind */
function dismiss(kind) {
  notices.querySelector(`.${kind}`)?.remove();
}

on("answer", ({ notes, saved }) => {
  if (saved) dismiss("refused");
  if (!notes.length) return;
  if (query.has("game")) notify(notes.join(" "));
  else sessionStorage.setItem(NOTE, notes.join(" ")); // the home page is about to open the game
});

export function showNoteFromHome() {
  const note = sessionStorage.getItem(NOTE);
  sessionStorage.removeItem(NOTE);
  if (note) notify(note);
}

on("view", () => notices.replaceChildren());

// An uncaught Refusal becomes a notice, so a module catches one only if it has a better place to show it.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  const list = make("ul", { className: "faults" });
  listFaults(list, event.reason.diagnostics);
  show("refused", list);
});
