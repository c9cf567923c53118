// The room's buttons for a crowd table, and the player's own part in it.

import { actionButton, commandButton, sceneIn } from "/static/parts.js";
import { number, word } from "/static/words.js";
import { balanceOf, betPicker, reviewButton, stakeButton, verifyButton } from "./betting.js";
import { togetherButton } from "./together.js";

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
  const { seated, asked, bet = 0, stake } = ownSeat(table, page) ?? {};
  /** @type {Record<string, unknown>} */
  const usable = {
    crowd: false, // `crowdControls` offers it, with the chosen bet
    crowd_seat: false,
    deal: table.scene.live.players > 0 && (seated || table.scene.tournament),
    enter: !seated,
    leave_table: seated,
    double: asked && bet <= balanceOf(page),
  };
  /** @param {Frames.Button} button */
  const isUsable = ({ command, args }) => {
    if (command === "enter" && args) return seated; // a tournament's stake
    return command in usable ? usable[command] : asked;
  };
  return all
    .filter(isUsable)
    .map((button) => (button.args === `${stake}` ? { ...button, style: "primary" } : button))
    .map((button) => ({ ...button, stake: button.command === "double" && bet > 0 && number(bet) }));
}

/**
 * Draws the buttons beside a crowd table's own. `starters` are the usual ways to start a hand.
 * @param {CrowdTable} table
 * @param {Page} page
 * @param {() => Child} starters
 */
export function crowdControls(table, page, starters) {
  const { tournament, can_join: isOpen, repeats, deciding } = table.scene;
  const { seated, asked, outcome } = ownSeat(table, page) ?? {};
  if (asked) return null;
  const isBroke = page.settings.chips && balanceOf(page) < page.settings.minBet;
  // During a break's hand, the table offers bets for the next.
  const offered = table.blocks.flatMap((block) => (block.kind === "buttons" ? block.buttons : []));
  const takesNext = deciding && offered.some(({ command }) => command === "crowd");
  const takesBets = isOpen || takesNext;
  const joins = !tournament && !seated && !isBroke && (takesBets || (table.closed && outcome));
  const join = { command: "crowd", style: "success", hotkey: "j" };
  const label = word(takesNext ? "web.crowd.next" : isOpen ? "button.join" : "button.again");
  const alone = { label: word("web.blackjack.alone"), command: "blackjack" };
  const cancel = {
    label: word("web.crowd.cancel"),
    command: "cancel",
    confirm: word(tournament ? "web.crowd.cancelTournament" : "web.crowd.cancelTable"),
    table: table.id,
    step: table.step,
  };
  const isFree = !seated && (table.closed ? !joins : !takesBets || (isBroke && !tournament));
  const moderates = page.moderator && !table.closed;
  // Beside the bet, where the table's own Deal would take a row to itself.
  const deals = moderates && isOpen && !seated && !tournament;
  return [
    joins && [betPicker(page), stakeButton(page, { ...join, label })],
    isFree && starters(),
    joins && table.closed && stakeButton(page, alone),
    !isFree && !seated && !deals && togetherButton(page),
    deals && commandButton(page, word("button.deal"), "deal"),
    outcome && !deals && [reviewButton(page), verifyButton(page)],
    moderates && repeats && commandButton(page, word("web.crowd.stop"), "crowd", "stop"),
    moderates && (tournament || !deciding) && actionButton(page, cancel),
  ];
}
