/** The highest ratings. */

/** @import { Leader, Leaderboard } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
import { identity } from "../app/identity.js";
import { link, SOCKET_URL } from "../app/router.js";
import { numeral } from "../i18n/format.js";
import { ratingInWords } from "../i18n/phrases.js";
import { rich, t } from "../i18n/text.js";
import { ask } from "../net/ask.js";
import { el } from "../ui/element.js";
import { newErrorLine, showError } from "../ui/errors.js";
import { reportButton } from "../ui/report.js";

/** @returns {Screen} */
export default function leaderboardScreen() {
  const errorLine = newErrorLine();
  const play = link("quick", { class: "button primary" }, t("play-quick-match"));
  const top = el("div", { class: "headline" }, el("h1", {}, t("leaders-title")), play);
  const element = el("main", { class: "stats leaders" }, top, errorLine);
  ask(SOCKET_URL, identity, { type: "leaders" }).then(
    ({ answer }) => {
      if (answer.type !== "leaderboard") return;
      const { leaders, own, unranked } = answer;
      element.append(
        unranked ? el("p", { class: "advice" }, t("unranked", { why: unranked })) : "",
        leaders.length || own ? ranking(answer) : nobodyYet(),
        reportButton(() => leaders.filter(({ player }) => player !== own?.player)),
      );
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

/** @param {Leaderboard} leaderboard */
function ranking({ leaders, own, players }) {
  const headings = [t("leaders-rank"), t("leaders-player"), t("leaders-rating"), t("leaders-games")].map(
    (words) => el("th", { scope: "col" }, words),
  );
  const isListed = leaders.some(({ player }) => player === own?.player);
  const rows = leaders.map((leader) => (leader.player === own?.player ? ownRow(own) : row(leader)));
  return el(
    "section",
    { class: "panel" },
    el(
      "p",
      { class: "standing" },
      own
        ? t("leaders-own-place", { place: own.place, count: players })
        : t("leaders-count", { count: players }),
    ),
    el(
      "table",
      {},
      el("thead", {}, el("tr", {}, ...headings)),
      el("tbody", {}, ...rows),
      own && !isListed ? el("tfoot", {}, ownRow(own)) : "",
    ),
    el("p", { class: "note" }, t("leaders-note")),
  );
}

/**
 * @param {Leader} leader
 * @param {HTMLElement} name
 */
function row(leader, name = el("bdi", {}, leader.name)) {
  const cells = [numeral(leader.place), name, ratingInWords(leader), numeral(leader.games)];
  return el("tr", {}, ...cells.map((cell) => el("td", {}, cell)));
}

/** @param {Leader} own */
function ownRow(own) {
  const element = row(own, el("span", {}, ...rich("leaders-you", { name: el("bdi", {}, own.name) })));
  element.className = "mine";
  return element;
}
