/** The few things that racers can say to each other. */

/** @import { React } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Command } from "./commands.js" */
import { openDialog } from "../../ui/dialog.js";
import { button, el } from "../../ui/element.js";
import { preferenceChoice } from "../../ui/settings.js";

/** @type {Record<React["reaction"], string>} */
export const REACTIONS = {
  hello: "Hello!",
  good_luck: "Good luck!",
  well_played: "Well played!",
  oops: "Oops!",
  wow: "Wow!",
  thanks: "Thanks!",
};

/** The server takes one a second, and a refusal would hold up the moves behind it. */
const PAUSE_MS = 1500;

/**
 * @param {RoomClient} client
 * @returns {Command}
 */
export function reactCommand(client) {
  let quietUntil = 0;

  function offerReactions() {
    const buttons = /** @type {React["reaction"][]} */ (Object.keys(REACTIONS)).map((reaction) =>
      button(REACTIONS[reaction], () => {
        dialog.close();
        quietUntil = performance.now() + PAUSE_MS;
        client.play({ type: "react", reaction });
      }),
    );
    const dialog = openDialog(
      "Say something",
      el("div", { class: "reactions" }, ...buttons),
      preferenceChoice("reactions"),
    );
  }

  return {
    label: "React",
    icon: "smile",
    shown: ({ mode, seat, seats }) => mode !== "solo" && seat !== null && !seats.includes(null),
    enabled: () => performance.now() >= quietUntil,
    run: offerReactions,
  };
}
