/** A solo player's commands: undo and redo, finishing, and leaving for another deal. */

/** @import { Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { DailyPlace, Stake } from "../daily-place.js" */
/** @import { Part } from "../part.js" */
/** @import { Command } from "./command-bar.js" */
import { go, redirect } from "../../app/router.js";
import { chosen } from "../../app/solo-options.js";
import { sentences } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { gameOf, USUAL_GAME } from "../../rules/games.js";
import { confirmFirst } from "../../ui/dialog.js";
import { button } from "../../ui/element.js";
import { isSeated } from "../own-seat.js";

/** @typedef {(room: Snapshot, deal: number | null) => void} Redeal Leaves a solo game for this deal, or a new one. */

/**
 * Starts another solo game of the same kind. For the room's player it takes this one's place: with its
 * spectators, on the Watch page, and in the browser's history.
 * @param {RoomClient} client
 * @param {Snapshot} room
 * @param {number | null} deal
 */
export function playAnother({ presence }, { room, seat, rules, daily, winnable, listed }, deal = null) {
  const mayBeProved = !deal && gameOf(rules).options.includes("winnable");
  const proved = mayBeProved && ((winnable && !daily) || chosen("winnable") === "yes");
  const cards = daily && deal ? { rules: { draw: rules.draw }, daily } : { rules, deal, winnable: proved };
  if (seat === null) return go("", { type: "create", mode: "solo", ...cards });
  redirect("", { type: "create", mode: "solo", ...cards, listed, after: presence?.spectators ? room : null });
}

/**
 * Gives up a game that is under way before dealing the next.
 * @param {RoomClient} client
 * @param {DailyPlace} place
 * @returns {{redeal: Redeal} & Part}
 */
export function redealer(client, place) {
  /** @type {{deal: number | null} | undefined} */
  let next;
  const resign = () => client.play({ type: "resign" });
  /** @param {number | null} deal */
  function resignFor(deal) {
    const isFirst = !next;
    next = { deal };
    if (isFirst) resign();
  }
  /**
   * @param {Snapshot} room
   * @param {number | null} deal
   * @param {Stake} stake
   */
  function confirm(room, deal, stake) {
    const [question, yes] = deal
      ? [t("redeal-restart-question"), t("redeal-restart")]
      : [t("redeal-give-up-question"), t("redeal-give-up")];
    const detail = sentences([t("redeal-detail"), stake === "here" && t("place-redeal")]);
    confirmFirst(
      { question, detail, yes },
      () => resignFor(deal),
      button(gameOf(room.rules).hasSolver ? t("redeal-review") : t("redeal-stay"), resign),
    );
  }
  return {
    redeal(room, deal) {
      if (room.phase === "finished") return playAnother(client, room, deal);
      // It may have been played on elsewhere. A resignation that is played ahead is then not taken; any other would be.
      const isCertain = client.isLocal || (!client.pending.length && client.status === "live");
      if (!room.moves && isCertain) return resignFor(deal);
      place.withStake((stake) => confirm(room, deal, stake));
    },
    update(room) {
      // Spectators can be sent on only from a game that the server has ended.
      const isAwaited = client.presence?.spectators && client.status === "live" && client.isAhead;
      if (next && room.phase === "finished" && !isAwaited) playAnother(client, room, next.deal);
      // The resignation came to nothing, as when another tab took the seat, and a later win must not be skipped.
      else if (!client.pending.length) next = undefined;
    },
  };
}

/**
 * A certain win needs no help, and Finish needs the room on the bar.
 * @param {Snapshot} room
 */
export const mayNeedHelp = (room) =>
  isSeated(room) && room.phase === "playing" && !room.offers.includes("finish");

/**
 * @param {RoomClient} client
 * @param {Redeal} redeal
 * @param {() => void} undo
 * @param {Command[]} advice
 * @returns {Command[]}
 */
export function soloCommands(client, redeal, undo, advice) {
  /** @param {Snapshot["offers"][number]} type */
  const offered = (type) => ({
    run: () => client.play({ type }),
    // An unanswered command may be about to change the offers, so a quick second press is left to the server.
    enabled: (/** @type {Snapshot} */ room) =>
      room.phase === "playing" &&
      (room.offers.includes(type) || (type === "undo" && client.pending.length > 0 && !client.isAhead)),
    isRemote: () => client.needsServer({ type }),
    shown: isSeated,
  });

  const finish = offered("finish");
  return [
    {
      label: t("command-finish"),
      icon: "finish",
      keys: ["A"],
      className: "primary",
      ...finish,
      shown: (room) => isSeated(room) && finish.enabled(room),
      listed: isSeated,
    },
    {
      label: t("command-undo"),
      icon: "undo",
      keys: ["U", "Z"],
      shortcut: "undo",
      ...offered("undo"),
      run: undo,
    },
    { label: t("command-redo"), icon: "redo", keys: ["R"], shortcut: "redo", ...offered("redo") },
    ...advice,
    {
      label: t("command-rules"),
      icon: "book",
      shown: (room) => room.rules.game !== USUAL_GAME && mayNeedHelp(room),
      run: ({ rules }) => go(`learn?game=${rules.game}`),
    },
    { label: t("command-restart"), icon: "restart", shown: isSeated, run: (room) => redeal(room, room.deal) },
    {
      label: t("command-new-deal"),
      icon: "plus",
      keys: ["N"],
      shown: isSeated,
      run: (room) => redeal(room, null),
    },
  ];
}
