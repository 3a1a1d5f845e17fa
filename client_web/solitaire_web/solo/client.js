/**
 * A room's client that plays a solo game ahead of the server, with a connection or without. The server still judges
 * every command, and wherever the two differ, its game stands. In any other room it is the plain client.
 */

/** @import { Event, Refused, Snapshot } from "../protocol.js" */
/** @import { Identity } from "../net/connection.js" */
/** @import { Listener, Play, RoomRequest } from "../net/room-client.js" */
/** @import { Game } from "./game.js" */
/** @import { SavedGame } from "./saved-games.js" */
import { numeral } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { isTemporary, reasonOf } from "../net/connection.js";
import { isOffline } from "../net/reachability.js";
import { RoomClient } from "../net/room-client.js";
import { millisecondsPlayed } from "../room/clock.js";
import { hasCode } from "../rules/blank-room.js";
import { isKnownRule } from "../rules/builds.js";
import { showLastingNotice } from "../ui/floating-notice.js";
import { isKnownDeal } from "./deal.js";
import { afterPlay, gameIn, movesCards, onlyServerKnows, positionOf, withClock } from "./game.js";
import { Hold } from "./hold.js";
import { isPlayed, Outbox } from "./outbox.js";
import { savedGame, savedGameFor, savedGameIn } from "./saved-games.js";
import { finishedGamesSent, isAnyUnsent } from "./sent.js";

/** For the answer that a press waits for. */
const PATIENCE_MS = 3000;
/** For the games that were played before this one, and are sent first. */
const BACKLOG_MS = 60_000;

/** @type {Listener} For a game that is on no screen. */
export const UNHEARD = { changed() {}, refused() {}, failed() {} };

export class SoloClient extends RoomClient {
  /** @type {Game | undefined} */
  #game;
  /** @type {Hold | undefined} */
  #hold;
  #outbox = new Outbox();
  /** @type {RoomRequest} */
  #request;
  #listener;
  /** The game's clock was set by the server's time as it was then known, and must not jump when that changes. */
  #serverAhead = 0;
  /** An undo or a redo that only the server knows is unanswered, so the table that is shown is about to change. */
  #awaitsCards = false;
  #hasLeft = false;
  /** @type {(() => void)[]} */
  #awaitingOutbox = [];
  #closed = new AbortController();

