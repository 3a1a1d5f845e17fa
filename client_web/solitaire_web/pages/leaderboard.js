/** The highest ratings. */

/** @import { Leader } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
import { identity } from "../app/identity.js";
import { link, SOCKET_URL } from "../app/router.js";
import { numeral } from "../i18n/format.js";
import { ratingInWords } from "../i18n/phrases.js";
import { rich, t } from "../i18n/text.js";
import { ask } from "../net/ask.js";
import { el } from "../ui/element.js";
import { newErrorLine, showError } from "../ui/errors.js";

/** @returns {Screen} */
export default function leaderboardScreen() {
  const errorLine = newErrorLine();
  const play = link("quick", { class: "button primary" }, t("play-quick-match"));
  const top = el("div", { class: "headline" }, el("h1", {}, t("leaders-title")), play);
  const element = el("main", { class: "stats leaders" }, top, errorLine);
  ask(SOCKET_URL, identity, { type: "leaders" }).then(
    ({ welcome, answer }) => {
      if (answer.type !== "leaderboard") return;
      element.append(answer.leaders.length ? ranking(answer.leaders, welcome.player) : nobodyYet());
    },
    (error) => showError(errorLine, error.message),
  );
  return { element };
}

const nobodyYet = () =>
  el(
    "section",
    { class: "panel centred" },
    el("h2", {}, t("leaders-none")),
    el("p", { class: "soft" }, t("leaders-none-detail")),
  );

/**
 * @param {Leader[]} leaders
 * @param {string} me
 */
function ranking(leaders, me) {
  const headings = [t("leaders-rank"), t("leaders-player"), t("leaders-rating"), t("leaders-games")].map(
    (words) => el("th", { scope: "col" }, words),
  );
  const rows = leaders.map((leader, index) => {
    const mine = leader.player === me;
    const bdi = el("bdi", {}, leader.name);
    const name = el("span", {}, ...(mine ? rich("leaders-you", { name: bdi }) : [bdi]));
    const cells = [numeral(index + 1), name, ratingInWords(leader), numeral(leader.games)];
    return el("tr", mine ? { class: "mine" } : {}, ...cells.map((cell) => el("td", {}, cell)));
  });
  return el(
    "section",
    { class: "panel" },
    el("table", {}, el("thead", {}, el("tr", {}, ...headings)), el("tbody", {}, ...rows)),
    el("p", { class: "note" }, t("leaders-note")),
  );
}
