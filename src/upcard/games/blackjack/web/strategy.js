// The strategy chart, drawn from `ChartScene`. A pressed cell opens its values under its row.

import { h } from "/static/dom.js";
import { word } from "/static/words.js";
import { valueBars } from "./review.js";

/** @type {WeakMap<Blackjack.ChartScene, Blackjack.ChartCell>} */
const opened = new WeakMap();

/**
 * @param {Blackjack.ChartScene} scene
 * @param {Page} page
 */
export function strategyChart(scene, page) {
  const keys = Object.fromEntries(scene.moves.map((key) => [key.move, key]));
  const marks = { none: "", slip: scene.slip_label, mastered: scene.mastered_label };
  const open = opened.get(scene);
  const named = (/** @type {Blackjack.ChartRow} */ row, /** @type {number} */ column) =>
    word("coach.against", { hand: row.label, dealer: scene.upcards[column] });

  const cell = (/** @type {Blackjack.ChartRow} */ row, /** @type {number} */ column) => {
    const each = row.cells[column];
    if (!each.values.length) return h("td", h(`span.cell.mark-${each.mark}`));
    const { move, letter, label } = keys[each.values[0][0]];
    const onclick = () => {
      if (each === open) opened.delete(scene);
      else opened.set(scene, each);
      page.redraw();
    };
    const spoken = `${named(row, column)}: ${label}. ${marks[each.mark]}`.trim();
    const props = { onclick, "aria-label": spoken, "aria-expanded": each === open };
    return h("td", h(`button.cell.move-${move}.mark-${each.mark}`, props, letter));
  };
  const worth = (/** @type {Blackjack.ChartRow} */ row, /** @type {Blackjack.ChartCell} */ its) => {
    const values = its.values.map(([move, value]) => ({ move, value, label: keys[move].label }));
    return h(
      "tr.worths",
      h(
        "td",
        { colspan: scene.upcards.length + 1 },
        h("b", named(row, row.cells.indexOf(its))),
        h("div.decision", valueBars(values, values[0].move)),
        h("small", word("strategy.worth")),
      ),
    );
  };
  const line = (/** @type {Blackjack.ChartRow} */ row) => [
    h(
      "tr",
      h("th", { scope: "row" }, row.label),
      row.cells.map((_, column) => cell(row, column)),
    ),
    open && row.cells.includes(open) && worth(row, open),
  ];
  const upcards = scene.upcards.map((up) => h("th", { scope: "col" }, up));
  const section = (/** @type {Blackjack.ChartSection} */ { title, rows }) =>
    h(
      "table",
      h("caption", title),
      h("thead", h("tr", h("td"), upcards)),
      h("tbody", rows.map(line)),
    );
  const key = (/** @type {string} */ look, /** @type {string} */ label, letter = "") =>
    h("li", h(`span.cell.${look}`, letter), label);
  return h(
    "div.strategy",
    h(
      "ul.key",
      { "aria-hidden": true },
      scene.moves.map(({ move, letter, label }) => key(`move-${move}`, label, letter)),
      key("mark-slip", marks.slip),
      key("mark-mastered", marks.mastered),
    ),
    scene.sections.map(section),
  );
}
