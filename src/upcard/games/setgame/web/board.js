// The cards in their places. A place is one button for the whole game, so the focus stays put when
// its card changes.

import { h } from "/static/dom.js";
import { findAll, focusedElement, required } from "/static/lookup.js";
import { word } from "/static/words.js";
import { describe, face } from "./cards.js";
import { BOARD_KEYS, LAST_SET_KEYS } from "./keys.js";

const DOUBLE_PRESS_MS = 400;
const LAST_SET_ROWS = 1.4;
const CARD_ASPECT = 1.76;
const SPACES = { tall: 0.7, square: 1.25, wide: 1.6 }; // width to height

/**
 * @typedef {object} Board
 * @property {SetGame.CardScene[]} cards
 * @property {SetGame.CardScene[]} [lastSet]
 * @property {number[]} [picks]
 * @property {(label: number) => void} [pick]
 * @property {(label: number) => string | false} [taker]
 * @property {boolean} [dimmed]
 */

let pressed = { key: "", time: 0 };
let tabStop = BOARD_KEYS[0];

/**
 * Draws the cards. Without `pick` the cards are only to look at. `taker(label)` names who has
 * just taken one.
 * @param {Board} board
 */
export function board({ cards, lastSet = [], picks = [], pick, taker, dimmed }) {
  const keys = [...LAST_SET_KEYS.slice(0, lastSet.length), ...BOARD_KEYS.slice(0, cards.length)];
  if (pick && !keys.includes(tabStop)) moveTabStop(keys.at(-1) ?? BOARD_KEYS[0]);

  const button = (
    /** @type {SetGame.CardScene} */ card,
    /** @type {string} */ key,
    /** @type {number} */ n,
  ) => {
    const takenBy = taker?.(required(card.label));
    return h(
      "button.set-card",
      {
        "aria-label": describe(card),
        "aria-pressed": picks.includes(required(card.label)),
        "aria-keyshortcuts": key,
        tabindex: key === tabStop ? 0 : -1,
        vars: { n },
        class: { hinted: card.hinted, taken: takenBy },
        onclick: () => isFirstPress(key) && pick?.(required(card.label)),
        onfocus: () => (tabStop = key),
      },
      face(card),
      h("kbd", { "aria-hidden": true }, key),
      takenBy && h("bdi.taker", takenBy),
    );
  };
  const image = (
    /** @type {SetGame.CardScene} */ card,
    /** @type {unknown} */ _,
    /** @type {number} */ n,
  ) =>
    h(
      "div.set-card",
      {
        key: card.label,
        lingers: true,
        role: "img",
        "aria-label": describe(card),
        vars: { n },
        class: { hinted: card.hinted },
      },
      face(card, true),
    );
  const grid = (/** @type {SetGame.CardScene[]} */ row, /** @type {string[]} */ letters) =>
    h(
      "div.grid",
      row.map((card, n) => h("div.place", (pick ? button : image)(card, letters[n], n))),
    );

  return h(
    "div.cards",
    h(
      "div.spread",
      { vars: layouts(cards.length, lastSet.length ? LAST_SET_ROWS : 0), class: { dimmed } },
      lastSet.length > 0 &&
        h("div.last-set", h("p", word("set.lastSetTitle")), grid(lastSet, LAST_SET_KEYS)),
      grid(cards, BOARD_KEYS),
    ),
  );
}

/**
 * For each shape of space, the columns that give the largest cards. mat.css picks the shape.
 * @param {number} count
 * @param {number} extraRows
 */
function layouts(count, extraRows) {
  const rows = (/** @type {number} */ columns) =>
    Math.max(Math.ceil(count / columns), 3) + extraRows;
  const vars = {};
  for (const [name, aspect] of Object.entries(SPACES)) {
    const size = (/** @type {number} */ columns) =>
      Math.min(aspect / CARD_ASPECT / columns, 1 / rows(columns));
    const columns = [3, 4, 5, 6].reduce((best, each) => (size(each) > size(best) ? each : best));
    Object.assign(vars, { [`${name}-columns`]: columns, [`${name}-rows`]: rows(columns) });
  }
  return vars;
}

/** @param {string} key */
function isFirstPress(key) {
  const time = performance.now();
  if (pressed.key === key && time - pressed.time < DOUBLE_PRESS_MS) return false;
  pressed = { key, time };
  return true;
}

/**
 * The board has shrunk, and the place with the focus is about to go.
 * @param {string} key
 */
function moveTabStop(key) {
  if (focusedElement().matches("button.set-card")) {
    findAll(`.set-card[aria-keyshortcuts="${key}"]`, HTMLElement)[0]?.focus();
  }
  tabStop = key;
}
