// The made-up game that the dashboard's preview shows.

import { sampleTable } from "/static/sample_table.js";
import { word } from "/static/words.js";

/** @param {string} sample */
export function samples(sample) {
  const cards = [5, 71, 33, 19, 46, 60, 8, 27, 76, 40, 14, 55].map((code, n) => {
    const digit = (/** @type {number} */ place) => Math.floor(code / 3 ** place) % 3;
    return {
      label: n + 1,
      number: digit(0) + 1,
      color: ["red", "green", "purple"][digit(1)],
      shading: ["solid", "striped", "open"][digit(2)],
      shape: ["oval", "diamond", "squiggle"][digit(3)],
      hinted: false,
    };
  });
  /** @type {SetGame.BoardScene} */
  const scene = {
    kind: "board",
    mode: "classic",
    cards,
    last_set: [],
    claim_size: 3,
    deck: 60,
    scores: ["cy", "ana"].map((player, n) => ({
      player,
      score: 2 - n,
      place: n + 1,
      rating: null,
      change: 0,
      new_best: false,
    })),
    picks: {},
    taken: null,
    locked_until: {},
    over: false,
    cancelled: false,
    goal: 0,
    started_at: new Date(Date.now() - 83_000).toISOString(),
    rival: null,
    may_add_rival: null,
    times: [],
    slowest: null,
  };
  return sample === "games" ? [sampleTable("set", scene, { title: word("set.title") })] : [];
}
