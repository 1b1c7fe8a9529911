// Sending a picture to the studio.

import { say } from "../../../preview/page/language.js";
import { Refusal } from "../../../preview/page/server.js";
import { act, asBytes } from "../actions.js";

const MOST_MEGABYTES = 200; // the studio would refuse it too, but only after the browser had read it all

/** @param {string} code @param {string} message */
const refusal = (code, message) => new Refusal([{ severity: "error", code, message, cards: [] }]);

/** As the arguments of an action. @param {File} file */
export async function upload(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw refusal("limit", say("photoTooLarge", file.name, MOST_MEGABYTES));
  const data = await asBytes(file).catch(() => {
    throw refusal("file-unreadable", say("photoUnreadable", file.name));
  });
  return { name: file.name, data };
}

/** Keeps it in the game's folder, and gives the name that it has there. @param {File} file @returns {Promise<string>} */
export const storePhoto = async (file) => act("photos/store", await upload(file));
