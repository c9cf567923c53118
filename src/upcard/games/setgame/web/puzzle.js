// The daily puzzle or a practice one, drawn from `PuzzleScene`.

import { now } from "/static/connection.js";
import { h } from "/static/dom.js";
import { commandButton, confetti, copy } from "/static/parts.js";
import { duration, number, word } from "/static/words.js";
import { board } from "./board.js";
import { picture } from "./cards.js";
import { clockTime, stopwatch } from "./clock.js";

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
      h("h2", word(scene.practice ? "puzzle.practice" : "web.set.puzzle")),
      stopwatch(scene.started_at),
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
      figure("puzzle.time", clockTime(seconds * 1000)),
      figure("web.set.misses", number(misses)),
      !scene.practice && figure("web.set.streak", number(streak)),
    ),
    !scene.practice && h("p.share", share),
    !scene.ranked && h("p.how", word("web.set.unranked")),
    h(
      "div.row",
      today,
      !scene.practice && [
        h("button", { onclick }, word(copied === share ? "web.set.copied" : "web.set.copy")),
        commandButton(
          page,
          word("web.set.quickest"),
          "ranking",
          today ? "puzzle yesterday" : "puzzle",
        ),
      ],
      commandButton(
        page,
        word("puzzle.another"),
        "puzzle",
        "practice",
        scene.practice ? "primary" : "plain",
      ),
    ),
    !scene.practice && h("p.how", word(today ? "web.set.newPuzzle" : "web.set.nextPuzzle")),
    !today && confetti(day),
  );
}
