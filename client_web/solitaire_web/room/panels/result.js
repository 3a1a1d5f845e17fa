/** The panel that comes up when the game is over. The mode fills in its details. */

/** @import { Result, Snapshot } from "../../protocol.js" */
/** @import { Command } from "../hud/command-bar.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { link } from "../../app/router.js";
import { sound } from "../../art/sounds.js";
import { t } from "../../i18n/text.js";
import { el, focusOn, setText } from "../../ui/element.js";
import { iconButton } from "../../ui/icons.js";
import { headline } from "../outcome.js";
import { ratingNews } from "../rated.js";

/** The longest that the result waits for the cards. The win animation carries on behind it. */
const LONGEST_WAIT_MS = 1200;

/**
 * @typedef {object} ResultDetails
 * @property {(room: Snapshot, result: Result) => HTMLElement[]} build
 * @property {(room: Snapshot) => void} [update]
 */

/**
 * @param {RoomContext} context
 * @param {ResultDetails} details
 * @returns {Part & {command: Command}} The command brings the panel back after it has been closed.
 */
export function resultPanel({ mode, board }, details) {
  const [title, rating] = [el("h2"), el("p", { class: "series" })];
  const element = el("section", {
    class: "panel overlay result",
    "aria-label": t("command-result"),
    hidden: "",
  });
  let built = false;

  /** The focus goes to the title, so that a key meant for the cards presses no button. */
  function reveal() {
    element.hidden = false;
    focusOn(title);
  }

  function hide() {
    element.hidden = true;
  }

  /**
   * @param {Snapshot} room
   * @param {Result} outcome
   */
  function build(room, outcome) {
    title.textContent = headline(room, outcome);
    const lead = el("div", { class: "lead" }, title, el("p", { class: "soft" }, mode.explain(room, outcome)));
    const rest = details.build(room, outcome);
    if (room.rated || room.unrated) lead.append(rating);
    // Last, so that the first Tab from the title reaches the next game.
    if (outcome.reason !== "called_off")
      rest.push(link(`replay/${room.room}`, { class: "to-replay" }, t("result-replay")));
    element.append(lead, ...rest, iconButton("close", t("result-close"), hide, "bare corner"));
    Promise.race([board.settled(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]).then(
      reveal,
    );
  }

  return {
    element,
    command: {
      label: t("command-result"),
      icon: "cup",
      shown: ({ phase }) => phase === "finished",
      run: reveal,
    },
    update(room) {
      if (!room.result) return;
      if (!built) build(room, room.result);
      built = true;
      setText(rating, ratingNews(room));
      details.update?.(room);
    },
    happened({ result: outcome }, { seat }) {
      if (!outcome || outcome.reason === "called_off" || seat === null) return;
      if (outcome.winners.includes(seat)) sound("win");
      else if (mode.isShared) sound("lose");
    },
  };
}
