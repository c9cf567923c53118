// A room's sound: the table on the stage, a cue for the player's turn, and the mute button.

import { cuesOf, follow } from "./cues.js";
import { element } from "./lookup.js";
import { setVolume, wake } from "./sound.js";
import { isMyTurn } from "./stage.js";

const VOLUME = 50;
const MUTED = "upcard.muted";

const button = element("mute");

function showChoice() {
  const isMuted = localStorage.getItem(MUTED) === "true";
  button.setAttribute("aria-pressed", String(isMuted));
  setVolume(isMuted ? 0 : VOLUME);
}

button.onclick = () => {
  localStorage.setItem(MUTED, String(button.getAttribute("aria-pressed") !== "true"));
  showChoice();
};
addEventListener("storage", showChoice);
addEventListener("click", wake, { once: true });
showChoice();

/**
 * @param {Table | undefined} onStage
 * @param {Table[]} tables
 * @param {Page} page
 */
export function sound(onStage, tables, page) {
  // In a private hand it is always the player's turn.
  /** @type {Cue[]} */
  const turns = tables
    .filter((table) => table.shared && isMyTurn(table))
    .map((table) => ({ key: `${table.id} turn`, sound: "turn" }));
  follow([...turns, ...(onStage ? cuesOf(onStage, page) : [])]);
}
