/** The score chart, with a slider over it. Both go by steps, so that a long think takes up no room. */

/** @import { Replay } from "../protocol.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Position } from "./positions.js" */
import { duration, numeral } from "../i18n/format.js";
import { describeStandings } from "../i18n/phrases.js";
import { t } from "../i18n/text.js";
import { modeOf } from "../room/modes/index.js";
import { stepChart } from "../ui/chart.js";
import { el } from "../ui/element.js";

/**
 * @param {Replay} replay
 * @param {Position[]} positions
 * @param {Playback} playback
 */
export function scrubber(replay, positions, playback) {
  const slider = el("input", { type: "range", max: String(playback.last), "aria-label": t("replay-step") });
  slider.addEventListener("input", () => playback.seek(slider.valueAsNumber));
  playback.addEventListener("change", () => {
    const { step, last, position } = playback;
    slider.valueAsNumber = step;
    slider.ariaValueText = replay.rules.no_clock
      ? t("replay-step-untimed", { step, last })
      : t("replay-step-value", { step, last, time: duration(position.elapsed) });
  });
  return el("div", { class: "scrubber" }, chart(replay, positions), slider);
}

/**
 * @param {Replay} replay
 * @param {Position[]} positions
 */
function chart(replay, positions) {
  const scored = modeOf(replay).isScored(replay.rules);
  const values = positions.map((position) => (scored ? position.scores : [onFoundations(replay, position)]));
  const bottom = values.flat().reduce((a, b) => Math.min(a, b), 0);
  const top = values.flat().reduce((a, b) => Math.max(a, b), bottom + 1);
  const lines = replay.seats.map((_, seat) => ({
    className: `seat-${seat}`,
    points: values.map((each, step) => /** @type {[number, number]} */ ([step, each[seat]])),
  }));
  const standings = describeStandings(
    replay.seats.map(({ name }) => name),
    values[values.length - 1],
  );
  const summary = scored ? t("replay-chart-scores", { standings }) : t("replay-chart-cards", { standings });
  const end = Math.max(1, positions.length - 1);
  return stepChart({ summary, top, bottom, format: numeral, ends: ["", ""], legend: [] }, end, lines);
}

/**
 * @param {Replay} replay
 * @param {Position} position
 */
const onFoundations = ({ pile_rules }, { piles }) =>
  Object.keys(piles).flatMap((pile) => (pile_rules[pile].kind === "foundation" ? piles[pile] : [])).length;
