// The shuffle of docs/fair-deals.md, to check a receipt in the browser. A page on plain http has no
// crypto.subtle, so SHA-256 comes from a library.

import { sha256 } from "./vendor/js-sha256.js";

const DECK = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const WORDS = 2n ** 64n;
const INPUT_HASH_LENGTH = 32;

/** @param {string} hex */
const bytesOf = (hex) => (hex.match(/../g) ?? []).map((pair) => parseInt(pair, 16));

/**
 * JSON with sorted keys, no spaces and nothing but ASCII.
 * @param {unknown} value
 */
export function canonical(value) {
  const byKey = (/** @type {[string, unknown]} */ [a], /** @type {[string, unknown]} */ [b]) =>
    a < b ? -1 : 1;
  const sorted = (/** @type {unknown} */ _, /** @type {unknown} */ inner) =>
    inner?.constructor === Object ? Object.fromEntries(Object.entries(inner).sort(byKey)) : inner;
  const escaped = (/** @type {string} */ letter) =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, sorted).replace(/[^ -~]/g, escaped);
}

/** @param {unknown} value */
export const digestOf = (value) => sha256(canonical(value));

/** @param {string} seed */
export const hashOf = (seed) => sha256(bytesOf(seed));

export const randomWord = () => sha256(crypto.getRandomValues(new Uint8Array(32))).slice(0, 32);

/** @param {string} input */
export const inputHash = (input) => (input ? digestOf(input).slice(0, INPUT_HASH_LENGTH) : "");

/**
 * Returns a function that deals the next card. `seats` hold only what the shuffle rests on.
 * @param {string} seed
 * @param {Untyped} rules
 * @param {object[]} seats
 */
export function shoeOf(seed, rules, seats) {
  const key = digestOf({ seed, rules, seats });
  /** @type {string[]} */
  const shoe = [];
  let counter = 0;
  /** @returns {string} */
  return function draw() {
    if (!shoe.length) shoe.push(...Array(rules.decks).fill(DECK).flat());
    const hash = sha256(bytesOf(key + (counter++).toString(16).padStart(16, "0")));
    const [word, left] = [BigInt(`0x${hash.slice(0, 16)}`), BigInt(shoe.length)];
    return word < WORDS - (WORDS % left) ? shoe.splice(Number(word % left), 1)[0] : draw();
  };
}

/**
 * The hash of a whole crowd's inputs, from one player's seat and proof: see docs/crowd.md.
 * @param {{ stake: number, input: string }} options
 * @param {{ players: number, place: number, proof: (string | null)[] }} otherOptions
 */
export function crowdInputs({ stake, input }, { players, place, proof }) {
  const top = proof.reduce(
    (node, neighbour, up) => {
      const pair = (place >> up) & 1 ? [neighbour, node] : [node, neighbour];
      return digestOf(pair.filter((each) => each !== null));
    },
    digestOf([place, stake, inputHash(input)]),
  );
  return digestOf([players, top]);
}
