// Each game's view.js, by the game's name. docs/web.md says what one exports.

import { texts } from "./parts.js";
import { plainView } from "./plain_game.js";
import { data } from "./words.js";

/** @param {string} name */
async function load(name) {
  return [name, name in data.plainGames ? plainView(name) : await import(`/games/${name}/view.js`)];
}

/** @type {Record<string, GameView>} */
export const games = Object.fromEntries(await Promise.all(data.games.map(load)));

/**
 * Draws a screen with its game's view. `page` says who is looking and how they act; an overlay
 * has no `me` and no `send`.
 * @param {View} screen
 * @param {AnyPage} page
 */
export function scene(screen, page) {
  const title = texts(screen, "title")[0];
  return games[screen.game].draw({ ...screen, title }, page);
}
