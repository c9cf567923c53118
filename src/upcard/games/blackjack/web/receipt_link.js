// Checks a receipt for someone who played in a chat, so that this page has shown them no hash.

import { h } from "/static/dom.js";
import { word } from "/static/words.js";
import { hands } from "./receipt.js";
import { checkReceipt } from "./receipt_check.js";
import { hashOf } from "./shuffle.js";

/** @param {Untyped} receipt */
export function drawReceipt(receipt) {
  const own = receipt.seats.find((/** @type {Untyped} */ seat) => seat.id);
  const { cards, payouts, whole } = checkReceipt(receipt);
  // Wrong cards make the payouts wrong too, so only the first fault is named.
  const found = { cards, ...(cards && { payouts }), ...(payouts && !whole && { whole }) };
  const finding = (/** @type {[string, unknown]} */ [name, holds]) =>
    h("li", { class: { holds } }, word(`receipt.page.${name}.${holds ? "yes" : "no"}`));
  return h(
    "div.receipt",
    h(
      `div.findings.${whole ? "fair" : "false"}`,
      h("h3", { "aria-level": 2 }, word(whole ? "receipt.link.right" : "receipt.page.false")),
      h("ul", Object.entries(found).map(finding)),
    ),
    hands(receipt, own),
    h("p", word("receipt.link.compare")),
    h("dl", h("dt", word("receipt.page.hash")), h("dd", h("code", hashOf(receipt.seed)))),
    h("p.small", word("receipt.page.limits")),
  );
}
