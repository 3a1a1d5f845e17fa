/** The panel that comes up when the game is over. The mode fills in its details. */

/** @import { Result, Snapshot } from "../../protocol.js" */
/** @import { Command } from "../hud/command-bar.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { identity } from "../../app/identity.js";
import { link, SOCKET_URL } from "../../app/router.js";
import { sound } from "../../art/sounds.js";
import { numeral } from "../../i18n/format.js";
import { ratingChange } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { ask } from "../../net/ask.js";
import { el, focusOn, setText } from "../../ui/element.js";
import { iconButton } from "../../ui/icons.js";
import { headline } from "../outcome.js";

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
  const title = el("h2");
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
    if (room.rated && room.seat !== null) lead.append(ratingNews(room));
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
      details.update?.(room);
    },
    happened({ result: outcome }, { seat }) {
      if (!outcome || outcome.reason === "called_off" || seat === null) return;
      if (outcome.winners.includes(seat)) sound("win");
      else if (mode.isShared) sound("lose");
    },
  };
}

/**
 * A room knows only the ratings from before, so the change comes from the player's record.
 * @param {Snapshot} room
 */
function ratingNews({ room, seat, seats }) {
  const before = seats[seat ?? 0]?.rating ?? 0;
  const element = el("p", { class: "series", role: "status" }, t("result-rating-pending"));
  const unknown = () => setText(element, t("result-rating-unknown"));
  ask(SOCKET_URL, identity, { type: "history" }).then(({ answer }) => {
    const change = answer.type === "history" && answer.games.find((game) => game.room === room)?.rating;
    if (!change) return unknown();
    const { points } = change;
    setText(element, t("result-rating", { rating: numeral(before + points), change: ratingChange(points) }));
  }, unknown);
  return element;
}
