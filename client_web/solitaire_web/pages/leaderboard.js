/** The highest ratings. */

import { identity } from "../app/identity.js";
import { link, SOCKET_URL } from "../app/router.js";
import { PROVISIONAL, ratingInWords } from "../i18n/phrases.js";
/** @import { Leader } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
import { ask } from "../net/ask.js";
import { el, setText } from "../ui/element.js";

/** @returns {Screen} */
export default function leaderboardScreen() {
  const errorLine = el("p", { class: "error", role: "alert" });
  const play = link("quick", { class: "button primary" }, "Play a quick match");
  const top = el("div", { class: "headline" }, el("h1", {}, "Leaderboard"), play);
  const element = el("main", { class: "stats leaders" }, top, errorLine);
  ask(SOCKET_URL, identity, { type: "leaders" }).then(
    ({ welcome, answer }) => {
      if (answer.type !== "leaderboard") return;
      element.append(answer.leaders.length ? ranking(answer.leaders, welcome.player) : nobodyYet());
    },
    (error) => setText(errorLine, error.message),
  );
  return { element };
}

const nobodyYet = () =>
  el(
    "section",
    { class: "panel centred" },
    el("h2", {}, "Nobody is rated yet"),
    el("p", { class: "soft" }, "One quick match puts you on this list."),
  );

/**
 * @param {Leader[]} leaders
 * @param {string} me
 */
function ranking(leaders, me) {
  const headings = ["Rank", "Player", "Rating", "Games"].map((words) => el("th", { scope: "col" }, words));
  const rows = leaders.map((leader, index) => {
    const mine = leader.player === me;
    const name = el("span", {}, el("bdi", {}, leader.name), mine ? " (you)" : "");
    const cells = [String(index + 1), name, ratingInWords(leader), String(leader.games)];
    return el("tr", mine ? { class: "mine" } : {}, ...cells.map((cell) => el("td", {}, cell)));
  });
  return el(
    "section",
    { class: "panel" },
    el("table", {}, el("thead", {}, el("tr", {}, ...headings)), el("tbody", {}, ...rows)),
    el("p", { class: "note" }, `Only quick matches are rated. ${PROVISIONAL} Those ratings come last.`),
  );
}
