/** The form for what a game against others is played by: its game and mode, seats, rules and match. */

/** @import { Goal, SavedRules } from "../../protocol.js" */
/** @import { GameName } from "../../rules/games.js" */
import { numeral } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { gameOf, titleOf, USUAL_GAME } from "../../rules/games.js";
import { raceOf, seatCounts } from "../../rules/races.js";
import { el } from "../../ui/element.js";
import { checkbox, choice, stepper } from "../../ui/fields.js";

/** @typedef {{name: string, game: GameName, mode: "race" | "turns", seats: number[]}} Format */

/** @type {(name: string, game: GameName) => Format} */
const raceAt = (name, game) => ({ name, game, mode: "race", seats: seatCounts({ game }) });

/** @returns {Format[]} */
const allFormats = () => [
  raceAt(t("mode-race"), USUAL_GAME),
  { name: t("mode-turns"), game: USUAL_GAME, mode: "turns", seats: [2] },
  raceAt(titleOf("nerts"), "nerts"),
];

/**
 * Checks one radio of a row, and disables those that cannot be chosen.
 * @param {HTMLElement} row
 * @param {number} chosen
 * @param {(value: number) => boolean} isAllowed
 */
function settle(row, chosen, isAllowed) {
  for (const radio of row.querySelectorAll("input")) {
    radio.checked = Number(radio.value) === chosen;
    radio.disabled = !isAllowed(Number(radio.value));
  }
}

/**
 * What does not apply is disabled, not hidden, so that no choice moves another.
 * @param {SavedRules} initial
 * @param {{fewestSeats?: number, changed?: () => void}} options `fewestSeats`: as many as are taken already.
 */
export function setupFields(initial, { fewestSeats = 2, changed } = {}) {
  const [formats, firstGame] = [allFormats(), initial.rules?.game ?? USUAL_GAME];
  // What a game has fixed is no wish for another game.
  const wishes = gameOf({ game: firstGame }).fixed ? {} : (initial.rules ?? {});
  let format = formats.find(({ game, mode }) => game === firstGame && mode === initial.mode) ?? formats[0];
  let seats = initial.seats ?? format.seats[0];
  let { draw, shift: wantsShift } = wishes;

  const names = Object.fromEntries(formats.map(({ name }, index) => [index, name]));
  const games = choice(t("setup-game"), names, "", (index) => {
    goal.replaceUsual(raceOf(format).usualGoal, raceOf(formats[Number(index)]).usualGoal);
    format = formats[Number(index)];
  });
  const counts = Object.fromEntries(
    formats.flatMap((each) => each.seats).map((count) => [count, numeral(count)]),
  );
  const seating = choice(t("setup-seats"), counts, "", (value) => {
    seats = Number(value);
  });
  const drawing = choice(t("option-draw"), { 1: t("option-draw-1"), 3: t("option-draw-3") }, "", (value) => {
    draw = /** @type {typeof draw} */ (Number(value));
  });
  const shift = checkbox(t("setup-shift"), t("setup-shift-detail"), false);
  shift.input.addEventListener("change", () => {
    wantsShift = shift.input.checked;
  });
  const noClock = checkbox(t("setup-no-clock"), t("setup-no-clock-detail"), Boolean(initial.rules?.no_clock));
  const goal = goalFields(initial.match);

  function rules() {
    const { game } = format;
    const chosen = { ...wishes, draw: draw ?? 1, shift: draw === 3 && Boolean(wantsShift) };
    return { ...(gameOf(format).fixed ?? chosen), game, no_clock: noClock.input.checked };
  }

  function refresh() {
    const hasRoom = (/** @type {Format} */ each) => Math.max(...each.seats) >= fewestSeats;
    if (!hasRoom(format)) format = formats.find(hasRoom) ?? format;
    const allowed = format.seats.filter((count) => count >= fewestSeats);
    seats = allowed.findLast((count) => count <= seats) ?? allowed[0];
    const [now, isFixed] = [rules(), Boolean(gameOf(format).fixed)];
    settle(games, formats.indexOf(format), (index) => hasRoom(formats[index]));
    settle(seating, seats, (count) => allowed.includes(count));
    settle(drawing, now.draw ?? 1, () => !isFixed);
    shift.input.checked = Boolean(now.shift);
    shift.input.disabled = isFixed || now.draw !== 3;
  }

  const rows = [games, seating, drawing, ...goal.elements, shift.element, noClock.element];
  const element = el("div", { class: "choices setup" }, ...rows);
  element.addEventListener("change", () => {
    refresh();
    changed?.();
  });
  refresh();
  return {
    element,
    /** @param {number} count The new `fewestSeats`. */
    keepSeats(count) {
      if (count === fewestSeats) return;
      fewestSeats = count;
      refresh();
    },
    /** @returns {Required<SavedRules> & {seats: number}} */
    read: () => ({ mode: format.mode, seats, rules: rules(), match: goal.read() }),
  };
}

/** @param {Goal | null | undefined} initial */
function goalFields(initial) {
  const targets = {
    single: stepper(t("setup-games"), 1, { min: 1, max: 1 }),
    wins: stepper(t("setup-wins"), initial?.wins ?? 3, { min: 1, max: 25 }),
    points: stepper(t("setup-points"), initial?.points ?? 100, { min: 1, max: 1000, step: 50 }),
  };
  targets.single.input.disabled = true;
  targets.single.element.ariaDisabled = "true";
  /** @type {(goal: Goal | null | undefined) => keyof typeof targets} */
  const kindOf = (goal) => (goal?.wins ? "wins" : goal?.points ? "points" : "single");
  let kind = kindOf(initial);
  const target = el("div", {}, targets[kind].element);
  const kinds = { single: t("setup-single"), wins: t("setup-to-wins"), points: t("setup-to-points") };
  const choosing = choice(t("setup-match"), kinds, kind, choose);

  /** @param {string} value */
  function choose(value) {
    kind = /** @type {typeof kind} */ (value);
    for (const radio of choosing.querySelectorAll("input")) radio.checked = radio.value === kind;
    target.replaceChildren(targets[kind].element);
  }

  /** @returns {Goal | null} */
  const read = () => (kind === "single" ? null : { [kind]: targets[kind].read() });

  return {
    elements: [choosing, target],
    read,
    /** Another game brings its usual goal, unless one was chosen. @type {(old: Goal | null, goal: Goal | null) => void} */
    replaceUsual(old, goal) {
      if (JSON.stringify(read()) !== JSON.stringify(old)) return;
      if (goal?.points) targets.points.input.valueAsNumber = goal.points;
      choose(kindOf(goal));
    },
  };
}
