/** The daily deal: the calendar for a draw, and the chosen day with its best attempts. */

/** @import { Calendar, DailyWin } from "../protocol.js" */
/** @import { Screen } from "../app/router.js" */
/** @import { Address } from "../app/routes.js" */
import { identity } from "../app/identity.js";
import { go, link, replaceAddress, SOCKET_URL } from "../app/router.js";
import { OPTIONS, readDraw } from "../app/solo-options.js";
import { dayInWords, duration, facts, longDuration, numeral } from "../i18n/format.js";
import { t } from "../i18n/text.js";
import { ask } from "../net/ask.js";
import { button, el, setText } from "../ui/element.js";
import { attempt, newErrorLine, showError } from "../ui/errors.js";
import { choice, figures } from "../ui/fields.js";
import { reportButton } from "../ui/report.js";
import { monthCalendar } from "./parts/calendar.js";
import { DAY_MS } from "./parts/days.js";
import { byUrgency } from "./parts/unfinished.js";

const TICK_MS = 500;
const RETRY_MS = 5000;

/**
 * @param {Address} address
 * @returns {Screen}
 */
export default function dailyScreen({ query }) {
  /** @type {{draw: 1 | 3, day: string | null}} No day is today, whichever that becomes. */
  let wanted = { draw: readDraw(query), day: null };
  /** @type {Calendar | undefined} */
  let calendar;
  let serverAhead = 0;
  let loading = false;
  /** When to ask again, by this device's clock. */
  let dueAt = 0;

  const errorLine = newErrorLine();
  const next = el("span", { role: "timer" });
  const tally = el("div");
  const day = el("section", { class: "panel", "aria-label": t("daily-chosen-day") });
  const attempts = el("section", { class: "panel", "aria-label": t("daily-best") });
  const month = monthCalendar((picked) => want({ day: picked === calendar?.today ? null : picked }));
  const draws = choice(t("option-draw"), OPTIONS.draw().values, String(wanted.draw), (value) => {
    replaceAddress(`daily?draw=${value}`);
    want({ draw: value === "3" ? 3 : 1 });
  });
  const sheet = el(
    "section",
    { class: "panel", "aria-label": t("daily-calendar") },
    draws,
    month.element,
    tally,
  );
  const panels = el("div", { class: "summaries", hidden: "" }, day, sheet, attempts);

  /** @param {Partial<typeof wanted>} change */
  function want(change) {
    wanted = { ...wanted, ...change };
    // Until the answer is in, the button would play the day that was chosen before.
    day.inert = true;
    load();
  }

  async function load() {
    if (loading) return;
    loading = true;
    const asked = wanted;
    try {
      const { answer } = await ask(SOCKET_URL, identity, { type: "daily", ...asked });
      if (answer.type === "calendar" && asked === wanted) take(answer);
    } catch (error) {
      showError(errorLine, /** @type {Error} */ (error).message);
      dueAt = Date.now() + RETRY_MS;
    }
    loading = false;
    if (asked !== wanted) load();
  }

  /** @param {Calendar} answer */
  function take(answer) {
    calendar = answer;
    serverAhead = answer.at - Date.now();
    dueAt = Date.parse(answer.today) + DAY_MS - serverAhead;
    const selected = wanted.day ?? answer.today;
    month.show(answer, selected);
    day.replaceChildren(...dayPanel(answer, selected, wanted.draw));
    attempts.replaceChildren(...attemptsPanel(answer, selected === answer.today));
    tally.replaceChildren(
      figures([
        [t("daily-streak"), numeral(answer.streak)],
        [t("daily-days-won"), numeral(answer.won.length)],
      ]),
    );
    setText(errorLine, "");
    panels.hidden = day.inert = false;
    showTimeLeft();
  }

  function showTimeLeft() {
    if (!calendar) return;
    const left = Math.max(0, Date.parse(calendar.today) + DAY_MS - Date.now() - serverAhead);
    setText(next, t("daily-next", { time: longDuration(Math.min(left, DAY_MS - 1)) }));
  }

  const ticking = setInterval(() => {
    showTimeLeft();
    if (Date.now() >= dueAt) load();
  }, TICK_MS);
  load();

  const about = el("p", {}, t("daily-about"), t("between-sentences"), next);
  const lead = el("div", { class: "lead" }, el("h1", {}, t("daily-title")), about);
  return {
    element: el("main", { class: "stats daily" }, lead, errorLine, panels),
    isBusy: () => wanted.day !== null,
    leave: () => clearInterval(ticking),
  };
}

