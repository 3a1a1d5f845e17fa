/** The dialog for leaving a club, and for the founder's tools. */

/** @import { Club } from "../protocol.js" */
/** @import { ClubChange, ClubClient } from "../net/club-client.js" */
import { go } from "../app/router.js";
import { t } from "../i18n/text.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { button, el, field, focusOn } from "../ui/element.js";
import { attempt, newErrorLine } from "../ui/errors.js";
import { rememberClub } from "./known.js";
import { clubNameInput } from "./name-input.js";
import { byName, nameOf } from "./words.js";

/** @typedef {(change: ClubChange, done: string) => Promise<void>} Changer `done` tells the founder that it has worked. */

/**
 * @param {ClubClient} client
 * @param {(words: string) => void} say
 */
export function openManagement(client, say) {
  const { club, player } = client;
  if (!club) return;
  const errorLine = newErrorLine();

  /** @type {Changer} */
  const change = (wanted, done) =>
    attempt(errorLine, async () => {
      await client.change(wanted);
      dialog.close();
      say(done);
    });

  const leave = () =>
    attempt(errorLine, async () => {
      await client.ask({ type: "leave_club", code: club.code });
      rememberClub(club.club_id, false);
      go("");
    });

  const founder = club.members.filter((member) => member.player === club.founder).map(nameOf);
  const tools =
    club.founder === player
      ? [renaming(club, change), ...memberTools(club, change), linkTool(change)]
      : [el("p", { class: "soft" }, t("club-founder-is", { name: founder[0] ?? "" }))];
  const leaving = button(t("club-leave"), () => askBeforeLeaving(client.club ?? club, player, leave));
  const dialog = openDialog(t("club-manage"), ...tools, leaving, errorLine);
  // In the name's field, the focus would bring up a phone's keyboard.
  focusOn(dialog.querySelector("h2") ?? dialog);
}

/**
 * @param {Club} club
 * @param {Changer} change
 */
function renaming(club, change) {
  const name = clubNameInput(club.is_named ? club.name : "");
  const row = el("div", { class: "row" }, field(t("club-name"), name), el("button", {}, t("club-rename")));
  const form = el("form", { class: "lead" }, row, el("p", { class: "note" }, t("club-name-note")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    change({ name: name.value.trim() }, t("club-renamed"));
  });
  return form;
}

/**
 * @param {Club} club
 * @param {Changer} change
 */
function memberTools({ members, founder }, change) {
  const others = members.filter(({ player }) => player !== founder).toSorted(byName);
  if (!others.length) return [];
  const select = el("select", {}, ...others.map((member) => new Option(nameOf(member), member.player)));

  function remove() {
    const member = others[select.selectedIndex];
    const about = { name: nameOf(member), count: member.played };
    confirmFirst(
      {
        question: t("club-remove-question", about),
        detail: [t("club-remove-detail", about), t("club-remove-link")],
        yes: t("club-remove"),
        no: t("club-cancel"),
      },
      () => change({ remove: member.player }, t("club-removed", about)),
    );
  }

  function handOver() {
    const member = others[select.selectedIndex];
    const about = { name: nameOf(member) };
    confirmFirst(
      {
        question: t("club-hand-over-question", about),
        detail: t("club-hand-over-detail"),
        yes: t("club-hand-over"),
        no: t("club-cancel"),
      },
      () => change({ founder: member.player }, t("club-handed-over", about)),
    );
  }

  const buttons = el(
    "div",
    { class: "row" },
    button(t("club-remove"), remove),
    button(t("club-hand-over"), handOver),
  );
  return [el("div", { class: "next" }, field(t("club-member"), select), buttons)];
}

/** @param {Changer} change */
function linkTool(change) {
  const words = {
    question: t("club-new-link-question"),
    detail: t("club-new-link-detail"),
    yes: t("club-new-link"),
    no: t("club-cancel"),
  };
  return button(t("club-new-link"), () =>
    confirmFirst(words, () => change({ new_link: true }, t("club-new-link-done"))),
  );
}

/**
 * @param {Club} club
 * @param {string} player
 * @param {() => void} leave
 */
function askBeforeLeaving({ name, members, founder }, player, leave) {
  const succession = founder === player ? [t("club-leave-founder")] : [];
  confirmFirst(
    {
      question: t("club-leave-question", { name }),
      detail: members.length > 1 ? [t("club-leave-detail"), ...succession] : t("club-leave-last"),
      yes: t("club-leave"),
      no: t("club-leave-no"),
    },
    leave,
  );
}
