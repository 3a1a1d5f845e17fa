/** Style sheets and parts of the catalogue that come with the module that needs them, and not with the first load. */

import { loadCatalogueFile } from "../i18n/text.js";
import { el } from "../ui/element.js";

/** For whatever shows several seats: a game against others, or its replay. */
export const SEAT_SHEETS = ["shared/name-plates.css", "shared/crowded-plates.css", "shared/seat-labels.css"];

/** @type {Set<string>} */
const loaded = new Set();

/**
 * @template Module
 * @param {Promise<Module>} importing
 * @param {string[]} files Such as `learn.css` or `learn.ftl`.
 */
export async function withFiles(importing, ...files) {
  const [module] = await Promise.all([importing, ...files.filter((file) => !loaded.has(file)).map(load)]);
  return module;
}

/** @param {string} file */
async function load(file) {
  await (file.endsWith(".css") ? loadStyleSheet(file) : loadCatalogueFile(file));
  loaded.add(file);
}

/** @param {string} file */
const loadStyleSheet = (file) =>
  new Promise((onload, onerror) => {
    const sheet = el("link", { rel: "stylesheet", href: `css/${file}` });
    document.head.append(Object.assign(sheet, { onload, onerror }));
  });
