/** The top of the home screen: the name of the game, over a fan of both decks. */

import { paintCard } from "../../art/faces.js";
import { t } from "../../i18n/text.js";
import { el } from "../../ui/element.js";

/** @type {[card: string | null, seat: number][]} */
const FAN = [
  [null, 0],
  ["JC0", 0],
  ["QD0", 0],
  ["KS1", 1],
  ["AH1", 1],
  [null, 1],
];

/** @param {HTMLElement} unfinished It takes the tagline's place once it holds a game, so that its coming moves nothing. */
export function hero(unfinished) {
  const cards = FAN.map(([card, seat], index) => {
    const element = el("div", { class: "card" });
    paintCard(element, card, seat);
    const holder = el("div", {}, element);
    holder.style.setProperty("--place", String(index - (FAN.length - 1) / 2));
    return holder;
  });
  return el(
    "div",
    { class: "hero" },
    el("div", { class: "fan", "aria-hidden": "true" }, ...cards),
    el("h1", {}, t("site-name")),
    el("div", { class: "tagline" }, el("p", {}, t("home-tagline"), el("br"), t("home-goal")), unfinished),
  );
}
