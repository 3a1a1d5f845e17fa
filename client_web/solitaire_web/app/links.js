/** Addresses as they come out of a chat or a mail, with the sentence's punctuation stuck to them. */

/** A link asks for something that there is not. The message is for the player. */
export class BadLink extends Error {}

const AFTER = /(?<=[\p{L}\p{N}])[^\p{L}\p{N}]+$/u;
const BEFORE = /^[^\p{L}\p{N}]+(?=[\p{L}\p{N}])/u;

/**
 * `K7QM2X).` gives `K7QM2X`. No path, option or token of the site ends in anything but a letter or a digit.
 * @param {string} text
 */
const trimEnd = (text) => text.replace(AFTER, "");

/** @param {string} code */
export const trimCode = (code) => trimEnd(code).replace(BEFORE, "");

/** @param {string} path As it is in the address. Punctuation alone is what follows a link to Home. */
export function readPath(path) {
  const text = decode(path);
  return /[\p{L}\p{N}]/u.test(text) ? trimEnd(text) : "";
}

/** @param {string} path */
function decode(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** @param {string} query */
export const readQuery = (query) =>
  new URLSearchParams([...new URLSearchParams(query)].map((pair) => pair.map(trimEnd)));
