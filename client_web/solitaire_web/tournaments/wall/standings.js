/** The wall's standings. A row glides to its new place; in a large field the leaders stay and the rest take turns. */

/** @import { Standing, Tournament } from "../../protocol.js" */
import { numeral } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { el, replaceIfChanged, setText } from "../../ui/element.js";
import { describeStatus, nameAndLabel } from "../words.js";
import { turningPages } from "./pages.js";

const [FEWEST_ROWS, MOST_ROWS, LEADERS] = [9, 20, 10];

export function wallStandings() {
  const list = el("div", { class: "wall-rows", role: "list" });
  const title = el("h2", {}, t("tournament-standings"));
  /** @type {Map<string, ReturnType<typeof wallRow>>} */
  let rows = new Map();
  const pageStart = turningPages(MOST_ROWS - LEADERS);

  /** @param {Standing[]} all */
  function inView(all) {
    const start = pageStart(all.length - LEADERS);
    list.classList.toggle("skips", start > 0);
    return [...all.slice(0, LEADERS), ...all.slice(LEADERS + start, MOST_ROWS + start)];
  }

  return {
    element: el("section", { class: "wall-standings" }, title, list),
    /** @param {Tournament} tournament */
    tick(tournament) {
      const [shown, old] = [inView(tournament.standings), rows];
      rows = new Map(shown.map(({ player }) => [player, old.get(player) ?? wallRow()]));
      for (const [player, { element }] of old) if (!rows.has(player)) element.remove();
      list.style.setProperty("--rows", String(Math.max(FEWEST_ROWS, shown.length)));
      list.style.setProperty("--leaders", String(LEADERS));
      shown.forEach((standing, index) => {
        const row = rows.get(standing.player);
        row?.update(standing, index, tournament);
        // Moving it in the document would cut its glide short.
        if (row && !row.element.parentNode) list.append(row.element);
      });
    },
  };
}

function wallRow() {
  const [place, name] = [el("span", { class: "place" }), el("span", { class: "who" })];
  const [status, points] = [el("small"), el("strong")];
  const element = el("div", { role: "listitem" }, place, name, status, points);
  element.addEventListener("animationend", () => element.classList.remove("scored"));
  /** @type {Standing | undefined} */
  let shown;
  return {
    element,
    /** @type {(standing: Standing, index: number, tournament: Tournament) => void} */
    update(standing, index, tournament) {
      element.style.setProperty("--row", String(index));
      if (standing === shown) return;
      if (shown && standing.points > shown.points) element.classList.add("scored");
      shown = standing;
      element.ariaPosInSet = String(index + 1);
      element.dataset.place = standing.points ? String(standing.place) : "";
      setText(place, tournament.played ? numeral(standing.place) : "");
      replaceIfChanged(name, [el("span", {}, ...nameAndLabel(standing))]);
      setText(status, describeStatus(standing, tournament));
      setText(points, numeral(standing.points));
    },
  };
}
