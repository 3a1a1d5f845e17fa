/** Reporting a player or a game to the host. It is imported when it is wanted. */

/** @import { FileReport, Seat, Snapshot } from "../protocol.js" */
import { identity } from "../app/identity.js";
import { SOCKET_URL } from "../app/router.js";
import { numeral } from "../i18n/format.js";
import { isolated, t } from "../i18n/text.js";
import { ask } from "../net/ask.js";
import { isPerson } from "../room/own-seat.js";
import { openDialog } from "./dialog.js";
import { button, el, field, focusOn } from "./element.js";
import { attemptOnSubmit, newErrorLine } from "./errors.js";
import { iconButton } from "./icons.js";

/** @typedef {{label: string, player?: string, room?: string}} Subject */
/** @typedef {NonNullable<FileReport["reason"]>} Reason */
/** @typedef {Pick<Seat, "player" | "name"> & {place?: number}} Listed */

/** @type {() => Record<Reason, string>} */
const reasons = () => ({
  name: t("report-reason-name"),
  cheating: t("report-reason-cheating"),
  stalling: t("report-reason-stalling"),
  other: t("report-reason-other"),
});

/** @param {Snapshot} snapshot @param {string | undefined} own The player who reports. */
export function reportInRoom({ room, seats }, own) {
  const others = seats.flatMap((seat) => (seat && isPerson(seat) && seat.player !== own ? seat : []));
  const subjects = others.map(({ player, name }) => ({ label: isolated(name), player, room }));
  openReport(others.length > 1 ? [...subjects, { label: t("report-whole-game"), room }] : subjects);
}

/**
 * For the foot of a public list.
 * @param {() => Listed[]} others Who is on it when the button is pressed.
 */
export function reportButton(others) {
  /** @param {Listed} listed */
  const subject = ({ player, name, place }) => ({
    label: place ? t("report-placed", { place: numeral(place), name }) : isolated(name),
    player,
  });
  const element = iconButton("report", t("report-player"), () => openReport(others().map(subject)), "report");
  element.hidden = !others().length;
  return element;
}

/** @param {Subject[]} subjects */
function openReport(subjects) {
  const who = el(
    "select",
    { required: "" },
    ...(subjects.length > 1 ? [new Option(t("report-choose"), "")] : []),
    ...subjects.map(({ label }, index) => new Option(label, String(index))),
  );
  const why = el(
    "select",
    {},
    ...Object.entries(reasons()).map(([value, words]) => new Option(words, value)),
  );
  const errorLine = newErrorLine();
  const form = el(
    "form",
    { class: "choices" },
    el("p", { class: "soft" }, t("report-about")),
    field(t("report-who"), who),
    field(t("report-reason"), why),
    errorLine,
    el("button", { class: "primary" }, t("report-send")),
  );
  const dialog = openDialog(t("report-title"), form);

  async function send() {
    const { player, room } = subjects[Number(who.value)];
    await ask(SOCKET_URL, identity, {
      type: "report",
      reason: /** @type {Reason} */ (why.value),
      player,
      room,
    });
    const thanks = el("p", {}, t("report-sent"));
    form.replaceWith(
      thanks,
      button(t("report-done"), () => dialog.close()),
    );
    focusOn(thanks);
  }

  attemptOnSubmit(form, errorLine, send);
}
