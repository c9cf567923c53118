// SET in the room and on the overlay: what the page asks of a game's view.

import { choice, choicesButton } from "/static/choices.js";
import { h } from "/static/dom.js";
import { commandButton } from "/static/parts.js";
import { data, word } from "/static/words.js";
import { picture, stencils } from "./cards.js";
import { game } from "./game.js";
import { puzzle } from "./puzzle.js";

export const shortcuts = [["web.set.stats", "showstats"]];
export const ranking = "week set";
export const loadSamples = () => import("./samples.js");

const SHOWPIECE = [
  { number: 1, color: "purple", shading: "striped", shape: "oval" },
  { number: 2, color: "green", shading: "solid", shape: "diamond" },
  { number: 3, color: "red", shading: "open", shape: "squiggle" },
];

const MODES = data.choices.newgame;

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

/**
 * @param {Table} table
 * @returns {Cue[]}
 */
export function cues({ scene }) {
  if (scene.kind !== "board" || scene.cancelled) return [];
  /** @type {SetGame.BoardScene} */
  const { scores, over } = scene;
  const best = scores.filter(({ score }) => score > 0);
  if (over) return best.length ? [{ key: "over", sound: "win" }] : [];
  return scene.taken ? [{ key: JSON.stringify([scene.last_set, scene.taken]), sound: "set" }] : [];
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
  // After a game, the next one has the same mode and the same rival.
  const mode = table?.scene.mode ?? MODES[0];
  const others = [
    commandButton(page, word("web.set.learn"), "howtoplay", mode),
    commandButton(page, word("web.set.puzzle"), "puzzle"),
  ];
  if (table && !table.closed) return others;

  const again = [mode, table?.scene.rival].filter(Boolean).join(" ");
  const start = word(again === MODES[0] ? "web.set.start" : "button.again");
  return h(
    "div.starter",
    commandButton(page, start, "newgame", again, "primary"),
    choicesButton(page, word("web.set.modes"), modes),
    others,
  );
}

/** @param {Page} page */
function modes(page) {
  return MODES.map((mode) => {
    const key = `web.set.mode.${mode}`;
    return choice(page, { label: word(key), command: "newgame", args: mode }, word(`${key}.about`));
  });
}
