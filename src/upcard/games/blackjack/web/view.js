// A blackjack table, drawn from `TableScene`.

import { h } from "/static/dom.js";
import { confetti, texts } from "/static/parts.js";
import { word } from "/static/words.js";
import { card } from "./cards.js";
import { drawCrowd } from "./crowd.js";
import { isCrowd } from "./crowd_controls.js";
import { moodOf, outcomeWord, seats, shownHands, spread, winnings } from "./seats.js";

export { buttons, controls } from "./controls.js";
export { cues } from "./cues.js";
export { drawPart } from "./parts.js";
export { smallPrint } from "./receipt.js";
export { drawReceipt } from "./receipt_link.js";

export const loadSamples = () => import("./samples.js");

export const ranking = "week blackjack";

export const shortcuts = [
  ["web.blackjack.skill", "skill"],
  ["web.blackjack.verify", "verify"],
];

const DRAW_SECONDS = 0.35; // between the dealer's cards

/**
 * @param {Table} table
 * @param {AnyPage} page
 */
export function draw(table, page) {
  const described = {
    role: "img",
    "aria-label": [table.title, ...texts(table, "spoken")].join("\n"),
  };
  const spoken = page.me ? { "aria-hidden": true } : described;
  if (isCrowd(table)) return drawCrowd(table, page, spoken);
  /** @type {BlackjackTable} */
  const { scene } = table;
  // Results wait for the dealer's last card to land.
  const wait = scene.settled ? scene.dealer.length * DRAW_SECONDS : 0;
  const own = scene.seats.find((seat) => seat.player === page.me);
  // The dealer uses the card back of the first player who has one.
  const back = scene.seats.map((seat) => table.outfits?.[seat.player]?.back).find(Boolean) ?? "";
  const others = scene.seats.length - (own ? 1 : 0);
  return h(
    "div.blackjack-table",
    {
      key: table.id,
      ...spoken,
      vars: { wait: `${wait}s`, others: Math.max(others, 1), "card-back-image": `url("${back}")` },
      class: {
        compact: page.compact,
        full: !page.compact,
        private: scene.seat_count === 1,
        company: others > 0,
        packed: others > 3,
        "own-back": back,
      },
    },
    !page.compact && furniture(scene.payout),
    dealer(scene, page),
    seats(table, page),
    !page.compact && h("div.middle", scene.settled && own && own.hands.length > 0 && verdict(own)),
  );
}

/** @param {Page} page */
export function drawEmpty(page) {
  const showpiece = ["AS", "KH"].map((code, n) => card(code, { delay: 0.1 + n * 0.2 }));
  return h(
    "div.blackjack-table.full",
    furniture(page.settings.blackjackPayout),
    h("div.showpiece", { "aria-hidden": true }, showpiece),
    h("div.welcome", h("h2", word("blackjack.title")), h("p", word("web.blackjack.welcome"))),
  );
}

/** @param {string} payout */
function furniture(payout) {
  const [wins, stake] = payout.split("to");
  return [
    h(
      "svg.print",
      { viewBox: "0 0 400 90", "aria-hidden": true },
      h("path.band", { d: "M58 20Q200 76 342 20L353 48Q200 108 47 48Z" }),
      h("path", { id: "print-line", d: "M50 39.5Q200 98 350 39.5" }),
      h(
        "text",
        h(
          "textPath",
          { href: "#print-line", startOffset: "50%" },
          word("web.blackjack.pays", { wins, stake }),
        ),
      ),
    ),
    h("div.shoe", { "aria-hidden": true }, card(null), card(null), card(null)),
  ];
}

/**
 * @param {Blackjack.TableScene} tableScene
 * @param {AnyPage} page
 */
function dealer({ dealer: cards, dealer_total: total, settled }, page) {
  const dealt = (/** @type {string | null} */ code, /** @type {number} */ n) =>
    card(code, {
      key: `${cards[0]}${n}${code}`,
      delay: code && n ? n * DRAW_SECONDS - 0.15 : 0.12 + n * 0.24,
      turned: Boolean(code) && n === 1,
      bold: page.compact,
    });
  return h(
    "div.dealer",
    {
      vars: { across: page.compact ? spread(cards.length, true) : Math.max(cards.length, 1) },
      class: { absent: !cards.length },
    },
    h("div.fan", cards.map(dealt)),
    cards.length
      ? h("div.tally", h("b.total", { key: cards, class: { late: settled } }, total))
      : null,
    h("span.role", word("table.dealerName")),
  );
}

/** @param {Blackjack.SeatScene} seat */
function verdict(seat) {
  const hands = shownHands(seat);
  const key = hands.map((hand) => hand.cards);
  const alike = hands.every((hand) => hand.outcome === hands[0].outcome);
  const whole = alike ? hands[0] : { outcome: onBalance(hands) };
  const [mood, headline] = [moodOf(whole.outcome), outcomeWord(whole)];
  const amount = winnings(seat);
  return [
    ["gold", "good"].includes(mood) && confetti(key),
    h(
      `div.verdict.${mood}`,
      { key, vars: { letters: amount.length } },
      h("b", headline),
      amount && h("span", amount),
    ),
  ];
}

/**
 * How split hands that ended differently went together.
 * @param {ShownHand[]} hands
 */
function onBalance(hands) {
  const worth = (/** @type {ShownHand} */ hand) =>
    hand.chips_won || { good: 1, bad: -1 }[moodOf(hand.outcome)] || 0;
  return ["lose", "push", "win"][1 + Math.sign(hands.reduce((sum, hand) => sum + worth(hand), 0))];
}
