/** One of a club's games in progress, with the way into it. */

/** @import { ClubGame } from "../protocol.js" */
import { link } from "../app/router.js";
import { facts, numeral } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { button, el } from "../ui/element.js";
import { answerCall } from "./calls.js";
import { describeState, describeTerms, mayJoin, nameOf, namesOf, peopleAt, sitsAt } from "./words.js";

/**
 * @param {ClubGame} game
 * @param {string} player
 * @param {boolean} isMember
 */
export function gameLine(game, player, isMember) {
  const { seats, match } = game;
  const tally = seats.map(
    (person, seat) =>
      person && match && t("club-score", { name: nameOf(person), score: numeral(match.totals[seat]) }),
  );
  const words = el(
    "div",
    {},
    el("strong", {}, match?.played ? facts(tally) : namesOf(peopleAt(game)).names),
    el("p", { class: "note" }, facts([describeState(game, player), describeTerms(game)])),
  );
  return el("li", { "data-room": game.room }, words, wayIn(game, player, isMember));
}

/**
 * @param {ClubGame} game
 * @param {string} player
 * @param {boolean} isMember
 */
function wayIn(game, player, isMember) {
  const { room } = game;
  if (sitsAt(game, player)) {
    const label = game.phase === "finished" ? t("club-game-continue") : t("club-game-back");
    return link(`r/${room}`, { class: "button" }, label);
  }
  if (isMember && mayJoin(game, player)) return button(t("club-game-join"), () => answerCall({ room }));
  return link(`r/${room}?watch`, { class: "button" }, t("club-game-watch"));
}
