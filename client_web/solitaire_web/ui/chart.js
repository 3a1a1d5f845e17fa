/** Small charts. The plot stretches to any box, so its labels are HTML, which does not stretch with it. */

import { el, shape } from "./element.js";

/**
 * @typedef {object} Frame
 * @property {string} summary What the chart shows, for those who cannot see it.
 * @property {number} top The value at the top of the plot.
 * @property {number} [bottom] That at the bottom, if it is not 0. Bars always start from 0.
 * @property {(value: number) => string} format
 * @property {[string, string]} ends The labels at the two ends of the horizontal axis.
 * @property {{name: string, className: string}[]} legend `className` is a class that sets `--mark`.
 */

const SIZE = 100;
const NARROWEST_CHART_IN_BARS = 12;

/**
 * Values that hold until they change.
 * @param {Frame} frame
 * @param {number} end The last x.
 * @param {{className: string, points: [x: number, value: number][]}[]} lines
 */
export function stepChart(frame, end, lines) {
  const { top, bottom = 0 } = frame;
  const marks = lines.flatMap(({ className, points }) => {
    const steps = points.map(
      ([x, value]) => `H${(x / end) * SIZE}V${(SIZE * (top - value)) / (top - bottom)}`,
    );
    const d = `M0 ${SIZE}${steps.join("")}H${SIZE}`;
    return [
      shape("path", { class: `area ${className}`, d: `${d}V${SIZE}Z` }),
      shape("path", { class: `line ${className}`, d }),
    ];
  });
  return chart(frame, marks);
}

/**
 * Values at even steps, with a dot on the latest.
 * @param {Frame} frame
 * @param {string} className
 * @param {number[]} values
 */
export function lineChart(frame, className, values) {
  const { top, bottom = 0 } = frame;
  const step = SIZE / (values.length - 1 || 1);
  const points = values.map(
    (value, index) =>
      `${SIZE - (values.length - 1 - index) * step} ${(SIZE * (top - value)) / (top - bottom)}`,
  );
  return chart(frame, [
    shape("path", { class: `line ${className}`, d: `M${points.join("L")}` }),
    shape("path", { class: `line dot ${className}`, d: `M${points.at(-1)}h0` }),
  ]);
}

/**
 * @param {Frame} frame
 * @param {{className: string, value: number, title: string}[]} bars
 */
export function barChart(frame, bars) {
  const step = SIZE / Math.max(bars.length, NARROWEST_CHART_IN_BARS);
  const marks = bars.map(({ className, value, title }, index) => {
    const height = Math.max(3, (value / frame.top) * SIZE);
    const box = {
      x: SIZE - (bars.length - index - 0.15) * step,
      y: SIZE - height,
      width: step * 0.7,
      height,
    };
    return shape("rect", { class: className, ...box }, shape("title", {}, title));
  });
  return chart(frame, marks);
}

/**
 * @param {Frame} frame
 * @param {SVGElement[]} marks
 */
function chart({ summary, top, bottom = 0, format, ends, legend }, marks) {
  const grid = shape("path", {
    class: "grid",
    d: [0, SIZE / 2, SIZE].map((y) => `M0 ${y}H${SIZE}`).join(""),
  });
  const plot = {
    viewBox: `0 0 ${SIZE} ${SIZE}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": summary,
  };
  const axis = (/** @type {string} */ side, /** @type {string[]} */ labels) =>
    el(
      "div",
      { class: `axis ${side}`, "aria-hidden": "true" },
      ...labels.map((label) => el("span", {}, label)),
    );
  return el(
    "figure",
    { class: "chart" },
    axis("upright", [top, (top + bottom) / 2, bottom].map(format)),
    shape("svg", plot, grid, ...marks),
    axis("level", ends),
    el("figcaption", {}, ...legend.map(({ name, className }) => el("bdi", { class: className }, name))),
  );
}
