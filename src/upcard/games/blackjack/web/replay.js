// Plays a round again by the rules of docs/blackjack.md, so that the browser need not take the
// server's word for any card or payout. The tests hold it to the same results as rules/round.py.

import { required } from "/static/lookup.js";

/**
 * @typedef {{ cards: string[], stake: number, done?: boolean, surrendered?: boolean, calledOff?: boolean }} Hand
 * @typedef {{ stake: number, insurance: number, hands: Hand[], isOffered?: boolean }} Seat
 * @typedef {{ seat: number, move: string, how: string }} Move
 * @typedef {{ asked: number, answers: Record<string, number>, called_off: number }} Step
 */

/** @type {Record<string, bigint[]>} */
const NATURAL_PAYS = { "3to2": [3n, 2n], "6to5": [6n, 5n] };
const WAYS_TO_MOVE = ["chosen", "hinted", "timeout"];

/** @param {string} card */
const value = (card) => Math.min("A23456789TJQK".indexOf(card[0]) + 1, 10);
/** @param {number} chips */
const half = (chips) => Math.floor(chips / 2);

/** @param {string[]} cards */
export function total(cards) {
  const hard = cards.reduce((sum, card) => sum + value(card), 0);
  const soft = hard <= 11 && cards.some((card) => value(card) === 1);
  return { points: soft ? hard + 10 : hard, soft };
}

/** @param {string[]} cards */
const points = (cards) => total(cards).points;
/** @param {string[]} cards */
const isNatural = (cards) => cards.length === 2 && points(cards) === 21;
/** @param {Seat} seat */
const hasNatural = (seat) => seat.hands.length === 1 && isNatural(seat.hands[0].cards);
/** @param {Seat} seat */
const nextHand = (seat) => seat.hands.find((hand) => !hand.done);

/**
 * Throws an error unless the condition holds.
 * @param {unknown} holds
 * @param {string} otherwise
 */
export function insist(holds, otherwise) {
  if (!holds) throw new Error(otherwise);
}

/**
 * @param {string[]} dealer
 * @param {Untyped} rules
 * @param {() => string} draw
 */
function drawForDealer(dealer, rules, draw) {
  const draws = (/** @type {{ points: number, soft: boolean }} */ { points, soft }) =>
    points < 17 || (points === 17 && soft && rules.dealer_hits_soft_17);
  while (draws(total(dealer))) dealer.push(draw());
}

class Round {
  /**
   * @param {Untyped} rules
   * @param {number[]} stakes
   * @param {() => string} draw
   */
  constructor(rules, stakes, draw) {
    this.rules = rules;
    this.draw = draw;
    /** @type {string[]} */
    this.dealer = [];
    /** @type {Seat[]} */
    this.seats = stakes.map((stake) => ({ stake, insurance: 0, hands: [{ cards: [], stake }] }));
    for (let lap = 0; lap < 2; lap++) {
      for (const seat of this.seats) this.drawTo(seat.hands[0]);
      this.dealer.push(draw());
    }
    if (rules.allow_insurance && value(this.dealer[0]) === 1) {
      for (const seat of this.seats) seat.isOffered = seat.stake > 0;
    }
    this.peek();
  }

  get isInsuring() {
    return this.seats.some((seat) => seat.isOffered);
  }

  /** @param {Hand} hand */
  drawTo(hand) {
    hand.cards.push(this.draw());
    hand.done ||= points(hand.cards) >= 21;
  }

  peek() {
    if (this.isInsuring || !isNatural(this.dealer)) return;
    for (const seat of this.seats) seat.hands[0].done = true;
  }

  /**
   * @param {Seat} seat
   * @param {string} move
   */
  allows(seat, move) {
    if (this.isInsuring) return seat.isOffered && ["insure", "decline"].includes(move);
    const [{ rules }, hand] = [this, nextHand(seat)];
    if (!hand || (rules.turn_order === "seats" && seat !== this.seats.find(nextHand))) return false;
    if (move === "hit" || move === "stand") return true;
    const [first, second, third] = hand.cards;
    const hasSplit = seat.hands.length > 1;
    if (third) return false;
    if (move === "double") return rules.allow_double && (rules.double_after_split || !hasSplit);
    if (move === "surrender") return rules.allow_surrender && !hasSplit;
    return (
      move === "split" && value(first) === value(second) && seat.hands.length < rules.max_hands
    );
  }

  /** @param {Move} move */
  play({ seat: place, move, how }) {
    const seat = this.seats[place];
    insist(Number.isInteger(place) && seat, "a move is for no seat");
    if (how === "left" || how === "calledOff") {
      insist(move === "stand" && (seat.isOffered || nextHand(seat)), "a finished seat left");
      for (const hand of seat.hands) {
        hand.done = true;
        hand.calledOff = how === "calledOff" && !hasNatural(seat);
      }
    } else {
      insist(WAYS_TO_MOVE.includes(how) && this.allows(seat, move), "a move is not legal");
      // A seat with a blackjack is offered insurance, though it has no hand left to play.
      if (move === "insure") seat.insurance = half(seat.stake);
      else if (move !== "decline") this.make(seat, required(nextHand(seat)), move);
    }
    seat.isOffered = false;
    this.peek();
  }

  /**
   * @param {Seat} seat
   * @param {Hand} hand
   * @param {string} move
   */
  make(seat, hand, move) {
    if (move === "double") hand.stake *= 2;
    if (move === "surrender") hand.surrendered = true;
    if (move === "hit" || move === "double") this.drawTo(hand);
    if (["stand", "double", "surrender"].includes(move)) hand.done = true;
    if (move !== "split") return;
    /** @type {Hand} */
    const second = { cards: hand.cards.splice(-1), stake: seat.stake };
    seat.hands.splice(seat.hands.indexOf(hand) + 1, 0, second);
    for (const each of [hand, second]) {
      each.done = value(each.cards[0]) === 1;
      this.drawTo(each);
    }
  }

