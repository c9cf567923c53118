// One gesture is one action. The second half of a double press is dropped, wherever it lands, and
// a button that has only just appeared or moved cannot have been aimed at.

import { targetOf } from "./lookup.js";

/** @typedef {{ at: number, spot: number[] | null, key: string | null, inScene: boolean }} Press */

const GESTURE_MS = 400;
const SAME_SPOT_PX = 32;

const places = new WeakMap();
const timers = new WeakMap();
/** @type {string | null} */
let key = null; // the latest to go down
/** @type {Press | null} */
let last = null; // the latest press that counted
/** @type {MouseEvent | null} */
let click = null; // the latest that counted
let holds = 0;

/**
 * Marks the button whose click is being handled, if there is one, until `answered`.
 * @param {Promise<unknown>} answered
 */
export async function showTaken(answered) {
  const button = click?.eventPhase ? targetOf(click).closest("button") : null;
  button?.toggleAttribute("data-taken", true);
  await answered;
  button?.toggleAttribute("data-taken", false);
}

/**
 * Keeps the buttons in `container` from being pressed until `answered`, and for one gesture.
 * @param {HTMLElement} container
 * @param {Promise<unknown>} answered
 */
export async function holdButtons(container, answered) {
  const gesture = new Promise((done) => setTimeout(done, GESTURE_MS));
  holds += 1;
  container.setAttribute("aria-disabled", "true");
  container.toggleAttribute("data-unanswered", true);
  await answered;
  container.toggleAttribute("data-unanswered", false);
  await gesture;
  if (--holds === 0) container.removeAttribute("aria-disabled");
}

/**
 * Disables each new or moved button for one gesture. Call it after drawing `container`.
 * @param {HTMLElement} container
 */
export function guardMovedButtons(container) {
  const size = `${innerWidth} ${innerHeight}`;
  for (const button of container.querySelectorAll("button")) {
    const place = [button.offsetLeft, button.offsetTop];
    const before = places.get(button);
    places.set(button, { place, size });
    // A player who turns their phone expects everything to move.
    if (before && (before.size !== size || distance(before.place, place) < SAME_SPOT_PX)) continue;
    button.setAttribute("aria-disabled", "true");
    clearTimeout(timers.get(button));
    const free = () => button.removeAttribute("aria-disabled");
    timers.set(button, setTimeout(free, GESTURE_MS));
  }
}

/**
 * @param {number[]} pair
 * @param {number[]} otherPair
 */
const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

/** @param {Press} press */
function isRepeat(press) {
  if (!last || press.at - last.at > GESTURE_MS) return false;
  // A game guards its own cards, which may be picked faster than this.
  if (press.inScene && last.inScene) return false;
  if (press.spot && last.spot) return distance(press.spot, last.spot) < SAME_SPOT_PX;
  return !press.spot && !last.spot && press.key === last.key;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  key = event.key;
  if (key !== last?.key && !last?.spot) last = null;
  if (event.repeat && key === "Enter") event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const press = {
    at: event.timeStamp,
    spot: event.detail ? [event.clientX, event.clientY] : null,
    key,
    inScene: Boolean(targetOf(event).closest(".frame")),
  };
  // A key means its button wherever that has moved to, so it waits only for an answer.
  const waiting = press.spot ? "[aria-disabled=true]" : "[data-unanswered]";
  const isHeld = !press.inScene && targetOf(event).closest(waiting);
  if (isHeld || isRepeat(press)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (targetOf(event).closest("button, a")) {
    last = press;
    click = event;
  }
}

addEventListener("keydown", onKey, true);
addEventListener("click", onClick, true);
addEventListener("input", () => (last = null), true);
