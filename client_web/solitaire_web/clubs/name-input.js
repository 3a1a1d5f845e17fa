import { t } from "../i18n/text.js";
import { el } from "../ui/element.js";

/** In UTF-16 units, to keep a command small. The server counts the characters, and says if there are too many. */
const LONGEST_INPUT = 512;

export const clubNameInput = (value = "") =>
  el("input", {
    value,
    placeholder: t("field-name-placeholder"),
    maxlength: String(LONGEST_INPUT),
    autocomplete: "off",
  });
