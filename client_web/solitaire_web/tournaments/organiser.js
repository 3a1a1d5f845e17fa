/** The organiser's controls. */

/** @import { Person } from "../protocol.js" */
/** @import { TournamentClient } from "../net/tournament-client.js" */
/** @import { Section } from "../pages/tournament.js" */
import { urlOf } from "../app/router.js";
import { t } from "../i18n/text.js";
import { linkForOthers } from "../room/panels/invitation.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { button, el, replaceIfChanged, setText } from "../ui/element.js";
import { attempt, newErrorLine } from "../ui/errors.js";
import { linkField } from "../ui/fields.js";
import { icon, iconButton } from "../ui/icons.js";
import { levelButtons } from "../ui/levels.js";
import { clockInWords, isOutOfTime, nameAndLabel, plainName } from "./words.js";

const MORE_MINUTES = 5;
export const MOST_MINUTES = 480;

/**
 * @param {TournamentClient} client
 * @returns {Section & {remove: (person: Person) => void, presentKey: (key: string) => void}}
 */
export function organiserPart(client) {
  const errorLine = newErrorLine();
  /** @param {() => Promise<unknown>} act */
  const run = (act) => attempt(errorLine, act);
  const start = button(t("tournament-start"), () => run(() => client.act("start_tournament")), "primary");
  const wall = el("a", { class: "button", target: "_blank" }, icon("expand"), t("tournament-open-wall"));
  const longer = iconButton("plus", t("tournament-add-time", { count: MORE_MINUTES }), addTime);
  const addBot = iconButton("bot", t("waiting-add-bot"), offerBots);
  const end = iconButton("flag", t("tournament-end"), confirmEnd);
  const stop = iconButton("flag", t("tournament-stop"), confirmStop);
  const secret = iconButton("link", t("tournament-private"), showPrivateLink);
  const [note, removed] = [el("p", { class: "note" }), el("ul", { class: "club-list" })];
  const tools = el("div", { class: "organiser-tools" }, wall, secret, longer, addBot, end, stop);
  const controls = el(
    "div",
    { class: "next" },
    el("h2", {}, t("tournament-organiser")),
    start,
    tools,
    note,
    removed,
  );
  const element = el("section", { class: "panel", hidden: "" }, controls, errorLine);

  function addTime() {
    const { minutes = 0, ends_at } = client.tournament ?? {};
    const overtime = ends_at ? Math.max(0, Math.ceil((client.now() - ends_at) / 60_000)) : 0;
    run(() => client.change({ minutes: Math.min(MOST_MINUTES, minutes + overtime + MORE_MINUTES) }));
  }

  function offerBots() {
    const levels = levelButtons((level) => {
      dialog.close();
      run(() => client.change({ add_bot: level }));
    });
    const dialog = openDialog(
      t("waiting-add-bot"),
      el("p", { class: "soft" }, t("tournament-bots-about")),
      levels,
    );
  }

  /** @type {(question: string, detail: string, yes: string, act: () => Promise<unknown>) => void} */
  function confirm(question, detail, yes, act) {
    confirmFirst({ question, detail, yes, no: t("tournament-no") }, () => run(act));
  }

  function confirmEnd() {
    const detail = t("tournament-end-detail", { phase: client.tournament?.phase ?? "" });
    confirm(t("tournament-end-question"), detail, t("tournament-end"), () => client.act("end_tournament"));
  }

  function confirmStop() {
    const act = () => client.change({ stop_games: true });
    confirm(t("tournament-stop-question"), t("tournament-stop-detail"), t("tournament-stop"), act);
  }

  /** It is behind a press, since this screen may be on the projector. */
  async function showPrivateLink() {
    const { link } = await linkForOthers(`t/${client.tournament?.code}#key=${client.tournament?.key}`);
    const about = el("p", { class: "soft" }, t("tournament-private-about"));
    openDialog(t("tournament-private"), about, linkField(t("tournament-private-field"), link).element);
  }

  /** @param {Person} person */
  function remove(person) {
    const question = t("tournament-remove-question", { name: plainName(person) });
    const act = () => client.change({ remove: person.player });
    confirm(question, t("tournament-remove-detail"), t("tournament-remove"), act);
  }

  /** @param {Person} person */
  function removedLine(person) {
    const readmit = button(t("tournament-readmit"), () =>
      run(() => client.change({ readmit: person.player })),
    );
    return el("li", { "data-player": person.player ?? "" }, el("span", {}, ...nameAndLabel(person)), readmit);
  }

  return {
    element,
    remove,
    presentKey: (key) => run(() => client.join({ key })),
    update: (tournament) => replaceIfChanged(removed, tournament.removed.map(removedLine)),
    tick(tournament, now) {
      const { code, key, phase, minutes, was_ended } = tournament;
      element.hidden = !key && !errorLine.textContent;
      controls.hidden = !key;
      const isLate = isOutOfTime(tournament, now);
      // It keeps its place, as a clock, so that a second press lands on nothing else.
      start.hidden = phase === "finished";
      start.className = phase === "waiting" ? "primary" : "plain started";
      start.disabled = phase !== "waiting";
      setText(start, start.disabled ? clockInWords(tournament, now) : t("tournament-start"));
      wall.href = urlOf(`t/${code}/wall`);
      longer.hidden = addBot.hidden = end.hidden = phase === "finished";
      longer.disabled = minutes >= MOST_MINUTES || was_ended;
      addBot.disabled = isLate;
      end.hidden ||= isLate;
      stop.hidden = !isLate || phase === "finished";
      setText(note, t("tournament-organiser-note", { phase: stop.hidden ? phase : "late" }));
    },
  };
}
