// A Colyseus room that checks a play's seat and id, numbers it and broadcasts it. It has no rules and no store.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

/** @typedef {{id: number, card?: string, from?: string, to?: string}} Play */

const SEATS = 2;

class Race extends Room {
  // There is no state to patch, so the room is spared most of its timer. With null, it would fire 60 times a second.
  patchRate = 1000;
  seq = 0;
  /** @type {Map<string, {seat: number, lastId: number}>} */
  players = new Map();

  onCreate() {
    for (const action of ["move", "draw", "stuck"]) {
      this.onMessage(action, (client, play) => this.play(client, action, play));
    }
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    if (this.players.size < SEATS) this.players.set(client.sessionId, { seat: this.players.size, lastId: 0 });
  }

  /**
   * @param {import("@colyseus/core").Client} client
   * @param {string} action
   * @param {Play} play
   */
  play(client, action, play) {
    const player = this.players.get(client.sessionId);
    if (!player || !Number.isInteger(play.id) || play.id <= player.lastId) {
      client.send("refused", { id: play.id });
      return;
    }
    player.lastId = play.id;
    this.broadcast("event", { seq: ++this.seq, seat: player.seat, action, ...play });
  }
}

// It pings as seldom as our server does.
const server = new Server({ transport: new WebSocketTransport({ pingInterval: 20_000 }), greet: false });
server.define("race", Race);
await server.listen(Number(process.argv[2]), "127.0.0.1", 4096);
console.log("Listening.");
