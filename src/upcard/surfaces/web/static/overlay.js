// The overlay: each game's shared table and the latest private hands, or nothing at all.

import { connect, now } from "./connection.js";
import { h, render } from "./dom.js";
import { scene } from "./games.js";
import { element, findAll, required } from "./lookup.js";
import { countdowns, countdownWords, narration, ring } from "./parts.js";
import { data, speakAs } from "./words.js";

const RESULT_MS = 12_000;
const PRIVATE_HANDS = 3;
const ABSENCE_MS = 10_000; // a quick restart does not make the table blink

/** @type {Table[]} */
let tables = [];
/** @type {number | null} */
let lostAt = null;

connect(`${location.pathname}/socket`, {
  /** @param {OverlayView} frame */
  view(frame) {
    speakAs(frame.speech);
    tables = frame.tables;
    draw();
  },
  state(name) {
    lostAt = name === "open" ? null : (lostAt ?? Date.now());
    if (name === "unknown") tables = [];
  },
});
setInterval(draw, 500);
addEventListener("resize", fit);

function draw() {
  if (lostAt && Date.now() - lostAt > ABSENCE_MS) tables = [];
  const current = tables.filter((table) => !table.closed || now() - table.updated < RESULT_MS);
  const hands = current.filter((table) => !table.shared && !table.filler).slice(-PRIVATE_HANDS);
  const shared = data.games.map((game) => {
    const own = current.filter((table) => table.game === game);
    return (
      own.findLast((table) => table.shared && !table.closed) ??
      own.findLast((table) => table.shared) ??
      own.findLast((table) => table.filler && !table.closed)
    );
  });
  // In a fixed order, so that hands do not swap places with every card.
  render(element("others"), hands.sort((a, b) => a.id.localeCompare(b.id)).map(panel));
  const alone = shared.filter(Boolean).length < 2;
  const area = (/** @type {Table | undefined} */ table, /** @type {number} */ n) =>
    h(`div.area.${data.games[n]}`, { class: { alone } }, h("div.fitted", table && panel(table)));
  render(element("stage"), shared.map(area));
  fit();
}

/** Shrinks whatever has outgrown its area. */
function fit() {
  for (const content of findAll(".fitted", HTMLElement)) {
    const area = required(content.parentElement);
    const across = area.clientWidth / content.offsetWidth || 1;
    const down = area.clientHeight / content.offsetHeight || 1;
    content.style.transform = `scale(${Math.min(1, across, down)})`;
  }
}

/** @param {Table} table */
function panel(table) {
  const clock = countdowns(table).find((each) => !each.players.length);
  const said = (table.shared || table.filler) && narration(table);
  return h(
    `div.panel.${table.game}`,
    { key: table.id, lingers: true, "data-game": table.game },
    clock
      ? h("p.caption.clock", ring(clock), countdownWords(clock))
      : said && h("p.caption.said", said),
    scene(table, { compact: true }),
  );
}
