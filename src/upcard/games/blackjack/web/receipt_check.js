// Checks a receipt of any format against a round dealt and played again in this browser.

import { insist, isCount, replayCrowd, replayTable } from "./replay.js";
import { canonical, crowdInputs, digestOf, hashOf, inputHash, shoeOf } from "./shuffle.js";

const DIGEST_LENGTH = 20;

/**
 * @param {Untyped} from
 * @param {string[]} names
 */
const pick = (from, names) => Object.fromEntries(names.map((name) => [name, from[name]]));
/**
 * @param {unknown} one
 * @param {unknown} other
 */
const same = (one, other) => canonical(one) === canonical(other);

/**
 * Tells whether its `cards` follow from its seed and legal moves, whether its `payouts` do too,
 * and whether it is `whole`: true in all of those, and in its digest.
 * @param {Untyped} receipt
 */
export function checkReceipt(receipt) {
  try {
    const { digest, ...content } = receipt;
    const played = playAgain(receipt);
    const cardsOf = (/** @type {Untyped} */ { seats, dealer }) => [
      dealer,
      seats.map((/** @type {Untyped} */ s) => s.hands.map((/** @type {Untyped} */ h) => h.cards)),
    ];
    const paidTo = (/** @type {Untyped} */ seat) =>
      pick(seat, ["stake", "insurance", "hands", "chips"]);
    const cards = same(cardsOf(receipt), cardsOf(played));
    const payouts = cards && same(receipt.seats.map(paidTo), played.seats);
    const whole = payouts && digest === digestOf(content).slice(0, DIGEST_LENGTH);
    return { cards, payouts, whole };
  } catch {
    // A move that is not legal, or a part that is missing or of the wrong type.
    return { cards: false, payouts: false, whole: false };
  }
}

/** @param {Untyped} receipt */
function playAgain(receipt) {
  const { seed, rules, seats, crowd } = receipt;
  insist(
    /^[0-9a-f]{64}$/.test(seed) && hashOf(seed) === receipt.seed_hash,
    "the hash is another's",
  );
  insist(isCount(rules.decks) && rules.decks >= 1 && rules.decks <= 8, "there is no such shoe");
  insist(
    seats.length && seats.every((/** @type {Untyped} */ seat) => isCount(seat.stake)),
    "a stake is not a number",
  );
  insist(Boolean(crowd) === (receipt.receipt === 2), "only format 2 is a crowd's");
  const draw = shoeOf(seed, rules, shuffledSeats(receipt));
  if (!crowd) return replayTable(receipt, draw);
  const played = replayCrowd(receipt, draw);
  insist(same(played.cards, crowd.cards), "the crowd drew other cards");
  return played;
}

/**
 * What the shuffle rests on of each seat, in each format.
 * @param {Untyped} fields
 */
function shuffledSeats({ receipt: format, seats, crowd }) {
  if (format === 1)
    return seats.map((/** @type {Untyped} */ seat) => pick(seat, ["id", "stake", "input"]));
  if (format === 2) {
    const input = crowdInputs(seats[0], crowd);
    insist(input === crowd.inputs, "this seat is not among the crowd's inputs");
    return [{ id: "crowd", stake: 0, input }];
  }
  insist(format === 3, "there is no such format");
  const [own, another] = seats.filter(
    (/** @type {Untyped} */ seat) => "id" in seat || "input" in seat,
  );
  insist(!another && inputHash(own.input) === own.input_hash, "this input was not shuffled in");
  return seats.map((/** @type {Untyped} */ seat) => pick(seat, ["stake", "input_hash"]));
}
