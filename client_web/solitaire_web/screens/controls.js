/** The bar below the table: what game this is, and the commands that are not card moves. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Visit } from "../net/visit.js" */
/** @import { Part } from "./room.js" */
import { askFirst } from "../ui/dialog.js";
import { button, el, setText } from "../ui/element.js";
import { go, urlOf } from "../ui/router.js";
import { describeGame } from "./words.js";

/**
 * Starts another game of the same kind.
 * @param {Snapshot} room
 */
export const playAnother = ({ mode, rules }) => go("", { type: "create", mode, rules });

/**
 * @param {Visit} visit
 * @returns {Part}
 */
export function controls(visit) {
  const about = el("span", { class: "about" });
  const byMode = { solo: soloControls(visit), race: raceControls(visit) };
  const home = el("a", { href: urlOf("") }, "Home");
  return {
    element: el("footer", { class: "bar" }, home, about, byMode.solo.element, byMode.race.element),
    update(room) {
      const spectators = visit.presence?.spectators;
      setText(about, describeGame(room) + (spectators ? ` · ${spectators} watching` : ""));
      for (const [mode, part] of Object.entries(byMode)) {
        part.element.hidden = mode !== room.mode || room.seat === null || room.phase !== "playing";
      }
      byMode[room.mode].update(room);
    },
  };
}

/** @type {typeof controls} */
function soloControls(visit) {
  const undo = button("Undo", () => visit.play({ type: "undo" }));
  const redo = button("Redo", () => visit.play({ type: "redo" }));
  const finish = button("Finish", () => visit.play({ type: "finish" }), "primary");
  let leaving = false;

  function giveUp() {
    leaving = true;
    visit.play({ type: "resign" });
  }

  const newDeal = button("New deal", () => {
    if (visit.table?.room.moves) askFirst("Give up this deal? It counts as a loss.", "Give up", giveUp);
    else giveUp();
  });
  return {
    element: el("div", { class: "commands" }, finish, undo, redo, newDeal),
    update(room) {
      undo.disabled = !room.offers.includes("undo");
      redo.disabled = !room.offers.includes("redo");
      finish.hidden = !room.offers.includes("finish");
      // Leaving before the answer could lose the resignation.
      if (leaving && room.phase === "finished") playAnother(room);
    },
  };
}

/** @type {typeof controls} */
function raceControls(visit) {
  const claim = button("Claim the win", () => visit.play({ type: "claim" }), "primary");
  const stuck = button("I’m stuck", () => visit.play({ type: "stuck" }));
  const resign = button("Resign", () =>
    askFirst("Resign this race?", "Resign", () => visit.play({ type: "resign" })),
  );
  return {
    element: el("div", { class: "commands" }, claim, stuck, resign),
    update(room) {
      claim.hidden = !mayClaim(visit, room);
      stuck.disabled = room.seat !== null && Boolean(room.seats[room.seat]?.stuck);
    },
  };
}

/**
 * @param {Visit} visit
 * @param {Snapshot} room
 */
function mayClaim(visit, room) {
  const { presence } = visit;
  return presence?.away_since.every((since, seat) => {
    if (seat === room.seat || room.seats[seat]?.resigned) return true;
    return since !== null && visit.now() - since >= presence.claim_after;
  });
}
