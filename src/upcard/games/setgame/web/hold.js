// When a set is taken, the old board stays a moment. A finger that was already on its way then
// lands on the card that it was aimed at, and not on that card's replacement.

const RIVALS_SET_MS = 750;
const OWN_SET_MS = 450; // enough for the second half of a double press
const AFTER_LATE_PRESS_MS = 600;
const LONGEST_MS = 2000;

/** @type {SetTable | null} */
let shown = null;
/** @type {string | undefined} */
let lastTaken;
let heldFrom = 0;
let heldUntil = 0;
let timer = 0;

/**
 * Returns `live`, or the same table as it was before its latest set.
 * @param {SetTable} live
 * @param {Page} page
 */
export function tableToShow(live, page) {
  const { taken } = live.scene;
  const time = performance.now();
  const inView = shown?.id === live.id && document.querySelector(".set-table.board.full");
  if (!inView) heldUntil = 0;
  else if (taken?.labels.join() !== lastTaken) {
    if (time >= heldUntil) heldFrom = time;
    holdFor(taken?.player === page.me ? OWN_SET_MS : RIVALS_SET_MS);
  }
  lastTaken = taken?.labels.join();

  clearTimeout(timer);
  if (!shown || time >= heldUntil) shown = live;
  else timer = setTimeout(page.redraw, heldUntil - time);
  return shown;
}

/** Someone who is too late with one card may be about to press the next. */
export function holdLonger() {
  holdFor(AFTER_LATE_PRESS_MS);
}

/** @param {number} ms */
function holdFor(ms) {
  heldUntil = Math.min(Math.max(heldUntil, performance.now() + ms), heldFrom + LONGEST_MS);
}
