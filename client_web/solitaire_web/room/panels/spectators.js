/** Being watched: a link for spectators, and a place on the Watch page. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { Visit } from "../../net/room-client.js" */
/** @import { Command } from "../hud/commands.js" */
/** @import { Part } from "../../pages/room.js" */
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/element.js";
import { invitation } from "./invitation.js";

/**
 * For the room's creator. A quick match is always listed.
 * @param {Visit} visit
 * @returns {Part}
 */
export function listingSwitch(visit) {
  const box = el("input", { type: "checkbox" });
  box.addEventListener("change", () => visit.play({ type: "publish", listed: box.checked }));
  const element = el("label", { class: "check" }, box, "List this game on the Watch page");
  return {
    element,
    update({ seat, rated, listed }) {
      element.hidden = seat !== 0 || rated;
      box.checked = visit.table?.pending.findLast((command) => command.type === "publish")?.listed ?? listed;
    },
  };
}

/**
 * @param {Visit} visit
 * @param {Snapshot} room
 */
export function openAudience(visit, room) {
  const parts = [invitation("Link to watch", "Watch me play Double Solitaire"), listingSwitch(visit)];
  for (const part of parts) part.update(room);
  openDialog(
    "Invite spectators",
    el("p", { class: "soft" }, "They see the same cards as the players, and cannot touch them."),
    ...parts.map((part) => part.element),
  );
}

/**
 * A solo game's bar is full, so it has this button above the table.
 * @param {Visit} visit
 * @returns {Command}
 */
export const audienceCommand = (visit) => ({
  label: "Invite spectators",
  icon: "eye",
  look: "bare",
  shown: ({ mode, phase }) => mode !== "solo" && phase === "playing",
  run: (room) => openAudience(visit, room),
});
