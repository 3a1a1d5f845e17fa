/** The player's side of a tournament: joining, what they are waiting for, sitting out and coming back. */

/** @import { Tournament } from "../protocol.js" */
/** @import { TournamentClient } from "../net/tournament-client.js" */
/** @import { Section } from "../pages/tournament.js" */
import { identity, resetName } from "../app/identity.js";
import { redirect, urlOf } from "../app/router.js";
import { dateOf } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { el, setText } from "../ui/element.js";
import { attempt, newErrorLine } from "../ui/errors.js";
import { nameField } from "../ui/name-field.js";
import { tournamentClock } from "./clock.js";
import { describePlace, isOutOfTime } from "./words.js";

/** The button that asked for a game becomes Sit out, which a second press must not land on. */
const SECOND_PRESS_MS = 1000;

/** @typedef {{words: string, label?: string, act?: () => Promise<unknown> | void, isPlain?: boolean}} Step */

/**
 * @param {TournamentClient} client
 * @param {() => void} asking Called when the player asks for a game.
 * @returns {Section & {askForGame: () => Promise<void>}}
 */
export function ownPart(client, asking) {
  const clock = tournamentClock();
  const [place, status] = [el("p", { class: "own-place" }), el("p", { class: "own-status", role: "status" })];
  const [name, press, errorLine] = [nameField(), el("button"), newErrorLine()];
  const form = el("form", { class: "next" }, name, press, errorLine);
  const rules = el("a", { class: "to-replay", target: "_blank" }, t("terms-how-to-play"));
  /** @type {Step | undefined} */
  let step;
  let askedAt = 0;

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // Enter in the name field must not sit the player out.
    const isTyping = document.activeElement === name.querySelector("input");
    if (press.ariaDisabled !== "true" && !(step?.isPlain && isTyping))
      attempt(errorLine, () => step?.act?.());
  });

  /** The name goes first, so that the wall never shows the one that it replaces. */
  async function askForGame() {
    asking();
    askedAt = Date.now();
    const answer = identity.hasNewName && (await client.ask({ type: "rename", name: identity.name ?? "" }));
    if (answer && answer.type === "renamed") resetName(answer.name);
    await client.join({ role: "player" });
  }

  /** @type {(tournament: Tournament, now: number) => Step} */
  function nextStep(tournament, now) {
    const { own, key, phase, kept_until } = tournament;
    const asks = (/** @type {string} */ words, /** @type {string} */ label) => ({
      words,
      label,
      act: askForGame,
    });
    if (own?.standing.status === "removed") return { words: t("refusal-tournament-removed") };
    if (own?.standing.status === "playing") {
      const act = () => redirect(`r/${own.room}`);
      return { words: t("tournament-own-playing"), ...(own.room && { label: t("tournament-to-game"), act }) };
    }
    if (phase === "finished" && !tournament.played) return { words: t("tournament-own-unplayed") };
    if (phase === "finished") return { words: t("tournament-own-over", { date: dateOf(kept_until) }) };
    if (isOutOfTime(tournament, now))
      return { words: tournament.was_ended ? t("tournament-own-ended") : t("tournament-own-time-up") };
    if (!own && key) return asks(t("tournament-own-organiser"), t("tournament-join-too"));
    if (!own) return asks(t("tournament-own-new", { phase }), t("tournament-join"));
    if (own.standing.status === "between_games")
      return asks(t("tournament-own-between"), t("tournament-next"));
    if (own.standing.status !== "waiting")
      return asks(own.missed ? t("tournament-own-missed") : t("tournament-own-out"), t("tournament-return"));
    const words = t("tournament-own-waiting", { awaits: own.awaits ?? "" });
    return { words, label: t("tournament-sit-out"), act: () => client.act("sit_out"), isPlain: true };
  }

  /** @type {(tournament: Tournament, now: number) => void} */
  function tick(tournament, now) {
    step = nextStep(tournament, now);
    clock.tick(tournament, now);
    setText(place, describePlace(tournament));
    setText(status, step.words);
    setText(press, step.label ?? "");
    status.classList.toggle("awaiting", Boolean(step.isPlain));
    press.className = step.isPlain || (tournament.key && !tournament.own) ? "plain" : "primary";
    form.hidden = !step.act && !errorLine.textContent;
    press.ariaDisabled = String(Boolean(step.isPlain) && Date.now() < askedAt + SECOND_PRESS_MS);
    element.classList.toggle("optional", Boolean(tournament.key && !tournament.own));
    press.hidden = !step.act;
    name.hidden = !step.act || (Boolean(tournament.own) && tournament.phase !== "waiting");
    rules.href = urlOf(`learn?game=${tournament.rules.game}`);
    rules.hidden = isOutOfTime(tournament, now);
  }

  const top = el("div", { class: "own-top" }, clock.element, place);
  const element = el(
    "section",
    { class: "panel own-part", "aria-label": t("tournament-own") },
    top,
    status,
    form,
    rules,
  );
  return {
    element,
    tick,
    askForGame: () => attempt(errorLine, askForGame),
  };
}
