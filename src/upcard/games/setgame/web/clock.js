// The running clock of a game or a puzzle.

import { now } from "/static/connection.js";
import { h } from "/static/dom.js";

/**
 * Returns a time as `4:07` or `1:04:07`.
 * @param {number} ms
 */
export function clockTime(ms) {
  const seconds = Math.max(Math.floor(ms / 1000), 0);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...rest] = parts[0] ? parts : parts.slice(1);
  return [first, ...rest.map((part) => `${part}`.padStart(2, "0"))].join(":");
}

/** @param {string | null} startedAt */
export function stopwatch(startedAt) {
  return h("p.stopwatch", { role: "timer" }, clockTime(now() - Date.parse(startedAt ?? "")));
}
