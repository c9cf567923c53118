// The daily puzzle, drawn from `PuzzleScene`.

import { now } from "/static/connection.js";
import { h } from "/static/dom.js";
import { commandButton, confetti, copy } from "/static/parts.js";
import { duration, number, word } from "/static/words.js";
import { board } from "./board.js";
import { picture } from "./cards.js";

const SETS = 6;

/** @type {string | null} */
let copied = null; // the text that is on the clipboard

/**
 * @param {View<SetGame.PuzzleScene>} options
 * @param {AnyPage} page
 */
export function puzzle({ scene }, page) {
  if (page.compact) {
    return [
      h("div.side", h("h2", word("web.set.puzzle")), h("p.how", scene.day)),
      board({ cards: scene.cards }),
    ];
  }
  const overdue = now() >= Date.parse(scene.next_at ?? "");
  const style = scene.solved ? "primary" : "plain";
  const today = commandButton(page, word("puzzle.skip"), "puzzle", "today", style);
  if (scene.solved) return solved(scene, overdue && today, page);

  const pick = (/** @type {number} */ label) =>
    page.send({ command: "puzzle_pick", args: `${scene.day} ${label}` }, { quick: true });
  const small = (/** @type {number} */ label) =>
    picture({ ...scene.cards[label - 1], label: null });
  return [
    h(
      "div.side",
      h("h2", word("web.set.puzzle")),
      h("p.stopwatch", { role: "timer" }, stopwatch(now() - Date.parse(scene.started_at ?? ""))),
      h("p.how", word(overdue ? "web.set.overdue" : "web.set.instructions")),
      overdue && today,
      h(
        "ol.found",
        { "aria-label": word("puzzle.progress", { found: scene.found.length, sets: SETS }) },
        Array.from({ length: SETS }, (_, n) => h("li", scene.found[n]?.map(small))),
      ),
    ),
    board({ ...scene, pick }),
  ];
}

/** @param {number} ms */
function stopwatch(ms) {
  const seconds = Math.max(Math.floor(ms / 1000), 0);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...rest] = parts[0] ? parts : parts.slice(1);
  return [first, ...rest.map((part) => `${part}`.padStart(2, "0"))].join(":");
}

/**
 * @param {SetGame.PuzzleScene} scene
 * @param {Described | false} today
 * @param {Page} page
 */
function solved(scene, today, page) {
  const { day, misses, streak } = scene;
  const seconds = scene.seconds ?? 0;
  const share = word("puzzle.share", { day, time: duration(seconds), misses, streak });
  const onclick = async () => {
    copied = (await copy(share)) ? share : null;
    page.redraw();
  };
  const figure = (/** @type {string} */ label, /** @type {string} */ value) =>
    h("div", h("dt", word(label)), h("dd", value));
  return h(
    "div.centre.results",
    h("h2", word("web.set.solved")),
    h(
      "dl.figures",
      figure("puzzle.time", stopwatch(seconds * 1000)),
      figure("web.set.misses", number(misses)),
      figure("web.set.streak", number(streak)),
    ),
    h("p.share", share),
    h(
      "div.row",
      today,
      h("button", { onclick }, word(copied === share ? "web.set.copied" : "web.set.copy")),
      commandButton(
        page,
        word("web.set.quickest"),
        "ranking",
        today ? "puzzle yesterday" : "puzzle",
      ),
    ),
    h("p.how", word(today ? "web.set.newPuzzle" : "web.set.nextPuzzle")),
    !today && confetti(day),
  );
}