/**
 * @param {Calendar} calendar
 * @param {string} day
 */
const gameOn = ({ unfinished }, day) => byUrgency(unfinished).find(({ daily }) => daily === day);

/**
 * The day may have been begun elsewhere since the calendar was fetched, and only a first attempt can be listed.
 * @param {string} day
 * @param {1 | 3} draw
 */
async function fetchGameOn(day, draw) {
  const { answer } = await ask(SOCKET_URL, identity, { type: "daily", draw, day });
  return answer.type === "calendar" ? gameOn(answer, day) : undefined;
}

/**
 * @param {Calendar} calendar
 * @param {string} day
 * @param {1 | 3} draw
 */
function dayPanel(calendar, day, draw) {
  const { today, won } = calendar;
  const open = gameOn(calendar, day);
  const fresh = day === today ? t("daily-play-today") : t("daily-play");
  const errorLine = newErrorLine();
  const start = () =>
    attempt(errorLine, async () => {
      const begun = await fetchGameOn(day, draw);
      if (!errorLine.isConnected) return;
      if (begun) go(`r/${begun.room}`);
      else go("", { type: "create", mode: "solo", rules: { draw }, daily: day });
    });
  const play = open
    ? link(`r/${open.room}`, { class: "button primary" }, t("daily-continue"))
    : button(won.includes(day) ? t("daily-play-again") : fresh, start, "primary");
  const state = [
    t("game-draw", { draw }),
    won.includes(day) && t("daily-won"),
    open && t("daily-moves-in", { count: open.moves }),
  ];
  const title = el("h2", {}, dayInWords(day, { weekday: "long", day: "numeric", month: "long" }));
  return [el("div", { class: "lead" }, title, el("p", { class: "soft" }, facts(state))), play, errorLine];
}

/**
 * @param {Calendar} calendar
 * @param {boolean} isToday
 */
function attemptsPanel({ best, own, players, unranked }, isToday) {
  const nobody = isToday ? t("daily-nobody-yet") : t("daily-nobody");
  const standing = own
    ? t("daily-own-place", { place: own.place, count: players })
    : t("daily-players", { count: players });
  const lines = best.map((win) => winLine(win, win.player === own?.player));
  if (own && !best.some(({ player }) => player === own.player)) {
    lines.push(winLine(own, true));
    lines.at(-1)?.classList.add("further-down");
  }
  return [
    el("h3", { class: "eyebrow" }, t("daily-best")),
    el("p", {}, lines.length ? standing : nobody),
    ...(lines.length ? [el("ol", { class: "best" }, ...lines)] : []),
    ...(unranked ? [el("p", { class: "advice" }, t("unranked", { why: unranked }))] : []),
    el("p", { class: "note" }, t("daily-best-note")),
    reportButton(() => best.filter(({ player }) => player !== own?.player)),
  ];
}

/**
 * @param {DailyWin} win
 * @param {boolean} isOwn
 */
const winLine = ({ place, name, milliseconds, moves }, isOwn) =>
  el(
    "li",
    isOwn ? { "aria-current": "true" } : {},
    el("span", { class: "soft" }, numeral(place)),
    el("bdi", {}, name),
    el("span", { class: "soft" }, t("move-count", { count: moves })),
    el("strong", {}, duration(milliseconds)),
  );
