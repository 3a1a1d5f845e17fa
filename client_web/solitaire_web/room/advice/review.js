/** After a solo loss: whether the deal could be won, and which move lost it. */

/** @import { Assessment, Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
import { gameOf } from "../../rules/games.js";
import { button, el } from "../../ui/element.js";

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 */
export function review(client, room) {
  const element = el("p", { class: "advice review", role: "status" });

  async function ask() {
    element.replaceChildren("Looking back over the game…");
    try {
      const { at_move, assessment } = await client.assess();
      // That was the answer to a question from before the last moves.
      if (at_move !== room.moves) await ask();
      else element.replaceChildren(inWords(assessment));
    } catch (error) {
      element.replaceChildren(/** @type {Error} */ (error).message, button("Review again", ask));
    }
  }

  if (gameOf(room.rules).hasSolver) ask();
  else element.hidden = true;
  return element;
}

/** @param {Assessment} assessment */
function inWords({ position, deal, winnable_until: until, losing_move }) {
  if (position === "winnable") return "This deal could be won, even from where you stopped.";
  if (deal === "unwinnable") return "This deal could not be won, however you played.";
  if (until === null) return "The solver could not tell whether this deal could be won.";
  if (losing_move) return `This deal could be won. It was lost at move ${until + 1}, by ${losing_move}.`;
  const known = until ? `, and still could after move ${until}` : "";
  return `This deal could be won${known}. The solver could not tell whether a later move lost it, or which.`;
}
