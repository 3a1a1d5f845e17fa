/** Who won, why the game ended, and what to play next. */

import { identity } from "../../app/identity.js";
import { link, SOCKET_URL } from "../../app/router.js";
/** @import { Result, Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
/** @import { Command } from "../hud/commands.js" */
/** @import { Part } from "../../pages/room.js" */
import { sound } from "../../art/sounds.js";
import { duration, labelOf, nameAt, together } from "../../i18n/phrases.js";
import { ask } from "../../net/ask.js";
import { dayInWords } from "../../pages/parts/days.js";
import { featOf } from "../../rules/games.js";
import { stepChart } from "../../ui/chart.js";
import { button, el, focusOn, setText } from "../../ui/element.js";
import { figures } from "../../ui/fields.js";
import { iconButton } from "../../ui/icons.js";
import { review } from "../advice/review.js";
import { playAnother } from "../hud/commands.js";
import { rematch } from "./rematch.js";

/** The longest that the result waits for the cards. The win animation carries on behind it. */
const LONGEST_WAIT_MS = 1200;

/** @type {Record<Result["reason"], (winners: string, losers: string, feat: string) => string>} */
const REASONS = {
  out: (winners, _, feat) => `${winners} ${feat}.`,
  blocked: () => "Nobody could go on, so the highest score wins.",
  stalled: () => "Nobody made progress for two minutes, so the highest score wins.",
  resigned: (_, losers) => `${losers} resigned.`,
  abandoned: (_, losers) => `${losers} left the game.`,
  called_off: () => "Not everyone was ready in time, so the race was called off.",
};

/**
 * @param {RoomClient} client
 * @param {{settled: () => Promise<unknown>, follow: (room: string) => void}} screen
 * @returns {Part & {command: Command}} The command brings the panel back after it has been closed.
 */
export function result(client, { settled, follow }) {
  const title = el("h2");
  const again = rematch(client, follow);
  const element = el("section", { class: "panel overlay result", "aria-label": "Result", hidden: "" });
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
    const lead = el("div", { class: "lead" }, title, el("p", { class: "soft" }, explanation(room, outcome)));
    const chart = room.mode !== "solo" && room.scores.some(Boolean) ? [scoreChart(room)] : [];
    const rest =
      room.mode === "solo" ? soloEnding(client, room, follow) : [finalScores(room), ...chart, again.element];
    if (room.rated && room.seat !== null) lead.append(ratingNews(room));
    if (room.mode === "solo" && room.seat !== null && !outcome.winners.length)
      rest.unshift(review(client, room));
    // Last, so that the first Tab from the title reaches the next game.
    if (outcome.reason !== "called_off")
      rest.push(link(`replay/${room.room}`, { class: "to-replay" }, "Watch the replay"));
    element.append(lead, ...rest, iconButton("close", "See the table", hide, "bare corner"));
    Promise.race([settled(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]).then(reveal);
  }

  return {
    element,
    command: { label: "Result", icon: "cup", shown: ({ phase }) => phase === "finished", run: reveal },
    update(room) {
      if (!room.result) return;
      if (!built) build(room, room.result);
      built = true;
      again.update(room);
    },
    happened({ result: outcome }, { seat, mode }) {
      if (!outcome || seat === null) return;
      if (outcome.winners.includes(seat)) sound("win");
      else if (mode !== "solo") sound("lose");
    },
  };
}

/**
 * @param {Snapshot} room
 * @param {Result} result
 */
export function headline(room, { winners }) {
  if (!winners.length) return "Game over";
  if (winners.length === room.seats.length && winners.length > 1) return "It’s a tie";
  if (winners.length > 1) return `${namesOf(room, winners)} tie`;
  return winners[0] === room.seat ? "You win!" : `${nameAt(room, winners[0])} wins`;
}

/**
 * @param {Snapshot} room
 * @param {Result} result
 */
