// Draws a `Page` of engine/screen.py: tabs, figures, rows, charts, and each game's own drawings.

import { chart } from "./chart.js";
import { h } from "./dom.js";
import { games } from "./games.js";
import { number, word } from "./words.js";

const FIRST_TABS = 3;
/** @type {WeakSet<Layout.Tab[]>} */
const unfolded = new WeakSet();

/** @type {Record<Layout.Page["parts"][number]["kind"], (part: Unchecked, page: Page) => Child>} */
const PARTS = { text, buttons, tabs, figures, rows, chart, drawing, gallery };

/**
 * Draws a page. Tabs that come first stand above the title, as they change it.
 * @param {Layout.Page} otherPage
 * @param {Page} page
 */
export function layOut({ title, parts }, page) {
  const drawn = parts.map((part) => PARTS[part.kind](part, page));
  const leading = parts[0].kind === "tabs" ? drawn.shift() : null;
  return [leading, h("h2", title), drawn];
}

/**
 * @param {string} words
 * @param {string} selector
 */
export function paragraphs(words, selector = "p") {
  return words.split("\n").map((line) => line && h(selector, line));
}

/** @param {string | number} value */
const shown = (value) => (typeof value === "number" ? number(value) : value);

/**
 * @param {{ command: string, args: string }} options
 * @param {Page} page
 */
function sendOnPress({ command, args }, page) {
  return () => page.send({ command, args }, { keepSheet: true });
}

/** @param {Layout.Text} text */
function text({ words, style }) {
  return paragraphs(shown(words), { title: "p.lead", body: "p", small: "p.small" }[style]);
}

/**
 * @param {Layout.Buttons} buttons
 * @param {Page} page
 */
function buttons({ buttons: row }, page) {
  const button = (/** @type {Layout.Button} */ each) =>
    h(`button.${each.style}`, { key: each.label, onclick: sendOnPress(each, page) }, each.label);
  return h("div.row", row.map(button));
}

/**
 * Draws tabs. Those of a long row that follow the first few wait behind More.
 * @param {Layout.Tabs} tabs
 * @param {Page} page
 */
function tabs({ tabs: row }, page) {
  const tab = (/** @type {Layout.Tab} */ each) =>
    h("button", { "aria-pressed": each.chosen, onclick: sendOnPress(each, page) }, each.label);
  const rest = row.slice(FIRST_TABS);
  const isWhole = rest.length < 2 || unfolded.has(row) || rest.some((each) => each.chosen);
  if (isWhole) return h("div.tabs", row.map(tab));
  const onclick = () => {
    unfolded.add(row);
    page.redraw();
  };
  const more = h("button", { onclick }, word("web.more"));
  return h("div.tabs", row.slice(0, FIRST_TABS).map(tab), more);
}

/** @param {Layout.Figures} figures */
function figures({ figures: row }) {
  const figure = (/** @type {Layout.Figure} */ { label, value, note, tone }) =>
    h("div", h("dt", label), h(`dd.${tone}`, shown(value)), note && h("dd.small", note));
  return h("dl.figures", row.map(figure));
}

/**
 * @param {Layout.Rows} rows
 * @param {Page} page
 */
function rows({ title, columns, rows: body, empty }, page) {
  const heading = title && h("h3", title);
  if (!body.length) return [heading, h("p.nothing", empty)];

  const cell = (
    /** @type {Layout.Row} */ { cells, note, opens, tone },
    /** @type {number} */ n,
  ) => {
    const { holds } = columns[n];
    /** @type {Child} */
    let inner = holds === "name" ? h("bdi", cells[n]) : shown(cells[n]);
    if (holds === "place") inner = h("span", { "data-place": cells[n] }, inner);
    if (opens && !n) inner = h("button.link", { onclick: sendOnPress(opens, page) }, inner);
    const toned = { class: { [tone]: n === cells.length - 1 } };
    return h(`td.${holds}`, toned, inner, !n && note && h("small", note));
  };
  const row = (/** @type {Layout.Row} */ each) =>
    h(
      `tr.${each.style}-row`,
      each.cells.map((_, n) => cell(each, n)),
    );
  const head = (/** @type {Layout.Column} */ { label, holds }) =>
    h(`th.${holds}`, { scope: "col" }, holds === "place" ? h("span.spoken", label) : label);
  return [
    heading,
    h("table.rows", h("thead", h("tr", columns.map(head))), h("tbody", body.map(row))),
  ];
}

/**
 * @param {Layout.Drawing} drawing
 * @param {Page} page
 */
function drawing({ game, scene, caption, tone }, page) {
  return h(
    `figure.drawing.${tone}`,
    { "data-game": game },
    games[game].drawPart?.(scene, page),
    caption && h("figcaption", caption),
  );
}

/**
 * @param {Layout.Gallery} gallery
 * @param {Page} page
 */
function gallery({ exhibits }, page) {
  const exhibit = (/** @type {Layout.Exhibit} */ { title, note, image, button }) => {
    // The page closes, so that the answer and what it changed can be seen.
    const onclick = () => button && page.send({ command: button.command, args: button.args });
    return h(
      "li",
      image && h("img", { src: image, alt: "" }),
      h("b", h("bdi", title)),
      h("small", note),
      button && h(`button.${button.style}`, { onclick }, button.label),
    );
  };
  return h("ul.gallery", exhibits.map(exhibit));
}
