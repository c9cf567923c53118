// Finds what has just happened at the tables on show, and sounds it.

import { now } from "./connection.js";
import { games } from "./games.js";
import { countdowns } from "./parts.js";
import { play } from "./sound.js";

const FRESH_MS = 3000; // what is older happened before this page looked
const TICKING_SECONDS = 3;

/** @type {Set<string>} */
let known = new Set();

/**
 * Returns everything that holds of a table now. A cue sounds when its key first appears.
 * @param {Table} table
 * @param {AnyPage} page
 * @returns {Cue[]}
 */
export function cuesOf(table, page) {
  const isFresh = now() - table.updated < FRESH_MS;
  /** @type {Cue[]} */
  const opening = table.shared && !table.closed ? [{ key: "open", sound: "open" }] : [];
  const happened = [...opening, ...(games[table.game].cues?.(table, page) ?? [])];
  /** @type {Cue[]} */
  const ticks = countdowns(table)
    .filter(({ players }) => (players.length && page.me ? players.includes(page.me) : table.shared))
    .filter(({ left }) => left > 0 && left <= TICKING_SECONDS)
    .map(({ ends, left }) => ({ key: `${ends} ${left}`, sound: "tick" }));
  return [...happened.map((cue) => ({ ...cue, stale: !isFresh })), ...ticks].map((cue) => ({
    ...cue,
    key: `${table.id} ${cue.key}`,
  }));
}

/**
 * Sounds those that were not among the last call's, and hands each one's moment to `celebrate`.
 * @param {Cue[]} cues
 * @param {(moment: Moment) => void} [celebrate]
 */
export function follow(cues, celebrate) {
  for (const { key, sound, stale, moment, after = 0 } of cues) {
    if (stale || known.has(key)) continue;
    setTimeout(() => {
      play(sound);
      if (moment) celebrate?.(moment);
    }, 1000 * after);
  }
  known = new Set(cues.map(({ key }) => key));
}
