// Makes a table for the dashboard's preview out of a game's made-up scene.

const SECONDS = 60;

export const NAMES = { ana: "Ana", bo: "Bo", cy: "Cy", dee: "Dee", eli: "Eli" };

let made = 0;

/**
 * @param {string} game
 * @param {unknown} scene
 * @param {{ shared?: boolean, closed?: boolean, title?: string, countdown?: string }} options
 * @returns {Table}
 */
export function sampleTable(game, scene, { shared = true, closed = false, title = "", countdown }) {
  const updated = Date.now();
  /** @type {Table["blocks"]} */
  const blocks = [{ kind: "text", style: "title", text: title }];
  if (countdown) {
    const ends = updated + 1000 * SECONDS;
    blocks.push({ kind: "countdown", text: countdown, ends, seconds: SECONDS, players: [] });
  }
  const table = { id: `sample ${made++}`, step: 0, shared, filler: false, closed, updated };
  return { ...table, game, scene, blocks, page: null, marks: [], names: NAMES };
}
