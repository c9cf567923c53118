// The button to play with others, and the ways to do so that it offers.

import { choice, choicesButton } from "/static/choices.js";
import { h } from "/static/dom.js";
import { commandButton } from "/static/parts.js";
import { counted, word } from "/static/words.js";
import { stakeButton } from "./betting.js";

const TOURNAMENT_HANDS = [3, 8, 15];

/** @param {Page} page */
export function togetherButton(page) {
  return choicesButton(page, word("web.blackjack.together"), (closing) => [
    page.tables.some((each) => each.shared && !each.closed) ? openTable(page) : ways(closing),
    h("button.minor", { onclick: page.invite }, word("web.friends")),
  ]);
}

/**
 * A room has one shared table at a time, so while it is open the way leads there.
 * @param {Page} page
 */
function openTable(page) {
  const onclick = () => {
    page.closeDialog();
    page.goToShared();
  };
  return [
    h("p", word("web.blackjack.tableOpen")),
    h("button.primary", { onclick }, word("web.toShared")),
  ];
}

/** @param {Page} page */
function ways(page) {
  const way = (
    /** @type {string} */ name,
    /** @type {string} */ command,
    /** @type {typeof stakeButton | undefined} */ draw = undefined,
  ) => {
    const key = `web.blackjack.way.${name}`;
    return choice(page, { label: word(key), command }, word(`${key}.about`), draw);
  };
  return [
    page.settings.chips && way("chips", "bet_together", stakeButton),
    way("points", "create_table"),
    way("crowd", "crowd", stakeButton),
    page.moderator && forModerators(page),
  ];
}

/** @param {Page} page */
function forModerators(page) {
  const tournament = (/** @type {number} */ hands) =>
    commandButton(page, counted("crowd.hands", hands), "tournament", String(hands));
  const repeat = { label: word("web.crowd.repeat"), command: "crowd", args: "repeat" };
  return h(
    "details",
    h("summary", word("web.blackjack.way.more")),
    h(
      "div.choices",
      choice(page, repeat, word("web.blackjack.way.repeat.about")),
      !page.settings.disabledCommands.includes("tournament") && [
        h("h3", word("crowd.tournament.title")),
        h("p", word("crowd.pitch.tournament")),
        h("div.answers", TOURNAMENT_HANDS.map(tournament)),
      ],
    ),
  );
}
