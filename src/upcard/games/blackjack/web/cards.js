// Playing cards, 100 by 140 with 0 0 in the middle.

import { h } from "/static/dom.js";

const ART = new URL("art.svg", import.meta.url).pathname;

// Heights of the pips in each side column, and in the middle one.
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [-40, 40]],
  3: [[], [-40, 0, 40]],
  4: [[-40, 40], []],
  5: [[-40, 40], [0]],
  6: [[-40, 0, 40], []],
  7: [[-40, 0, 40], [-20]],
  8: [
    [-40, 0, 40],
    [-20, 20],
  ],
  9: [[-42, -14, 14, 42], [0]],
  T: [
    [-42, -14, 14, 42],
    [-28, 28],
  ],
};

/**
 * @param {string} id
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function art(id, x, y, scale) {
  return h("use", { href: `${ART}#${id}`, transform: `translate(${x} ${y}) scale(${scale})` });
}

/**
 * @param {string} rank
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function index(rank, x, y, size) {
  const ten = rank === "T" && { textLength: size * 0.84, lengthAdjust: "spacingAndGlyphs" };
  return h("text", { x, y, "font-size": size, ...ten }, ten ? "10" : rank);
}

/** @param {string} code */
function fullFace(code) {
  const [rank, suit] = code;
  const isCourt = "JQK".includes(rank);
  const half = [
    index(rank, -35, -42, 27),
    art(suit, -35, -28, 0.19),
    isCourt && h("g.court", art(rank, 0, -1.5, 0.78)),
  ];
  const [sides, middle] = PIPS[rank] ?? [[], []];
  const pip = (/** @type {number} */ x) => (/** @type {number} */ y) =>
    art(suit, x, y, y > 0 ? -0.18 : 0.18);
  return [
    isCourt && h("rect.backdrop", { x: -22.6, y: -57, width: 45.2, height: 114, rx: 3 }),
    h("g", half),
    h("g", { transform: "rotate(180)" }, half),
    rank === "A" && art(suit, 0, 0, 0.5),
    [sides.map(pip(-13.5)), middle.map(pip(0)), sides.map(pip(13.5))],
  ];
}

/**
 * For small sizes and low-resolution video: a large index and one large sign.
 * @param {string} code
 */
function boldFace(code) {
  const [rank, suit] = code;
  const sign = "JQK".includes(rank)
    ? h("g.court", art(rank, 17, 62, 0.95))
    : art(suit, 19, 36, 0.44);
  return [index(rank, -25, -27, 48), art(suit, -25, -2, 0.33), sign];
}

function back() {
  return h(
    "div.back",
    h("svg", { viewBox: "-50 -50 100 100" }, h("circle", { r: 46 }), art("S", 0, -2, 0.5)),
  );
}

/**
 * Draws a card. `code` is like "TH", or null for a card that is face down.
 * @param {string | null} code
 * @param {{ key?: string, delay?: number, bold?: boolean, turned?: boolean }} options
 */
export function card(code, { key, delay = 0, bold = false, turned = false } = {}) {
  return h(
    "div.card",
    {
      key,
      "data-card": code,
      vars: { delay: `${delay}s` },
      class: { red: /[HD]$/.test(code ?? ""), turned },
    },
    code && h("svg.face", { viewBox: "-50 -70 100 140" }, (bold ? boldFace : fullFace)(code)),
    (!code || turned) && back(),
  );
}
