// Races the easy bot: node examples/bot.mjs ws://localhost:8000/ws [seconds per move]
// Node 22 has WebSocket built in. Node 20 needs --experimental-websocket.

/** @import { Snapshot } from "../client_web/solitaire_web/protocol.js" */
import { argv, exit } from "node:process";

const [url = "ws://localhost:8000/ws", pace = "1"] = argv.slice(2);
const socket = new WebSocket(url);
/** @type {Snapshot} */
let room;
let lastId = 0;
let isBusy = false; // From the start of a pause until the command that follows it is answered.
let idleDraws = 0;

const send = (/** @type {object} */ command) => socket.send(JSON.stringify({ ...command, id: ++lastId }));
const rank = (/** @type {string} */ card) => "A23456789TJQK".indexOf(card[0]);
const isRed = (/** @type {string} */ card) => "DH".includes(card[1]);

/** @param {string} card @param {string} pile A foundation or a column. */
function fits(card, pile) {
  const { kind, starts } = room.pile_rules[pile];
  const top = room.piles[pile].at(-1);
  if (!top) return starts.includes(card[0]);
  if (kind === "foundation") return card[1] === top[1] && rank(card) === rank(top) + 1;
  return isRed(card) !== isRed(top) && rank(card) === rank(top) - 1;
}

/** Moves that make progress: to a foundation, off a face-down card, and out of the waste. */
function* usefulMoves() {
  const waste = `${room.seat}.waste`;
  const columns = Object.keys(room.piles).filter((pile) => pile.startsWith(`${room.seat}.t`));
  const foundations = Object.keys(room.piles).filter((pile) => pile.startsWith("f"));
  for (const from of [...columns, waste]) {
    const card = room.piles[from].at(-1);
    if (card && foundations.some((pile) => fits(card, pile))) yield { card, from, to: "f" };
  }
  for (const from of [...columns.filter((pile) => room.piles[pile].includes(null)), waste]) {
    const card = from === waste ? room.piles[from].at(-1) : room.piles[from].find(Boolean);
    for (const to of columns) if (card && fits(card, to)) yield { card, from, to };
  }
}

function play() {
  if (room.result) return;
  const [move] = usefulMoves();
  const toDraw = room.piles[`${room.seat}.stock`].length + room.piles[`${room.seat}.waste`].length;
  if (move) send({ type: "move", ...move });
  else send({ type: toDraw && idleDraws++ <= toDraw ? "draw" : "stuck" });
}

/** @param {string} why */
function fail(why) {
  console.error(why);
  exit(1);
}

socket.onopen = () => socket.send(JSON.stringify({ type: "hello", protocol: 2, name: "My bot", bot: true }));
socket.onerror = socket.onclose = () => room?.result || fail(`No connection to ${url}.`);
socket.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
  const message = JSON.parse(data);
  if (message.type === "welcome") send({ type: "create", mode: "race", bot: "easy" });
  if (message.type === "error") fail(message.message);
  if (message.type === "snapshot") {
    room = message;
    if (message.id) console.log(`Watch at /r/${room.room}`);
    if (room.phase === "waiting") send({ type: "ready" });
  }
  if (message.type === "refused") {
    // In a race, the rival may have got there first. Any other refusal would only come again.
    if (!room || !["illegal_move", "not_playing"].includes(message.code)) fail(message.message);
    isBusy = false;
  }
  if (message.type === "event") {
    const { type, seat, id, transfers = [], ...changes } = message;
    Object.assign(room, changes);
    for (const { from, to, cards } of transfers) {
      room.piles[from].splice(-cards.length);
      room.piles[to].push(...cards);
    }
    if (message.action === "move" && (seat === room.seat || message.scores)) idleDraws = 0;
    if (seat === room.seat && id === lastId) isBusy = false;
    if (message.result) console.log(`Scores: [${room.scores.join(", ")}]`);
  }
  if (room?.result) socket.close();
  // Once stuck, it waits until somebody's play to a foundation frees it.
  if (room?.phase === "playing" && !isBusy && !room.seats[room.seat ?? 0]?.stuck) {
    isBusy = true;
    setTimeout(play, Number(pace) * 1000);
  }
};
