// The players' side of the table. Lengths are in em; a card is 1 wide in its own.

import { h } from "/static/dom.js";
import { required } from "/static/lookup.js";
import { avatar, countdowns, reaction, ring } from "/static/parts.js";
import { brief, commandWord, counted, number, word } from "/static/words.js";
import { chipColor } from "./betting.js";
import { card } from "./cards.js";

const ROW = 59;
const FREE_SEAT = 5.4;
const WIDEST_SEAT = 14;
const ARC = 1 / 76; // how fast the row curves up towards its ends
const PHONE = matchMedia("(max-width: 40rem), (max-height: 32rem)");
const LONG_NAME = 9;
/** @type {Record<string, string>} */
const MOODS = { blackjack: "gold", win: "good", push: "even", surrender: "even", even: "even" };

/** @param {string | null} outcome */
export const moodOf = (outcome) => MOODS[outcome ?? ""] ?? "bad";

/** @param {{ outcome: string | null, called_off?: boolean }} options */
export function outcomeWord({ outcome, called_off }) {
  if (outcome === "even") return word("web.blackjack.even");
  return word(called_off ? "outcome.calledOff" : `outcome.${outcome}`);
}

/** @param {Blackjack.SeatScene} seatScene */
const chipsWon = ({ hands, insurance_won = 0 }) =>
  hands.reduce((sum, each) => sum + each.chips_won, insurance_won);

/**
 * A seat's hands as they are shown: a loss that insurance paid back in full is no loss.
 * @param {Blackjack.SeatScene} seat
 * @returns {ShownHand[]}
 */
export function shownHands(seat) {
  const isEven = seat.insurance_won > 0 && chipsWon(seat) === 0;
  return isEven ? seat.hands.map((each) => ({ ...each, outcome: "even" })) : seat.hands;
}

/**
 * How many cards wide a fanned hand is.
 * @param {number} count
 * @param {boolean} bold
 */
export const spread = (count, bold) => 1 + (bold ? 0.5 : 0.34) * (Math.max(count, 2) - 1);

/**
 * @param {BlackjackTable} table
 * @param {AnyPage} page
 */
export function seats(table, page) {
  const { seats: taken, seat_count: count } = table.scene;
  // A compact table shows one free seat, and only until the deal.
  const mostFree = !page.compact ? count : table.scene.dealer.length || table.closed ? 0 : 1;
  const free = Math.min(count - taken.length, mostFree);
  const share = (/** @type {Blackjack.SeatScene} */ seat) => (seat.hands.length > 1 ? 1.7 : 1);
  const shares = taken.reduce((sum, seat) => sum + share(seat), 0);
  const width = count === 1 ? ROW / 2 : Math.min(WIDEST_SEAT, (ROW - free * FREE_SEAT) / shares);
  // Players sit in the middle, with the free seats on either side.
  const places = [...Array(free >> 1), ...taken, ...Array(free - (free >> 1))];
  const joining = commandWord(taken.some((seat) => seat.host) ? "join_table" : "blackjack");
  const invitation = page.compact && h("b.invitation", word("help.usage", { command: joining }));
  let edge = -(shares * width + free * FREE_SEAT) / 2;
  return h(
    "div.seats",
    { vars: { taken: taken.length, shares } },
    places.map((seat) => {
      const own = seat ? width * share(seat) : FREE_SEAT;
      const vars = {
        width: own,
        share: seat ? share(seat) : 0,
        lift: ARC * ((edge += own) - own / 2) ** 2,
      };
      return seat
        ? takenSeat(seat, vars, table, page)
        : h("div.seat.free", { vars }, h("div.spot"), invitation);
    }),
  );
}

/**
 * @param {Blackjack.SeatScene} seat
 * @param {{ width: number }} vars
 * @param {BlackjackTable} table
 * @param {AnyPage} page
 */
