/** The dialog in which any member changes what the club's next games are played by. */

/** @import { ClubClient } from "../net/club-client.js" */
import { t } from "../i18n/text.js";
import { setupFields } from "../room/setup/fields.js";
import { openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/element.js";
import { attempt, newErrorLine } from "../ui/errors.js";
import { checkbox } from "../ui/fields.js";

/** @param {ClubClient} client */
export function openSavedRules(client) {
  if (!client.club) return;
  const { wins, points, ...saved } = client.club.saved;
  const fields = setupFields({ ...saved, match: wins || points ? { wins, points } : null });
  const adjusts = checkbox(t("club-adjusts"), t("club-adjusts-detail"), client.club.adjusts);
  fields.element.append(adjusts.element);
  const errorLine = newErrorLine();

  const save = () =>
    attempt(errorLine, async () => {
      await client.change({ saved: fields.read(), adjusts: adjusts.input.checked });
      dialog.close();
    });

  const dialog = openDialog(
    t("club-rules"),
    fields.element,
    el("p", { class: "note" }, t("club-rules-note")),
    errorLine,
    el("div", { class: "way-on" }, button(t("club-rules-save"), save, "primary")),
  );
}
