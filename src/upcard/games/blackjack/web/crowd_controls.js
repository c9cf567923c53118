// The room's buttons for a crowd table, and the player's own part in it.

import { h } from "/static/dom.js";
import { actionButton, commandButton, sceneIn } from "/static/parts.js";
import { counted, number, word } from "/static/words.js";
import { balanceOf, betPicker, reviewButton, stakeButton } from "./betting.js";

const TOURNAMENT_HANDS = [3, 8, 15];

/** @type {{ table?: string, step?: string | null, noted?: number, seat?: Blackjack.OwnSeat }} */
let known = {};

/** @param {Table | undefined} table */
export const isCrowd = (table) => table?.scene.kind === "crowd";

/**
 * Returns the player's own seat. A crowd's scene holds only counts, so the seat is asked for at
 * each step and after each reply.
 * @param {CrowdTable} table
 * @param {Page} page
 */
export function ownSeat(table, page) {
  const { question, deciding, tournament } = table.scene;
  const step = [table.id, question, deciding, tournament?.played, table.closed].join();
  const noted = page.note?.at ?? known.noted;
  if (known.step !== step || known.noted !== noted) {
    const kept = known.table === table.id ? known.seat : undefined;
    const seat = known.step === step ? kept : kept && { ...kept, asked: false, outcome: null };
    known = { table: table.id, step, noted, seat };
    const request = known;
    page.ask({ command: "crowd_seat", table: table.id, step: table.step }).then(([reply]) => {
      if (!reply) request.step = null;
      request.seat = sceneIn(reply);
      if (request.seat?.asked && page.note?.key === "crowdAnswer") page.note = null;
      page.redraw();
    });
  }
  return known.seat;
}

/**
 * Of the table's own buttons, which are for anyone, those that this player can use.
 * @param {Frames.Button[]} all
 * @param {CrowdTable} table
 * @param {Page} page
 */
export function crowdButtons(all, table, page) {
  const { seated, asked, bet = 0 } = ownSeat(table, page) ?? {};
  /** @type {Record<string, unknown>} */
  const usable = {
    crowd: false, // `crowdControls` offers it, with the chosen bet
    crowd_seat: false,
    deal: table.scene.live.players > 0 && (seated || table.scene.tournament),
    enter: !seated,
    leave_table: seated,
    double: asked && bet <= balanceOf(page),
  };
  return all
    .filter(({ command }) => (command in usable ? usable[command] : asked))
    .map((button) => ({ ...button, stake: button.command === "double" && bet > 0 && number(bet) }));
}

/**
 * `starters` are the usual ways to start a hand; `openers` are those that open a table.
 * @param {CrowdTable} table
 * @param {Page} page
 * @param {() => Child} starters
 * @param {Child} openers
 */
export function crowdControls(table, page, starters, openers) {
  const { tournament, can_join: isOpen, repeats, deciding } = table.scene;
  const { seated, asked, outcome } = ownSeat(table, page) ?? {};
  if (asked) return null;
  const isBroke = page.settings.chips && balanceOf(page) < page.settings.minBet;
  const joins = !tournament && !seated && !isBroke && (isOpen || (table.closed && outcome));
  const join = { command: "crowd", style: "success", hotkey: "j" };
  const label = word(isOpen ? "button.join" : "button.again");
  const alone = { label: word("web.crowd.alone"), command: "blackjack" };
  const cancel = {
    label: word("web.crowd.cancel"),
    command: "cancel",
    confirm: word(tournament ? "web.crowd.cancelTournament" : "web.crowd.cancelTable"),
    table: table.id,
    step: table.step,
  };
  const isFree = !seated && (table.closed ? !joins : !isOpen || (isBroke && !tournament));
  const moderates = page.moderator && !table.closed;
  // Beside the bet, where the table's own Deal would take a row to itself.
  const deals = moderates && isOpen && !seated && !tournament;
  return [
    joins && [betPicker(page), stakeButton(page, { ...join, label })],
    isFree && starters(),
    joins && table.closed && [stakeButton(page, alone), openers],
    deals && commandButton(page, word("button.deal"), "deal"),
    outcome && !isFree && !deals && reviewButton(page),
    moderates && repeats && commandButton(page, word("web.crowd.stop"), "crowd", "stop"),
    moderates && (tournament || !deciding) && actionButton(page, cancel),
  ];
}

/**
 * Opens a dialog with each way to start.
 * @param {Page} page
 */
export function crowdStarter(page) {
  const title = word("group.crowd");
  const closing = {
    ...page,
    send: (/** @type {Order} */ order) => {
      page.closeDialog();
      return page.send(order);
    },
  };
  const tournament = (/** @type {number} */ hands) =>
    commandButton(closing, counted("crowd.hands", hands), "tournament", String(hands));
  const open = { label: word("web.crowd.open"), command: "crowd", style: "primary" };
  const choices = () =>
    h(
      "div.crowd-choices",
      h("h3", word("crowd.title")),
      h("p", word("crowd.pitch")),
      h(
        "div",
        stakeButton(closing, open),
        page.moderator && commandButton(closing, word("web.crowd.repeat"), "crowd", "repeat"),
      ),
      page.moderator && [
        h("h3", word("crowd.tournament.title")),
        h("p", word("crowd.pitch.tournament")),
        h("div", TOURNAMENT_HANDS.map(tournament)),
      ],
    );
  const onclick = () => page.openDialog(title, choices);
  return h("button", { key: "crowd", onclick }, word("web.crowd.start"));
}
