import { asSent } from "../i18n/names.js";
import { el } from "./element.js";

/**
 * Hands the player a file.
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The same in every language. @type {(name: string, content: unknown) => void} */
export const saveJson = (name, content) =>
  saveFile(
    name,
    JSON.stringify(content, (_, part) => asSent(part), 2),
    "application/json",
  );
