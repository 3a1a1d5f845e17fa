/** Before a deal from secret seeds: their hash, which the replay can be checked against. */

/** @import { Part } from "../part.js" */
import { t } from "../../i18n/text.js";
import { linkField } from "../../ui/fields.js";

/** @returns {Part} */
export function seedHash() {
  const { element, input } = linkField(t("seed-hash-label"));
  element.classList.add("seed-hash");
  element.title = t("seed-hash-tooltip");
  return {
    element,
    update({ seed_hash, phase }) {
      element.hidden = !seed_hash || !["waiting", "countdown"].includes(phase);
      input.defaultValue = seed_hash ?? "";
    },
  };
}
