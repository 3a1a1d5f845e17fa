/** Being watched: a link for spectators, and a place on the Watch page. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Command } from "../hud/command-bar.js" */
/** @import { Part, VisiblePart } from "../part.js" */
import { t } from "../../i18n/text.js";
import { hasCode } from "../../rules/blank-room.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/element.js";
import { iconButton } from "../../ui/icons.js";
import { needsServer } from "../../ui/needs-server.js";
import { isPaired } from "../own-seat.js";
import { invitation } from "./invitation.js";

/**
 * For the room's creator. A quick match is always listed, and a tournament's game never.
 * @param {RoomClient} client
 * @returns {VisiblePart}
 */
export function listingSwitch(client) {
  const box = el("input", { type: "checkbox" });
  box.addEventListener("change", () => client.play({ type: "publish", listed: box.checked }));
  const element = el("label", { class: "check" }, box, t("spectators-list"));
  return {
    element,
    update(room) {
      element.hidden = room.seat !== 0 || isPaired(room);
      box.checked = client.pending.findLast((command) => command.type === "publish")?.listed ?? room.listed;
    },
  };
}

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 */
function openSpectators(client, room) {
  const parts = [invitation(t("spectators-link"), t("spectators-message"), "?watch"), listingSwitch(client)];
  for (const part of parts) part.update(room);
  openDialog(
    t("spectators-invite"),
    el("p", { class: "soft" }, t("spectators-detail")),
    ...parts.map((part) => part.element),
  );
}

/**
 * @param {RoomClient} client
 * @returns {Command}
 */
export const spectatorsCommand = (client) => ({
  label: t("spectators-invite"),
  icon: "eye",
  className: "bare",
  shown: ({ phase }) => phase === "playing",
  run: (room) => openSpectators(client, room),
});

/**
 * The same for a solo game, whose bar of commands is full: it goes above the table.
 * @param {RoomClient} client
 * @returns {Part}
 */
export function spectatorsButton(client) {
  const open = () => client.room && hasCode(client.room) && openSpectators(client, client.room);
  return { element: needsServer(iconButton("eye", t("spectators-invite"), open, "bare")) };
}
