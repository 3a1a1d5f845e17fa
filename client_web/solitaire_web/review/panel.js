/** The review of a race, beside its replay. It is asked for when it is first opened. */

/** @import { Replay, Review } from "../protocol.js" */
import { identity } from "../app/identity.js";
import { SOCKET_URL } from "../app/router.js";
import { isolated, t } from "../i18n/text.js";
import { ask } from "../net/ask.js";
import { button, el, focusOn } from "../ui/element.js";
import { choice } from "../ui/fields.js";
import { iconButton } from "../ui/icons.js";
import { seatReview } from "./seat-review.js";

/**
 * @typedef {object} Moment A play to mark on the table.
 * @property {number} step
 * @property {number} seat Whose play it is.
 * @property {string} card
 * @property {string} from
 * @property {string} to
 * @property {string} words
 */

/**
 * @param {Replay} replay
 * @param {number} firstSeat Whose review comes first.
 * @param {(moment: Moment) => void} show
 * @param {AbortSignal} signal Stops listening for keys.
 */
export function reviewPanel(replay, firstSeat, show, signal) {
  const title = el("h2", {}, t("race-review-title"));
  const body = el("div", { class: "findings" });
  const element = el(
    "aside",
    { class: "panel race-review", "aria-label": t("race-review-title"), hidden: "" },
    title,
    iconButton("close", t("race-review-close"), close, "bare corner"),
    body,
  );
  const toggle = iconButton("chart", t("race-review"), () => (element.hidden ? open() : close()), "plain");
  toggle.ariaExpanded = "false";
  const isOnTop = () => !element.hidden && !document.querySelector("dialog[open]");
  addEventListener("keydown", ({ key }) => key === "Escape" && isOnTop() && close(), { signal });

  function open() {
    element.hidden = false;
    toggle.ariaExpanded = "true";
    if (body.firstChild) focusOn(title);
    else load();
  }

  function close() {
    element.hidden = true;
    toggle.ariaExpanded = "false";
    toggle.focus();
  }

  async function load() {
    focusOn(title);
    body.replaceChildren(el("p", { class: "soft", role: "status" }, t("race-review-loading")));
    try {
      const { answer } = await ask(SOCKET_URL, identity, { type: "review", room: replay.room });
      if (answer.type === "reviewed") fill(answer.review);
    } catch (error) {
      const why = el("p", { class: "error", role: "alert" }, /** @type {Error} */ (error).message);
      body.replaceChildren(why, button(t("race-review-again"), load));
    }
  }

  /** @param {Review} review */
  function fill(review) {
    const own = el("div", { class: "findings" });
    const choose = (/** @type {number} */ seat) =>
      own.replaceChildren(...seatReview(replay, review, seat, showOnTable));
    const names = Object.fromEntries(replay.seats.map(({ name }, seat) => [seat, isolated(name)]));
    choose(firstSeat);
    body.replaceChildren(
      choice(t("race-review-player"), names, String(firstSeat), (seat) => choose(Number(seat))),
      own,
    );
  }

  /** On a small screen the panel lies over the table, and has to make way. @param {Moment} moment */
  function showOnTable(moment) {
    if (getComputedStyle(element).position === "absolute") close();
    show(moment);
  }

  return { element, toggle, open };
}
