/** After a solo loss: whether the deal could be won, and which move lost it. */

/** @import { Assessment, Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
import { t, wording } from "../../i18n/text.js";
import { gameOf } from "../../rules/games.js";
import { button, el } from "../../ui/element.js";

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 */
export function review(client, room) {
  const element = el("p", { class: "advice review", role: "status" });

  async function ask() {
    element.replaceChildren(t("review-looking"));
    try {
      const { at_move, assessment } = await client.assess();
      // That was the answer to a question from before the last moves.
      if (at_move !== room.moves) await ask();
      else element.replaceChildren(inWords(assessment));
    } catch (error) {
      element.replaceChildren(/** @type {Error} */ (error).message, button(t("review-again"), ask));
    }
  }

  if (gameOf(room.rules).hasSolver) ask();
  else element.hidden = true;
  return element;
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
