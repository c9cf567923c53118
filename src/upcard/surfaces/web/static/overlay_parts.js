// Draws each of the things that an overlay can show.

import { now } from "./connection.js";
import { h } from "./dom.js";
import { scene } from "./games.js";
import { confetti, countdowns, countdownWords, narration, ring } from "./parts.js";
import { number, word } from "./words.js";

const EMBLEMS = {
  natural:
    "M0-48C12-26 42-12 42 12 42 36 12 40 3 20 4 34 9 42 17 48H-17C-9 42-4 34-3 20-12 40-42 36-42 12-42-12-12-26 0-48Z",
  champion: "M-38 24-48-28-22-6 0-42 22-6 48-28 38 24ZM-38 31H38V42H-38Z",
};

/** @param {Table} table */
export function panel(table) {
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

/** @param {Frames.Leaders} leaders */
export function leaderboard({ by_chips: byChips, rows }) {
  const unit = byChips ? word("amount.chips") : word("ranking.tab.points");
  const row = (/** @type {Frames.Leader} */ { place, name, score }) =>
    h("li", h("span", place), h("bdi", name), h("b", number(score)));
  return h(
    "div.leaderboard",
    h("h2", word("web.overlay.leaders"), h("span", unit)),
    rows.length ? h("ol", rows.map(row)) : h("p", word("web.overlay.leaders.none")),
  );
}

/** @param {Frames.BreakState} state */
export function breakSign({ ends }) {
  const left = Math.ceil(((ends ?? 0) - now()) / 1000);
  const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
  const digits = [...(hours ? [hours] : []), minutes, left % 60];
  const time = digits.map((part, n) => String(part).padStart(n ? 2 : 1, "0")).join(":");
  return h(
    "div.break-sign",
    h("h2", word("web.overlay.break")),
    ends !== null && (left > 0 ? h("b", time) : h("p", word("web.overlay.break.over"))),
  );
}

/** @param {Moment & { at: number }} moment */
export function celebration({ kind, title, who, at }) {
  return h(
    `div.moment.${kind}`,
    { key: at, lingers: true },
    confetti(at),
    h("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, h("path", { d: EMBLEMS[kind] })),
    h("h2", title),
    h("bdi", who),
  );
}
