/** The figures in the bar above the table, and the clock that every mode has there. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Part } from "../part.js" */
import { duration } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { el, setText } from "../../ui/element.js";
import { millisecondsPlayed } from "../clock.js";

/**
 * A figure with a caption under it.
 * @param {string} className
 * @param {(room: Snapshot) => [figure: string, caption: string]} read
 * @returns {Part}
 */
export function readout(className, read) {
  const [figure, caption] = [el("strong", { class: className }), el("small")];
  return {
    element: el("div", { class: "readout" }, figure, caption),
    update(room) {
      const [value, words] = read(room);
      setText(figure, value);
      setText(caption, words);
    },
  };
}

/**
 * @param {RoomClient} client
 * @param {string} caption For when nobody is watching.
 */
export const clockReadout = (client, caption) =>
  readout("clock", (room) => {
    const count = client.presence?.spectators;
    const usual = count ? t("spectator-count", { count }) : caption;
    return [
      room.rules.no_clock ? t("scoreboard-no-clock") : duration(millisecondsPlayed(room, client.now())),
      client.status === "offline" && room.mode === "solo" ? t("offline-now") : usual,
    ];
  });
