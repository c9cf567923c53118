// A drill: how the lesson has gone so far, and the hand to decide.

import { h } from "/static/dom.js";
import { facedCards } from "./review.js";

/** @param {Blackjack.LessonScene} scene */
export function lesson({ results, length }) {
  const step = (/** @type {unknown} */ _, /** @type {number} */ n) =>
    n < results.length ? h(results[n] ? "i.right" : "i.wrong", results[n] ? "✓" : "✗") : h("i");
  return h("div.lesson", { "aria-hidden": true }, Array.from({ length }, step));
}

/** @param {Blackjack.DrillScene} scene */
export function drillHand({ held, upcard }) {
  return h("div.drill", facedCards(held, upcard));
}
