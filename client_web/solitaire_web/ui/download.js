import { el } from "./element.js";

/**
 * Hands the player a file.
 * @param {string} name
 * @param {unknown} content
 */
export function saveJson(name, content) {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(content, null, 2)], { type: "application/json" }),
  );
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
