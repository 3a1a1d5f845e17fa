/** Holding a tournament, and the way back to one's earlier ones. */

/** @import { Options, TournamentLink } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
import { identity } from "../app/identity.js";
import { go, link, SOCKET_URL } from "../app/router.js";
import { longList } from "../clubs/long-list.js";
import { clubNameInput } from "../clubs/name-input.js";
import { dateAndTimeOf } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { ask } from "../net/ask.js";
import { gameOf, titleOf, USUAL_GAME } from "../rules/games.js";
import { MOST_MINUTES } from "../tournaments/organiser.js";
import { el, field } from "../ui/element.js";
import { attemptOnSubmit, newErrorLine } from "../ui/errors.js";
import { checkbox, choice, stepper } from "../ui/fields.js";

const USUAL_MINUTES = 30;
const SHOWN_AT_FIRST = 5;

/**
 * @param {Address} address
 * @returns {Screen}
 */
export default function newTournamentScreen({ query }) {
  const club = query.get("club");
  const [name, rules, errorLine] = [clubNameInput(), rulesFields(), newErrorLine()];
  Object.assign(name, { required: true, placeholder: t("tournament-name-placeholder") });
  const minutes = stepper(t("tournament-length"), USUAL_MINUTES, { min: 1, max: MOST_MINUTES, step: 5 });
  const form = el(
    "form",
    { class: "panel" },
    field(t("tournament-name"), name),
    el("div", { class: "choices" }, ...rules.rows, minutes.element),
    el("p", { class: "note" }, club ? t("tournament-for-club") : t("tournament-new-note")),
    el("button", { class: "primary" }, t("tournament-make")),
    errorLine,
  );
  attemptOnSubmit(form, errorLine, async () => {
    const asked = { name: name.value.trim(), minutes: minutes.read(), rules: rules.read(), club };
    const { answer } = await ask(SOCKET_URL, identity, { type: "create_tournament", ...asked });
    if (answer.type === "tournament" && form.isConnected) go(`t/${answer.code}`);
  });
  const top = el(
    "div",
    { class: "lead" },
    el("h1", {}, t("tournament-new")),
    el("p", {}, t("tournament-about")),
  );
  return { element: el("main", { class: "stats new-tournament" }, top, form, ownTournaments()) };
}

/** What a game has fixed is shown, and cannot be changed. */
function rulesFields() {
  /** @type {Required<Pick<Options, "game" | "draw" | "shift">>} */
  const wished = { game: USUAL_GAME, draw: 1, shift: true };
  const games = choice(
    t("setup-game"),
    { klondike: titleOf(USUAL_GAME), nerts: titleOf("nerts") },
    USUAL_GAME,
    (game) => change({ game }),
  );
  const draws = choice(t("option-draw"), { 1: t("option-draw-1"), 3: t("option-draw-3") }, "1", (draw) =>
    change({ draw: Number(draw) }),
  );
  const shift = checkbox(t("setup-shift"), t("setup-shift-detail"), false);
  shift.input.addEventListener("change", () => change({ shift: shift.input.checked }));

  /** @returns {Options} */
  const read = () => ({ ...wished, shift: wished.draw === 3 && wished.shift, ...gameOf(wished).fixed });

  /** @param {object} changes */
  function change(changes) {
    Object.assign(wished, changes);
    const [rules, isFixed] = [read(), Boolean(gameOf(wished).fixed)];
    for (const radio of draws.querySelectorAll("input"))
      Object.assign(radio, { checked: Number(radio.value) === rules.draw, disabled: isFixed });
    Object.assign(shift.input, { checked: rules.shift, disabled: isFixed || rules.draw !== 3 });
  }

  change({});
  return { rows: [games, draws, shift.element], read };
}

function ownTournaments() {
  const list = el("ul", { class: "club-list" });
  const lines = longList(list, SHOWN_AT_FIRST);
  const errorLine = newErrorLine();
  const title = el("h2", {}, t("tournament-yours"));
  const element = el("section", { class: "panel", hidden: "" }, title, list, lines.toggle, errorLine);

  /** @param {TournamentLink} tournament */
  function line({ code, name, created_at }) {
    const words = [el("bdi", {}, name), el("p", { class: "note" }, dateAndTimeOf(created_at))];
    const open = link(`t/${code}`, { class: "button" }, t("tournament-open"));
    open.ariaLabel = t("tournament-open-named", { name });
    return el("li", {}, el("div", {}, ...words), open);
  }

  lines.show([]);
  if (identity.exists)
    ask(SOCKET_URL, identity, { type: "tournaments" }).then(
      ({ answer }) => {
        if (answer.type !== "tournaments") return;
        lines.show(answer.tournaments.map(line));
        element.hidden = !answer.tournaments.length;
      },
      (error) => {
        errorLine.textContent = error.message;
        element.hidden = false;
      },
    );
  return element;
}
