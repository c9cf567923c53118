// What a blackjack table sounds like, and its big moments.

import { counted, word } from "/static/words.js";
import { championNames, DRAW_SECONDS } from "./crowd.js";
import { isCrowd, ownSeat } from "./crowd_controls.js";

/** @type {Record<string, SoundName>} */
const SOUNDS = { win: "win", bust: "bust", blackjack: "natural" };

/**
 * @param {Table} table
 * @param {AnyPage} page
 * @returns {Cue[]}
 */
export function cues(table, page) {
  return isCrowd(table) ? ofCrowd(table, page) : ofSeats(table, page);
}

/**
 * @param {(string | null)[]} dealer
 * @param {string[][]} hands
 * @returns {Cue[]}
 */
function cards(dealer, hands) {
  /** @type {Cue[]} */
  const drawn = dealer.map((card, n) => ({
    key: `dealer ${n} ${card}`,
    sound: "card",
    after: n * DRAW_SECONDS,
  }));
  return drawn.concat(hands.flat().length ? [{ key: `${hands}`, sound: "card" }] : []);
}

/**
 * @param {string} key
 * @param {string | null | undefined} outcome
 * @param {number} after
 * @param {string} who
 * @returns {Cue[]}
 */
function result(key, outcome, after, who) {
  const sound = SOUNDS[outcome ?? ""];
  /** @type {Moment} */
  const natural = { kind: "natural", title: word("outcome.blackjack"), who };
  const moment = sound === "natural" ? natural : undefined;
  return sound ? [{ key: `${key} ${outcome}`, sound, after, moment }] : [];
}

/**
 * @param {BlackjackTable} table
 * @param {AnyPage} page
 */
function ofSeats({ scene, names }, page) {
  const after = scene.settled ? scene.dealer.length * DRAW_SECONDS : 0.2;
  const own = scene.seats.filter((seat) => seat.player === page.me);
  const results = (own.length ? own : scene.seats).flatMap(({ player, hands }) =>
    hands.flatMap((hand) => result(`${player} ${hand.cards}`, hand.outcome, after, names[player])),
  );
  const held = scene.seats.flatMap((seat) => seat.hands.map((hand) => hand.cards));
  return [...cards(scene.dealer, held), ...results];
}

/**
 * @param {CrowdTable} crowd
 * @param {AnyPage} page
 */
function ofCrowd(crowd, page) {
  const { table, results, tournament, question } = crowd.scene;
  const own = page.compact ? null : ownSeat(crowd, page);
  const after = table.dealer.length * DRAW_SECONDS;
  const [most] = [...(results?.groups ?? [])].sort((a, b) => b.players - a.players);
  const outcome = own?.seated ? own.outcome : (own?.outcome ?? most?.outcome);
  const found = [
    ...cards(table.dealer, [table.cards]),
    ...result(`${table.cards}`, outcome, after, counted("crowd.players", most?.players ?? 0)),
  ];
  if (own?.asked) found.push({ key: `asked ${question}`, sound: "turn" });
  const champions = tournament?.awards?.champions;
  if (champions?.count) {
    const title = word(champions.count > 1 ? "web.crowd.champions" : "web.crowd.champion");
    const who = championNames(champions, crowd.names);
    const moment = { kind: /** @type {const} */ ("champion"), title, who };
    found.push({ key: "champion", sound: "champion", after: after + 0.6, moment });
  }
  return found;
}
