/** Getting a room's link to a friend: by copying, the share sheet or a QR code. */

/** @import { VisiblePart } from "../part.js" */
import { urlOf } from "../../app/router.js";
import { rich, t } from "../../i18n/text.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/element.js";
import { linkField, shareButton } from "../../ui/fields.js";
import { iconButton } from "../../ui/icons.js";

/** @typedef {{local: boolean, address: string | null}} Sharing */

/**
 * @param {string} label
 * @param {string} message Goes with the link when it is shared.
 * @param {string} query What follows the room's address.
 * @returns {VisiblePart & {linkTo: (path: string) => void}} `linkTo` is for what is no room.
 */
export function invitation(label, message, query = "") {
  const { element: field, input } = linkField(label);
  const advice = el("p", { class: "advice", hidden: "" });
  const share = shareButton(message, () => input.value);
  const qr = iconButton("qr", t("invite-qr"), () => showCode(input.value));

  /** @param {string} path */
  async function fill(path) {
    input.value = urlOf(path);
    const shared = await linkForOthers(path);
    input.value = shared.link;
    advice.replaceChildren(...shared.advice);
    advice.hidden = !shared.advice.length;
  }

  return {
    element: el("div", { class: "invite" }, field, el("div", { class: "row" }, share, qr), advice),
    linkTo: fill,
    update({ room }) {
      if (!input.value) fill(`r/${room}${query}`);
    },
  };
}

/** A link to localhost is of no use to them. @param {string} path */
export async function linkForOthers(path) {
  const { local, address } = await askWhereFriendsReachUs();
  const link = address ? new URL(path, address).href : urlOf(path);
  return { link, isOnlyHere: local && !address, advice: local ? localAdvice(address) : [] };
}

/** @param {string} link */
export const qrPicture = (link) =>
  el("img", {
    class: "qr",
    src: urlOf(`qr.svg?${new URLSearchParams({ link })}`),
    alt: t("invite-qr-picture"),
  });

/** @returns {Promise<Sharing>} */
const askWhereFriendsReachUs = () =>
  fetch(urlOf("sharing"))
    .then((response) => response.json())
    .catch(() => ({ local: false, address: null }));

/** @param {string | null} address */
function localAdvice(address) {
  if (address) return [t("invite-localhost")];
  return rich("invite-only-here", {
    command: el("code", {}, "make share"),
    flag: el("code", {}, "--host 0.0.0.0"),
  });
}

/** @param {string} link */
function showCode(link) {
  openDialog(t("invite-qr-title"), qrPicture(link), el("p", { class: "note centred" }, link));
}
