/** Where a club's parts go in a room. Most games have no club, and need those parts only to offer one at the end. */

/** @import { Context } from "../clubs/room-parts.js" */
/** @import { Part, VisiblePart } from "./part.js" */
import { whenIdle } from "../app/late-imports.js";
import { el } from "../ui/element.js";
import { clubParts, loadClubParts } from "./modes/parts-loader.js";
import { elementsOf } from "./part.js";

/**
 * @param {Context} context
 * @returns {{waiting: VisiblePart, result: VisiblePart, notices: Part}}
 */
export function clubSlots(context) {
  /** @type {ReturnType<typeof clubParts.inRoom> | undefined} */
  let club;
  if (!clubParts) whenIdle().then(loadClubParts);

  /**
   * Its element gives way to those of the parts, once they have come.
   * @param {(all: NonNullable<typeof club>) => Part[]} choose
   * @returns {VisiblePart & Part}
   */
  function slot(choose) {
    /** @type {HTMLElement} */
    const placeholder = el("span", { hidden: "" });
    function parts() {
      club ??= clubParts?.inRoom(context);
      const chosen = club ? choose(club) : [];
      if (club && placeholder.parentNode) placeholder.replaceWith(...elementsOf(chosen));
      return chosen;
    }
    return {
      get element() {
        return elementsOf(parts())[0] ?? placeholder;
      },
      update(room) {
        for (const part of parts()) part.update?.(room);
      },
      happened(event, before) {
        for (const part of parts()) part.happened?.(event, before);
      },
    };
  }

  return {
    waiting: slot(({ waiting }) => [waiting]),
    result: slot(({ result }) => [result]),
    notices: slot(({ notices }) => notices),
  };
}
