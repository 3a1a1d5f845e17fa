/** The few things that racers can say to each other. */

/** @import { React } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Command } from "./command-bar.js" */
import { t } from "../../i18n/text.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el } from "../../ui/element.js";
import { preferenceChoice } from "../../ui/settings.js";

/** @type {() => Record<React["reaction"], string>} */
export const reactions = () => ({
  hello: t("reaction-hello"),
  good_luck: t("reaction-good-luck"),
  well_played: t("reaction-well-played"),
  oops: t("reaction-oops"),
  wow: t("reaction-wow"),
  thanks: t("reaction-thanks"),
});

/** The server takes one a second, and a refusal would hold up the moves behind it. */
const PAUSE_MS = 1500;

/**
 * @param {RoomClient} client
 * @returns {Command}
 */
export function reactCommand(client) {
  let quietUntil = 0;

  function offerReactions() {
    const buttons = /** @type {React["reaction"][]} */ (Object.keys(reactions())).map((reaction) =>
      button(reactions()[reaction], () => {
        dialog.close();
        quietUntil = performance.now() + PAUSE_MS;
        client.play({ type: "react", reaction });
      }),
    );
    const dialog = openDialog(
      t("reaction-title"),
      el("div", { class: "reactions" }, ...buttons),
      preferenceChoice("reactions"),
    );
  }

  return {
    label: t("reaction-command"),
    icon: "smile",
    shown: ({ seat, seats }) => seat !== null && !seats.includes(null),
    enabled: () => performance.now() >= quietUntil,
    run: offerReactions,
  };
}
