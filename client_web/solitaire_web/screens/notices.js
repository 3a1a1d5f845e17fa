/** Short messages that float over the table. */

/** @import { Link, Visit } from "../net/visit.js" */
/** @import { Part } from "./room.js" */
import { button, el, setText } from "../ui/element.js";
import { secondsUntil } from "./words.js";

const TOAST_MS = 3500;

/** @type {Record<Link, string>} */
const LINK_WORDS = {
  live: "",
  entering: "Connecting…",
  offline: "No connection. Trying again…",
  held: "The server is busy. Trying again…",
  replaced: "You are playing this game in another tab.",
};

export function toast() {
  const element = el("p", { class: "notice toast", role: "status" });
  /** @type {number | undefined} */
  let fading;
  return {
    element,
    /** @param {string} words */
    say(words) {
      element.textContent = words;
      clearTimeout(fading);
      fading = setTimeout(() => element.replaceChildren(), TOAST_MS);
    },
  };
}

/** @param {Visit} visit */
export function linkBanner(visit) {
  const words = el("span");
  const playHere = button("Play here", () => visit.sit(), "primary");
  const element = el("p", { class: "notice", role: "status", hidden: "" }, words, playHere);
  return {
    element,
    update() {
      element.hidden = visit.link === "live";
      playHere.hidden = visit.link !== "replaced";
      setText(words, LINK_WORDS[visit.link]);
    },
  };
}

/**
 * @param {Visit} visit
 * @returns {Part}
 */
export function stallWarning(visit) {
  const element = el("p", { class: "notice", role: "timer" });
  return {
    element,
    update({ phase, clock: { deadline } }) {
      const left = phase === "playing" && deadline ? secondsUntil(deadline, visit.now()) : null;
      setText(element, left === null ? "" : `Nobody is making progress. The race ends in ${left} s.`);
    },
  };
}
