// Chips, and the controls that start a game.

import { h } from "/static/dom.js";
import { commandButton } from "/static/parts.js";
import { brief, word } from "/static/words.js";

const CHIP_COLORS = {
  1: "#566274",
  5: "#c81e2d",
  25: "#1f56c4",
  100: "#20242e",
  500: "#7436b8",
  1000: "#9a6400",
};
const OFFERED_TIMES_MINIMUM = [1, 5, 10, 50];

let typedBet = null;

export function chipColor(amount) {
  return CHIP_COLORS[
    Object.keys(CHIP_COLORS)
      .filter((worth) => worth <= amount)
      .pop()
  ];
}

export function controls(table, page) {
  const mine = table && page.me in table.names;
  const played = mine && table.scene.settled;
  const seated = mine && !table.closed && table.scene.seats.some((seat) => seat.player === page.me);
  const sharedIsOpen = table?.shared && !table.closed;
  return [
    played && commandButton(page, word("web.blackjack.review"), "review"),
    !seated &&
      h(
        "div.starter",
        betForm(page, !table || (table.closed && table.shared)),
        !sharedIsOpen && commandButton(page, word("web.blackjack.host"), "create_table"),
      ),
  ];
}

function betForm(page, isMainAction) {
  const { chips, minBet, maxBet } = page.settings;
  const style = isMainAction ? "primary" : "plain";
  if (!chips) return commandButton(page, word("web.blackjack.play"), "blackjack", "", style);

  const offered = OFFERED_TIMES_MINIMUM.map((times) => minBet * times).filter(
    (bet) => !maxBet || bet <= maxBet,
  );
  const bet = () => typedBet ?? String(offered[2] ?? minBet);
  const choose = (text) => {
    typedBet = text;
    page.redraw();
  };
  const onsubmit = (event) => {
    event.preventDefault();
    page.send({ command: "blackjack", args: bet() });
  };
  const chip = (amount) =>
    h(
      "button.chip",
      {
        type: "button",
        "aria-pressed": bet() === String(amount),
        vars: { chip: chipColor(amount) },
        onclick: () => choose(String(amount)),
      },
      brief(amount, 1000),
    );
  const field = { value: bet(), maxlength: 20, "aria-label": word("web.blackjack.amount") };
  return h(
    "form.bet",
    { onsubmit },
    offered.map(chip),
    h("input", { ...field, oninput: (event) => choose(event.target.value) }),
    h(`button.${style}`, word("web.blackjack.bet")),
  );
}
