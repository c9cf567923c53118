// The button with which whoever started a game adds a computer rival.

import { choice, choicesButton } from "/static/choices.js";
import { data, word } from "/static/words.js";

/**
 * Draws the button, for as long as this player can use it.
 * @param {SetGame.BoardScene} scene
 * @param {Page} page
 */
export function rivalButton(scene, page) {
  const mayAdd = scene.may_add_rival === page.me && !scene.rival;
  const isOn = !page.settings.disabledCommands.includes("rival");
  return mayAdd && isOn && choicesButton(page, word("web.set.rival"), levels);
}

/** @param {Page} page */
function levels(page) {
  return data.choices.rival.map((level) => {
    const button = { label: word(`set.level.${level}`), command: "rival", args: level };
    return choice(page, button, word(`web.set.rival.${level}.about`));
  });
}
