/** How a game stands with the daily list. Another tab or device can change that, so it is the server that says. */

/** @import { Placing, Snapshot } from "../protocol.js" */
/** @import { Part, RoomContext } from "./part.js" */
import { duration } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { confirmFirst } from "../ui/dialog.js";
import { el, setText } from "../ui/element.js";

/** @typedef {NonNullable<Placing["stake"]> | null} Stake */
/** @typedef {ReturnType<typeof dailyPlace>} DailyPlace */

const RETRY_MS = 2000;

/** @type {() => Record<NonNullable<Placing["unlisted"]>, string>} */
const whyUnlisted = () => ({
  not_daily: t("place-not-daily"),
  late: t("place-late"),
  already_listed: t("place-already-listed"),
  assisted: t("place-assisted"),
  played_elsewhere: t("place-played-elsewhere"),
  helped_elsewhere: t("place-helped-elsewhere"),
  damaged: t("place-damaged"),
  unranked: t("place-unlisted"),
  offline: t("offline-result-daily"),
});

/** @param {Snapshot} room What the server's answer depends on, as far as this room goes. */
const stageOf = ({ phase, moves, assisted, offline }) => `${phase} ${moves > 0} ${assisted} ${offline}`;

/**
 * As a part, it is the notice in a game that would forfeit a place which another game can still win.
 * @param {RoomContext} context
 */
export function dailyPlace({ client, leaving }) {
  const element = el("p", { class: "notice", role: "status" });
  /** @type {{stage: string, placing: Placing} | undefined} */
  let known;
  let askAgainAt = 0;

  /** A place that has gone never comes back. */
  const isSettled = () => known !== undefined && !known.placing.stake;
  /** @param {Snapshot} room */
  const current = (room) => (known?.stage === stageOf(room) ? known.placing : undefined);
  /** Undefined until the server has said. @param {Snapshot} room */
  const stakeIn = (room) => (isSettled() ? null : current(room)?.stake);

  async function refresh() {
    askAgainAt = Number.POSITIVE_INFINITY;
    const stage = client.room && stageOf(client.room);
    const placing = await client.place();
    askAgainAt = placing ? 0 : Date.now() + RETRY_MS;
    if (placing && stage) known = { stage, placing };
  }

  /** @param {Snapshot} room */
  function update(room) {
    if (room.seat === null || room.deal === null) return;
    const isWanted =
      !current(room) && (!isSettled() || (!!room.result?.winners.length && room.mode === "solo"));
    if (isWanted && client.status === "live" && Date.now() >= askAgainAt) refresh();
    const isRisky = !room.result && !room.moves && known?.placing.stake === "elsewhere";
    setText(element, isRisky ? t("place-elsewhere") : "");
  }

  /**
   * Acts at once in a game with nothing at stake, and else when the server has said whether that is still so.
   * If it cannot, its last word holds.
   * @param {(stake: Stake) => void} act
   */
  async function withStake(act) {
    const { room } = client;
    if (isSettled() || !(known || room?.daily) || room?.assisted || room?.offline) return act(null);
    await refresh();
    const stake = known ? (known.placing.stake ?? null) : "here";
    if (!leaving.aborted && !document.querySelector("dialog[open]")) act(stake);
  }

  function undo() {
    const takeBack = () => client.play({ type: "undo" });
    const words = { question: t("place-undo-question"), detail: t("place-undo"), yes: t("place-undo-yes") };
    withStake((stake) => (stake ? confirmFirst(words, takeBack) : takeBack()));
  }

  const onReturn = () => !document.hidden && known?.placing.stake && refresh();
  for (const type of ["visibilitychange", "focus"]) addEventListener(type, onReturn, { signal: leaving });

  return { element, update, withStake, undo, current, stakeIn };
}

/**
 * What the result of a win says: the place, or why there is none.
 * @param {Placing} placing
 */
export function placeInWords({ win, players, unlisted }) {
  if (win) return t("place-listed", { place: win.place, count: players, time: duration(win.milliseconds) });
  return unlisted ? (whyUnlisted()[unlisted] ?? t("place-unlisted")) : "";
}
