/** A tournament's time left. */

/** @import { Tournament } from "../protocol.js" */
import { el, setText } from "../ui/element.js";
import { readClock } from "./words.js";

const LAST_MINUTE_MS = 60_000;

export function tournamentClock() {
  const [figure, words] = [el("strong"), el("span")];
  const element = el("p", { class: "tournament-clock", role: "timer" }, figure, " ", words);
  return {
    element,
    /** @type {(tournament: Tournament, now: number) => void} */
    tick(tournament, now) {
      const [time, about] = readClock(tournament, now);
      setText(figure, time);
      setText(words, about);
      element.classList.toggle("ending", (tournament.ends_at ?? Infinity) - now < LAST_MINUTE_MS);
    },
  };
}
