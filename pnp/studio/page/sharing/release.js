// The whole game as one ZIP, with a look at its cover.

import { make, whileBusy } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { listFaults, sentence } from "../../../preview/page/faults.js";
import { say, saying } from "../../../preview/page/language.js";
import { act, addressOfBytes } from "../actions.js";
import { faultsIn } from "../refusals.js";

export function releasePanel() {
  const button = saying(make("button", { className: "primary" }), "releaseButton");
  button.onclick = () => whileBusy(button, release);
  const outcome = make("div", { className: "outcome", role: "status" });
  const list = make("ul", { className: "faults" });
  /** @type {string[]} */
  const addresses = [];

  /** @param {string} base64 @param {string} type */
  function addressOf(base64, type) {
    addresses.push(addressOfBytes(base64, type));
    return addresses[addresses.length - 1];
  }

  async function release() {
    for (const address of addresses.splice(0)) URL.revokeObjectURL(address);
    outcome.replaceChildren(saying(make("p"), "releaseWait"));
    listFaults(list, []);
    const result = await act("sharing/release", {}, { slow: true }).catch((error) => ({ faults: faultsIn(error) }));
    listFaults(list, result.faults);
    if (!result.zip) return outcome.replaceChildren(saying(make("p"), "releaseRefused"));
    const link = make("a", { href: addressOf(result.zip, "application/zip"), download: result.name }, result.name);
    outcome.replaceChildren(
      make("img", { src: addressOf(result.cover, "image/png"), alt: say("releaseCover") }),
      make("p", {}, link, say("releaseFiles", result.count)),
      ...result.notes.map((/** @type {string} */ note) => sentence(note, "advice")),
    );
    link.click();
  }

  // After an edit, the link would lead to an old release.
  on("answer", ({ saved }) => saved && button.ariaBusy !== "true" && outcome.replaceChildren());

  const heading = saying(make("h2", { className: "headline" }), "releaseHeading");
  const about = saying(make("p", { className: "advice" }), "releaseAbout");
  return make("div", { className: "panel", id: "release" }, heading, about, button, outcome, list);
}
