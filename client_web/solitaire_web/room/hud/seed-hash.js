/** Before a deal from secret seeds: their hash, which the replay can be checked against. */

/** @import { Part } from "../part.js" */
import { t } from "../../i18n/text.js";
import { setAttributes, setHidden } from "../../ui/element.js";
import { linkField } from "../../ui/fields.js";

/** @returns {Part} */
export function seedHash() {
  const { element, input } = linkField(t("seed-hash-label"));
  element.classList.add("seed-hash");
  element.title = t("seed-hash-tooltip");
  return {
    element,
    update({ seed_hash, phase }) {
      setHidden(element, !seed_hash || !["waiting", "countdown"].includes(phase));
      setAttributes(input, { value: seed_hash ?? "" });
    },
  };
}
