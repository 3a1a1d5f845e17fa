/** Which key was meant, whatever the keyboard's layout. */

const OTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

/** The Hebrew and Greek layouts have punctuation in these places. No common Latin layout has the same there. */
const BESIDE_OTHER_SCRIPTS = ["KeyQ /", "KeyW '", "KeyQ ;"];

/**
 * The key's name in lower case. A Latin letter is itself, wherever the layout has it; a letter of another script is
 * the Latin one in its place. Digits go by place too, since some layouts need Shift for them.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  if (key === "?" || key === "؟") return "?";
  // An input method, such as the Korean one, reports every letter as "Process".
  const isForeign =
    OTHER_SCRIPT.test(key) || key === "Process" || BESIDE_OTHER_SCRIPTS.includes(`${code} ${key}`);
  const place = /^Digit(\d)$/.exec(code) ?? (isForeign ? /^Key([A-Z])$/.exec(code) : null);
  return (place?.[1] ?? key).toLowerCase();
}

/**
 * Whether these are the keys that undo or redo in most programs.
 * @param {KeyboardEvent} event
 * @returns {"undo" | "redo" | undefined}
 */
export function shortcutOf(event) {
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  const key = altKey ? "" : keyOf(event);
  if (key === "z" && (ctrlKey || metaKey)) return shiftKey ? "redo" : "undo";
  return key === "y" && ctrlKey ? "redo" : undefined;
}
