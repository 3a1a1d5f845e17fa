/** Line icons, each one path in a square of 24. */

import { el, shape } from "./element.js";

const ICONS = {
  book: "M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2c2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
  bot: "M5 8h14v11H5ZM12 8V4.5M11 4h2M9 12v1.5M15 12v1.5M10 16.3h4M2.5 12v3M21.5 12v3",
  bolt: "M13.5 3L5 13.5h6L10.5 21L19 10.5h-6Z",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 20.5h4",
  calendar: "M4 6h16v14H4ZM4 10.5h16M8 3.5V7M16 3.5V7",
  card: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2ZM12 8.5l2.5 3.5l-2.5 3.5L9.5 12Z",
  chart: "M4 4v16h16M9 16v-4M13.5 16V7M18 16v-6",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  cup: "M7 4h10v5a5 5 0 0 1-10 0ZM7 6H3.5q0 5 4 5M17 6h3.5q0 5-4 5M12 14v6M8 20h8",
  download: "M12 4v11M7 10l5 5l5-5M5 20h14",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2 12q10-13 20 0q-10 13-20 0ZM12 9a3 3 0 1 0 .01 0",
  finish: "M5 6l6 6l-6 6M13 6l6 6l-6 6",
  flag: "M6 21V4h13l-3 4.5l3 4.5H6",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  home: "M3 11l9-8l9 8M5.5 9.5V20H10v-6h4v6h4.5V9.5",
  keys: "M3 6h18v12H3ZM7 10h.1M10.3 10h.1M13.6 10h.1M17 10h.1M8 14.5h8",
  left: "M14.5 6l-6 6l6 6",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  minus: "M5 12h14",
  pause: "M8.5 5v14M15.5 5v14",
  people: "M9 4a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.2 3.2 0 0 1 0 6M18 14.5q3.5 1.5 3.5 5.5",
  play: "M8 5l11 7l-11 7Z",
  plus: "M12 5v14M5 12h14",
  qr: "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h2.5v2.5H14ZM20 14v.1M20 18v2h-2M14 20h.1",
  question: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2q-1.2 .7-1.2 1.8M12 16.7v.1",
  redo: "M15 5l5 5l-5 5M20 10H9a5 5 0 0 0 0 10h3",
  report: "M12 4L2.5 20h19ZM12 10v4.5M12 17.2v.1",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  right: "M9.5 6l6 6l-6 6",
  settings: "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0",
  share: "M12 15V3M8 7l4-4l4 4M7 11H5v10h14V11h-2",
  smile: "M12 3a9 9 0 1 0 .01 0M9 9.5v.5M15 9.5v.5M8 14q4 4.5 8 0",
  stuck: "M12 3a9 9 0 1 0 .01 0M8 12h8",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  undo: "M9 5l-5 5l5 5M4 10h11a5 5 0 0 1 0 10h-3",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  shape(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    shape("path", { d: ICONS[name] }),
  );

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} press
 * @param {string} className With `bare` among its classes, only a screen reader and the tooltip give the label.
 */
export function iconButton(name, label, press, className = "plain") {
  const element = el("button", { type: "button", class: className }, icon(name), el("span", {}, label));
  if (element.classList.contains("bare")) element.title = label;
  element.addEventListener("click", press);
  return element;
}
