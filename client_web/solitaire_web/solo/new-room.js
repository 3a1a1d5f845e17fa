/** The room that the server will make of a new solo deal, so that play need not wait for it. */

/** @import { Options, PileRule, Rules, Snapshot } from "../protocol.js" */
/** @import { SoloGameName } from "../rules/games.js" */
/** @import { Deal } from "./deal.js" */
import { BLANK_ROOM } from "../rules/blank-room.js";
import { RANKS } from "../rules/cards.js";
import { USUAL_GAME } from "../rules/games.js";
import { inPyramid } from "../rules/piles.js";
import { dealOf } from "./deal.js";
import { firstScore } from "./scoring.js";

/** @typedef {Snapshot["pile_rules"]} PileRules */

/**
 * @typedef {object} Layout
 * @property {(asked: Options) => Partial<Rules>} [rules] Where they differ from the usual ones.
 * @property {(rules: Rules, deal: Deal) => PileRules} piles In the server's order, which the finish follows.
 * @property {PileRule["kind"]} [onlyTopUp] The kind of pile, besides the stock, that is dealt face down.
 */

const PYRAMID_ROWS = 7;

/** @type {(kind: PileRule["kind"], own?: Partial<PileRule>) => PileRule} */
const pile = (kind, own) => ({
  kind,
  owner: kind === "foundation" ? null : 0,
  gives: "nothing",
  builds: "never",
  wraps: false,
  starts: "",
  covered_by: [],
  needs_spaces: false,
  ...own,
});

/** @type {(prefix: string, count: number, rule: PileRule) => PileRules} */
const several = (prefix, count, rule) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [prefix + index, rule]));

/** @type {(count: number, own: Partial<PileRule>) => PileRules} */
const columns = (count, own) =>
  several(
    "0.t",
    count,
    pile("column", { gives: "run", builds: "down_in_alternate_colours", starts: RANKS, ...own }),
  );

/** @type {(own?: Partial<PileRule>) => PileRules} */
const foundations = (own) =>
  several("f", 4, pile("foundation", { builds: "up_in_suit", starts: "A", ...own }));

const STOCK = { "0.stock": pile("stock") };
const WASTE = { "0.waste": pile("waste", { gives: "top" }) };
const PAIRING = /** @type {const} */ ({ gives: "top", builds: "to_thirteen" });

function pyramidPlaces() {
  const places = several("0.p", (PYRAMID_ROWS * (PYRAMID_ROWS + 1)) / 2, pile("pyramid", PAIRING));
  Object.keys(places).forEach((name, index) => {
    const rows = inPyramid(name).row + 1;
    const covered_by = [`0.p${index + rows}`, `0.p${index + rows + 1}`];
    if (rows < PYRAMID_ROWS) places[name] = { ...places[name], covered_by };
  });
  return places;
}

/** @type {Record<SoloGameName, Layout>} */
const LAYOUTS = {
  klondike: {
    rules: ({ draw, scoring, passes, take_back, timed }) => ({
      draw: draw ?? 1,
      passes: passes === undefined && scoring === "vegas" ? (draw ?? 1) : (passes ?? null),
      take_back: take_back !== false,
      scoring: scoring ?? "standard",
      timed: Boolean(timed),
    }),
    piles: ({ take_back }) => ({
      ...columns(7, { starts: "K" }),
      ...STOCK,
      ...WASTE,
      ...foundations({ gives: take_back ? "top" : "nothing" }),
    }),
    onlyTopUp: "column",
  },
  spider: {
    rules: ({ suits }) => ({ passes: 1, suits: suits ?? 1 }),
    piles: () => ({
      ...columns(10, { gives: "suited_run", builds: "down_in_any_suit" }),
      ...STOCK,
      ...several("f", 8, pile("foundation")),
    }),
    onlyTopUp: "column",
  },
  freecell: {
    piles: () => ({
      ...columns(8, { needs_spaces: true }),
      ...several("0.c", 4, pile("cell", { gives: "top", starts: RANKS })),
      ...foundations(),
    }),
  },
  pyramid: {
    rules: ({ strict }) => ({ passes: strict ? 1 : 3, strict: Boolean(strict) }),
    piles: () => ({
      ...pyramidPlaces(),
      ...STOCK,
      "0.hand": pile("hand", PAIRING),
      "0.waste": pile("waste", PAIRING),
      f0: pile("foundation", { builds: "kings", starts: "K" }),
    }),
  },
  canfield: {
    rules: () => ({ draw: 3 }),
    piles: (_, { f0: [base] }) => ({
      ...columns(4, { wraps: true }),
      "0.reserve": pile("reserve", { gives: "top" }),
      ...STOCK,
      ...WASTE,
      ...foundations({ wraps: true, starts: base[0] }),
    }),
    onlyTopUp: "reserve",
  },
};

/**
 * It has no code until the server has given it one.
 * @param {Options} asked
 * @param {number} deal
 * @param {string} name The player's.
 * @returns {Snapshot}
 */
export function newRoom(asked, deal, name) {
  const game = /** @type {SoloGameName} */ (asked.game ?? USUAL_GAME);
  const layout = LAYOUTS[game];
  /** @type {Rules} */
  const rules = {
    game,
    draw: 1,
    passes: null,
    take_back: false,
    timed: false,
    suits: null,
    strict: false,
    scoring: asked.scoring === "none" ? "none" : "standard",
    shift: false,
    no_clock: false,
    ...layout.rules?.(asked),
  };
  const dealt = dealOf({ rules, deal });
  const pile_rules = layout.piles(rules, dealt);
  /** @type {(pile: string, kind: PileRule["kind"]) => (string | null)[]} */
  const asSeen = (pile, kind) =>
    (dealt[pile] ?? []).map((card, index, { length }) =>
      kind === "stock" || (kind === layout.onlyTopUp && index < length - 1) ? null : card,
    );
  const piles = Object.fromEntries(
    Object.entries(pile_rules).map(([pile, { kind }]) => [pile, asSeen(pile, kind)]),
  );
  const marks = { ready: false, stuck: false, blocked: false, resigned: false, rematch: false };
  return {
    ...BLANK_ROOM,
    mode: "solo",
    rules,
    deal,
    pile_rules,
    piles,
    seat: 0,
    seats: [{ player: "", name, bot: null, rating: null, program: false, ...marks }],
    scores: [firstScore(rules, piles)],
    turnovers: [0],
    series: [0],
    clock: { elapsed: 0, since: null, deadline: null, pause: null },
  };
}
