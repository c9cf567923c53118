// The feed of replies, for a chat in which the bot may write little or nothing.

import { now } from "./connection.js";
import { h } from "./dom.js";

const STAYS_MS = 15_000; // as in overlay_link.py
const ON_SHOW = 4;

/**
 * Returns those that are on the screen, or wait for their turn there.
 * @param {Frames.OverlayReply[]} replies
 */
export const unexpired = (replies) => replies.filter(({ at }) => now() - at < STAYS_MS);

/** @param {Frames.OverlayReply[]} replies */
export function feed(replies) {
  const due = replies.filter(({ at }) => at <= now()).slice(-ON_SHOW);
  const line = (/** @type {Frames.OverlayReply} */ { at, text }) =>
    h("p.caption.said", { key: `${at} ${text}` }, text);
  return due.length > 0 && h("div.replies", { key: "replies" }, due.map(line));
}
