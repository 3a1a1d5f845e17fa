/** The host's dialog in the waiting room: the game, its rules, and who sits where with what head start. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
import { t } from "../../i18n/text.js";
import { goalOf } from "../../net/room-state.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el } from "../../ui/element.js";
import { takenSeats } from "../own-seat.js";
import { setupFields } from "./fields.js";
import { seatFields } from "./seats.js";

/**
 * Nothing is sent until it is saved, since each change withdraws everyone's Ready.
 * @param {RoomClient} client
 * @param {Snapshot} room
 * @returns {(room: Snapshot) => void} Tells the dialog of people who come and go meanwhile.
 */
export function openSetup(client, room) {
  const saved = { mode: room.mode, rules: room.rules, seats: room.seats.length, match: goalOf(room) };
  const fields = setupFields(saved, { fewestSeats: takenSeats(room), changed: () => update(room) });
  const seats = seatFields(client);
  const unchanged = JSON.stringify(fields.read());

  /** @param {Snapshot} latest */
  function update(latest) {
    room = latest;
    fields.keepSeats(takenSeats(room));
    seats.update(room, fields.read());
  }

  function save() {
    dialog.close();
    const [setup, handicap] = [fields.read(), seats.changedHeadStarts()];
    if (handicap || JSON.stringify(setup) !== unchanged)
      client.play({ type: "configure", ...setup, ...(handicap && { handicap }) });
  }

  update(room);
  const dialog = openDialog(
    t("setup-title"),
    el("div", { class: "setup-columns" }, fields.element, seats.element),
    el("div", { class: "way-on" }, button(t("setup-save"), save, "primary")),
  );
  dialog.classList.add("setup-dialog");
  return (latest) => dialog.open && update(latest);
}
