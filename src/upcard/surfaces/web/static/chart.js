// Draws a `Chart` of engine/screen.py. The lines stretch to any width, so the labels are not in the SVG.

import { h } from "./dom.js";
import { brief, number } from "./words.js";

const ROUGH_TICKS = 4;

/**
 * Returns round values from at or below `low` to at or above `high`.
 * @param {number} low
 * @param {number} high
 */
function ticks(low, high) {
  const rough = (high - low || 1) / ROUGH_TICKS;
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = ([1, 2, 5].find((times) => times * power >= rough) ?? 10) * power;
  const first = Math.floor(low / gap);
  const count = Math.max(Math.ceil(high / gap) - first, 1) + 1;
  return Array.from({ length: count }, (_, n) => (first + n) * gap);
}

/** @param {Layout.Chart} chart */
export function chart({ title, axis, steps, series }) {
  const values = series.flatMap((line) => line.values);
  const levels = ticks(Math.min(0, ...values), Math.max(0, ...values));
  const [lastStep, top] = [steps.at(-1) ?? 0, Math.max(...levels)];
  const x = (/** @type {number} */ step) => (100 * (step - steps[0])) / (lastStep - steps[0] || 1);
  const y = (/** @type {number} */ value) => (100 * (top - value)) / (top - levels[0]);

  const level = (/** @type {number} */ value) =>
    h(
      "div.level",
      { class: { zero: !value }, vars: { y: `${y(value)}%` } },
      h("span", brief(value)),
    );
  const line = (/** @type {Layout.Series} */ each, /** @type {number} */ n) =>
    h(`polyline.series-${n}`, {
      points: each.values.map((value, at) => `${x(steps[at])},${y(value)}`).join(" "),
    });
  const key = (/** @type {Layout.Series} */ each, /** @type {number} */ n) =>
    h(
      "li",
      h(`i.series-${n}`),
      each.label,
      h("b", number(Math.round((each.values.at(-1) ?? 0) * 10) / 10)),
    );
  return h(
    "figure.chart",
    h("figcaption", h("h3", title), h("ul", series.map(key))),
    h(
      "div.plot",
      { "aria-hidden": true },
      levels.map(level),
      h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, series.map(line).reverse()),
    ),
    h(
      "p.axis",
      [number(steps[0]), axis, number(lastStep)].map((label) => h("span", label)),
    ),
  );
}
