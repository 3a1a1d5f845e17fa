/** A game in progress, shown within another screen: its players and scores, over the board. */

/** @import { Snapshot, TournamentGame } from "../protocol.js" */
import { identity } from "../app/identity.js";
import { SOCKET_URL } from "../app/router.js";
import { Board } from "../board/board.js";
import { labelSeats } from "../board/seat-labels.js";
import { numeral } from "../i18n/format.js";
import { RoomClient } from "../net/room-client.js";
import { canDraw } from "../room/modes/index.js";
import { headline } from "../room/outcome.js";
import { el, replaceIfChanged, setText } from "../ui/element.js";
import { nameAndLabel } from "./words.js";

/** How long a game is shown after its end: long enough to see who won. */
export const RESULT_MS = 4000;

/** Each player with their score. @param {Pick<TournamentGame, "seats" | "scores">} game */
export const scoreLines = ({ seats, scores }) =>
  seats.map((person, seat) =>
    el(
      "span",
      { class: `score-line seat-${seat}` },
      el("strong", {}, numeral(scores[seat])),
      el("span", {}, ...nameAndLabel(person)),
    ),
  );

export class LiveTable {
  /** When it was seen to have ended, or could not be shown. @type {number | undefined} */
  endedAt;
  #board = new Board();
  #players = el("div", { class: "live-players" });
  #ending = el("p", { class: "notice urgent" });
  element = el(
    "div",
    { class: "live-table" },
    this.#players,
    el("div", { class: "felt" }, this.#board.element, this.#ending),
  );
  #client;

  /** @param {TournamentGame} game */
  constructor(game) {
    this.game = game;
    labelSeats(this.#board);
    replaceIfChanged(this.#players, scoreLines(game));
    this.#client = new RoomClient(
      SOCKET_URL,
      identity,
      { type: "join", room: game.room, role: "spectator" },
      {
        changed: () => this.#client.room && this.#draw(this.#client.room),
        refused() {},
        failed: (why) => this.#end(why),
      },
    );
  }

  close() {
    this.#client.leave();
    this.element.remove();
  }

  /** @param {Snapshot} room */
  #draw(room) {
    replaceIfChanged(this.#players, scoreLines({ seats: this.game.seats, scores: room.scores }));
    if (canDraw(room)) this.#board.draw(room);
    if (room.result) this.#end(headline(room, room.result));
  }

  /** @param {string} words */
  #end(words) {
    this.endedAt ??= Date.now();
    setText(this.#ending, words);
  }
}
