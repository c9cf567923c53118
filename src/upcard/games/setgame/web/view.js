// SET in the room and on the overlay: what the page asks of a game's view.

import { h } from "/static/dom.js";
import { commandButton } from "/static/parts.js";
import { data, word } from "/static/words.js";
import { picture, stencils } from "./cards.js";
import { game } from "./game.js";
import { puzzle } from "./puzzle.js";

export const shortcuts = [["web.set.stats", "showstats"]];
export const ranking = "set";

const SHOWPIECE = [
  { number: 1, color: "purple", shading: "striped", shape: "oval" },
  { number: 2, color: "green", shading: "solid", shape: "diamond" },
  { number: 3, color: "red", shading: "open", shape: "squiggle" },
];

const MODES = data.choices.newgame;
/** @param {Page} page */
const chosenMode = (page) => MODES.find((name) => name === page.recall("setMode")) ?? MODES[0];

/**
 * @param {Table} screen
 * @param {AnyPage} page
 */
export function draw(screen, page) {
  const { kind } = screen.scene;
  const missed = page.note?.key === "notASet" || screen.key === "puzzleMiss";
  return h(
    `div.set-table.${kind}`,
    { key: screen.id, class: { compact: page.compact, full: !page.compact, missed } },
    stencils(),
    kind === "puzzle" ? puzzle(screen, page) : game(screen, page),
  );
}

export function drawEmpty() {
  return h(
    "div.set-table.full",
    stencils(),
    h(
      "div.centre",
      h("div.showpiece", SHOWPIECE.map(picture)),
      h("div.welcome", h("h2", word("set.title")), h("p", word("web.set.welcome"))),
    ),
  );
}

/**
 * An `ExampleScene` of a lesson.
 * @param {SetGame.ExampleScene} exampleScene
 */
export function drawPart({ cards, fifth }) {
  if (!fifth) return h("div.set-example", stencils(), cards.map(picture));
  const pair = (/** @type {SetCard[]} */ two) =>
    h("div.set-example", two.map(picture), h("b", "→"), picture(fifth));
  return [stencils(), pair(cards.slice(0, 2)), pair(cards.slice(2))];
}

/**
 * @param {Table | undefined} table
 * @param {Page} page
 */
export function controls(table, page) {
  const running = table && !table.closed;
  const mode = running ? table.scene.mode : chosenMode(page);
  const others = [
    commandButton(page, word("web.set.learn"), "howtoplay", mode),
    commandButton(page, word("web.set.puzzle"), "puzzle"),
  ];
  if (running) return others;

  const option = (/** @type {string} */ name) =>
    h("option", { value: name, selected: name === mode ? "" : null }, word(`set.mode.${name}`));
  const onchange = (/** @type {EventOn<HTMLSelectElement>} */ event) => {
    page.remember("setMode", event.target.value);
    page.redraw();
  };
  return h(
    "div.starter",
    h("select", { "aria-label": word("web.set.mode"), onchange }, MODES.map(option)),
    commandButton(page, word("web.set.start"), "newgame", mode, "primary"),
    others,
  );
}
