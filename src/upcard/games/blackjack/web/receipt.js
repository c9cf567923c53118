// Remembers the hash of each coming deal, and checks a receipt against them.

import { h } from "/static/dom.js";
import { sceneIn } from "/static/parts.js";
import { number, word } from "/static/words.js";
import { card } from "./cards.js";
import { ownSeat as crowdSeat, isCrowd } from "./crowd_controls.js";
import { checkReceipt } from "./receipt_check.js";
import { total } from "./replay.js";
import { hashOf, randomWord } from "./shuffle.js";

const MOST_REMEMBERED = 100;

/** @type {{ when?: string, hash?: string }} */
let asked = {}; // the hash that the server gave while that table was on the stage
/** @type {string | null} */
let answeredHash = null; // the latest for which this page has sent a word unasked
/** @type {Blackjack.ReceiptScene | null} */
let checked = null; // the scene whose button has been pressed

/**
 * @param {Page} page
 * @returns {{ hash: string, at: number }[]}
 */
const shownHashes = (page) => page.recall("hashes") ?? [];

/**
 * @param {string} hash
 * @param {Page} page
 */
function rememberHash(hash, page) {
  const known = shownHashes(page);
  if (known.some((each) => each.hash === hash)) return;
  page.remember("hashes", [...known, { hash, at: Date.now() }].slice(-MOST_REMEMBERED));
}

/**
 * Remembers the hashes of the shared table and of the player's own next bet. It prints neither.
 * @param {Table | undefined} table
 * @param {Page} page
 */
export function smallPrint(table, page) {
  const onTable = table?.scene.next_hash;
  const seated = table && !table.closed && page.me in table.names;
  const open = table?.shared && !table.closed;
  // Shared tables have one seed between them, and each player has one for private hands.
  const betsHere = seated || table?.shared === page.settings.maxPlayers > 1;
  const crowd = isCrowd(table);
  const isOnTable = crowd ? open : betsHere && (onTable || seated);
  const own = isOnTable ? onTable : askedFor(table, page);

  if (onTable && open && awaitsDeal(table, page)) sendWord(onTable, page);

  if (own) rememberHash(own, page);
  if (onTable && (open || crowd)) rememberHash(onTable, page);
  return "";
}

/**
 * A bet carries a word, but a table's opener bet before its hash was shown, and later deals at a
 * hosted table or in a tournament need no bet. A crowd's table names its opener.
 * @param {Table} table
 * @param {Page} page
 */
function awaitsDeal(table, page) {
  const { tournament, seats } = table.scene;
  if (!isCrowd(table)) return seats.some((/** @type {Untyped} */ seat) => seat.player === page.me);
  return (tournament || page.me in table.names) && crowdSeat(table, page)?.seated;
}

/**
 * Sends a random word for the shuffle of the seed with this hash, once.
 * @param {string} hash
 * @param {Page} page
 */
function sendWord(hash, page) {
  if (answeredHash === hash) return;
  answeredHash = hash;
  const input = randomWord();
  page.remember("words", [...(page.recall("words") ?? []), input].slice(-MOST_REMEMBERED));
  page.ask({ command: "shuffle_input", args: `${hash} ${input}` });
}

/**
 * @param {Table | undefined} table
 * @param {Page} page
 */
function askedFor(table, page) {
  const { maxPlayers, disabledCommands } = page.settings;
  const shared = maxPlayers > 1;
  const when = [shared, table?.id, shared && table?.scene.settled].join();
  if (asked.when !== when && !disabledCommands.includes("verify")) {
    asked = { when };
    const request = asked;
    page.ask({ command: "verify" }).then(([reply]) => {
      request.hash = sceneIn(reply)?.next_hash;
      page.redraw();
    });
  }
  return asked.hash;
}

/**
 * @param {Blackjack.ReceiptScene} scene
 * @param {Page} page
 */
export function receiptPart(scene, page) {
  const { receipt, next_hash: next } = scene;
  const own = receipt?.seats.find((/** @type {Untyped} */ seat) => seat.id === scene.account);
  rememberHash(next, page);
  const code = (/** @type {string} */ label, /** @type {string} */ value) => [
    h("dt", word(`receipt.page.${label}`)),
    h("dd", h("code", value)),
  ];
  const onclick = () => {
    checked = scene;
    page.redraw();
  };
  return h(
    "div.receipt",
    receipt
      ? [
          hands(receipt, own),
          h("button.primary", { onclick }, word("receipt.page.check")),
          h("div", { role: "status" }, checked === scene && verdict(receipt, own, page)),
        ]
      : h("p.nothing", word("receipt.page.none")),
    h(
      "dl",
      receipt && [code("hash", receipt.seed_hash), code("digest", receipt.digest)],
      code("next", next),
    ),
  );
}

/**
 * @param {Untyped} receipt
 * @param {Untyped | undefined} own
 */
export function hands(receipt, own) {
  const signed = (/** @type {number} */ chips) =>
    chips && `${chips > 0 ? "+" : "−"}${number(Math.abs(chips))}`;
  const hand = (
    /** @type {string} */ who,
    /** @type {string[]} */ cards,
    /** @type {(string | number)[]} */ ...result
  ) =>
    h(
      "div",
      h(
        "div.fan",
        { role: "img", "aria-label": cards.join(" ") },
        cards.map((code) => card(code, { bold: true })),
      ),
      h("small", [who, total(cards).points, ...result].filter(Boolean).join(" · ")),
    );
  return h(
    "div.faced",
    own?.hands.map((/** @type {Untyped} */ { cards, outcome, chips }) =>
      hand(word("coach.page.you"), cards, word(`outcome.${outcome}`), signed(chips)),
    ),
    hand(word("table.dealerName"), receipt.dealer),
  );
}

/**
 * @param {Untyped} receipt
 * @param {Untyped | undefined} own
 * @param {Page} page
 */
function verdict(receipt, own, page) {
  const hash = hashOf(receipt.seed);
  const seen = shownHashes(page).find((each) => each.hash === hash);
  const sent = ["inputs blackjack", "words"].flatMap((name) => page.recall(name) ?? []);
  const { cards, payouts, whole } = checkReceipt(receipt);
  // Wrong cards make the payouts wrong too, so only the first fault is named.
  const found = {
    shown: Boolean(seen),
    input: sent.includes(own?.input),
    cards,
    ...(cards && { payouts }),
    ...(payouts && !whole && { whole }),
  };
  const outcome = !whole ? "false" : found.shown && found.input ? "fair" : "unsure";
  const time = seen && new Date(seen.at).toLocaleString(document.documentElement.lang);
  const finding = (/** @type {[string, unknown]} */ [name, holds]) =>
    h("li", { class: { holds } }, word(`receipt.page.${name}.${holds ? "yes" : "no"}`, { time }));
  return h(
    `div.findings.${outcome}`,
    h("h3", word(`receipt.page.${outcome}`)),
    h("ul", Object.entries(found).map(finding)),
    outcome === "fair" && h("p", word("receipt.page.proves")),
    h("p.small", word("receipt.page.limits")),
  );
}
