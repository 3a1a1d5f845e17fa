/** The bar above a replay: who played, how they stand, and the clock. */

/** @import { Replay, Seat } from "../protocol.js" */
/** @import { Playback } from "./playback.js" */
import { duration, facts, numeral } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { modeOf } from "../room/modes/index.js";
import { fateLabel } from "../room/outcome.js";
import { isCrowded } from "../rules/races.js";
import { el, setText } from "../ui/element.js";

/**
 * @param {Replay} replay
 * @param {Playback} playback
 * @param {number | null} ownSeat
 */
export function scoreboard(replay, playback, ownSeat) {
  const { seats, rules, result, fates } = replay;
  const victory = result.winners.length > 1 ? t("replay-tied") : t("replay-won");
  const [clock, count] = [el("strong", { class: "clock" }), el("small")];
  clock.classList.toggle("in-words", Boolean(rules.no_clock));
  const plates = seats.map((player, seat) => {
    const [score, state] = [el("strong", { class: "score" }), el("small")];
    score.hidden = !modeOf(replay).isScored(rules);
    const who = el("div", { class: "who" }, el("bdi", { class: "name" }, player.name), state);
    const isNear = ownSeat !== null && seats.length === 2 ? seat === ownSeat : seat < seats.length / 2;
    const side = isNear ? "name-plate near" : "name-plate";
    return { score, state, element: el("div", { class: side, "data-seat": String(seat) }, score, who) };
  });
  playback.addEventListener("change", () => {
    const { step, last, position } = playback;
    setText(clock, rules.no_clock ? t("rules-no-clock") : duration(position.elapsed));
    setText(count, t("replay-step-count", { step, last }));
    plates.forEach(({ score, state }, seat) => {
      const ending = result.winners.includes(seat) ? victory : fateLabel(fates[seat]);
      setText(score, numeral(position.scores[seat]));
      const news = step === last && ending;
      setText(state, facts([!(isCrowded(replay) && news) && standing(seats[seat]), news]));
    });
  });
  const readout = el("div", { class: "readout" }, clock, count);
  return el("div", { class: "scoreboard" }, readout, ...plates.map(({ element }) => element));
}

/** @param {Seat} seat */
const standing = ({ bot, program, rating }) =>
  bot || program
    ? t("replay-bot", { level: bot ?? "" })
    : rating && t("replay-rated", { rating: numeral(rating) });
