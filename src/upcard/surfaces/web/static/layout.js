// Draws a `Page` of engine/screen.py: tabs, figures, rows, charts, and each game's own drawings.

import { chart } from "./chart.js";
import { h } from "./dom.js";
import { games } from "./games.js";
import { number } from "./words.js";

const PARTS = { text, buttons, tabs, figures, rows, chart, drawing };

/** Tabs that come first stand above the title, as they change it. */
export function layOut({ title, parts }, page) {
  const drawn = parts.map((part) => PARTS[part.kind](part, page));
  const leading = parts[0].kind === "tabs" ? drawn.shift() : null;
  return [leading, h("h2", title), drawn];
}

export function paragraphs(words, selector = "p") {
  return words.split("\n").map((line) => line && h(selector, line));
}

const shown = (value) => (typeof value === "number" ? number(value) : value);

function sending({ command, args }, page) {
  return () => page.send({ command, args }, { keepSheet: true });
}

function text({ words, style }) {
  return paragraphs(shown(words), { title: "p.lead", body: "p", small: "p.small" }[style]);
}

function buttons({ buttons: row }, page) {
  const button = (each) =>
    h(`button.${each.style}`, { key: each.label, onclick: sending(each, page) }, each.label);
  return h("div.row", row.map(button));
}

function tabs({ tabs: row }, page) {
  const tab = (each) =>
    h("button", { "aria-pressed": each.chosen, onclick: sending(each, page) }, each.label);
  return h("div.tabs", row.map(tab));
}

function figures({ figures: row }) {
  const figure = ({ label, value, note, tone }) =>
    h("div", h("dt", label), h(`dd.${tone}`, shown(value)), note && h("dd.small", note));
  return h("dl.figures", row.map(figure));
}

function rows({ title, columns, rows: body, empty }, page) {
  const heading = title && h("h3", title);
  if (!body.length) return [heading, h("p.nothing", empty)];

  const cell = ({ cells, note, opens, tone }, n) => {
    const { holds } = columns[n];
    let inner = holds === "name" ? h("bdi", cells[n]) : shown(cells[n]);
    if (holds === "place") inner = h("span", { "data-place": cells[n] }, inner);
    if (opens && !n) inner = h("button.link", { onclick: sending(opens, page) }, inner);
    const toned = { class: { [tone]: n === cells.length - 1 } };
    return h(`td.${holds}`, toned, inner, !n && note && h("small", note));
  };
  const row = (each) =>
    h(
      `tr.${each.style}-row`,
      each.cells.map((_, n) => cell(each, n)),
    );
  const head = ({ label, holds }) =>
    h(`th.${holds}`, { scope: "col" }, holds === "place" ? h("span.spoken", label) : label);
  return [
    heading,
    h("table.rows", h("thead", h("tr", columns.map(head))), h("tbody", body.map(row))),
  ];
}

function drawing({ game, scene, caption, tone }, page) {
  return h(
    `figure.drawing.${tone}`,
    { "data-game": game },
    games[game].drawPart(scene, page),
    caption && h("figcaption", caption),
  );
}
