/** The ways back to the player's unfinished games, and to a tournament of the last hours. */

/** @import { Sequel, Statistics } from "../../protocol.js" */
/** @import { Resumable } from "../parts/unfinished.js" */
import { allNames, facts } from "../../i18n/format.js";
import { describeGame, describeGoal } from "../../i18n/phrases.js";
import { isolated, t } from "../../i18n/text.js";
import { isMidMatch } from "../../net/room-state.js";
import { isKnown, modeOf } from "../../room/modes/index.js";
import { shortName, USUAL_GAME } from "../../rules/games.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el } from "../../ui/element.js";
import { needsServer } from "../../ui/needs-server.js";
import { followUnfinished, pathOf } from "../parts/unfinished.js";
import { optionLink } from "./play-option.js";

/** Untouched deals are listed only while the list is shorter than this. */
const SHORT_LIST = 3;

/**
 * @param {AbortSignal} leaving
 * @param {(statistics: Statistics) => void} answered
 */
export function resumableGames(leaving, answered) {
  const element = el("div", { class: "unfinished" });
  /** @type {Parameters<typeof followUnfinished>[0]} */
  function list(games, statistics) {
    const { sequels = [], tournament } = statistics ?? {};
    const begun = games.filter((game, index) => game.moves || game.own_turn || index < SHORT_LIST);
    const shown = () => [
      ...(tournament
        ? [
            needsServer(
              optionLink(`t/${tournament.code}`, "cup", t("home-tournament"), isolated(tournament.name)),
            ),
          ]
        : []),
      ...sequels.filter((each) => isKnown(each) && each.asking.length).map(sequelLink),
      ...begun.map(continueLink),
      ...sequels.filter((each) => isKnown(each) && !each.asking.length).map(sequelLink),
    ];
    const links = shown();
    element.replaceChildren(
      ...links,
      ...listButton(shown, links.length - 1, "after-one"),
      ...listButton(shown, links.length - SHORT_LIST, "after-three"),
    );
  }
  followUnfinished(list, leaving, answered);
  return element;
}

/**
 * Stands for the games that a screen has no room for.
 * @param {() => HTMLElement[]} links
 * @param {number} count
 * @param {string} className Shows it on such a screen.
 */
function listButton(links, count, className) {
  if (count <= 0) return [];
  const element = button(t("home-more", { count }), () =>
    openDialog(t("home-unfinished"), el("div", { class: "play-options" }, ...links())),
  );
  element.ariaLabel = t("home-unfinished-more-label", { count });
  element.classList.add(className);
  return [element];
}

/** @param {Sequel} sequel */
function sequelLink({ room, rules, match, asking }) {
  const detail = asking.length
    ? t("home-sequel-asked", { names: allNames(asking), count: asking.length })
    : facts([
        rules.game !== USUAL_GAME && shortName(rules),
        describeGoal(match),
        t("home-sequel-round", { round: (match?.played ?? 0) + 1 }),
      ]);
  const title = isMidMatch({ match }) ? t("home-sequel-match") : t("home-sequel-rematch");
  const element = optionLink(`r/${room}`, "finish", title, detail);
  element.classList.toggle("calling", asking.length > 0);
  return needsServer(element);
}

/** @param {Resumable} game */
function continueLink(game) {
  const mode = modeOf(game);
  const detail = facts([
    game.own_turn && t("home-your-turn"),
    describeGame(mode, game),
    t("move-count", { count: game.moves }),
  ]);
  const element = optionLink(pathOf(game), "finish", mode.continueLabel(), detail);
  element.classList.toggle("calling", Boolean(game.own_turn));
  return needsServer(element, !game.saved);
}
