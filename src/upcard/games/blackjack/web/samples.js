// The made-up tables that the dashboard's preview shows.

import { sampleTable } from "/static/sample_table.js";
import { word } from "/static/words.js";

/**
 * @param {string} player
 * @param {string[]} cards
 * @param {number} total
 * @param {boolean} [natural]
 */
function privateHand(player, cards, total, natural = false) {
  /** @type {Blackjack.HandScene} */
  const hand = {
    cards,
    total,
    soft: false,
    stake: 100,
    doubled: false,
    active: !natural,
    outcome: natural ? "blackjack" : null,
    called_off: false,
    chips_won: natural ? 150 : 0,
    points_won: 0,
  };
  const seat = { player, number: 1, bet: 100, insurance: 0, insurance_won: 0, host: false };
  /** @type {Blackjack.TableScene} */
  const scene = {
    seat_count: 1,
    seats: [{ ...seat, may_host: false, costs: [], hands: [hand] }],
    dealer: ["9D", natural ? "8C" : null],
    dealer_total: natural ? 17 : 9,
    payout: "3to2",
    settled: natural,
    next_hash: null,
  };
  return sampleTable("blackjack", scene, { shared: false });
}

/** @returns {Blackjack.CrowdScene} */
const deciding = () => ({
  kind: "crowd",
  table: {
    cards: ["QH", "6S"],
    total: 16,
    soft: false,
    dealer: ["7C", null],
    dealer_total: 7,
    groups: [],
    podium: [],
    payout: "3to2",
  },
  live: {
    players: 48,
    staked: 6200,
    asked: 48,
    answers: [
      ["hit", 27],
      ["stand", 11],
      ["double", 2],
    ],
  },
  question: 1,
  can_join: false,
  deciding: true,
  repeats: false,
  example_bet: 100,
  results: null,
  tournament: null,
  next_hash: null,
});

function champion() {
  const scene = deciding();
  const first = { players: ["ana"], count: 1 };
  const leaders = ["ana", "bo", "cy"].map((player, n) => ({
    player,
    place: n + 1,
    score: 450 - 150 * n,
    climbed: 0,
  }));
  const awards = { champions: first, prize: 500, sharpest: first, given_away: 0 };
  scene.deciding = false;
  scene.live.staked = 0;
  scene.table = { ...scene.table, dealer: ["7C", "TD"], dealer_total: 17 };
  scene.tournament = { hands: 5, prize: 500, played: 5, replays: 0, leaders, awards };
  return sampleTable("blackjack", scene, { title: word("crowd.tournament.title"), closed: true });
}

/** @param {string} sample */
export function samples(sample) {
  if (sample === "champion") return [champion()];
  if (sample === "natural") return [privateHand("ana", ["AS", "KH"], 21, true)];
  const countdown = word("crowd.countdown.step");
  const crowd = sampleTable("blackjack", deciding(), { title: word("crowd.title"), countdown });
  return sample === "break" ? [crowd] : [privateHand("bo", ["8H", "5C"], 13), crowd];
}
