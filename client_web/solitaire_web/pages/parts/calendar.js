/** A month of daily deals. The days are radio buttons, so the arrow keys go through them. */

/** @import { Calendar } from "../../protocol.js" */
import { commaList, dayInWords, FIRST_WEEKDAY, numeral } from "../../i18n/format.js";
import { t } from "../../i18n/text.js";
import { el } from "../../ui/element.js";
import { iconButton } from "../../ui/icons.js";
import { daysIn, monthOf } from "./days.js";

/** Any week. That month began on a Monday. */
const WEEK = daysIn("2024-01-01").slice(FIRST_WEEKDAY - 1, FIRST_WEEKDAY + 6);

/** @param {(day: string) => void} select */
export function monthCalendar(select) {
  const title = el("h2", { "aria-live": "polite" });
  const earlier = iconButton("left", t("daily-previous-month"), () => turn(-1), "bare");
  const later = iconButton("right", t("daily-next-month"), () => turn(1), "bare");
  const days = el("div", { class: "days", role: "radiogroup", "aria-label": t("daily-day") });
  /** @type {{calendar: Calendar, selected: string, month: string}} */
  let shown;

  /** @param {number} by */
  function turn(by) {
    shown.month = monthOf(shown.month, by);
    draw();
  }

  function draw() {
    const { calendar, month } = shown;
    const hadFocus = days.contains(document.activeElement);
    title.textContent = dayInWords(month, { month: "long", year: "numeric" });
    earlier.disabled = month <= calendar.first_day;
    later.disabled = month === monthOf(calendar.today);
    const cells = daysIn(month).map(cell);
    cells[0].style.gridColumnStart = String(((new Date(month).getUTCDay() + 7 - FIRST_WEEKDAY) % 7) + 1);
    const weekdays = WEEK.map((day) =>
      el("small", { "aria-hidden": "true" }, dayInWords(day, { weekday: "short" })),
    );
    days.replaceChildren(...weekdays, ...cells);
    if (hadFocus) days.querySelector(/** @type {"input"} */ ("input:checked"))?.focus();
  }

  /** @param {string} day */
  function cell(day) {
    const { today, first_day, won, unfinished } = shown.calendar;
    const begun = unfinished.some(({ daily }) => daily === day);
    const words = { today: t("daily-today"), won: t("daily-won"), begun: t("daily-begun") };
    /** @type {(keyof typeof words)[]} */
    const marks = day === today ? ["today"] : [];
    if (won.includes(day)) marks.push("won");
    else if (begun) marks.push("begun");
    const name = commaList([dayInWords(day), ...marks.map((mark) => words[mark])]);
    const radio = el("input", { type: "radio", name: "day", "aria-label": name });
    radio.checked = day === shown.selected;
    radio.disabled = day < first_day || day > today;
    radio.addEventListener("change", () => select(day));
    return el("label", { class: marks.join(" ") }, radio, numeral(new Date(day).getUTCDate()));
  }

  return {
    element: el("div", { class: "calendar" }, el("div", { class: "month" }, earlier, title, later), days),
    /**
     * @param {Calendar} calendar
     * @param {string} selected
     */
    show(calendar, selected) {
      shown = { calendar, selected, month: selected === shown?.selected ? shown.month : monthOf(selected) };
      draw();
    },
  };
}
