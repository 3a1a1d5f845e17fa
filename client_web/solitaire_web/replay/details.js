/** A replay's link, its file, and what shows that the deal was fair. */

import { link, urlOf } from "../app/router.js";
import { dealPath } from "../app/solo-options.js";
/** @import { Replay } from "../protocol.js" */
import { describeGame, describeRules, moment } from "../i18n/phrases.js";
import { openDialog } from "../ui/dialog.js";
import { saveJson } from "../ui/download.js";
import { el } from "../ui/element.js";
import { linkField, shareButton } from "../ui/fields.js";
import { iconButton } from "../ui/icons.js";

/**
 * @param {Replay} replay
 * @param {string} outcome
 */
export function openDetails(replay, outcome) {
  const { room, mode, deal, rules } = replay;
  const [address, file] = [urlOf(`replay/${room}`), `replay-${room}.json`];
  const facts = [
    moment(replay.finished_at),
    describeGame({ ...replay, daily: null }),
    mode === "solo" && describeRules(rules),
    replay.assisted && "assisted",
  ];
  openDialog(
    `Game ${room}`,
    el(
      "div",
      { class: "lead" },
      el("p", {}, outcome),
      el("p", { class: "note" }, facts.filter(Boolean).join(" · ")),
    ),
    linkField("Link to this replay", address).element,
    el(
      "div",
      { class: "row" },
      iconButton("download", "Download", () => saveJson(file, replay)),
      shareButton("Watch this game of Double Solitaire", () => address),
    ),
    el(
      "p",
      { class: "note" },
      "To check the deal and every move in the file, run ",
      el("code", { class: "long" }, `double-solitaire verify ${file}`),
    ),
    mode === "solo" && deal ? link(dealPath(deal, rules), { class: "button primary" }, "Play this deal") : "",
    seeds(replay),
  );
}

/** @param {Replay} replay */
function seeds({ seed_hash, seeds, seats }) {
  if (!seed_hash) return "";
  /** @type {(name: string, value: string) => HTMLElement[]} */
  const row = (name, value) => [el("dt", {}, name), el("dd", {}, el("code", { class: "long" }, value))];
  return el(
    "dl",
    { class: "seeds note" },
    ...row("Hash of the seeds, shown before the deal", seed_hash),
    ...seats.flatMap(({ name }, seat) => row(`${name}’s seed`, seeds[seat])),
  );
}