function takenSeat(seat, vars, table, page) {
  // Someone who plays from a chat comes as "ana (Twitch)", and the mark is never the part cut off.
  const [, name, mark] = required(table.names[seat.player].match(/^(.*?)( \(\w{1,10}\))?$/s));
  const clock = countdowns(table).find((each) => each.players.includes(seat.player));
  const active = seat.hands.some((each) => each.active);
  const stake = seat.hands.reduce((sum, each) => sum + each.stake, 0) || seat.bet;
  const net = table.scene.settled && winnings(seat, true);
  // Split hands lie two by two where a row of them would be too small to read.
  const columns =
    vars.width > 30 || page.compact ? seat.hands.length : Math.min(seat.hands.length, 2);
  const longest = Math.max(...seat.hands.map((each) => each.cards.length), 0);
  const own = seat.player === page.me;
  const bold = page.compact || (PHONE.matches && !own);
  const frame = table.outfits?.[seat.player]?.frame ?? "";
  const acrossOf = (/** @type {number} */ hands) =>
    Math.max(hands, 1) * (spread(longest, bold) + 0.22);
  return h(
    "div.seat",
    {
      key: seat.player,
      vars: {
        ...vars,
        columns,
        frame: `url("${frame}")`,
        across: acrossOf(columns),
        "across-in-a-row": acrossOf(seat.hands.length),
      },
      class: { active, own, bold, framed: frame, split: seat.hands.length > 1 },
    },
    seat.hands.length
      ? h(
          "div.hands",
          shownHands(seat).map((each, place) => hand(each, place, seat, table.scene, bold)),
        )
      : h("div.spot", stake ? chips(stake) : null),
    h(
      "div.plate",
      clock ? ring(clock) : avatar(seat.player, name),
      h("bdi", { class: { long: name.length > LONG_NAME }, vars: { letters: name.length } }, name),
      mark && h("span.mark", mark),
      reaction(seat.player, page),
      seat.host && h("span.host", { title: word("table.host", { user: name }) }, "★"),
    ),
    h(
      "div.stakes",
      net &&
        h("b.net", { class: { lost: net.startsWith("−") }, vars: { letters: net.length } }, net),
      !net && seat.hands.length && stake ? chips(stake) : null,
      seat.insurance > 0 && h("span.insured", insuranceWords(seat)),
    ),
  );
}

/** @param {Blackjack.SeatScene} seatScene */
function insuranceWords({ insurance_won: won }) {
  if (!won) return word("web.blackjack.insured");
  return word("web.blackjack.insurance", { amount: signed(number(won), won) });
}

/**
 * @param {string} text
 * @param {number} amount
 */
const signed = (text, amount) => (amount > 0 ? word("amount.gain", { amount: text }) : text);

/** @param {number} amount */
function chips(amount) {
  return h("span.stake", h("i.chip", { vars: { chip: chipColor(amount) } }), brief(amount));
}

/**
 * @param {ShownHand} held
 * @param {number} place
 * @param {Blackjack.SeatScene} seat
 * @param {Blackjack.TableScene} scene
 * @param {boolean} bold
 */
function hand(held, place, seat, scene, bold) {
  const { cards, total, soft, outcome } = held;
  const dealt = (/** @type {string} */ code, /** @type {number} */ n) =>
    card(code, {
      key: `${scene.dealer[0]}${n}${code}`,
      delay: n < 2 && !place ? n * 0.24 + seat.number * 0.04 : 0,
      bold,
    });
  return h(
    "div.hand",
    { class: { active: held.active, [moodOf(outcome)]: outcome } },
    h("div.fan", cards.map(dealt)),
    h(
      "div.tally",
      h("b.total", { key: cards }, soft && !outcome ? word("hand.soft", { total }) : total),
      held.doubled && h("b.doubled", "×2"),
    ),
    outcome && h("div.outcome", { key: cards }, outcomeWord(held)),
  );
}

/**
 * @param {Blackjack.SeatScene} seat
 * @param {boolean} [short]
 */
export function winnings(seat, short) {
  const [{ hands }, won] = [seat, chipsWon(seat)];
  const points = hands.reduce((sum, each) => sum + each.points_won, 0);
  if (won) {
    return signed(short ? number(won) : word("amount.chips", { amount: number(won) }), won);
  }
  if (!points || hands[0].stake) return "";
  return word("amount.gain", { amount: short ? points : counted("amount.points", points) });
}
