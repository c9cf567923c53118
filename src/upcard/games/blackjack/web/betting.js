// Chips, the bet that the player has chosen, and the buttons that stake it.

import { h } from "/static/dom.js";
import { actionButton, commandButton } from "/static/parts.js";
import { brief, data, number, word } from "/static/words.js";

const OFFERED_TIMES_MINIMUM = [1, 5, 10, 50];

/**
 * Returns the colour of the highest chip that the amount covers.
 * @param {number} amount
 */
export function chipColor(amount) {
  return `var(--chip-${data.chipValues.filter((worth) => worth <= amount).length})`;
}

/** @param {Page} page */
export const balanceOf = (page) => page.account.chips ?? page.settings.startingChips;

/** @param {Page} page */
function offeredChips({ settings: { minBet, maxBet } }) {
  const all = OFFERED_TIMES_MINIMUM.map((times) => minBet * times);
  return all.filter((amount) => !maxBet || amount <= maxBet);
}

/**
 * Returns the bet as typed, such as "half" or "5k". At first it is the last bet or a modest
 * chip.
 * @param {Page} page
 */
function chosenBet(page) {
  /** @type {Blackjack.SeatScene[]} */
  const seats = page.tables.flatMap((table) => table.scene.seats ?? []);
  const last = seats.findLast((seat) => seat.player === page.me && seat.bet)?.bet;
  const modest = offeredChips(page).slice(0, 3);
  const affordable = modest.findLast((amount) => amount <= balanceOf(page));
  return page.recall("bet") ?? String(last ?? affordable ?? modest[0]);
}

/**
 * A button that stakes the chosen bet, where there is betting, and shows it.
 * @param {Page} page
 * @param {ButtonProps} button
 */
export function stakeButton(page, button) {
  if (!page.settings.chips) return actionButton(page, { ...button, args: "" });
  const bet = chosenBet(page).trim();
  const amount = /^\d{1,15}$/.test(bet) ? Number(bet) : null;
  const disabled = !bet || (amount ?? 0) > balanceOf(page);
  return actionButton(page, {
    ...button,
    args: bet,
    stake: amount ? number(amount) : bet,
    disabled,
  });
}

/**
 * Draws Review. Where the chips have a row to themselves, it stands at the end of that row.
 * @param {Page} page
 */
export const reviewButton = (page) => quietButton(page, "review");

/** @param {Page} page */
export const verifyButton = (page) => quietButton(page, "verify");

/**
 * @param {Page} page
 * @param {string} command
 */
function quietButton(page, command) {
  if (page.settings.disabledCommands.includes(command)) return null;
  return commandButton(page, word(`web.blackjack.${command}`), command, "", `quiet.${command}`);
}

/**
 * Draws the chips and the bet's field. Enter in that field presses the first button after it.
 * @param {Page} page
 */
export function betPicker(page) {
  if (!page.settings.chips) return null;
  const bet = chosenBet(page);
  const choose = (/** @type {string} */ text) => {
    page.remember("bet", text);
    page.redraw();
  };
  const chip = (/** @type {number} */ amount, /** @type {number} */ place) =>
    h(
      "button.chip",
      {
        type: "button",
        disabled: amount > balanceOf(page) ? "" : null,
        "aria-pressed": bet === String(amount),
        "aria-keyshortcuts": place + 1,
        "data-hotkey": place + 1,
        vars: { chip: chipColor(amount) },
        onclick: () => choose(String(amount)),
      },
      brief(amount, 1000),
    );
  const onsubmit = (/** @type {EventOn<HTMLInputElement>} */ event) => {
    event.preventDefault();
    /** @type {HTMLElement} */ (event.target.nextElementSibling).click();
  };
  const field = {
    value: bet,
    maxlength: 20,
    "aria-label": word("web.blackjack.amount"),
    "aria-invalid": Number(bet) > balanceOf(page),
    oninput: (/** @type {EventOn<HTMLInputElement>} */ event) => choose(event.target.value),
  };
  return h("form.bet", { onsubmit }, offeredChips(page).map(chip), h("input", field));
}