export function explanation(room, { winners, reason }) {
  if (room.mode === "solo" && !winners.length) return "This deal was given up.";
  const losers = [...room.seats.keys()].filter((seat) => !winners.includes(seat));
  if (room.mode === "turns" && reason === "abandoned")
    return `${namesOf(room, losers)} did not play in time.`;
  if (reason === "stalled" && room.seats.every((player) => player?.bot || player?.resigned))
    return "Only bots were left, so the highest score wins.";
  return REASONS[reason](namesOf(room, winners), namesOf(room, losers), featOf(room.rules));
}

/**
 * To start a sentence with, so the player comes first.
 * @param {Snapshot} room
 * @param {number[]} seats
 */
function namesOf(room, seats) {
  const others = seats.filter((seat) => seat !== room.seat).map((seat) => nameAt(room, seat));
  return together(others.length < seats.length ? ["You", ...others] : others);
}

/**
 * A room knows only the ratings from before, so the change comes from the player's record.
 * @param {Snapshot} room
 */
function ratingNews({ room, seat, seats }) {
  const before = seats[seat ?? 0]?.rating ?? 0;
  const element = el("p", { class: "series", role: "status" }, "Working out your rating…");
  const unknown = () => setText(element, "Your new rating is under Statistics.");
  ask(SOCKET_URL, identity, { type: "history" }).then(({ answer }) => {
    const change = answer.type === "history" && answer.games.find((game) => game.room === room)?.rating;
    if (!change) return unknown();
    const { points } = change;
    setText(element, `Your rating: ${before + points} (${points < 0 ? "−" : "+"}${Math.abs(points)})`);
  }, unknown);
  return element;
}

/**
 * @param {RoomClient} client
 * @param {Snapshot} room
 * @param {(room: string) => void} follow
 */
function soloEnding(client, room, follow) {
  /** @type {[string, string][]} */
  const pairs = [
    ["Time", duration(room.clock.elapsed)],
    ["Moves", String(room.moves)],
  ];
  if (room.rules.scoring !== "none") pairs.unshift(["Score", String(room.scores[0])]);
  const name = room.daily ? `Daily deal, ${dayInWords(room.daily)}` : `Deal #${room.deal}`;
  const note = el("p", { class: "note" }, `${name}${room.assisted ? " · assisted" : ""}`);
  const retry = button(room.seat === null ? "Try this deal" : "Try again", () =>
    playAnother(client, room, room.deal),
  );
  const next = room.seat === null && room.next_room;
  const fresh = next
    ? button("Watch the next game", () => follow(next), "primary")
    : button("New deal", () => playAnother(client, room), "primary");
  const [path, label] = room.daily ? [`daily?draw=${room.rules.draw}`, "Calendar"] : ["stats", "Statistics"];
  const record = link(path, { class: "button" }, label);
  return [
    figures(pairs),
    note,
    el("div", { class: "next" }, fresh, el("div", { class: "row" }, retry, record)),
  ];
}

/** @param {Snapshot} room */
function finalScores(room) {
  const pairs = figures(room.scores.map((score, seat) => [nameAt(room, seat), String(score)]));
  pairs.querySelectorAll("div").forEach((pair, seat) => {
    const label = labelOf(room.seats[seat]);
    pair.classList.add(`seat-${seat}`);
    if (label) pair.querySelector("dt")?.append(" ", el("small", { class: "badge" }, label));
  });
  return pairs;
}

/** @param {Snapshot} room */
function scoreChart(room) {
  const end = Math.max(1000, room.clock.elapsed);
  const seats = room.seats.map((_, seat) => ({
    name: nameAt(room, seat),
    className: `seat-${seat}`,
    points: room.timeline.map(
      ({ elapsed, scores }) => /** @type {[number, number]} */ ([elapsed, scores[seat]]),
    ),
  }));
  const standings = seats.map(({ name }, seat) => `${name} reached ${room.scores[seat]}`).join(", ");
  const summary = `Scores over ${duration(end)}: ${standings}.`;
  const top = Math.max(4, Math.ceil(Math.max(...room.scores) / 4) * 4);
  return stepChart({ summary, top, format: String, ends: ["0:00", duration(end)], legend: [] }, end, seats);
}
