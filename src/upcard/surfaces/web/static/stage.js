// The middle of the room: one game's table, what was last said there, and the player's buttons.

import { now } from "./connection.js";
import { h } from "./dom.js";
import { games, scene } from "./games.js";
import { countdowns, countdownWords, narration, ring, texts } from "./parts.js";
import { data, word } from "./words.js";

const OWN_RESULT_MS = 6000; // before an open table takes its place
const RESULT_MS = 10 * 60_000;

let longestRow = 0;

export const isMine = (table) => data.me in table.names;

export const isMyTurn = (table) => countdowns(table).some((each) => each.players.includes(data.me));

/** Of a game's tables, which come oldest first, the one for the stage. */
export function featured(tables) {
  const age = (table) => now() - table.updated;
  const preferences = [
    (table) => !table.closed && !table.shared && isMine(table),
    (table) => !table.closed && isMine(table),
    (table) => !table.shared && isMine(table) && age(table) < OWN_RESULT_MS,
    (table) => !table.closed && table.shared,
    (table) => (table.shared || isMine(table)) && age(table) < RESULT_MS,
  ];
  return preferences.map((preferred) => tables.findLast(preferred)).find(Boolean);
}

export function buttons(screen, page) {
  const click = screen.id ? { table: screen.id, step: screen.step } : {};
  return screen.blocks
    .flatMap((block) => block.buttons ?? [])
    .filter((button) => button.players.includes(data.me) || (button.moderators && data.moderator))
    .map(({ label, command, args, style }) =>
      h(
        `button.${style}`,
        { key: label, onclick: () => page.send({ command, args, ...click }) },
        label,
      ),
    );
}

/** `screen` is a table, a reply with a scene, or missing while nothing is on. */
export function stage(game, screen, page) {
  const view = games[game];
  const shown = screen ?? { blocks: [] };
  const isReply = screen && !screen.id;
  const controls = [
    steady(buttons(shown, page), isMyTurn(shown)),
    isReply && h("button", { onclick: page.putAway }, word("web.close")),
    !isReply && page.settings[game] && view.controls(screen, page),
  ];
  return [
    h("div.frame", { key: game }, screen ? scene(screen, page) : view.drawEmpty(page)),
    texts(shown, "spoken").map((text) => h("p.spoken", text)),
    h("div.dock", caption(shown, page.note), h("div.controls", { tabindex: -1 }, controls)),
    h("p.small-print", texts(shown, "small").join(" · ")),
  ];
}

/** Within a turn the row keeps its width, so that the first buttons stay under the pointer. */
function steady(row, inTurn) {
  longestRow = inTurn ? Math.max(longestRow, row.length) : 0;
  return [row, Array.from({ length: longestRow - row.length }, () => h("span.gap"))];
}

function caption(screen, note) {
  const all = countdowns(screen);
  const own = all.find((each) => each.players.includes(data.me));
  const clock = own ?? all[0];
  const said = note?.text ?? narration(screen);
  return h(
    "div.caption",
    clock &&
      h(
        "p.clock",
        { role: "timer", class: { own } },
        ring(clock),
        own && h("b", word("web.yourTurn")),
        h("span", { class: { spoken: own } }, countdownWords(clock)),
      ),
    said && h("p.said", { key: note?.at, class: { note, refused: note?.refused } }, said),
  );
}