  /**
   * Makes every move, which must finish every hand.
   * @param {Move[]} moves
   */
  playOut(moves) {
    for (const move of moves) this.play(move);
    insist(!this.isInsuring && !this.seats.some(nextHand), "the moves do not finish the round");
  }

  /**
   * @param {Seat} seat
   * @param {Hand} hand
   */
  outcome(seat, hand) {
    const [own, dealer] = [points(hand.cards), points(this.dealer)];
    if (hand.surrendered) return "surrender";
    if (own > 21) return "bust";
    if (hand.calledOff) return "push";
    if (isNatural(this.dealer)) return hasNatural(seat) ? "push" : "dealerBlackjack";
    if (hasNatural(seat)) return "blackjack";
    if (dealer > 21 || own > dealer) return "win";
    return own === dealer ? "push" : "lose";
  }

  /** Returns the seats as a receipt gives them, without who held them. */
  settle() {
    // The largest stake times 6 is near the limit of what a Number holds exactly.
    const [wins, per] = NATURAL_PAYS[this.rules.blackjack_payout];
    const paid = (/** @type {string} */ outcome, /** @type {number} */ stake) =>
      ({
        blackjack: Number((BigInt(stake) * wins) / per),
        win: stake,
        push: 0,
        surrender: half(stake) - stake,
      })[outcome] ?? -stake;
    return this.seats.map((seat) => {
      const hands = seat.hands.map((hand) => {
        const [{ cards, stake }, outcome] = [hand, this.outcome(seat, hand)];
        return { cards, stake, outcome, chips: paid(outcome, stake) };
      });
      const insured = seat.insurance * (isNatural(this.dealer) ? 2 : -1);
      const chips = hands.reduce((sum, hand) => sum + hand.chips, insured);
      return { stake: seat.stake, insurance: seat.insurance, hands, chips };
    });
  }
}

/**
 * Returns a table's true seats and dealer. Throws if its moves cannot be played.
 * @param {Untyped} fields
 * @param {() => string} draw
 */
export function replayTable({ rules, seats, moves }, draw) {
  const stakes = seats.map((/** @type {Seat} */ seat) => seat.stake);
  const round = new Round(rules, stakes, draw);
  round.playOut(moves);
  const isLive = (/** @type {Hand} */ hand) =>
    points(hand.cards) <= 21 && !hand.surrendered && !hand.calledOff;
  if (round.seats.some((seat) => !hasNatural(seat) && seat.hands.some(isLive))) {
    drawForDealer(round.dealer, rules, draw);
  }
  return { seats: round.settle(), dealer: round.dealer };
}

/**
 * Returns one player's true seat, the dealer and the crowd's cards. Throws as for a table.
 * @param {Untyped} fields
 * @param {() => string} draw
 */
export function replayCrowd({ rules, seats: [own], moves, crowd }, draw) {
  const { cards, dealer } = crowdsHand(rules, crowd, draw);
  const script = [cards[0], dealer[0], cards[1], dealer[1], ...cards.slice(2)];
  const round = new Round(rules, [own.stake], () => required(script.shift()));
  for (const [number, { move, how }] of moves.entries()) {
    const step = crowd.steps[number];
    /** @type {Record<string, number>} */
    const counted = { chosen: step.answers[move], timeout: stoodSilent(step) };
    const alike = how === "calledOff" ? step.called_off : counted[how];
    insist(alike > 0 && (how === "chosen" || move === "stand"), "a move was not counted");
  }
  round.playOut(moves);
  round.dealer = dealer; // who may have drawn on for others
  return { seats: round.settle(), dealer, cards };
}

/** @param {Step} step */
function stoodSilent({ asked, answers, called_off }) {
  return Object.values(answers).reduce((left, count) => left - count, asked - called_off);
}

/**
 * Follows whoever kept hitting. The dealer draws if any way of playing left a hand to beat.
 * @param {Untyped} rules
 * @param {{ players: number, steps: Step[] }} options
 * @param {() => string} draw
 */
function crowdsHand(rules, { players, steps }, draw) {
  insist(rules.max_hands === 1 && !rules.allow_insurance, "these are not a crowd's rules");
  const round = new Round(rules, [0], draw);
  const [seat] = round.seats;
  const [hand] = seat.hands;
  let [stillIn, isContested] = [hand.done ? 0 : players, false];
  for (const step of steps) {
    const { hit = 0, stand = 0, double = 0 } = step.answers;
    const isLegal = (/** @type {[string, number]} */ [move, count]) =>
      isCount(count) && count > 0 && round.allows(seat, move);
    insist(stillIn > 0 && step.asked === stillIn, "a step asked others than those still in");
    insist(Object.entries(step.answers).every(isLegal), "an answer is not legal");
    insist(isCount(step.called_off) && stoodSilent(step) >= 0, "more answered than were asked");
    if (hit || double) round.drawTo(hand);
    const stoppedOnIt = double || (hit && hand.done);
    if (stand || stoodSilent(step) || (stoppedOnIt && points(hand.cards) <= 21)) isContested = true;
    stillIn = hand.done ? 0 : hit;
  }
  insist(stillIn === 0, "the steps do not finish the hand");
  if (isContested) drawForDealer(round.dealer, rules, draw);
  return { cards: hand.cards, dealer: round.dealer };
}

/** @param {number} number */
export const isCount = (number) => Number.isSafeInteger(number) && number >= 0;
