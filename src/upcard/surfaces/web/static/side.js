// Beside the stage: who is here, other players' hands, and shortcuts to commands.

import { now } from "./connection.js";
import { h, render } from "./dom.js";
import { games, scene } from "./games.js";
import { element } from "./lookup.js";
import { avatar, commandButton, reaction } from "./parts.js";
import { isMine } from "./stage.js";
import { counted, number, word } from "./words.js";

const OTHER_RESULT_MS = 20_000;

/**
 * @param {string} game
 * @param {RoomView} view
 * @param {Page} page
 */
export function drawSide(game, view, page) {
  element("own-name").textContent = page.account.name;
  const [amount, ...unit] = wealth(page.account, page).split(" ");
  render(element("purse"), amount, h("span.unit", ` ${unit.join(" ")}`));
  render(
    element("present"),
    view.present.map((account) => person(account, page)),
    view.unlisted > 0 && h("li.small", word("web.unlisted", { count: number(view.unlisted) })),
  );
  render(element("others"), otherHands(view.tables));
  render(element("shortcuts"), shortcuts(game, page));
}

/** @param {Table[]} tables */
function otherHands(tables) {
  return tables
    .filter((table) => !table.shared && !isMine(table))
    .filter((table) => !table.closed || now() - table.updated < OTHER_RESULT_MS)
    .sort((a, b) => a.id.localeCompare(b.id))
    .map((table) =>
      h("div", { key: table.id, "data-game": table.game }, scene(table, { compact: true })),
    );
}

/**
 * @param {Frames.Account} account
 * @param {Page} page
 */
function person(account, page) {
  const { player, name } = account;
  return h(
    "li",
    { key: player },
    avatar(player, name),
    h("bdi", name),
    reaction(player, page),
    h("span.wealth", wealth(account, page)),
  );
}

/**
 * @param {Frames.Account} account
 * @param {Page} page
 */
function wealth(account, { settings }) {
  if (!settings.chips) return counted("amount.points", account.win_points ?? 0);
  return word("amount.chips", { amount: number(account.chips ?? settings.startingChips) });
}

/**
 * @param {string} game
 * @param {Page} page
 */
function shortcuts(game, page) {
  const { chips, dailyChips, disabledCommands } = page.settings;
  /** @type {(string[] | false | 0)[]} */
  const general = [
    chips && dailyChips && ["web.daily", "daily"],
    ["practice.title", "practice"],
    ["web.shortcut.ranking", "ranking", games[game].ranking ?? "week"],
    ["web.help", "help"],
  ];
  return general
    .filter((shortcut) => Array.isArray(shortcut))
    .filter(([, command]) => !disabledCommands.includes(command))
    .map(([label, command, args]) => commandButton(page, word(label), command, args, "pill"));
}
