// Small things that the pages and the games' views all draw.

import { now } from "./connection.js";
import { h } from "./dom.js";
import { focusedElement } from "./lookup.js";
import { duration, word } from "./words.js";

const HURRY_SECONDS = 5;
const REACTION_MS = 4000;

/**
 * Returns the hue of a player's avatar and name, which their id decides.
 * @param {string} player
 */
export function hueOf(player) {
  return [...player].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
}

/**
 * @param {string} player
 * @param {string} name
 */
export function avatar(player, name) {
  const hue = hueOf(player);
  return h("span.avatar", { "aria-hidden": true, vars: { hue } }, [...name][0]?.toUpperCase());
}

/**
 * A player's latest reaction, while it lasts.
 * @param {string} player
 * @param {AnyPage} page
 */
export function reaction(player, page) {
  const latest = page.reactions?.get(player);
  const isFresh = latest && Date.now() - latest.at < REACTION_MS;
  return isFresh && h("span.reaction", { key: latest.at, "aria-hidden": true }, latest.text);
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {string} command
 * @param {string} args
 * @param {string} style
 */
export function commandButton(page, label, command, args = "", style = "plain") {
  return actionButton(page, { label, command, args, style });
}

/**
 * A button that sends a command, for a table if it has `table` and `step`. It asks its `confirm`
 * first, shows the `stake` that it costs, and answers to its `hotkey`. A hint's `mark` stars the
 * best move, and keeps each move's figure for its tooltip.
 * @param {Page} page
 * @param {ButtonProps} button
 */
export function actionButton(page, button) {
  const { label, command, args = "", style = "plain", table, step } = button;
  const { confirm, stake, mark, hotkey, disabled } = button;
  const send = () => page.send({ command, args, table, step });
  return h(
    `button.${style}`,
    {
      key: `${command} ${label}`,
      type: "button",
      class: { best: mark?.best },
      disabled: disabled ? "" : null,
      title: mark?.note ?? (stake ? word("amount.chips", { amount: stake }) : null),
      "data-hotkey": hotkey,
      "aria-keyshortcuts": hotkey,
      onclick: confirm ? () => page.confirm({ text: confirm, yes: label }, send) : send,
    },
    label,
    stake && h("b.amount", { "aria-hidden": true }, stake),
    mark?.best && h("small.worth", { "aria-hidden": true }, "★"),
  );
}

/**
 * Copies text, and resolves to whether it worked. Browsers keep their clipboard API from plain
 * http.
 * @param {string} text
 */
export async function copy(text) {
  const focused = focusedElement();
  const field = Object.assign(document.createElement("textarea"), { className: "spoken" });
  field.value = text;
  (focused.closest("dialog") ?? document.body).append(field);
  field.select();
  const worked = document.execCommand("copy");
  field.remove();
  focused.focus({ preventScroll: true });
  return worked;
}

/**
 * Returns the text of a screen's blocks that have one of these styles.
 * @param {HasBlocks} screen
 * @param {...string} styles
 */
export function texts(screen, ...styles) {
  return screen.blocks.flatMap((block) =>
    block.kind === "text" && styles.includes(block.style) ? [block.text] : [],
  );
}

/**
 * Returns the scene of the drawing with which a reply's page starts, if it does.
 * @param {Reply | undefined} reply
 */
export function sceneIn(reply) {
  const part = reply?.screen?.page?.parts[0];
  return part?.kind === "drawing" ? part.scene : undefined;
}

/**
 * Returns the buttons of all of a screen's rows.
 * @param {HasBlocks} screen
 */
export function buttonsOf(screen) {
  return screen.blocks.flatMap((block) => (block.kind === "buttons" ? block.buttons : []));
}

/**
 * Returns what was last said at a table, on one line.
 * @param {HasBlocks} screen
 */
export function narration(screen) {
  // Without a scene, the body is on the table already.
  const said = texts(screen, "latest", ...(screen.scene ? ["body"] : [])).join("\n");
  return said.replace(/([.!:])\n/g, "$1 ").replaceAll("\n", " · ");
}

/**
 * Returns a screen's countdowns, with the seconds and the share of each that are left.
 * @param {HasBlocks} screen
 */
export function countdowns(screen) {
  return screen.blocks
    .filter((block) => block.kind === "countdown")
    .map((block) => {
      const left = Math.min(Math.max((block.ends - now()) / 1000, 0), block.seconds);
      return { ...block, left: Math.ceil(left), share: left / block.seconds };
    });
}

/**
 * Draws a countdown as a ring that empties.
 * @param {Countdown} countdown
 */
export function ring({ ends, left, share }) {
  const circle = { cx: 20, cy: 20, r: 16, pathLength: 1 };
  return h(
    "svg.ring",
    {
      key: ends,
      viewBox: "0 0 40 40",
      "aria-hidden": true,
      class: { hurry: left <= HURRY_SECONDS },
    },
    h("circle.track", circle),
    h("circle.left", { ...circle, vars: { share } }),
    h("text", { x: 20, y: 20 }, left < 100 ? left : null),
  );
}

/** @param {Countdown} countdown */
export function countdownWords({ text, left }) {
  return word("web.countdown", { text, time: duration(left).replaceAll(" ", "\u00a0") });
}

/** @param {unknown} key */
export function confetti(key) {
  // The golden angle scatters the pieces evenly, and alike at every redraw.
  const piece = (/** @type {unknown} */ _, /** @type {number} */ n) =>
    h("i", { vars: { turn: `${n * 137.5}deg`, reach: 0.4 + ((n * 7) % 13) / 20 } });
  return h("div.confetti", { key, "aria-hidden": true }, Array.from({ length: 44 }, piece));
}
