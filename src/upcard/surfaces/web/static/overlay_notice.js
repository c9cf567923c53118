// Shows what features announce to the overlay, such as a purchase, one line after another.

import { h, render } from "./dom.js";
import { element } from "./lookup.js";

const SHOWN_MS = 6000;
const MOST_WAITING = 10;

/** @type {string[]} */
const waiting = [];

/** @param {Frames.Notices} frame */
export function showNotices({ lines }) {
  const isIdle = !waiting.length;
  waiting.push(...lines.slice(0, MOST_WAITING - waiting.length));
  if (isIdle) showFirst();
}

function showFirst() {
  const [text] = waiting;
  render(element("notice"), text ? h("p.caption.said", text) : null);
  if (!text) return;
  setTimeout(() => {
    waiting.shift();
    showFirst();
  }, SHOWN_MS);
}
