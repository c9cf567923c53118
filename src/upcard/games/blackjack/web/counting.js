// The Hi-Lo drill, drawn from `CountScene`: cards pass one by one, and then the count is asked.

import { h } from "/static/dom.js";
import { word } from "/static/words.js";
import { card } from "./cards.js";

const CARD_MS = { slow: 2000, steady: 1100, fast: 550 };
const signed = new Intl.NumberFormat(document.documentElement.lang, { signDisplay: "exceptZero" });
const withSign = (/** @type {number} */ count) => signed.format(count).replace("-", "−");

/** @typedef {{ id: number, shown: number, answer: number, isChecked: boolean }} Attempt */
/** @type {WeakMap<Blackjack.CountScene, Attempt>} */
const attempts = new WeakMap();
let started = 0;

/**
 * @param {Blackjack.CountScene} scene
 * @param {Page} page
 */
export function countingDrill(scene, page) {
  const attempt = attempts.get(scene);
  return h("div.counting", { "data-attempt": attempt?.id }, content(scene, attempt, page));
}

/**
 * @param {Blackjack.CountScene} scene
 * @param {Attempt | undefined} attempt
 * @param {Page} page
 */
function content(scene, attempt, page) {
  if (!attempt) return speeds(scene, page);
  const { length } = scene.run;
  if (attempt.shown >= length) {
    return attempt.isChecked ? result(scene, attempt, page) : question(attempt, page);
  }
  const [code] = scene.run[attempt.shown];
  return [
    h("div.fan", { role: "img", "aria-label": code }, card(code, { key: code, bold: true })),
    h("p", { "aria-hidden": true }, word("hiLo.place", { number: attempt.shown + 1, length })),
  ];
}

/**
 * @param {Blackjack.CountScene} scene
 * @param {Page} page
 */
function speeds(scene, page) {
  const start = (/** @type {number} */ ms) => {
    const attempt = { id: ++started, shown: 0, answer: 0, isChecked: false };
    const timer = setInterval(() => {
      // The sheet may have been closed, or may show something else by now.
      if (!document.querySelector(`[data-attempt="${attempt.id}"]`)) return clearInterval(timer);
      if (++attempt.shown === scene.run.length) clearInterval(timer);
      page.redraw();
    }, ms);
    attempts.set(scene, attempt);
    page.redraw();
  };
  const buttons = Object.entries(CARD_MS).map(([name, ms]) =>
    h("button", { onclick: () => start(ms) }, word(`hiLo.${name}`)),
  );
  return [h("div.fan", card(null)), h("p", word("hiLo.choose")), h("div.row", buttons)];
}

/**
 * Asks with buttons, as a phone's number pad may have no minus sign.
 * @param {Attempt} attempt
 * @param {Page} page
 */
function question(attempt, page) {
  const setting = (/** @type {Partial<Attempt>} */ change) => () => {
    Object.assign(attempt, change);
    page.redraw();
  };
  const nudge = (/** @type {number} */ by, /** @type {string} */ key, /** @type {string} */ sign) =>
    h(
      "button",
      { "aria-label": word(key), onclick: setting({ answer: attempt.answer + by }) },
      sign,
    );
  return [
    h("p.lead", word("hiLo.question")),
    h(
      // As in a game's scene, two quick presses here are meant as two.
      "div.row.frame",
      nudge(-1, "hiLo.less", "−"),
      h("output", withSign(attempt.answer)),
      nudge(1, "hiLo.more", "+"),
    ),
    h("button.primary", { onclick: setting({ isChecked: true }) }, word("hiLo.check")),
  ];
}

/**
 * @param {Blackjack.CountScene} scene
 * @param {Attempt} attempt
 * @param {Page} page
 */
function result({ run }, { answer }, page) {
  let count = 0;
  const steps = run.map(([code, value]) => {
    count += value;
    return h("li", h("div.fan", card(code, { bold: true })), withSign(count));
  });
  const values = { count: withSign(count), answer: withSign(answer) };
  const onclick = () => page.send({ command: "count_drill" }, { keepSheet: true });
  return [
    h("p.lead", word(answer === count ? "hiLo.right" : "hiLo.wrong", values)),
    h("ol", steps),
    h("button.primary", { onclick }, word("hiLo.again")),
  ];
}
