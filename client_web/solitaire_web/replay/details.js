/** A replay's link, its file, and what shows that the deal was fair. */

/** @import { Replay } from "../protocol.js" */
import { link, urlOf } from "../app/router.js";
import { dealPath } from "../app/solo-options.js";
import { dateAndTimeOf, facts } from "../i18n/format.js";
import { describeGame, describeHouseRules, describeRules } from "../i18n/phrases.js";
import { rich, t } from "../i18n/text.js";
import { modeOf } from "../room/modes/index.js";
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
  const { room, deal, rules } = replay;
  const mode = modeOf(replay);
  const [address, file] = [urlOf(`replay/${room}`), `replay-${room}.json`];
  const about = facts([
    dateAndTimeOf(replay.finished_at),
    describeGame(mode, replay),
    mode.isShared ? describeHouseRules(rules) : describeRules(rules),
    replay.assisted && t("label-assisted"),
  ]);
  const command = el("code", { class: "long" }, `double-solitaire verify ${file}`);
  openDialog(
    t("replay-game", { room }),
    el("div", { class: "lead" }, el("p", {}, outcome), el("p", { class: "note" }, about)),
    linkField(t("replay-link"), address).element,
    el(
      "div",
      { class: "row" },
      iconButton("download", t("replay-download"), () => saveJson(file, replay)),
      shareButton(t("replay-share"), () => address),
    ),
    el("p", { class: "note" }, ...rich("replay-verify", { command })),
    !mode.isShared && deal
      ? link(dealPath(deal, rules), { class: "button primary" }, t("replay-play-deal"))
      : "",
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
    ...row(t("replay-seed-hash"), seed_hash),
    ...seats.flatMap(({ name }, seat) => row(t("replay-seed", { name }), seeds[seat])),
  );
}