  /**
   * @param {string} url
   * @param {Identity} identity
   * @param {RoomRequest | SavedGame} start
   * @param {Listener} listener
   */
  constructor(url, identity, start, listener) {
    const request = "game" in start ? start.request : start;
    super(url, identity, request, {
      changed: () => this.#listener.changed(),
      happened: (event, before) => this.#confirmed(event, before),
      refused: (why) => this.#listener.refused(why),
      failed: (why, refusal) => this.#failed(why, refusal),
    });
    this.#request = request;
    this.#listener = listener;
    if ("game" in start) this.#open(start);
    if (this.#game && isOffline()) super.takeDrop();
    const { signal } = this.#closed;
    addEventListener("visibilitychange", () => this.#followVisibility(), { signal });
    addEventListener("pagehide", () => this.#save({ isOpen: false }), { signal });
  }

  /** @returns {Snapshot | undefined} */
  get room() {
    if (!this.#game) return super.room;
    const { room } = this.#game;
    return this.#outbox.isOffline ? { ...room, offline: true } : room;
  }

  get shown() {
    return this.#game ? this.room : super.shown;
  }

  get pending() {
    if (!this.#game || this.status === "replaced") return super.pending;
    return this.#outbox.entries.map(({ play }) => ({ ...play, id: 0 }));
  }

  get isLocal() {
    return this.#game !== undefined;
  }

  get isAhead() {
    return this.#game !== undefined && (this.#outbox.waiting.length > 0 || !hasCode(this.#game.room));
  }

  get savedAs() {
    return this.#hold?.id;
  }

  now() {
    return this.#game ? Date.now() + this.#serverAhead : super.now();
  }

  /** @param {Play} play */
  needsServer(play) {
    return !this.#game || onlyServerKnows(this.#game, play);
  }

  /** @param {Play} play */
  play(play) {
    const game = this.#game;
    if (!game) return super.play(play);
    if (this.status === "replaced") return;
    const now = this.now();
    const isHeldUp = this.#awaitsCards && movesCards(play);
    const after = isHeldUp ? null : afterPlay(game, play, now);
    if (after) {
      const { room } = game;
      const [position, elapsed] = [positionOf(room), millisecondsPlayed(room, now)];
      this.#game = after.game;
      this.#outbox.add({ play, position, moves: room.moves, elapsed, at: Date.now() });
      this.#save();
      this.#listener.happened?.(after.event, room);
    } else if (this.status === "offline") {
      if (isHeldUp || onlyServerKnows(game, play)) this.#listener.refused(t("offline-needs-server"));
    } else if (!isHeldUp || play.type === "undo" || play.type === "redo") {
      this.#awaitsCards ||= movesCards(play);
      this.#outbox.add({ play });
    }
    this.#listener.changed();
  }

  async assess() {
    await this.#outboxEmptied();
    if (this.#game && (this.status === "offline" || this.#hasLeft))
      throw new Error(t("offline-needs-server"));
    return super.assess();
  }

  async place() {
    const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([this.#outboxEmptied(), tooLate]);
    return this.#hasLeft || this.isAhead ? undefined : super.place();
  }

  sit() {
    // Another tab may have played on.
    const saved = savedGame(this.savedAs ?? "") ?? savedGameFor(this.#request);
    if (saved) this.#open(saved);
    else this.#forget();
    if (saved || !this.room) this.enterBy(this.#request);
    else super.sit();
  }

  /** What is waiting is still sent, for as long as the connection holds. */
  leave() {
    this.#listener = UNHEARD;
    this.#hasLeft = true;
    const isConnected = this.status === "live" || this.status === "entering";
    if (!isConnected || !this.#outbox.waiting.length) this.#close();
  }

  /** Leaves, and says when that is done whether the server has all of the game. */
  async finishSending() {
    const { signal } = this.#closed;
    this.leave();
    if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
    return !this.#outbox.waiting.length;
  }

  /** @protected @param {Snapshot} snapshot */
  takeSnapshot(snapshot) {
    // Unasked, it means that the store has stepped back. Commands on their way would be answered out of turn.
    if (this.status === "live" && this.#outbox.entries.length) return this.reconnect();
    // During an upgrade, another node may be one that can take the commands.
    if (!takesPlayingAhead(snapshot) && this.#outbox.waiting.length) return this.reconnect();
    super.takeSnapshot(snapshot);
    const saved = this.#game || snapshot.seat === null ? undefined : savedGameIn(snapshot.room);
    if (saved) this.#open(saved);
    if (this.status !== "live") return;
    this.#request = { type: "join", room: snapshot.room };
    if (this.#game) this.#compare(this.#game, snapshot);
    this.#settle();
  }

  /** @protected @param {Refused} refusal */
  takeRefusal(refusal) {
    const mustRetry =
      isTemporary(refusal.code) && this.#outbox.isNext(refusal.id) && isPlayed(this.#outbox.entries[0]);
    if (mustRetry) return this.reconnect();
    const entry = this.#outbox.answered(refusal.id);
    if (!entry) return super.takeRefusal(refusal);
    if (isPlayed(entry)) {
      this.#giveWay(t("offline-refused", { deal: this.#deal, why: reasonOf(refusal) }));
      this.#outbox.clear();
    } else {
      this.#listener.refused(reasonOf(refusal));
    }
    this.#settle();
  }

  /** @protected */
  takeDrop() {
    super.takeDrop();
    this.#stopSending();
    if (this.#hasLeft) this.#close();
    else if (this.#game && document.hidden) this.#followVisibility();
  }

  /** @protected */
  yieldSeat() {
    super.yieldSeat();
    this.#stopSending();
    if (this.#hasLeft) this.#close();
  }

  get #deal() {
    return numeral(this.#game?.room.deal ?? 0);
  }

  /** @param {SavedGame} saved */
  #open({ id, request, game, waiting }) {
    this.#forget();
    this.#request = request;
    this.#game = withClock(game, !document.hidden, Date.now() + this.#serverAhead);
    this.#outbox = new Outbox(waiting);
    this.#take(id);
    this.#save();
  }

  /** @param {string} id */
  #take(id) {
    this.#hold = new Hold(id, () => {
      this.yieldSeat();
      this.#listener.changed();
    });
  }

  #forget() {
    if (this.#game?.room.result) this.corrections++;
    this.#hold?.end();
    this.#outbox.stop();
    this.#outbox = new Outbox();
    this.#game = this.#hold = undefined;
  }

  /**
   * Goes on from wherever the server's game has got to, if that is on the way to the page's.
   * @param {Game} game
   * @param {Snapshot} snapshot
   */
  #compare(game, snapshot) {
    const [position, hadPlays] = [positionOf(snapshot), this.#outbox.waiting.length > 0];
    const isOnTheWay = this.#outbox.resumeAt(position) || position === positionOf(game.room);
    if (hadPlays && (!isOnTheWay || snapshot.seat === null)) {
      const deal = this.#deal;
      this.#giveWay(
        snapshot.seat === null ? t("offline-not-yours", { deal }) : t("offline-overtaken", { deal }),
      );
      this.#outbox.clear();
    }
    // The code is stored before any command is sent, or the game could be made and counted twice.
    this.#game = { ...game, room: { ...game.room, room: snapshot.room } };
    this.#save();
    // A streak depends on the order in which games are counted.
    const playedAt = this.#outbox.waiting[0]?.at;
    if (!this.#outbox.isOffline || !isAnyUnsent(playedAt)) return this.#startSending();
    finishedGamesSent(BACKLOG_MS, playedAt).then(() => this.#startSending());
  }

  #startSending() {
    if (this.status === "live" && !this.#closed.signal.aborted)
      this.#outbox.start((play) => this.sendNumbered(play));
  }

  /** @param {string} why */
  #giveWay(why) {
    this.corrections++;
    showLastingNotice(why);
  }

  /**
   * @param {Event} event
   * @param {Snapshot} before
   */
  #confirmed(event, before) {
    const entry = event.seat === before.seat ? this.#outbox.answered(event.id) : undefined;
    // Of several undos that only the server knows, each shows as it is answered.
    if (this.#awaitsCards && !this.#outbox.waiting.length) this.#adopt();
    this.#settle();
    if (!entry || !isPlayed(entry)) this.#listener.happened?.(event, before);
  }

  /** With nothing unanswered, the server's room is the game. */
  #settle() {
    if (this.status !== "live" || this.#outbox.entries.length) return;
    this.#awaitsCards = false;
    this.#adopt();
    for (const resolve of this.#awaitingOutbox.splice(0)) resolve();
    if (this.#hasLeft) this.#close();
  }

  #adopt() {
    const room = this.state?.room;
    if (!room) return;
    if (!canPlayAhead(room)) {
      if (this.#game) this.corrections++;
      this.#hold?.drop();
      return this.#forget();
    }
    if (!this.#game) this.#startSending();
    this.#game = gameIn(room, this.#game);
    this.#serverAhead = super.now() - Date.now();
    if (!this.#hold) this.#take(room.room);
    this.#save();
  }

  #stopSending() {
    // If the server may have moved cards, nothing can be played until it has said.
    if (this.#outbox.entries.some((entry) => !isPlayed(entry))) this.#awaitsCards &&= this.#outbox.isInDoubt;
    this.#outbox.stop();
    for (const resolve of this.#awaitingOutbox.splice(0)) resolve();
  }

  async #outboxEmptied() {
    const isDue = this.status === "entering" || (this.status === "live" && this.#outbox.entries.length > 0);
    if (this.#game && isDue) await new Promise((resolve) => this.#awaitingOutbox.push(() => resolve(null)));
  }

  /** @type {Listener["failed"]} */
  #failed(why, refusal) {
    // An error that is not about the room, such as a hello that came late, must not cost a game.
    if (this.#game && refusal.type === "error" && refusal.code !== "no_such_room") return this.reconnect();
    if (this.#outbox.waiting.length) showLastingNotice(t("offline-refused", { deal: this.#deal, why }));
    this.#hold?.drop();
    this.#forget();
    if (this.#hasLeft) this.#close();
    else this.#listener.failed(why, refusal);
  }

  /** With a connection, the server is asked to stop the clock. */
  #followVisibility() {
    if (!this.#game) return;
    if (this.status !== "live") this.#game = withClock(this.#game, !document.hidden, this.now());
    this.#save();
  }

  #save({ isOpen = true } = {}) {
    if (!this.#game) return;
    const game = withClock(this.#game, false, this.now());
    this.#hold?.save({ request: this.#request, game, waiting: this.#outbox.waiting }, isOpen);
  }

  #close() {
    if (this.#closed.signal.aborted) return;
    super.leave();
    this.#outbox.stop();
    this.#save({ isOpen: false });
    this.#hold?.end();
    this.#closed.abort();
  }
}

/** A node that is too old for it has no such field. @param {Snapshot} room */
const takesPlayingAhead = (room) => room.offline !== undefined;

/** @param {Snapshot} room */
const canPlayAhead = (room) =>
  room.seat !== null &&
  takesPlayingAhead(room) &&
  isKnownDeal(room) &&
  Object.values(room.pile_rules).every(isKnownRule);
