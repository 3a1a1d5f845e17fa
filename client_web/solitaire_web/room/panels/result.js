/** The panel that comes up when the game is over. The mode fills in its details. */

/** @import { Result, Snapshot } from "../../protocol.js" */
/** @import { Command } from "../hud/command-bar.js" */
/** @import { Part, RoomContext } from "../part.js" */
import { link } from "../../app/router.js";
import { sound } from "../../art/sounds.js";
import { t } from "../../i18n/text.js";
import { el, focusOn } from "../../ui/element.js";
import { iconButton } from "../../ui/icons.js";
import { needsServer } from "../../ui/needs-server.js";
import { headline } from "../outcome.js";

/** The longest that the result waits for the cards. The win animation carries on behind it. */
const LONGEST_WAIT_MS = 1200;

/**
 * @typedef {object} ResultDetails
 * @property {(room: Snapshot, result: Result) => HTMLElement[]} build
 * @property {(room: Snapshot, result: Result) => [title: string, why: string]} [words] In place of the usual ones.
 * @property {(room: Snapshot) => HTMLElement[]} [lead] What goes right under those.
 * @property {(room: Snapshot) => HTMLElement[]} [links] What goes before the link to the replay.
 * @property {(room: Snapshot) => void} [update]
 */

/**
 * @param {RoomContext} context
 * @param {ResultDetails} details
 * @returns {Part & {command: Command}} The command brings the panel back after it has been closed.
 */
export function resultPanel({ client, mode, board }, details) {
  const title = el("h2");
  const element = el("section", {
    class: "panel overlay result",
    "aria-label": t("command-result"),
    hidden: "",
  });
  const toReplay = el("p", { class: "to-replay" });
  let [built, isLinked] = [false, false];

  /** The focus goes to the title, so that a key meant for the cards presses no button. */
  function reveal() {
    element.hidden = false;
    element.classList.remove("put-aside");
    focusOn(title);
  }

  /** The panel is also hidden while it waits for the cards; the class tells that the player closed it. */
  function hide() {
    element.hidden = true;
    element.classList.add("put-aside");
  }

  /**
   * @param {Snapshot} room
   * @param {Result} outcome
   */
  function build(room, outcome) {
    const [who, why] = details.words?.(room, outcome) ?? [
      headline(room, outcome),
      mode.explain(room, outcome),
    ];
    title.textContent = who;
    const lead = el(
      "div",
      { class: "lead" },
      title,
      el("p", { class: "soft" }, why),
      ...(details.lead?.(room) ?? []),
    );
    element.classList.toggle("match-over", Boolean(room.match?.winners));
    // The links come last, so that the first Tab from the title reaches the next game.
    element.append(
      lead,
      ...details.build(room, outcome),
      toReplay,
      iconButton("close", t("result-close"), hide, "bare corner"),
    );
    Promise.race([board.settled(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]).then(
      reveal,
    );
  }

  /** A score sheet has its own links. @param {Snapshot} room */
  function addLinks(room) {
    const links = details.links?.(room) ?? [];
    if (!room.match) links.push(needsServer(link(`replay/${room.room}`, {}, t("result-replay"))));
    if (room.result?.reason === "called_off" || !links.length) toReplay.remove();
    else toReplay.append(...links);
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
      // There is no replay until the server has the whole game.
      if (!isLinked && !client.isAhead) addLinks(room);
      isLinked ||= !client.isAhead;
      toReplay.hidden = !isLinked;
      details.update?.(room);
    },
    happened({ result: outcome, match }, { seat }) {
      if (!outcome || outcome.reason === "called_off" || seat === null) return;
      if ((match?.winners ?? outcome.winners).includes(seat)) sound("win");
      else if (mode.isShared) sound("lose");
    },
  };
}
