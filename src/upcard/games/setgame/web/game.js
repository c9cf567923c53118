// A game, drawn from `BoardScene`: the board with its scores, and then the result.

import { now } from "/static/connection.js";
import { h } from "/static/dom.js";
import { required } from "/static/lookup.js";
import { avatar, confetti } from "/static/parts.js";
import { counted, duration, number, word } from "/static/words.js";
import { board } from "./board.js";
import { picture } from "./cards.js";
import { stopwatch } from "./clock.js";
import { holdLonger, tableToShow } from "./hold.js";
import { rivalButton } from "./rivals.js";

const SCORES_SHOWN = 6;
const USUAL_CLAIM = 3;
const RIVAL = ""; // where a scene would have a player's id

/**
 * @param {SetTable} live
 * @param {AnyPage} page
 */
export function game(live, page) {
  const shown = !page.compact ? tableToShow(live, page) : live;
  if (shown.scene.over) return results(live, page);

  const { scene } = live;
  const locked = Math.ceil((Date.parse(scene.locked_until[page.me ?? ""]) - now()) / 1000);
  const how = word(page.me ? "web.set.pick" : "web.set.type", { count: scene.claim_size });
  const fifth = scene.taken?.fifth;
  return [
    h(
      "div.side",
      h("h2", live.title),
      // A sprint has a countdown under the table instead.
      !scene.goal && stopwatch(scene.started_at),
      h(
        "p.how",
        { class: { locked: locked > 0, unusual: scene.claim_size !== USUAL_CLAIM } },
        locked > 0 ? word("web.set.locked", { wait: duration(locked) }) : how,
      ),
      scene.goal
        ? h("p.deck", word("set.goal", { goal: scene.goal }))
        : h("p.deck", h("i", { class: { empty: !scene.deck } }), counted("set.deck", scene.deck)),
      scores(live.closed ? shown : live, page),
      !page.compact && rivalButton(scene, page),
      fifth && h("div.fifth", { key: scene.taken?.labels }, word("web.set.fifth"), picture(fifth)),
    ),
    board({
      cards: shown.scene.cards,
      lastSet: shown.scene.last_set,
      picks: scene.picks[page.me ?? ""] ?? [],
      taker: (label) => isTaken(label, live, shown) && nameOf(required(scene.taken).player, live),
      pick: page.compact ? undefined : (label) => pick(label, live, shown, page),
      dimmed: locked > 0,
    }),
  ];
}

/**
 * @param {number} label
 * @param {SetTable} live
 * @param {SetTable} shown
 */
function isTaken(label, live, shown) {
  return live !== shown && Boolean(live.scene.taken?.labels.includes(label));
}

/**
 * @param {number} label
 * @param {SetTable} live
 * @param {SetTable} shown
 * @param {Page} page
 */
function pick(label, live, shown, page) {
  const taken = isTaken(label, live, shown);
  if (taken ? live.scene.taken?.player === page.me : live.closed) return;
  if (taken) holdLonger();
  // The step says which board the player was looking at.
  page.send(
    { command: "pick", args: `${label}`, table: live.id, step: shown.step },
    { quick: true },
  );
}

/**
 * @param {string} player
 * @param {SetTable} table
 */
function nameOf(player, table) {
  const { rival } = table.scene;
  if (rival && player === RIVAL) return word("set.rival", { level: word(`set.rival.${rival}`) });
  return table.names[player] ?? word("someone");
}

/**
 * @param {SetTable} table
 * @param {AnyPage} page
 */
function scores(table, page) {
  const { scene } = table;
  const isOwn = (/** @type {string} */ player) => player !== RIVAL && player === page.me;
  const row = (/** @type {SetGame.ScoreScene} */ { player, score, place, rating, change }) =>
    h(
      "li",
      {
        key: player,
        class: { own: isOwn(player), rival: player === RIVAL, first: place === 1 && score > 0 },
      },
      scene.over && h("span.rank", place),
      player !== RIVAL && avatar(player, nameOf(player, table)),
      h("bdi", nameOf(player, table)),
      rating != null &&
        h(
          "span.rating",
          h("span.spoken", word("set.column.rating")),
          rating,
          h("i", { class: { up: change > 0, down: change < 0 } }, signed(change)),
        ),
      h("b", { key: score }, number(score)),
    );
  // A result lists everyone, and scrolls if it must.
  if (scene.over && page.me) return h("ol.scores", { tabindex: 0 }, scene.scores.map(row));
  const shown = scene.scores.filter((each, n) => n < SCORES_SHOWN || isOwn(each.player));
  return h("ol.scores", shown.map(row));
}

/** @param {number} change */
const signed = (change) => (change < 0 ? number(change) : `+${change}`);

/**
 * @param {SetTable} table
 * @param {AnyPage} page
 */
function results(table, page) {
  const { scores: rows, cancelled } = table.scene;
  // The overlay cheers for anyone's best, and a player's page for their own.
  const isBest = rows.some((each) => each.new_best && (!page.me || each.player === page.me));
  const won = rows.some((each) => each.place === 1 && each.score > 0 && each.player !== RIVAL);
  return h(
    "div.centre.results",
    h("p.how", table.title),
    h("h2", word(isBest ? "web.set.newBest" : cancelled ? "web.set.cancelled" : "web.set.over")),
    rows.length ? scores(table, page) : h("p", word("set.noScores")),
    !page.compact && times(table.scene),
    !cancelled && won && confetti(table.id),
  );
}

/**
 * Draws a bar for each set that a player found, and names the kind that took longest.
 * @param {SetGame.BoardScene} scene
 */
function times({ times: all, slowest }) {
  const found = all.filter((each) => !each.by_rival);
  const longest = Math.max(1, ...found.map((each) => each.seconds));
  const bar = (/** @type {SetGame.SetTime} */ { seconds, differences }) =>
    h(
      "li",
      {
        title: word(`set.kind.${differences}`),
        class: { slowest: differences === slowest?.differences },
        vars: { share: seconds / longest },
      },
      number(Math.round(seconds)),
    );
  const kind = slowest && word(`set.kind.${slowest.differences}`);
  return (
    found.length > 0 &&
    h(
      "div.times",
      h("p.how", word("web.set.times")),
      h("ol", found.map(bar)),
      slowest &&
        kind &&
        h("p.kind", word("set.slowest", { kind, time: duration(Math.round(slowest.seconds)) })),
    )
  );
}
