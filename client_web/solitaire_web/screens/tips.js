/** Advice in a player's first games. Each tip is shown once, and leaves when they play on. */

/** @import { Snapshot } from "../protocol.js" */
/** @import { Part } from "./room.js" */
import { el, setText } from "../ui/element.js";
import { recall, remember } from "../ui/storage.js";

/** @type {{name: string, words: string, mode?: Snapshot["mode"]}[]} */
const TIPS = [
  { name: "tap", words: "Tap a card to send it to its best place, or drag it." },
  { name: "shared", mode: "race", words: "The foundations are shared: build on anyone’s ace." },
  { name: "stock", words: "Out of moves? Tap the stock, or press Space, to draw." },
  { name: "stuck", mode: "race", words: "If you both say “I’m stuck”, the higher score wins." },
  { name: "undo", mode: "solo", words: "Undo as often as you like. The win is then marked as assisted." },
];

const MOVES_PER_TIP = 3;

/** @returns {Part} */
export function tips() {
  const element = el("p", { class: "notice tip" });
  let movesLeft = 0;
  return {
    element,
    update({ phase, mode, seat }) {
      if (phase !== "playing" || seat === null) return setText(element, "");
      if (movesLeft > 0) return;
      const tip = TIPS.find((each) => (each.mode ?? mode) === mode && !recall(`tip.${each.name}`));
      if (tip) remember(`tip.${tip.name}`, "seen");
      movesLeft = tip ? MOVES_PER_TIP : Number.POSITIVE_INFINITY;
      setText(element, tip?.words ?? "");
    },
    happened(event, room) {
      if (event.transfers && event.seat === room.seat) movesLeft--;
    },
  };
}
