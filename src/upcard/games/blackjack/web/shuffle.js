// The shuffle of docs/fair-deals.md, to check a receipt in the browser. A page on plain http has no
// crypto.subtle, so SHA-256 comes from a library.

import { sha256 } from "./vendor/js-sha256.js";

const DECK = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const WORDS = 2n ** 64n;
const CARDS_DRAWN = { hit: 1, double: 1, split: 2 };

const bytesOf = (hex) => hex.match(/../g).map((pair) => parseInt(pair, 16));

function canonical(value) {
  const byKey = ([a], [b]) => (a < b ? -1 : 1);
  const sorted = (_, inner) =>
    inner?.constructor === Object ? Object.fromEntries(Object.entries(inner).sort(byKey)) : inner;
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, sorted).replace(/[^ -~]/g, escaped);
}

export function hashOf(seed) {
  return sha256(bytesOf(seed));
}

function topCards({ seed, rules, seats }, count) {
  const entries = seats.map(({ id, stake, input }) => ({ id, stake, input }));
  const key = sha256(canonical({ seed, rules, seats: entries }));
  const [shoe, dealt] = [[], []];
  for (let counter = 0; dealt.length < count; counter++) {
    if (!shoe.length) shoe.push(...Array(rules.decks).fill(DECK).flat());
    const hash = sha256(bytesOf(key + counter.toString(16).padStart(16, "0")));
    const [word, left] = [BigInt(`0x${hash.slice(0, 16)}`), BigInt(shoe.length)];
    if (word < WORDS - (WORDS % left)) dealt.push(...shoe.splice(Number(word % left), 1));
  }
  return dealt;
}

/** A crowd is dealt as one seat, whose input follows from the player's own: see docs/crowd.md. */
function asOneSeat({ seats: [own], crowd, ...receipt }) {
  const digest = (value) => sha256(canonical(value));
  const leaf = digest([crowd.place, own.stake, own.input ? digest(own.input).slice(0, 32) : ""]);
  const top = crowd.proof.reduce((node, neighbour, up) => {
    const pair = (crowd.place >> up) & 1 ? [neighbour, node] : [node, neighbour];
    return digest(pair.filter(Boolean));
  }, leaf);
  const input = digest([crowd.players, top]);
  const isOwn = own.hands[0].cards.every((card, n) => card === crowd.cards[n]);
  const hands = [{ cards: isOwn ? crowd.cards : [] }];
  const moves = crowd.cards.slice(2).map(() => ({ seat: 0, move: "hit" }));
  return { ...receipt, moves, seats: [{ id: "crowd", stake: 0, input, hands }] };
}

/** Each card from the top of the shoe went to the seat, or the dealer, whose turn it was. */
export function dealsItsCards(given) {
  const receipt = given.crowd ? asOneSeat(given) : given;
  const held = [...receipt.seats.map((seat) => seat.hands.map((h) => h.cards)), [receipt.dealer]];
  const draws = receipt.moves.flatMap(({ seat, move }) => Array(CARDS_DRAWN[move] ?? 0).fill(seat));
  const dealerDraws = receipt.dealer.slice(2).map(() => receipt.seats.length);
  const takers = [...held.keys(), ...held.keys(), ...draws, ...dealerDraws];
  const top = topCards(receipt, takers.length);
  return held.every((hands, taker) => {
    const [cards, due] = [hands.flat(), top.filter((_, n) => takers[n] === taker)];
    // Which of a seat's split hands took a card follows from the rules, which are not played here.
    const inOrder = hands.length > 1 ? cards[0] === due[0] : `${cards}` === `${due}`;
    return inOrder && `${cards.sort()}` === `${due.sort()}`;
  });
}
