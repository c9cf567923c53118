// A crowd table or a tournament, drawn from `CrowdScene`: one big hand, and how the crowd decides.

import { h } from "/static/dom.js";
import { avatar, confetti } from "/static/parts.js";
import { brief, commandWord, counted, number, word } from "/static/words.js";
import { card } from "./cards.js";
import { ownSeat } from "./crowd_controls.js";
import { moodOf } from "./seats.js";

export const DRAW_SECONDS = 0.35; // between the dealer's cards
const MOST_GROUPS = 5;
const STAKES = { min: 50, max: 500 }; // as in crowd/table.py

/** @param {number} value */
const signed = (value) => (value > 0 ? "+" : "") + brief(value);

/**
 * @param {CrowdTable} table
 * @param {AnyPage} page
 * @param {Props} spoken
 */
export function drawCrowd(table, page, spoken) {
  const { scene } = table;
  const { results, tournament } = scene;
  const own = page.compact ? null : ownSeat(table, page);
  const takesStakes = Boolean(tournament) && !scene.deciding && !table.closed;
  return h(
    "div.crowd-table",
    {
      key: table.id,
      ...spoken,
      vars: { wait: `${results ? scene.table.dealer.length * DRAW_SECONDS : 0}s` },
      class: { compact: page.compact, full: !page.compact, ranked: tournament?.leaders.length },
    },
    heading(table),
    cards(scene, own, page),
    h(
      "div.board",
      scene.deciding && bars(scene.live, own, page),
      tournament?.awards
        ? awards(tournament.awards, table)
        : results && outcomes(results, table.names),
      scene.can_join && invitation(scene, page),
      // A stream's viewers have no buttons for it.
      takesStakes && !page.me && h("p.aside", word("crowd.stake.typed", STAKES)),
    ),
    tournament && tournament.leaders.length > 0 && standings(tournament, table.names, own, page),
  );
}

/** @param {CrowdTable} crowdTable */
function heading({ title = "", scene: { live } }) {
  const staked = live.staked > 0 && word("amount.chips", { amount: brief(live.staked) });
  return h(
    "header",
    h(
      "h2",
      title.split(" · ").map((part) => h("span", part)),
    ),
    h("p", h("b", counted("crowd.players", live.players)), staked && h("span", staked)),
  );
}

/**
 * @param {Blackjack.CrowdScene} crowdScene
 * @param {Blackjack.OwnSeat | null | undefined} own
 * @param {AnyPage} page
 */
function cards({ table, deciding, results }, own, page) {
  const fan = (
    /** @type {(string | null)[]} */ codes,
    /** @type {(code: string | null, n: number) => object} */ more,
  ) => {
    const shown = codes.length ? codes : [null, null];
    const drawn = shown.map((code, n) =>
      card(code, { key: `${shown[0]} ${n} ${code}`, bold: page.compact, ...more(code, n) }),
    );
    return h("div.fan", { vars: { count: shown.length } }, drawn);
  };
  const dealerDelay = (/** @type {string | null} */ code, /** @type {number} */ n) => ({
    delay: code && n ? n * DRAW_SECONDS - 0.15 : 0.12 + n * 0.24,
    turned: Boolean(code) && n === 1,
  });
  // The table has the cards of whoever drew the most, and a result belongs under the player's own.
  const hand = results && own?.outcome ? own : table;
  const total = (
    /** @type {number} */ points,
    /** @type {unknown} */ key,
    /** @type {unknown} */ late = false,
  ) => points > 0 && h("b.total", { key, class: { late } }, points);
  return h(
    "div.cards",
    h(
      "div.dealer",
      fan(table.dealer, dealerDelay),
      total(table.dealer_total, table.dealer, results),
      h("span.role", word("table.dealerName")),
    ),
    h(
      "div.everyone",
      { class: { deciding } },
      fan(hand.cards, (_, n) => ({
        delay: n < 2 ? n * 0.24 : 0,
      })),
      total(hand.total, hand.cards),
      h("span.role", word("web.crowd.everyone")),
    ),
    own && ownPart(own, results, table.cards),
  );
}

/**
 * @param {Blackjack.OwnSeat} ownSeat
 * @param {Blackjack.Results | null} results
 * @param {unknown} key
 */
function ownPart({ outcome, chips_won: won, answer, asked, seated, bet, stake }, results, key) {
  if (results && outcome) {
    const mood = moodOf(outcome);
    return [
      ["gold", "good"].includes(mood) && confetti(key),
      h(
        `p.own.verdict.${mood}`,
        { key },
        word(`outcome.${outcome}`),
        won !== 0 && ` ${signed(won)}`,
      ),
    ];
  }
  const chips = bet > 0 && word("amount.chips", { amount: number(bet) });
  const atStake = stake > 0 ? word("web.crowd.stake", { stake }) : chips;
  const chosen = answer && word("web.crowd.answered", { move: word(`button.${answer}`) });
  const words = asked ? word("web.yourTurn") : chosen || word("web.crowd.in");
  return seated && h("p.own", { class: { asked } }, [words, atStake].filter(Boolean).join(" · "));
}

/**
 * @param {string} kind
 * @param {number} share
 * @param {string} label
 * @param {string} figure
 * @param {Props} props
 */
function row(kind, share, label, figure, props = {}) {
  return h(`li.${kind}`, { vars: { share }, ...props }, h("i"), h("span", label), h("b", figure));
}

