/**
 * Positions written as text. A pile lists its cards from the bottom: `5H` lies face up, `5h` face down,
 * `?` is a face-down card that never shows, and `5H1` or `?1` comes from the second seat's deck.
 */

/** @import { PileRule, Snapshot } from "../protocol.js" */
import { t } from "../i18n/text.js";

/** Piles by their names in the protocol, such as `0.t3` or `f0`. Those left out are empty. @typedef {Record<string, string>} Position */

/** @satisfies {Record<string, Pick<PileRule, "gives" | "builds" | "starts">>} */
const KINDS = {
  reserve: { gives: "top", builds: "never", starts: "" },
  stock: { gives: "nothing", builds: "never", starts: "" },
  waste: { gives: "top", builds: "never", starts: "" },
  column: { gives: "run", builds: "down_in_alternate_colours", starts: "K" },
  foundation: { gives: "nothing", builds: "up_in_suit", starts: "A" },
};

/** How the games that can be practised differ. `starts` are the ranks that fill a space. */
const TABLES = {
  klondike: { draw: 1, columns: 7, starts: "K" },
  nerts: { draw: 3, columns: 4, starts: "A23456789TJQK" },
};

/** @param {string} pile */
export const wordsOf = (pile) => pile.split(" ").filter(Boolean);

/** The card that a word stands for, whichever way up it lies. @param {string} word */
const cardOf = (word) => word.toUpperCase().padEnd(3, "0");

/** @param {string} word */
export const seen = (word) => (/^.[CDHS]/.test(word) ? cardOf(word) : null);

/**
 * @param {keyof typeof TABLES} game
 * @param {number} seats
 */
function pileRules(game, seats) {
  const { columns, starts } = TABLES[game];
  /** @type {Snapshot["pile_rules"]} */
  const rules = {};
  /** @type {(pile: string, kind: keyof typeof KINDS, owner: number | null, own?: Partial<PileRule>) => void} */
  const add = (pile, kind, owner, own) => {
    rules[pile] = { kind, owner, wraps: false, covered_by: [], needs_spaces: false, ...KINDS[kind], ...own };
  };
  for (let seat = 0; seat < seats; seat++) {
    add(`${seat}.stock`, "stock", seat);
    add(`${seat}.waste`, "waste", seat);
    for (let column = 0; column < columns; column++) add(`${seat}.t${column}`, "column", seat, { starts });
    if (game === "nerts") add(`${seat}.reserve`, "reserve", seat);
  }
  for (let foundation = 0; foundation < 4 * seats; foundation++) add(`f${foundation}`, "foundation", null);
  return rules;
}

/**
 * The room that a server would send to the first seat, as far as a board reads it. A position with a reserve is Nerts.
 * @param {Position} position
 */
export function roomAt(position) {
  const race = "1.stock" in position;
  const names = race ? [t("you"), t("practice-opponent")] : [t("you")];
  const game = "0.reserve" in position ? "nerts" : "klondike";
  const rules = pileRules(game, names.length);
  return /** @type {Snapshot} */ ({
    room: "practice",
    seat: 0,
    mode: race ? "race" : "solo",
    phase: "playing",
    turn: null,
    rules: { game, draw: TABLES[game].draw, passes: null, take_back: false, scoring: "none", timed: false },
    seats: names.map((name) => ({ name })),
    scores: names.map(() => 0),
    turnovers: names.map(() => 0),
    result: null,
    pile_rules: rules,
    piles: Object.fromEntries(
      Object.keys(rules).map((pile) => [pile, wordsOf(position[pile] ?? "").map(seen)]),
    ),
  });
}
