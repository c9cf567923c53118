// A SET card on its side, as in the pictures: a margin with its label and its colour's mark,
// then its shapes.

import { h } from "/static/dom.js";
import { counted, word } from "/static/words.js";

/** @type {Record<string, string>} */
const SHAPES = {
  oval: "M-23-29a23 23 0 0 1 46 0V29a23 23 0 0 1-46 0Z",
  squiggle:
    "M-9-52C8-52 21-39 21-21 21-6 13 2 13 16 13 30 24 35 24 43 24 49 17 52 9 52" +
    "-8 52-21 39-21 21-21 6-13-2-13-16-13-30-24-35-24-43-24-49-17-52-9-52Z",
  diamond: "M0-53 24 0 0 53-24 0Z",
};
/** @type {Record<string, string>} */
const MARKS = {
  red: "M0 46C-14 28-50 8-50-19-50-50-10-54 0-24 10-54 50-50 50-19 50 8 14 28 0 46Z",
  green: "M0-48 52 42H-52Z",
  purple: "M-16-48H16V-16H48V16H16V48H-16V16H-48V-16H-16Z",
};
const BULB = "M-5 8C-5 2-11 0-11-7-11-21 11-21 11-7 11 0 5 2 5 8ZM-4 14H4";

/** @param {number} pitch */
const stripes = (pitch) =>
  Array.from({ length: 13 }, (_, n) => `M-25 ${(n - 6) * pitch}H25`).join("");

/** Draws the outlines that clip the stripes. A page needs them once. */
export function stencils() {
  const stencil = (/** @type {string[]} */ [name, d]) =>
    h("clipPath", { id: `set-${name}` }, h("path", { d }));
  return h("svg.spoken", { "aria-hidden": true }, Object.entries(SHAPES).map(stencil));
}

/** @param {SetCard} card */
export function describe(card) {
  const attribute = (/** @type {"color" | "shading" | "shape"} */ name) =>
    counted(`set.${name}.${card[name]}`, card.number);
  const words = word("set.card", {
    number: word(`set.number.${card.number}`),
    ...Object.fromEntries(
      /** @type {const} */ (["color", "shading", "shape"]).map((name) => [name, attribute(name)]),
    ),
  });
  const labelled =
    card.label == null ? words : word("set.labelled", { label: card.label, card: words });
  return card.hinted ? word("web.set.hinted", { card: labelled }) : labelled;
}

/**
 * A card that is only to look at.
 * @param {SetCard} card
 */
export function picture(card) {
  return h("div.set-card", { role: "img", "aria-label": describe(card) }, face(card));
}

/**
 * On video the label is larger and the stripes are coarser, to survive a low resolution.
 * @param {SetCard} setCard
 * @param {boolean} onVideo
 */
export function face({ label, number, color, shading, shape, hinted }, onVideo = false) {
  const margin = onVideo ? 76 : 54;
  const pitch = onVideo ? 55 : 60;
  const drawShape = (/** @type {unknown} */ _, /** @type {number} */ n) =>
    h(
      `g.shape.${shading}`,
      {
        transform: `translate(${(margin + 256) / 2 + (n - (number - 1) / 2) * pitch} 70) scale(${pitch / 60})`,
      },
      shading === "striped" &&
        h("path.stripes", { d: stripes(onVideo ? 13 : 8), "clip-path": `url(#set-${shape})` }),
      h("path", { d: SHAPES[shape] }),
    );
  return h(
    `svg.face.${color}`,
    { viewBox: "0 0 256 140", "aria-hidden": true },
    h("rect.margin", { width: margin, height: 140 }),
    h("text", { x: margin / 2, y: onVideo ? 56 : 38, "font-size": onVideo ? 52 : 28 }, label),
    hinted &&
      h("path.bulb", {
        d: BULB,
        transform: `translate(${margin / 2} ${onVideo ? 78 : 72}) scale(.85)`,
      }),
    h("path.mark", {
      d: MARKS[color],
      transform: `translate(${margin / 2} 113) scale(${onVideo ? 0.36 : 0.28})`,
    }),
    Array.from({ length: number }, drawShape),
  );
}
