/** The wall's way in: the QR code with its address, and before the start, who has come by it. */

/** @import { Tournament } from "../../protocol.js" */
import { t } from "../../i18n/text.js";
import { linkForOthers, qrPicture } from "../../room/panels/invitation.js";
import { el, replaceIfChanged, setText } from "../../ui/element.js";
import { isOutOfTime, nameAndLabel } from "../words.js";

export function wallCode() {
  const [title, address, advice] = [
    el("h2"),
    el("p", { class: "address" }),
    el("p", { class: "advice", hidden: "" }),
  ];
  const element = el("section", { class: "wall-code" }, el("div", {}, title, address, advice));
  let code = "";

  async function fill() {
    const { link, isOnlyHere, advice: words } = await linkForOthers(`t/${code}`);
    element.prepend(qrPicture(link));
    const site = link.replace(/^https?:\/\//, "").slice(0, -code.length);
    address.replaceChildren(el("span", {}, site), el("strong", {}, code));
    advice.replaceChildren(...words);
    advice.hidden = !isOnlyHere;
  }

  return {
    element,
    /** @type {(tournament: Tournament, now: number) => void} */
    tick(tournament, now) {
      setText(title, isOutOfTime(tournament, now) ? t("tournament-wall-results") : t("tournament-wall-join"));
      if (code) return;
      code = tournament.code;
      fill();
    },
  };
}

/** The latest come first, so that a newcomer sees their name even when not all of them fit. */
export function wallArrivals() {
  const [title, list] = [el("h2"), el("ul")];
  return {
    element: el("section", { class: "wall-arrivals" }, title, list),
    /** @param {Tournament} tournament */
    update({ phase, standings, size }) {
      const names = phase === "waiting" ? standings.toReversed() : [];
      setText(title, size ? t("tournament-size", { count: size }) : t("tournament-nobody"));
      list.style.setProperty("--count", String(size));
      replaceIfChanged(
        list,
        names.map((row) => el("li", {}, ...nameAndLabel(row))),
      );
    },
  };
}
