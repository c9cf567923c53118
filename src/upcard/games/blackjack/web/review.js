// One decision of a review, drawn from `DecisionScene`: the cards, and a bar for each move.

import { h } from "/static/dom.js";
import { word } from "/static/words.js";
import { card } from "./cards.js";

const signed = new Intl.NumberFormat(document.documentElement.lang, {
  minimumFractionDigits: 3,
  signDisplay: "exceptZero",
});

/** @param {Blackjack.DecisionScene} decisionScene */
export function decision({ cards, upcard, chosen, best, values }) {
  return h("div.decision", facedCards(cards, upcard), valueBars(values, best, chosen));
}

/**
 * Draws the player's cards beside the dealer's up card.
 * @param {string[]} cards
 * @param {string} upcard
 */
export function facedCards(cards, upcard) {
  const hand = (/** @type {string} */ label, /** @type {string[]} */ codes) =>
    h(
      "div",
      h(
        "div.fan",
        codes.map((code) => card(code, { bold: true })),
      ),
      h("small", label),
    );
  return h(
    "div.faced",
    { "aria-hidden": true },
    hand(word("coach.page.you"), cards),
    hand(word("table.dealerName"), [upcard]),
  );
}

/**
 * @param {Blackjack.MoveValue[]} values
 * @param {string} best
 * @param {string} [chosen]
 */
export function valueBars(values, best, chosen) {
  const longest = Math.max(1, ...values.map(({ value }) => Math.abs(value)));
  const bar = (/** @type {Blackjack.MoveValue} */ { move, label, value }) => {
    const tags = [move === chosen && "chosen", move === best && "best"].filter(Boolean);
    return h(
      "li",
      { class: { "best-move": move === best, slip: move === chosen && move !== best } },
      h("span", label, h("small", tags.map((tag) => word(`coach.page.${tag}`)).join(", "))),
      h(
        "span.track",
        h("i", { vars: { from: Math.min(value, 0) / longest, size: Math.abs(value) / longest } }),
      ),
      h("b", signed.format(value).replace("-", "−")),
    );
  };
  return h("ul", values.map(bar));
}
