/** A line for each seat in the host's dialog: its head start, and a way to free it. */

/** @import { Options, Seat, Snapshot } from "../../protocol.js" */
/** @import { RoomClient } from "../../net/room-client.js" */
import { nameAt } from "../../i18n/phrases.js";
import { t } from "../../i18n/text.js";
import { raceOf } from "../../rules/races.js";
import { confirmFirst } from "../../ui/dialog.js";
import { el, setText } from "../../ui/element.js";
import { stepper } from "../../ui/fields.js";
import { iconButton } from "../../ui/icons.js";

const MOST_HEAD_START = 40;

/** @param {RoomClient} client */
export function seatFields(client) {
  const list = el("div", { class: "choices" });
  const advice = el("p", { class: "note" });
  const title = el("h3", { tabindex: "-1", class: "focus-target" }, t("setup-head-starts"));
  /** @type {Map<number, number>} The host's changes, by the seat's present number. */
  const chosen = new Map();
  /** @type {{shows: string, element: HTMLElement}[]} */
  const lines = [];
  /** @type {() => number[] | null} */
  let changedHeadStarts = () => null;

  /**
   * @param {Snapshot} room
   * @param {number} seat
   */
  function line(room, seat) {
    const [player, name] = [room.seats[seat], nameAt(room, seat)];
    const points = chosen.get(seat) ?? room.handicap[seat] ?? 0;
    const range = { min: 0, max: MOST_HEAD_START, caption: el("bdi", {}, name) };
    const { element, read } = stepper(t("setup-head-start-of", { name }), points, range);
    element.addEventListener("change", () => chosen.set(seat, read()));
    element.classList.add(`seat-${seat}`);
    if (player && seat !== room.seat)
      element.firstChild?.after(
        iconButton("trash", t("setup-remove", { name }), () => remove(player), "bare"),
      );
    return element;
  }

  /** @param {Seat} seat */
  function remove({ player, name, bot }) {
    function unseat() {
      title.focus();
      client.play({ type: "unseat", player });
    }
    if (bot) return unseat();
    const words = {
      question: t("setup-remove-question", { name }),
      detail: t("setup-remove-detail"),
      yes: t("setup-remove-yes"),
      no: t("setup-remove-no"),
    };
    confirmFirst(words, unseat);
  }

  /**
   * @param {Snapshot} room
   * @param {{seats: number, rules: Options}} setup As it is to be.
   */
  function update(room, { seats: count, rules }) {
    setText(advice, raceOf(rules).explainHeadStart());
    const kept = keptSeats(room, count);
    for (let seat = 0; seat < Math.max(lines.length, count, room.seats.length); seat++) {
      const shows = JSON.stringify([room.seats[seat]?.player, nameAt(room, seat), room.handicap[seat] ?? 0]);
      if (lines[seat]?.shows !== shows) {
        const element = line(room, seat);
        if (lines[seat]) lines[seat].element.replaceWith(element);
        else list.append(element);
        lines[seat] = { shows, element };
      }
      lines[seat].element.hidden = !kept.includes(seat);
    }
    changedHeadStarts = () => {
      const before = kept.map((seat) => room.handicap[seat] ?? 0);
      const after = kept.map((seat, index) => chosen.get(seat) ?? before[index]);
      return String(after) === String(before) ? null : after;
    };
  }

  return {
    element: el("div", { class: "seat-fields" }, title, advice, list),
    update,
    /** For the seats as they will be, or null if they are what they were. */
    changedHeadStarts: () => changedHeadStarts(),
  };
}

/**
 * The present numbers of the seats that will remain. As on the server, free seats go, the last first.
 * @param {Snapshot} room
 * @param {number} count
 */
function keptSeats({ seats }, count) {
  const all = Array.from({ length: Math.max(count, seats.length) }, (_, seat) => seat);
  const dropped = all
    .filter((seat) => !seats[seat])
    .reverse()
    .slice(0, all.length - count);
  return all.filter((seat) => !dropped.includes(seat));
}
