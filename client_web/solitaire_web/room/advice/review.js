/** After a solo loss: whether the deal could be won, and which move lost it. */

/** @import { Assessment, Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { DailyPlace } from "../daily-place.js" */
import { t, wording } from "../../i18n/text.js";
import { gameOf } from "../../rules/games.js";
import { button, el } from "../../ui/element.js";

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 * @param {DailyPlace} place
 */
export function review(client, room, place) {
  const element = el("p", { class: "advice review", role: "status" }, t("review-looking"));
  let hasBegun = !gameOf(room.rules).hasSolver;
  let wasCutOff = false;
  element.hidden = hasBegun;

  async function ask() {
    wasCutOff = false;
    element.replaceChildren(t("review-looking"));
    try {
      const { at_move, assessment } = await client.assess();
      // That was the answer to a question from before the last moves.
      if (at_move !== room.moves) await ask();
      else element.replaceChildren(inWords(assessment));
    } catch (error) {
      wasCutOff = client.status === "offline";
      element.replaceChildren(/** @type {Error} */ (error).message, button(t("review-again"), ask));
    }
  }

  /** Giving up before the first move leaves a place on the daily list open, and the solver would forfeit it. */
  function update() {
    if (wasCutOff && client.status === "live") ask();
    const stake = room.moves ? null : place.stakeIn(room);
    if (hasBegun || stake === undefined) return;
    hasBegun = true;
    if (stake) element.replaceChildren(t("place-review"), button(t("place-review-anyway"), ask));
    else ask();
  }

  return { element, update };
}

/** @param {Assessment} assessment */
function inWords({ position, deal, winnable_until: until, losing_move, losing_text }) {
  if (position === "winnable") return t("review-still-winnable");
  if (deal === "unwinnable") return t("review-unwinnable");
  if (until === null) return t("review-unknown");
  if (losing_move) {
    return t("review-lost-at", {
      move: until + 1,
      how: losing_text ? wording(losing_text, losing_move) : losing_move,
    });
  }
  return until ? t("review-lost-after", { move: until }) : t("review-lost-somewhere");
}
