// Small things that the pages and the games' views all draw.

import { now } from "./connection.js";
import { h } from "./dom.js";
import { duration, word } from "./words.js";

const HURRY_SECONDS = 5;

export function avatar(player, name) {
  const hue = [...player].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return h("span.avatar", { "aria-hidden": true, vars: { hue } }, [...name][0]?.toUpperCase());
}

export function commandButton(page, label, command, args = "", style = "plain") {
  return h(`button.${style}`, { key: label, onclick: () => page.send({ command, args }) }, label);
}

export function texts(screen, ...styles) {
  return screen.blocks.filter((block) => styles.includes(block.style)).map((block) => block.text);
}

/** What was last said at a table, on one line. */
export function narration(screen) {
  const said = texts(screen, "latest", "body").join("\n");
  return said.replace(/([.!:])\n/g, "$1 ").replaceAll("\n", " · ");
}

export function countdowns(screen) {
  return screen.blocks
    .filter((block) => block.kind === "countdown")
    .map((block) => {
      const left = Math.min(Math.max((block.ends - now()) / 1000, 0), block.seconds);
      return { ...block, left: Math.ceil(left), share: left / block.seconds };
    });
}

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

export function countdownWords({ text, left }) {
  return word("web.countdown", { text, time: duration(left) });
}

export function confetti(key) {
  // The golden angle scatters the pieces evenly, and alike at every redraw.
  const piece = (_, n) =>
    h("i", { vars: { turn: `${n * 137.5}deg`, reach: 0.4 + ((n * 7) % 13) / 20 } });
  return h("div.confetti", { key, "aria-hidden": true }, Array.from({ length: 44 }, piece));
}
