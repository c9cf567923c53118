// A key for each button that has a `data-hotkey`, and arrow keys along the row of buttons.

import { element, findAll, targetOf } from "./lookup.js";

const controls = element("controls");
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

addEventListener("keydown", (event) => {
  const target = targetOf(event);
  const isElsewhere = target.closest("input, select, textarea, dialog, #sheet");
  if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = findAll("button:enabled", HTMLButtonElement, controls);
  const keyed = buttons.find((button) => button.dataset.hotkey === event.key.toLowerCase());
  if (keyed) {
    event.preventDefault();
    if (!event.repeat) keyed.click();
  } else if (event.key in STEPS && controls.contains(target) && !event.defaultPrevented) {
    event.preventDefault();
    const step = STEPS[event.key];
    const place = /** @type {Element[]} */ (buttons).indexOf(target);
    buttons.at(place < 0 ? Math.min(step, 0) : (place + step) % buttons.length)?.focus();
  }
});
