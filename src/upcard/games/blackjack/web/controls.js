// The buttons under a blackjack table. The server says which are legal.

import { h } from "/static/dom.js";
import { actionButton, avatar, buttonsOf, commandButton, countdowns } from "/static/parts.js";
import { number, word } from "/static/words.js";
import { balanceOf, betPicker, reviewButton, stakeButton, verifyButton } from "./betting.js";
import { crowdButtons, crowdControls, isCrowd } from "./crowd_controls.js";
import { togetherButton } from "./together.js";

/** @type {Record<string, string>} */
const HOTKEYS = {
  hit: "h",
  stand: "s",
  double: "d",
  split: "p",
  surrender: "r",
  insure: "i",
  decline: "n",
  hint: "?",
  deal: "b",
  join_table: "j",
  enter: "j",
};

/**
 * @param {Table | undefined} table
 * @param {Page} page
 * @returns {Blackjack.SeatScene | undefined}
 */
const ownSeat = (table, page) =>
  table?.scene.seats?.find((/** @type {Blackjack.SeatScene} */ seat) => seat.player === page.me);
/**
 * @param {Table} table
 * @param {Page} page
 */
const isDeciding = (table, page) =>
  countdowns(table).some((each) => each.players.includes(page.me));

/**
 * The table's own buttons. Those that bet are left to `controls`, which knows the chosen bet.
 * @param {Frames.Button[]} all
 * @param {Table} table
 * @param {Page} page
 */
export function buttons(all, table, page) {
  const withKey = (/** @type {Frames.Button | ButtonProps} */ button) => ({
    ...button,
    hotkey: HOTKEYS[button.command],
  });
  if (isCrowd(table)) return crowdButtons(all, table, page).map(withKey);
  const costs = Object.fromEntries(ownSeat(table, page)?.costs ?? []);
  return all
    .filter(({ command }) => command !== "blackjack" && !(costs[command] > balanceOf(page)))
    .filter(({ command }) => command !== "leave_table" || !isDeciding(table, page))
    .filter(({ command }) => command !== "join_table" || !page.settings.blackjack)
    .map((button) => ({
      // A moderator who is not seated has Deal beside Play, and the key is the bet's.
      ...(button.players.length ? withKey(button) : button),
      stake: costs[button.command] && number(costs[button.command]),
    }));
}

/**
 * @param {Table | undefined} table
 * @param {Page} page
 */
export function controls(table, page) {
  if (table && isCrowd(table)) {
    return crowdControls(table, page, () => starters(table, page));
  }
  const seat = ownSeat(table, page);
  if (table && isDeciding(table, page)) return null;
  const hasPlayed = table?.scene.settled && Boolean(seat?.hands.length);
  const isOpen = table?.closed === false;
  const isBetweenRounds = table?.scene.settled || !table?.scene.dealer.length;
  return [
    seat && isOpen ? isBetweenRounds && togetherButton(page) : starters(table, page),
    hasPlayed && [reviewButton(page), !isOpen && verifyButton(page)],
    isOpen && hostButtons(table, page),
  ];
}

/**
 * @param {Table | undefined} table
 * @param {Page} page
 */
function starters(table, page) {
  const { chips, dailyChips, minBet, maxPlayers } = page.settings;
  const open = page.tables.find((each) => each.shared && !each.closed);
  const joins = joinButton(table, page);
  // Where bets share a table, one that is open is the only place for a bet.
  const betsAlone = !open || maxPlayers === 1;
  const isAgain = table?.closed && ownSeat(table, page);
  const first = maxPlayers === 1 ? "web.blackjack.alone" : "web.blackjack.play";
  const label = isAgain && !(table.shared && maxPlayers === 1) ? "button.again" : first;
  const isBroke = chips && balanceOf(page) < minBet;
  const isHosted = open?.scene.seats?.some((/** @type {Blackjack.SeatScene} */ seat) => seat.host);
  const offersBets = !isBroke && (betsAlone || (joins && !isHosted));
  const bet = (
    /** @type {string} */ label,
    /** @type {string} */ command,
    /** @type {Partial<ButtonProps>} */ more,
  ) => stakeButton(page, { label: word(label), command, ...more });
  const main = { style: joins ? "plain" : "primary", hotkey: "b" };
  const own = offersBets && betsAlone && bet(label, "blackjack", main);
  return [
    offersBets && betPicker(page),
    isHosted ? [own, joins] : [!isBroke && joins, own],
    isBroke && dailyChips > 0 && commandButton(page, word("web.daily"), "daily", "", "primary"),
    togetherButton(page),
  ];
}

/**
 * @param {Table | undefined} table
 * @param {Page} page
 */
function joinButton(table, page) {
  const offered = table?.shared ? buttonsOf(table) : [];
  const join = offered.find(({ command }) => ["blackjack", "join_table"].includes(command));
  if (!table || !join) return null;
  const button = { ...join, table: table.id, step: table.step, hotkey: HOTKEYS.join_table };
  return join.command === "blackjack" ? stakeButton(page, button) : actionButton(page, button);
}

/**
 * @param {Table} table
 * @param {Page} page
 */
function hostButtons(table, page) {
  if (!page.moderator && !ownSeat(table, page)?.may_host) return null;
  const click = { table: table.id, step: table.step };
  const others = () => {
    /** @type {BlackjackTable} */
    const current = page.tables.find((each) => each.id === table.id) ?? table;
    const seats = current.scene.seats.filter((seat) => seat.player !== page.me);
    return seats.map(({ player }) => ({ player, name: current.names[player] }));
  };
  const row = (/** @type {{ player: string, name: string }} */ { player, name }) => {
    const onclick = () => {
      page.closeDialog();
      page.send({ command: "kick", args: `<@${player.slice(player.indexOf(":") + 1)}>`, ...click });
    };
    const label = word("web.blackjack.kickName", { name });
    const kick = h("button", { "aria-label": label, onclick }, word("web.blackjack.kick"));
    return h("li", { key: player }, avatar(player, name), h("bdi", name), kick);
  };
  const choose = () =>
    page.openDialog(word("web.blackjack.kickWhom"), () => h("ul.people", others().map(row)));
  return [
    others().length > 0 &&
      h("button", { key: "kick", onclick: choose }, word("web.blackjack.kick")),
    actionButton(page, {
      label: word("web.blackjack.close"),
      command: "delete_table",
      confirm: word("web.blackjack.closeConfirm"),
      ...click,
    }),
  ];
}
