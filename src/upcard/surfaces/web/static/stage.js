// The middle of a room: one game's table, what was last said there, and the player's buttons.

import { now } from "./connection.js";
import { h, render } from "./dom.js";
import { games, scene } from "./games.js";
import { element, focusedElement } from "./lookup.js";
import {
  actionButton,
  buttonsOf,
  countdowns,
  countdownWords,
  narration,
  ring,
  texts,
} from "./parts.js";
import { guardMovedButtons } from "./presses.js";
import { data, word } from "./words.js";

const RESULT_MS = 10 * 60_000;

/** @type {number | null | undefined} */
let leftResult = null; // the `updated` of the player's own result, once they have left it
/** @type {string[]} */
let rowInTurn = [];

/** @param {Table} table */
export const isMine = (table) => data.me in table.names;

/** @param {HasBlocks} table */
export const ownCountdown = (table) =>
  countdowns(table).find((each) => each.players.includes(data.me));

/** @param {HasBlocks} table */
export const isMyTurn = (table) => Boolean(ownCountdown(table));

/**
 * Picks the one for the stage from a game's tables, which come oldest first.
 * @param {Table[]} tables
 */
export function featured(tables) {
  const isRecent = (/** @type {Table} */ table) => now() - table.updated < RESULT_MS;
  const latestOwn = tables.findLast(isMine);
  if (latestOwn?.shared) leftResult = tables.find((each) => !each.shared && isMine(each))?.updated;
  /** @type {((table: Table) => boolean)[]} */
  const preferences = [
    (table) => !table.closed && !table.shared && isMine(table),
    (table) => !table.closed && isMine(table),
    (table) => !table.shared && isMine(table) && isRecent(table) && table.updated !== leftResult,
    (table) => !table.closed && table.shared,
    (table) => (table.shared || isMine(table)) && isRecent(table),
  ];
  return preferences.map((preferred) => tables.findLast(preferred)).find(Boolean);
}

/**
 * Takes the player's own result off the stage, so that the shared table shows.
 * @param {Page} page
 */
export function leaveResult(page) {
  const shown = featured(page.tables);
  if (shown?.closed) leftResult = shown.updated;
  page.redraw();
}

/**
 * Draws the stage. `screen` is a table, a reply with a scene, or missing while nothing is on.
 * @param {string} game
 * @param {TableOrReply | undefined} screen
 * @param {Page} page
 */
export function drawStage(game, screen, page) {
  const view = games[game];
  const shown = screen ?? { game, scene: null, blocks: [], page: null, marks: [] };
  const isReply = screen && !screen.id;
  const hadFocus = element("stage").contains(focusedElement());

  element("stage").dataset.game = game;
  render(
    element("scene"),
    h("div.frame", { key: game }, screen ? scene(screen, page) : view.drawEmpty(page)),
    texts(shown, "spoken").map((text) => h("p.spoken", text)),
  );
  render(element("caption"), caption(shown, page.note));
  render(
    element("controls"),
    withGaps(buttons(shown, page), isMyTurn(shown)),
    isReply && h("button", { onclick: page.putAway }, word("web.close")),
    !isReply && Boolean(page.settings[game]) && view.controls(screen, page),
    !isReply && toSharedTable(screen, page),
  );
  render(
    element("small-print"),
    view.smallPrint?.(screen, page) ?? texts(shown, "small").join(" · "),
  );
  guardMovedButtons(element("controls"));
  // The pressed button has gone. The next Tab or arrow should reach those that took its place.
  if (hadFocus && !element("stage").contains(focusedElement())) {
    element("controls").focus({ preventScroll: true });
  }
}

/**
 * @param {TableOrReply} screen
 * @param {Page} page
 */
export function buttons(screen, page) {
  const click = screen.id ? { table: screen.id, step: screen.step } : {};
  const usable = buttonsOf(screen).filter(
    (button) => button.players.includes(data.me) || (button.moderators && data.moderator),
  );
  const adjust = screen.id && games[screen.game].buttons;
  return (adjust ? adjust(usable, screen, page) : usable).map((button) => {
    const mark = screen.id
      ? page.note?.marks.find((each) => each.command === button.command)
      : undefined;
    return actionButton(page, { ...button, ...click, mark });
  });
}

/**
 * A player's own result stays until they choose to leave it.
 * @param {TableOrReply | undefined} screen
 * @param {Page} page
 */
function toSharedTable(screen, page) {
  const isOpen = page.tables.some((table) => table.shared && !table.closed);
  const onclick = page.goToShared;
  return isOpen && screen?.closed && h("button.success", { onclick }, word("web.toShared"));
}

/**
 * Within a turn a button that goes leaves a gap, so that the others stay where they were.
 * @param {Described[]} row
 * @param {boolean} inTurn
 */
function withGaps(row, inTurn) {
  const keys = row.map((button) => button.props.key);
  if (!inTurn) {
    rowInTurn = [];
    return row;
  }
  if (keys.some((key) => !rowInTurn.includes(key))) rowInTurn = keys;
  return rowInTurn.map((key) => row[keys.indexOf(key)] ?? h("span.gap", { key }));
}

/**
 * @param {TableOrReply} screen
 * @param {Note | null} note
 */
function caption(screen, note) {
  const own = ownCountdown(screen);
  const clock = own ?? countdowns(screen)[0];
  const said = note?.text ?? narration(screen);
  return [
    clock &&
      h(
        "p.clock",
        { role: "timer", class: { own, "beside-note": note } },
        ring(clock),
        own && h("b", word("web.yourTurn")),
        h("span", { class: { spoken: own } }, countdownWords(clock)),
      ),
    said && h("p.said", { key: note?.at, class: { note, refused: note?.refused } }, said),
  ];
}