/**
 * @param {Blackjack.Counts} counts
 * @param {Blackjack.OwnSeat | null | undefined} own
 * @param {AnyPage} page
 */
function bars({ answers, asked }, own, page) {
  const answered = answers.reduce((sum, [, count]) => sum + count, 0);
  // A stream's viewers type their answer, so they are shown the command.
  const label = (/** @type {string} */ command) =>
    word(page.me ? `button.${command}` : "crowd.command", { command: commandWord(command) });
  const bar = (/** @type {[string, number]} */ [move, count]) =>
    row(move, count / asked, label(move), brief(count), {
      class: { chosen: !own?.asked && own?.answer === move },
    });
  return [
    h("ul.bars", answers.map(bar)),
    h("p.aside", word("crowd.answered", { answered: number(answered), asked: number(asked) })),
  ];
}

/**
 * @param {Blackjack.Results} results
 * @param {Record<string, string>} names
 */
function outcomes(results, names) {
  const players = results.groups.reduce((sum, group) => sum + group.players, 0);
  const largest = [...results.groups].sort((a, b) => b.players - a.players).slice(0, MOST_GROUPS);
  const group = (/** @type {Blackjack.Group} */ { ending, total, outcome, players: count }) => {
    const fared = !["surrender", "calledOff"].includes(ending) && word(`outcome.${outcome}`);
    const label = [word(`crowd.ending.${ending}`, { total }), fared].filter(Boolean).join(" · ");
    return row(moodOf(outcome), count / players, label, brief(count));
  };
  const winner = (/** @type {Blackjack.Winner} */ { player, chips }) =>
    h("li", h("bdi", names[player]), h("b", signed(chips)));
  const moves = results.coach.map((move) => word(`button.${move}`)).join(" → ");
  return h(
    "div.outcomes",
    h("ul.bars", results.groups.filter((each) => largest.includes(each)).map(group)),
    results.winners.length > 0 && h("ol.winners", results.winners.map(winner)),
    moves && h("p.aside", word("web.crowd.coach", { moves })),
  );
}

/**
 * @param {Blackjack.CrowdScene} crowdScene
 * @param {AnyPage} page
 */
function invitation({ tournament, results, example_bet: bet }, page) {
  const command = tournament ? "enter" : ["crowd", bet].filter(Boolean).join(" ");
  const prize = word("amount.chips", { amount: number(tournament?.prize ?? 0) });
  return h(
    "div.invitation",
    !page.me && h("b", word("crowd.command", { command: commandWord(command) })),
    !results && h("p", word(tournament ? "crowd.pitch.tournament" : "crowd.pitch")),
    Boolean(tournament?.prize) && h("p.prize", word("crowd.prize", { prize })),
  );
}

/**
 * @param {Blackjack.Tournament} tournament
 * @param {Record<string, string>} names
 * @param {Blackjack.OwnSeat | null | undefined} own
 * @param {AnyPage} page
 */
function standings(tournament, names, own, page) {
  const leader = (
    /** @type {Blackjack.Leader} */ { player, place, score, climbed },
    /** @type {number} */ at,
  ) =>
    h(
      "li",
      { key: player, vars: { at }, "data-at": at, class: { me: player === page.me } },
      h("span.place", place),
      h("bdi", { vars: { letters: names[player].length } }, names[player]),
      climbed !== 0 && h(`small.${climbed > 0 ? "up" : "down"}`, Math.abs(climbed)),
      h("b", signed(score)),
    );
  // In a fixed order, so that a row keeps its element and slides to its new place.
  const rows = tournament.leaders
    .map(leader)
    .sort((a, b) => a.props.key.localeCompare(b.props.key));
  const mine = (own?.seated || own?.place) && { place: own.place ?? "–", score: signed(own.score) };
  return h(
    "div.standings",
    h("h3", word("crowd.standings"), mine && h("span", word("web.crowd.place", mine))),
    h("ol", { vars: { rows: rows.length } }, rows),
  );
}

/**
 * @param {Blackjack.Named} named
 * @param {Record<string, string>} names
 */
export function championNames({ players, count }, names) {
  const listed = players.map((player) => names[player]).join(", ");
  const more = count - players.length;
  return more ? word("crowd.andMore", { names: listed, count: number(more) }) : listed;
}

/**
 * @param {Blackjack.Awards} awards
 * @param {CrowdTable} otherCrowdTable
 */
function awards({ champions, sharpest, prize }, { names, id }) {
  const named = (/** @type {Blackjack.Named} */ players) => championNames(players, names);
  if (!champions.count) return h("div.awards", h("p", word("crowd.noChampion")));
  const paid = { prize: word("amount.chips", { amount: number(prize) }) };
  return h(
    "div.awards",
    confetti(id),
    h(
      "div.faces",
      champions.players.map((player) => avatar(player, names[player])),
    ),
    h("h3", word(champions.count > 1 ? "web.crowd.champions" : "web.crowd.champion")),
    h("bdi", { vars: { letters: named(champions).length } }, named(champions)),
    prize > 0 && h("p.prize", word(champions.count > 1 ? "crowd.paidEach" : "crowd.paid", paid)),
    h("p.aside", word("web.crowd.sharpest", { names: named(sharpest) })),
  );
}
