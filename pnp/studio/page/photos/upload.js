// Sending a picture to the studio.

import { say } from "../../../preview/page/language.js";
import { Refusal } from "../../../preview/page/server.js";
import { act, asBytes, MOST_MEGABYTES } from "../actions.js";

/** As the arguments of an action. @param {File} file */
export async function upload(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw Refusal.of("limit", say("photoTooLarge", file.name, MOST_MEGABYTES));
  return { name: file.name, data: await asBytes(file) };
}

/** Keeps it in the game's folder, and gives the name that it has there. @param {File} file @returns {Promise<string>} */
export const storePhoto = async (file) => act("photos/store", await upload(file));
