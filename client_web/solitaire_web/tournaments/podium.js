/** The first three places of a tournament that has finished. */

/** @import { Standing, Tournament } from "../protocol.js" */
import { numeral } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { el, replaceIfChanged } from "../ui/element.js";
import { nameAndLabel } from "./words.js";

const PLACES = [1, 2, 3];
const MOST_NAMED = 3;

export function podium() {
  const element = el("ol", { class: "podium", "aria-label": t("tournament-podium"), hidden: "" });
  return {
    element,
    /** @param {Tournament} tournament */
    update({ phase, standings, size }) {
      const scorers = phase === "finished" ? standings.filter(({ points }) => points) : [];
      const groups = PLACES.map((place) => scorers.filter((row) => row.place === place));
      const mayGoOn = (/** @type {Standing[]} */ rows) =>
        standings.length < size && rows.at(-1) === standings.at(-1);
      const steps = groups.flatMap((rows) => (rows.length ? step(rows, mayGoOn(rows)) : []));
      replaceIfChanged(element, steps);
      element.hidden = !steps.length;
    },
  };
}

/**
 * @param {Standing[]} rows Those who share a place.
 * @param {boolean} mayGoOn More may share it than were sent.
 */
function step(rows, mayGoOn) {
  const [{ place, points, cards }] = rows;
  const named = rows.length > MOST_NAMED ? rows.slice(0, MOST_NAMED - 1) : rows;
  const count = rows.length - named.length;
  const others = mayGoOn ? t("tournament-and-others") : t("tournament-and-more", { count });
  return el(
    "li",
    { "data-place": String(place) },
    ...named.map((row) => el("p", {}, ...nameAndLabel(row))),
    count ? el("p", {}, others) : "",
    el(
      "div",
      {},
      el("strong", {}, numeral(place)),
      el("span", {}, t("tournament-points", { count: points })),
      el("small", {}, t("tournament-cards", { count: cards })),
    ),
  );
}
