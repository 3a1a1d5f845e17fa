/** The player's clubs on the home screen, and making another or a tournament. */

/** @import { ClubSummary } from "../../protocol.js" */
import { identity } from "../../app/identity.js";
import { go, SOCKET_URL } from "../../app/router.js";
import { callsIn } from "../../clubs/calls.js";
import { knownClubs, rememberClubs } from "../../clubs/known.js";
import { clubNameInput } from "../../clubs/name-input.js";
import { describeHere, describeState } from "../../clubs/words.js";
import { isolated, t } from "../../i18n/text.js";
import { ask } from "../../net/ask.js";
import { followClubs } from "../../net/lobby.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, field, replaceIfChanged } from "../../ui/element.js";
import { attemptOnSubmit, newErrorLine } from "../../ui/errors.js";
import { nameField } from "../../ui/name-field.js";
import { needsServer } from "../../ui/needs-server.js";
import { optionLink } from "./play-option.js";

const MOST_ROWS = 3;

/**
 * It has a row for each club that the browser knows of, and a button for those that it has no row for.
 * @param {AbortSignal} leaving
 */
export function ownClubs(leaving) {
  const known = knownClubs().length;
  const rows = Math.max(1, Math.min(known, MOST_ROWS));
  const pitch = el("p", { class: "note" }, t("club-pitch"));
  const element = el("div", { class: "own-clubs" }, pitch);
  element.ariaBusy = String(known > 0 && identity.exists);
  element.style.setProperty("--rows", String(rows));
  /** @type {string[]} The ids as they are shown. The order is kept while the player may be reaching for one. */
  let order = [];
  /** @type {() => HTMLElement[]} */
  let allLinks;

  /** @type {Parameters<typeof followClubs>[2]} */
  function listed(clubs, player) {
    rememberClubs(clubs.map(({ club_id }) => club_id));
    const urgent = clubs.toSorted((a, b) => urgency(b, player) - urgency(a, player));
    order = [...new Set([...order, ...urgent.map(({ club_id }) => club_id)])];
    const sorted = order.flatMap((id) => clubs.filter(({ club_id }) => club_id === id));
    allLinks = () => sorted.map((club) => clubLink(club, player));
    const lines = allLinks()
      .slice(0, rows)
      .map((each) => el("div", {}, each));
    if (sorted.length > rows) lines[rows - 1].append(listButton(sorted.slice(rows), player));
    replaceIfChanged(element, [pitch, ...lines]);
    element.ariaBusy = "false";
  }

  /**
   * @param {ClubSummary[]} rest
   * @param {string} player
   */
  function listButton(rest, player) {
    const more = button(t("home-more", { count: rest.length }), () =>
      openDialog(t("club-yours"), el("div", { class: "play-options" }, ...allLinks())),
    );
    more.ariaLabel = t("club-more", { count: rest.length });
    more.classList.toggle(
      "calling",
      rest.some((club) => callsIn(club, player).length),
    );
    return more;
  }

  function forgetOrder() {
    order = [];
  }

  if (identity.exists) {
    leaving.addEventListener("abort", followClubs(SOCKET_URL, identity, listed));
    addEventListener("visibilitychange", forgetOrder, { signal: leaving });
  }
  return element;
}

/**
 * @param {ClubSummary} club
 * @param {string} player
 */
function urgency(club, player) {
  const [call] = callsIn(club, player);
  if (call) return call.isTurn ? 3 : 2;
  return Number(club.here.some((person) => person.player !== player));
}

/**
 * @param {ClubSummary} club
 * @param {string} player
 */
function clubLink(club, player) {
  const [call] = callsIn(club, player);
  const others = club.here.filter((person) => person.player !== player);
  const [game] = club.games;
  const quiet = game ? describeState(game, player) : t("club-size", { count: club.size });
  const detail = call?.words ?? (others.length ? describeHere(others) : quiet);
  const element = optionLink(`c/${club.code}`, "cup", isolated(club.name), detail);
  element.classList.add("club-link");
  element.classList.toggle("calling", Boolean(call));
  return needsServer(element);
}

export function openNewGroup() {
  const name = clubNameInput();
  const errorLine = newErrorLine();
  const form = el(
    "form",
    { class: "next" },
    field(t("club-name"), name),
    el("p", { class: "note" }, t("club-name-note")),
    nameField(),
    el("button", { class: "primary" }, t("club-new-make")),
    errorLine,
  );
  attemptOnSubmit(form, errorLine, async () => {
    const { answer } = await ask(SOCKET_URL, identity, {
      type: "create_club",
      name: name.value.trim() || null,
    });
    if (answer.type === "club" && form.isConnected) go(`c/${answer.code}`);
  });
  openDialog(
    t("home-new-group"),
    optionLink("tournaments", "cup", t("tournament-new"), t("home-tournament-detail")),
    el(
      "div",
      { class: "lead" },
      el("h3", {}, t("club-new")),
      el("p", { class: "soft" }, t("club-new-about")),
    ),
    form,
  );
}
