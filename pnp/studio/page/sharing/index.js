// The panels that bring cards in from an online sheet, and send the game out to other people.

import { make } from "../../../preview/page/dom.js";
import { pullPanel } from "./pull.js";
import { releasePanel } from "./release.js";

export const sharingPanel = () => make("div", { className: "sharing" }, pullPanel(), releasePanel());
