// The overlay inside the dashboard's page. It shows made-up games, and opens no socket.

import { games } from "./games.js";
import { show } from "./overlay_stage.js";
import { NAMES } from "./sample_table.js";
import { play } from "./sound.js";
import { data, speakAs } from "./words.js";

const BREAK_MS = 300_000;
const AGAIN_MS = 10_000; // before a result leaves the overlay

const makers = await Promise.all(Object.values(games).map((game) => game.loadSamples?.()));
const rows = Object.values(NAMES).map((name, n) => ({
  place: n + 1,
  name,
  score: 9400 - 1350 * n,
}));
let shown = "";
let again = 0;

speakAs(data.speech);
show({ leaders: { type: "leaders", by_chips: true, rows } });

/** @param {string} sample */
function deal(sample) {
  shown = sample;
  const tables = makers.flatMap((maker) => maker?.samples(sample) ?? []);
  const onBreak = sample === "break" ? { ends: Date.now() + BREAK_MS } : null;
  show({ tables, onBreak, moment: null });
  clearTimeout(again);
  const hasResult = ["natural", "champion"].includes(sample);
  again = setTimeout(deal, hasResult ? AGAIN_MS : 5 * AGAIN_MS, sample);
}

let quiet = 0;

addEventListener("message", ({ source, data: { look, sample, aloud } }) => {
  if (source !== parent) return;
  show({ look });
  if (sample !== shown) deal(sample);
  else if (aloud) play("win");
  // It sounds only in answer to a press.
  clearTimeout(quiet);
  quiet = setTimeout(() => show({ look: { ...look, volume: 0 } }), AGAIN_MS / 2);
});
parent.postMessage("ready", location.origin);
