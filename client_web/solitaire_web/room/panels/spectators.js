/** Being watched: a link for spectators, and a place on the Watch page. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Command } from "../hud/commands.js" */
/** @import { Part } from "../../pages/room.js" */
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/element.js";
import { invitation } from "./invitation.js";

/**
 * For the room's creator. A quick match is always listed.
 * @param {RoomClient} client
 * @returns {Part}
 */
export function listingSwitch(client) {
  const box = el("input", { type: "checkbox" });
  box.addEventListener("change", () => client.play({ type: "publish", listed: box.checked }));
  const element = el("label", { class: "check" }, box, "List this game on the Watch page");
  return {
    element,
    update({ seat, rated, listed }) {
      element.hidden = seat !== 0 || rated;
      box.checked = client.pending.findLast((command) => command.type === "publish")?.listed ?? listed;
    },
  };
}

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 */
export function openSpectators(client, room) {
  const parts = [invitation("Link to watch", "Watch me play Double Solitaire"), listingSwitch(client)];
  for (const part of parts) part.update(room);
  openDialog(
    "Invite spectators",
    el("p", { class: "soft" }, "They see the same cards as the players, and cannot touch them."),
    ...parts.map((part) => part.element),
  );
}

/**
 * A solo game's bar is full, so it has this button above the table.
 * @param {RoomClient} client
 * @returns {Command}
 */
export const spectatorsCommand = (client) => ({
  label: "Invite spectators",
  icon: "eye",
  className: "bare",
  shown: ({ mode, phase }) => mode !== "solo" && phase === "playing",
  run: (room) => openSpectators(client, room),
});
