/** A tournament's standings on its own page: the leaders and the player, or everyone. */

import { facts, numeral } from "../i18n/format.js";
import { t } from "../i18n/text.js";
/** @import { Person, Standing, Tournament } from "../protocol.js" */
/** @import { TournamentClient } from "../net/tournament-client.js" */
/** @import { Section } from "../pages/tournament.js" */
import { EVERY_ROW } from "../net/tournament-client.js";
import { openDialog } from "../ui/dialog.js";
import { saveFile } from "../ui/download.js";
import { button, el, replaceIfChanged, setText } from "../ui/element.js";
import { attempt, newErrorLine } from "../ui/errors.js";
import { figures } from "../ui/fields.js";
import { iconButton } from "../ui/icons.js";
import { standingsAsCsv } from "./csv.js";
import { resultList } from "./results.js";
import { describeStatus, nameAndLabel, plainName } from "./words.js";

export const LEADERS = 20;

/**
 * @param {TournamentClient} client
 * @param {(person: Person) => void} remove
 * @returns {Section}
 */
export function standings(client, remove) {
  const headings = [t("leaders-rank"), t("leaders-player"), t("tournament-column-points"), t("stats-played")];
  const head = el("thead", {}, el("tr", {}, ...headings.map((words) => el("th", { scope: "col" }, words))));
  const [body, foot, errorLine] = [el("tbody"), el("tfoot"), newErrorLine()];
  const table = el("table", {}, head, body, foot);
  const nobody = el("p", { class: "soft" }, t("tournament-nobody"));
  const toggle = button("", () => {
    client.wanted.top = client.wanted.top === LEADERS ? EVERY_ROW : LEADERS;
    client.follow();
  });
  const download = iconButton("download", t("tournament-download"), () => attempt(errorLine, saveCsv));

  const buttons = el("div", { class: "row" }, toggle, download);

  async function saveCsv() {
    const whole = await client.join({ top: EVERY_ROW });
    client.follow();
    if (whole.type === "tournament") saveFile(`${whole.name}.csv`, standingsAsCsv(whole), "text/csv");
  }

  /** The row may have been kept from an earlier message, so its figures are looked up. @param {string} player */
  function openPlayer(player) {
    const { standings = [], own, key } = client.tournament ?? {};
    const row = [...standings, own?.standing].find((each) => each?.player === player);
    if (!row) return;
    const games = resultList(client, player);
    const counts = figures([
      [t("tournament-column-points"), numeral(row.points)],
      [t("stats-played"), numeral(row.played)],
      [t("stats-won"), numeral(row.won)],
      [t("tournament-column-cards"), numeral(row.cards)],
    ]);
    const removal = button(t("tournament-remove"), () => {
      dialog.close();
      remove(row);
    });
    const dialog = openDialog(plainName(row), counts, games.element, key ? removal : "");
    games.refresh();
  }

  /** @type {(row: Standing, tournament: Tournament) => HTMLElement} */
  function line(row, tournament) {
    const isOwn = row.player === tournament.own?.standing.player;
    const details = el("small", {}, facts([isOwn && t("plate-you"), describeStatus(row, tournament)]));
    const who = el("button", { type: "button" }, el("span", {}, ...nameAndLabel(row)), details);
    who.addEventListener("click", () => openPlayer(row.player));
    const cells = [
      tournament.played ? numeral(row.place) : "",
      who,
      numeral(row.points),
      numeral(row.played),
    ];
    const attributes = { class: isOwn ? "mine" : "", "data-player": row.player };
    return el("tr", attributes, ...cells.map((cell) => el("td", {}, cell)));
  }

  return {
    element: el(
      "section",
      { class: "panel standings" },
      el("h2", {}, t("tournament-standings")),
      nobody,
      table,
      buttons,
      errorLine,
      el("p", { class: "note" }, t("tournament-scoring")),
    ),
    update(tournament) {
      const { size, played } = tournament;
      const [rows, own] = [tournament.standings.slice(0, client.wanted.top), tournament.own?.standing];
      const below = own?.place && !rows.some(({ player }) => player === own.player) ? [own] : [];
      const lines = (/** @type {Standing[]} */ some) => some.map((row) => line(row, tournament));
      replaceIfChanged(body, lines(rows));
      replaceIfChanged(foot, lines(below));
      table.hidden = !size;
      nobody.hidden = size > 0;
      download.hidden = !played;
      toggle.hidden = size <= LEADERS;
      buttons.hidden = toggle.hidden && download.hidden;
      setText(toggle, rows.length < size ? t("club-show-all", { count: size }) : t("club-show-fewer"));
    },
  };
}
