/** The top of a club's page: who is here, the one press that leads to a game, and the games that are on. */

/** @import { Club } from "../protocol.js" */
/** @import { ClubClient } from "../net/club-client.js" */
/** @import { Section } from "../pages/club.js" */
import { identity } from "../app/identity.js";
import { go, SOCKET_URL } from "../app/router.js";
import { facts } from "../i18n/format.js";
import { describeSetup } from "../i18n/phrases.js";
import { t } from "../i18n/text.js";
import { ask } from "../net/ask.js";
import { button, el, replaceIfChanged, setText } from "../ui/element.js";
import { attemptOnSubmit, newErrorLine } from "../ui/errors.js";
import { nameField } from "../ui/name-field.js";
import { answerCall, answerLabel, callAlerts, callsIn } from "./calls.js";
import { gameLine } from "./game-line.js";
import { openSavedRules } from "./saved-rules.js";
import { describeHere, describeTerms, isBetweenRounds, sitsAt } from "./words.js";

/**
 * @param {ClubClient} client
 * @param {AbortSignal} leaving
 * @returns {Section}
 */
export function nextGame(client, leaving) {
  const alert = callAlerts(leaving);
  const [here, news] = [el("p", { class: "here-now" }), el("p", { class: "club-news", role: "status" })];
  const rules = el("p", { class: "note" });
  const main = button("", () => client.club && mainStep(client.club, client.player).take(), "primary");
  const change = button(t("club-rules-change"), () => openSavedRules(client));
  const another = button(t("club-start-another"), () => client.club && start(client.club));
  const joining = joinForm(client);
  const games = el("ul", { class: "club-list" });
  const playing = el(
    "div",
    { class: "next" },
    el("h3", { class: "eyebrow" }, t("club-games")),
    games,
    another,
  );
  const element = el(
    "section",
    { class: "panel next-game" },
    el("div", { class: "lead" }, el("h2", {}, t("club-next")), here),
    news,
    main,
    joining,
    el("div", { class: "saved-rules" }, rules, change),
    playing,
  );

  return {
    element,
    update(club) {
      const { player, isMember } = client;
      const others = club.members.filter((member) => member.here && member.player !== player);
      const step = mainStep(club, player);
      const wasJoining = joining.contains(document.activeElement);
      alert(isMember ? callsIn(club, player) : []);
      setText(here, others.length ? describeHere(others) : t("club-nobody-here"));
      here.classList.toggle("present", others.length > 0);
      setText(news, isMember ? step.news : t("club-join-about"));
      news.classList.toggle("calling", isMember && Boolean(step.room));
      setText(main, step.label);
      // The rules under the button are those of the game that it leads to.
      const game = isMember && club.games.find(({ room }) => room === step.room);
      const saved = facts([describeSetup(club.saved), club.adjusts && t("club-adjusts")]);
      setText(rules, game ? describeTerms(game) : saved);
      setText(change, game ? t("club-rules") : t("club-rules-change"));
      main.hidden = change.hidden = !isMember;
      joining.hidden = isMember;
      if (wasJoining && isMember) main.focus();
      playing.hidden = !club.games.length;
      another.hidden = !isMember || !step.room;
      replaceIfChanged(
        games,
        club.games.toReversed().map((game) => gameLine(game, player, isMember)),
      );
    },
  };
}

/**
 * @param {Club} club
 * @param {string} player
 * @returns {{news: string, label: string, room?: string, take: () => void}}
 */
function mainStep(club, player) {
  const calls = callsIn(club, player);
  // Somebody who is waiting now comes before a turn that can wait for days.
  const call = calls.find(({ isTurn }) => !isTurn) ?? calls[0];
  if (call)
    return { news: call.words, label: answerLabel(call), room: call.room, take: () => answerCall(call) };
  const own = club.games.find(
    (game) =>
      game.turn === null && (game.phase !== "finished" || isBetweenRounds(game)) && sitsAt(game, player),
  );
  if (own) {
    const take = () => go(`r/${own.room}`);
    return { news: t("club-own-game"), label: t("club-own-game-back"), room: own.room, take };
  }
  const news = club.members.length > 1 ? t("club-start-about") : t("club-start-alone");
  return { news, label: t("club-start"), take: () => start(club) };
}

/** @param {Club} club */
const start = ({ code, saved }) => go("", { type: "create", club: code, mode: saved.mode });

/** @param {ClubClient} client */
function joinForm(client) {
  const errorLine = newErrorLine();
  const row = el("div", { class: "row" }, nameField(), el("button", { class: "primary" }, t("club-join")));
  const form = el(
    "form",
    { class: "next" },
    row,
    errorLine,
    el("p", { class: "note" }, t("club-join-elsewhere")),
  );
  attemptOnSubmit(form, errorLine, async () => {
    // A new connection tells the server of a name that was typed.
    if (client.club) await ask(SOCKET_URL, identity, { type: "join_club", code: client.club.code });
    client.follow();
  });
  return form;
}
