// Offers a passphrase once, after a player's first game, in a strip that covers no card or button.

import { h, render } from "./dom.js";
import { element } from "./lookup.js";
import { openPassphrase } from "./menu.js";
import { isMine } from "./stage.js";
import { data, word } from "./words.js";

const OFFERED = "passphrase offered";

let isShown = false;

/**
 * Draws the offer, which stays until it is answered or the player's next game begins.
 * @param {Table[]} tables
 * @param {Page} page
 */
export function drawOffer(tables, page) {
  const own = tables.filter(isMine);
  if (data.hasPassphrase || own.some((table) => !table.closed)) isShown = false;
  else if (own.length && !page.recall(OFFERED)) page.remember(OFFERED, (isShown = true));
  const dismiss = () => {
    isShown = false;
    page.redraw();
  };
  const accept = () => {
    dismiss();
    openPassphrase();
  };
  render(
    element("passphrase-offer"),
    isShown && [
      h("button", { onclick: accept }, word("web.passphrase.offer")),
      h("button", { onclick: dismiss, "aria-label": word("web.passphrase.notNow") }, "×"),
    ],
  );
}
