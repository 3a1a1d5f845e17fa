/** The bar above the table: who is playing, how they stand, and the clock. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Visit } from "../net/visit.js" */
/** @import { Part } from "./room.js" */
import { sound } from "../art/sounds.js";
import { dayInWords } from "../table/days.js";
import { openDialog } from "../ui/dialog.js";
import { el, setText } from "../ui/element.js";
import { linkField, shareButton } from "../ui/fields.js";
import { icon, iconButton } from "../ui/icons.js";
import { dealPath } from "../ui/options.js";
import { preferred } from "../ui/preferences.js";
import { link, urlOf } from "../ui/router.js";
import { REACTIONS } from "./reactions.js";
import { describeRules, duration, millisecondsPlayed, nameAt, secondsUntil } from "./words.js";

const DECK = 52;
const REACTION_MS = 3500;

/**
 * @param {Visit} visit
 * @param {(words: string) => void} announce
 * @returns {Part}
 */
export function scoreboard(visit, announce) {
  const element = el("div", { class: "scoreboard" });
  /** @type {Part[]} */
  let parts = [];

  /** @param {Snapshot} room */
  function build(room) {
    if (room.mode === "solo")
      return [
        room.daily ? dailyLink(room.daily, room.rules.draw) : dealButton(room),
        ...soloReadings(visit, room),
        clock(visit),
      ];
    return [clock(visit), ...room.seats.map((_, seat) => namePlate(visit, seat, announce))];
  }

  return {
    element,
    update(room) {
      if (!parts.length) {
        parts = build(room);
        element.append(...parts.map((part) => part.element));
      }
      for (const part of parts) part.update(room);
    },
    happened(event, before) {
      for (const part of parts) part.happened?.(event, before);
    },
  };
}

/**
 * A figure with a caption under it.
 * @param {string} look
 * @param {(room: Snapshot) => [figure: string | number, caption: string]} read
 * @returns {Part}
 */
function reading(look, read) {
  const [figure, caption] = [el("strong", { class: look }), el("small")];
  return {
    element: el("div", { class: "reading" }, figure, caption),
    update(room) {
      const [value, words] = read(room);
      setText(figure, String(value));
      setText(caption, words);
    },
  };
}

/** @param {Visit} visit */
const clock = (visit) =>
  reading("clock", (room) => {
    const spectators = visit.presence?.spectators;
    const kind = room.mode !== "solo" && room.deal !== null ? "Friendly" : `Draw ${room.rules.draw}`;
    return [duration(millisecondsPlayed(room, visit.now())), spectators ? `${spectators} watching` : kind];
  });

/**
 * @param {Visit} visit
 * @param {Snapshot} room
 */
function soloReadings(visit, { rules }) {
  const moves = reading("moves", (room) => [room.moves, "Moves"]);
  const caption = rules.scoring === "vegas" ? "Vegas" : "Score";
  const score = reading("score", (room) => [soloScore(room, visit.now()), caption]);
  return rules.scoring === "none" ? [moves] : [score, moves];
}

/**
 * The server charges for time only with each command, so the page counts what has fallen due since.
 * @param {Snapshot} room
 * @param {number} now
 */
function soloScore(room, now) {
  if (!room.rules.timed || room.phase !== "playing") return room.scores[0];
  const periods = Math.floor(millisecondsPlayed(room, now) / 10_000) - Math.floor(room.scored_at / 10);
  return Math.max(0, room.scores[0] - 2 * Math.max(0, periods));
}

/**
 * @param {Snapshot} room
 * @returns {Part}
 */
function dealButton({ deal, rules }) {
  function share() {
    if (deal === null) return;
    const address = urlOf(dealPath(deal, rules));
    openDialog(
      `Deal #${deal}`,
      el("p", { class: "soft" }, `Draw ${rules.draw} · ${describeRules(rules)}`),
      el("p", {}, "Whoever opens this link gets the same cards under the same rules."),
      linkField("Link to this deal", address).element,
      shareButton("Can you win this deal?", () => address),
    );
  }
  const element = iconButton("link", `#${deal}`, share, "deal");
  element.setAttribute("aria-label", `Share deal #${deal}`);
  element.hidden = deal === null;
  return { element, update() {} };
}

/**
 * @param {string} day
 * @param {number} draw
 * @returns {Part}
 */
function dailyLink(day, draw) {
  const words = `Daily · ${dayInWords(day, { day: "numeric", month: "short" })}`;
  const element = link(`daily?draw=${draw}`, { class: "button deal" }, icon("calendar"), words);
  return { element, update() {} };
}

/**
 * @param {Visit} visit
 * @param {number} seat
 * @param {(words: string) => void} announce
 * @returns {Part}
 */
function namePlate(visit, seat, announce) {
  const [name, state] = [el("bdi", { class: "name" }), el("span", { class: "state" })];
  const [score, bubble] = [el("strong", { class: "score" }), el("span", { class: "bubble" })];
  const meter = el("div", { class: "meter", role: "meter", "aria-valuemax": String(DECK) });
  const who = el("div", { class: "who" }, name, state);
  const element = el("div", { class: "plate", "data-seat": String(seat) }, score, who, bubble, meter);
  /** @type {number | undefined} */
  let fading;
  return {
    element,
    update(room) {
      const [connection, words] = stateOf(visit, room, seat);
      element.classList.toggle("near", seat === (room.seat ?? 0));
      element.dataset.connection = connection;
      setText(score, String(room.scores[seat]));
      setText(name, nameAt(room, seat));
      setText(state, words);
      meter.setAttribute("aria-label", `Cards played by ${nameAt(room, seat)}`);
      meter.setAttribute("aria-valuenow", String(room.scores[seat]));
      meter.style.setProperty("--share", String(room.scores[seat] / DECK));
    },
    happened(event, room) {
      if (!event.reaction || event.seat !== seat) return;
      if (seat !== room.seat) {
        if (preferred("reactions") === "off") return;
        sound("notice");
        announce(`${nameAt(room, seat)}: ${REACTIONS[event.reaction]}`);
      }
      bubble.textContent = REACTIONS[event.reaction];
      clearTimeout(fading);
      fading = setTimeout(() => bubble.replaceChildren(), REACTION_MS);
    },
  };
}

/**
 * @param {Visit} visit
 * @param {Snapshot} room
 * @param {number} seat
 * @returns {[connection: "on" | "off" | "unknown", words: string]}
 */
function stateOf(visit, room, seat) {
  const [player, mine, { presence }] = [room.seats[seat], seat === room.seat, visit];
  if (!player) return ["unknown", "waiting"];
  if (visit.link === "offline") return mine ? ["off", "you · offline"] : ["unknown", "out of reach"];
  const awaySince = presence?.away_since[seat];
  if (presence && awaySince != null) {
    const left = secondsUntil(awaySince + presence.claim_after, visit.now());
    return ["off", room.phase === "playing" && left ? `away · ${left} s left` : "away"];
  }
  const playing = room.phase === "playing";
  const standing =
    (player.resigned && "resigned") ||
    (room.phase === "waiting" && player.ready && "ready") ||
    (playing && player.blocked && "no moves") ||
    (playing && player.stuck && "stuck");
  return ["on", [mine && "you", standing].filter(Boolean).join(" · ") || "online"];
}
