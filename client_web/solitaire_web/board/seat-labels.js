/** The labels on the table that name its seats, each with how far it has to go. The name plates say the same aloud. */

/** @import { Board } from "./board.js" */
import { emblem } from "../art/backs.js";
import { numeral } from "../i18n/format.js";
import { nameAt } from "../i18n/phrases.js";
import { rich } from "../i18n/text.js";
import { NEARLY_OUT } from "../rules/piles.js";
import { raceOf } from "../rules/races.js";
import { el, setAttributes, setText } from "../ui/element.js";
import { setLengths } from "./board.js";

/** @param {number} seat */
function seatLabel(seat) {
  const [name, count] = [el("bdi", { class: "name" }), el("strong")];
  const pieces = rich("label-to-go", { count }).map((piece) =>
    piece === count ? piece : el("span", {}, piece),
  );
  const toGo = el("span", { class: "to-go" }, ...pieces);
  const element = el(
    "div",
    { class: `seat-label seat-${seat}`, "aria-hidden": "true" },
    emblem(seat),
    name,
    toGo,
  );
  return { element, name, count };
}

/** Draws them wherever the board's layout has a place for one. @param {Board} board */
export function labelSeats(board) {
  /** @type {ReturnType<typeof seatLabel>[]} */
  const labels = [];
  board.addEventListener("draw", () => {
    const { room, layout } = board;
    if (!room) return;
    const places = new Map(
      Object.entries(layout).flatMap(([pile, { label }]) =>
        label ? [[room.pile_rules[pile].owner, label]] : [],
      ),
    );
    for (const [seat, player] of room.seats.entries()) {
      const place = places.get(seat);
      if (!place) {
        labels[seat]?.element.remove();
        continue;
      }
      labels[seat] ??= seatLabel(seat);
      const [{ element, name, count }, { form, ...box }] = [labels[seat], place];
      if (!element.parentNode) board.element.prepend(element);
      const toGo = raceOf(room.rules).toGo(room, seat);
      setAttributes(element, { "data-form": form });
      element.classList.toggle("nearly-out", toGo <= NEARLY_OUT && !player?.resigned);
      element.classList.toggle("resigned", Boolean(player?.resigned));
      setLengths(element, box);
      setText(name, nameAt(room, seat));
      setText(count, numeral(toGo));
    }
  });
}
