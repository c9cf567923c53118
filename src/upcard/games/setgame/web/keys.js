// The keyboard: a letter for each place on the board, and arrows to move between places.

import { findAll, required, targetOf } from "/static/lookup.js";

// Three by three, as they lie on the keyboard.
export const BOARD_KEYS = [..."qweasdzxcrtyfghvbnuio"];
export const LAST_SET_KEYS = [..."jkl"];

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NEXT_ROW_FIRST = 10;

/** @param {HTMLElement} card */
function centre(card) {
  const { x, y, width, height } = required(card.parentElement).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Finds the next card in a direction by where the cards are, as the number of columns depends on
 * the screen.
 * @param {HTMLElement} from
 * @param {HTMLElement[]} cards
 * @param {number[]} pair
 */
function neighbour(from, cards, [right, down]) {
  const [fromX, fromY] = centre(from);
  const ahead = cards
    .map((card) => {
      const [x, y] = centre(card);
      const forward = (x - fromX) * right + (y - fromY) * down;
      const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
      return { card, forward, aside };
    })
    .filter(({ forward, aside }) => forward > 1 && (down || aside < 1));
  const cost = (/** @type {{ forward: number, aside: number }} */ { forward, aside }) =>
    forward * NEXT_ROW_FIRST + aside;
  return ahead.sort((a, b) => cost(a) - cost(b))[0]?.card ?? from;
}

addEventListener("keydown", (event) => {
  const { key } = event;
  const target = targetOf(event);
  const cards = findAll("button.set-card", HTMLElement);
  const elsewhere =
    target.closest("input, textarea, select, [role=log]") ||
    document.querySelector("dialog[open], #sheet:not([hidden])");
  if (!cards.length || elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;

  if (key in ARROWS) {
    // Left and right belong to the row of buttons while the focus is on one of them.
    if (target.matches("#controls button") && ARROWS[key][0]) return;
    event.preventDefault();
    const next =
      target instanceof HTMLElement && cards.includes(target)
        ? neighbour(target, cards, ARROWS[key])
        : cards.find((card) => card.tabIndex === 0);
    next?.focus();
  } else if (!event.repeat) {
    const named = cards.find(
      (card) => card.getAttribute("aria-keyshortcuts") === key.toLowerCase(),
    );
    // Firefox can be set to search the page for a typed letter.
    if (named) event.preventDefault();
    named?.click();
  }
});
