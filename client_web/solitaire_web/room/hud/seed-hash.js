/** Before a deal from secret seeds: their hash, which the replay can be checked against. */

/** @import { Part } from "../../pages/room.js" */
import { linkField } from "../../ui/fields.js";

/** @returns {Part} */
export function seedHash() {
  const { element, input } = linkField("Seed hash");
  element.classList.add("seed-hash");
  element.title =
    "The cards are shuffled already. Keep this, and the replay can show that they did not change.";
  return {
    element,
    update({ seed_hash, phase }) {
      element.hidden = !seed_hash || !["waiting", "countdown"].includes(phase);
      input.defaultValue = seed_hash ?? "";
    },
  };
}
