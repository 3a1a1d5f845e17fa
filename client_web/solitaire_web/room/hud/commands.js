/** What a player can do at the table besides moving cards. Each command is a button, and may have keys. */

import { go, redirect } from "../../app/router.js";
import { chosen } from "../../app/solo-options.js";
/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { IconName } from "../../ui/icons.js" */
import { gameOf, USUAL_GAME } from "../../rules/games.js";
import { confirmFirst } from "../../ui/dialog.js";
import { button } from "../../ui/element.js";

/**
 * @typedef {object} Command
 * @property {string} label
 * @property {IconName} icon
 * @property {(room: Snapshot) => void} run
 * @property {string[]} [keys]
 * @property {string} [className] Classes for its button.
 * @property {(room: Snapshot) => boolean} [shown]
 * @property {(room: Snapshot) => boolean} [listed] Whether the list of keys has it, if not just when it is shown.
 * @property {(room: Snapshot) => boolean} [enabled]
 */

/** @typedef {(room: Snapshot, deal: number | null) => void} Redeal Leaves a solo game for this deal, or a new one. */

/**
 * Starts another solo game of the same kind. For the room's player it takes this one's place: with its
 * spectators, on the Watch page, and in the browser's history.
 * @param {RoomClient} client
 * @param {Snapshot} room
 * @param {number | null} deal
 */
export function playAnother({ presence }, { room, seat, rules, daily, winnable, listed }, deal = null) {
  const proved = !deal && !!gameOf(rules).hasSolver && ((winnable && !daily) || chosen("winnable") === "yes");
  const cards = daily && deal ? { rules: { draw: rules.draw }, daily } : { rules, deal, winnable: proved };
  if (seat === null) return go("", { type: "create", mode: "solo", ...cards });
  redirect("", { type: "create", mode: "solo", ...cards, listed, after: presence?.spectators ? room : null });
}

/**
 * Gives up a game that is under way before dealing the next.
 * @param {RoomClient} client
 * @returns {{redeal: Redeal, update: (room: Snapshot) => void}}
 */
export function redealer(client) {
  /** @type {{deal: number | null} | undefined} */
  let next;
  const resign = () => client.play({ type: "resign" });
  /** @param {number | null} deal */
  function resignFor(deal) {
    if (!next) resign();
    next = { deal };
  }
  return {
    redeal(room, deal) {
      if (room.phase === "finished") return playAnother(client, room, deal);
      if (!room.moves && !client.pending.length) return resignFor(deal);
      const [question, yes] = deal
        ? ["Start this deal again?", "Start again"]
        : ["Give up this deal?", "Give up"];
      const detail = "The game so far counts as a loss.";
      confirmFirst(
        { question, detail, yes },
        () => resignFor(deal),
        button(gameOf(room.rules).hasSolver ? "Give up and see the review" : "Give up and stay", resign),
      );
    },
    update(room) {
      // Leaving before the answer could lose the resignation.
      if (next && room.phase === "finished") playAnother(client, room, next.deal);
    },
  };
}

/** @param {Snapshot} room */
const isSoloist = ({ mode, seat }) => mode === "solo" && seat !== null;

/**
 * A certain win needs no help, and Finish needs the room on the bar.
 * @param {Snapshot} room
 */
export const mayNeedHelp = (room) =>
  isSoloist(room) && room.phase === "playing" && !room.offers.includes("finish");

/** @param {Snapshot} room */
const isRacing = ({ mode, seat, seats, phase }) =>
  mode !== "solo" && seat !== null && phase === "playing" && !seats[seat]?.resigned;

/**
 * @param {RoomClient} client
 * @param {Redeal} redeal
 * @param {Command[]} advice
 * @returns {Command[]}
 */
export function soloCommands(client, redeal, advice) {
  /** @param {Snapshot["offers"][number]} type */
  const offered = (type) => ({
    run: () => client.play({ type }),
    // An unanswered command may be about to change the offers, so a quick second press is left to the server.
    enabled: (/** @type {Snapshot} */ room) =>
      room.phase === "playing" &&
      (room.offers.includes(type) || (type === "undo" && client.pending.length > 0)),
    shown: isSoloist,
  });

  const finish = offered("finish");
  return [
    {
      label: "Finish",
      icon: "finish",
      keys: ["A"],
      className: "primary",
      ...finish,
      shown: (room) => isSoloist(room) && finish.enabled(room),
      listed: isSoloist,
    },
    { label: "Undo", icon: "undo", keys: ["U", "Z"], ...offered("undo") },
    { label: "Redo", icon: "redo", keys: ["R"], ...offered("redo") },
    ...advice,
    {
      label: "Rules",
      icon: "book",
      shown: (room) => room.rules.game !== USUAL_GAME && mayNeedHelp(room),
      run: ({ rules }) => go(`learn?game=${rules.game}`),
    },
    { label: "Restart", icon: "restart", shown: isSoloist, run: (room) => redeal(room, room.deal) },
    { label: "New deal", icon: "plus", keys: ["N"], shown: isSoloist, run: (room) => redeal(room, null) },
  ];
}

/**
 * @param {RoomClient} client
 * @returns {Command[]}
 */
export function raceCommands(client) {
  const resignation = { question: "Resign this game?", detail: "It counts as a loss.", yes: "Resign" };
  return [
    {
      label: "I’m stuck",
      icon: "stuck",
      shown: isRacing,
      enabled: ({ seat, seats }) => seat !== null && !seats[seat]?.stuck,
      run: () => client.play({ type: "stuck" }),
    },
    {
      label: "Resign",
      icon: "flag",
      shown: isRacing,
      run: () => confirmFirst(resignation, () => client.play({ type: "resign" })),
    },
  ];
}

/** @type {Command} */
export const FULL_SCREEN = {
  label: "Full screen",
  icon: "expand",
  keys: ["F"],
  className: "bare",
  shown: () => document.fullscreenEnabled,
  run: () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
};
