/** The form for what a game against others is played by: its mode, seats, rules and match. */

/** @import { Goal, SavedRules } from "../../protocol.js" */
import { numeral } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { el } from "../../ui/element.js";
import { checkbox, choice, stepper } from "../../ui/fields.js";

const SEAT_COUNTS = [2, 3, 4];
const SEATS_IN_TURNS = 2;

/**
 * What does not apply is disabled, not hidden, so that no choice moves another.
 * @param {SavedRules} initial
 * @param {{fewestSeats?: number, changed?: () => void}} options `fewestSeats`: as many as are taken already.
 */
export function setupFields(initial, { fewestSeats = 2, changed } = {}) {
  let mode = initial.mode ?? "race";
  let seats = initial.seats ?? SEAT_COUNTS[0];
  let draw = initial.rules?.draw ?? 1;

  const modes = choice(t("setup-game"), { race: t("mode-race"), turns: t("mode-turns") }, mode, (value) => {
    mode = /** @type {typeof mode} */ (value);
  });
  const counts = Object.fromEntries(SEAT_COUNTS.map((count) => [count, numeral(count)]));
  const seating = choice(t("setup-seats"), counts, String(seats), (value) => {
    seats = Number(value);
  });
  const draws = { 1: t("option-draw-1"), 3: t("option-draw-3") };
  const drawing = choice(t("option-draw"), draws, String(draw), (value) => {
    draw = /** @type {typeof draw} */ (Number(value));
  });
  const shift = checkbox(t("setup-shift"), t("setup-shift-detail"), Boolean(initial.rules?.shift));
  const noClock = checkbox(t("setup-no-clock"), t("setup-no-clock-detail"), Boolean(initial.rules?.no_clock));
  const goal = goalFields(initial.match);

  function refresh() {
    if (fewestSeats > SEATS_IN_TURNS) mode = "race";
    seats = mode === "turns" ? SEATS_IN_TURNS : Math.max(seats, fewestSeats);
    for (const radio of modes.querySelectorAll("input")) {
      radio.checked = radio.value === mode;
      radio.disabled = radio.value === "turns" && fewestSeats > SEATS_IN_TURNS;
    }
    for (const radio of seating.querySelectorAll("input")) {
      const count = Number(radio.value);
      radio.checked = count === seats;
      radio.disabled = count < fewestSeats || (mode === "turns" && count !== SEATS_IN_TURNS);
    }
    shift.input.disabled = draw !== 3;
    shift.input.checked &&= draw === 3;
  }

  const rows = [modes, seating, drawing, ...goal.elements, shift.element, noClock.element];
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
    read: () => ({
      mode,
      seats,
      rules: { ...initial.rules, draw, shift: shift.input.checked, no_clock: noClock.input.checked },
      match: goal.read(),
    }),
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
  /** @type {keyof typeof targets} */
  let kind = initial?.wins ? "wins" : initial?.points ? "points" : "single";
  const target = el("div", {}, targets[kind].element);
  const kinds = { single: t("setup-single"), wins: t("setup-to-wins"), points: t("setup-to-points") };
  const choosing = choice(t("setup-match"), kinds, kind, (value) => {
    kind = /** @type {typeof kind} */ (value);
    target.replaceChildren(targets[kind].element);
  });
  return {
    elements: [choosing, target],
    /** @returns {Goal | null} */
    read: () => (kind === "single" ? null : { [kind]: targets[kind].read() }),
  };
}
