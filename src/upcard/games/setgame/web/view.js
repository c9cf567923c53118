// A SET board or the daily puzzle, drawn from `BoardScene` or `PuzzleScene`.

import { h } from "/static/dom.js";
import { avatar, commandButton, confetti } from "/static/parts.js";
import { counted, data, number, word } from "/static/words.js";
import { describe, face, stencils } from "./cards.js";

export const shortcuts = [["web.set.stats", "showstats"]];

const SHOWPIECE = [
  { number: 1, color: "purple", shading: "striped", shape: "oval" },
  { number: 2, color: "green", shading: "solid", shape: "diamond" },
  { number: 3, color: "red", shading: "open", shape: "squiggle" },
];
const PUZZLE_SETS = 6;
const SCORES_SHOWN = 6;

let [mode] = data.choices.newgame;

export function draw(screen, page) {
  const isPuzzle = screen.scene.kind === "puzzle";
  const missed = page.note?.key === "notASet" || screen.key === "puzzleMiss";
  return h(
    "div.set-table",
    { key: screen.id, class: { compact: page.compact, full: !page.compact, missed } },
    stencils(),
    isPuzzle
      ? puzzle(screen, page)
      : screen.scene.over
        ? results(screen, page)
        : game(screen, page),
  );
}

export function drawEmpty() {
  return h(
    "div.set-table.full",
    stencils(),
    h(
      "div.centre",
      h(
        "div.showpiece",
        SHOWPIECE.map((card, n) => h("div.set-card", { vars: { n } }, face(card))),
      ),
      h("div.welcome", h("h2", word("set.title")), h("p", word("web.set.welcome"))),
    ),
  );
}

export function controls(table, page) {
  if (table && !table.closed) return null;
  const option = (name) =>
    h("option", { value: name, selected: name === mode ? "" : null }, word(`set.mode.${name}`));
  const onchange = (event) => {
    mode = event.target.value;
    page.redraw();
  };
  return h(
    "div.starter",
    h("select", { "aria-label": word("web.set.mode"), onchange }, data.choices.newgame.map(option)),
    commandButton(page, word("web.set.start"), "newgame", mode, "primary"),
    commandButton(page, word("web.set.learn"), "howtoplay", mode),
    commandButton(page, word("web.set.puzzle"), "puzzle"),
  );
}

function game(table, page) {
  const { scene } = table;
  const pick = (label) =>
    page.send({ command: "pick", args: `${label}`, table: table.id, step: table.step });
  const picks = scene.picks[page.me] ?? [];
  const count = scene.claim_size;
  return [
    h(
      "div.side",
      h("h2", table.title),
      h("p.how", word(page.me ? "web.set.pick" : "web.set.type", { count })),
      h("p.deck", h("i", { class: { empty: !scene.deck } }), counted("set.deck", scene.deck)),
      scores(table, page),
    ),
    h(
      "div.cards",
      { vars: { rows: Math.ceil(scene.cards.length / 3) + (scene.last_set.length ? 1.35 : 0) } },
      scene.last_set.length
        ? h(
            "div.last-set",
            h("p", word("set.lastSetTitle")),
            grid(scene.last_set, picks, pick, page),
          )
        : null,
      grid(scene.cards, picks, pick, page),
    ),
  ];
}

function grid(cards, picks, pick, page) {
  const place = (card, n) => {
    const props = { key: card.label, lingers: true, vars: { n }, class: { hinted: card.hinted } };
    const named = { ...props, "aria-label": describe(card) };
    const pressable = {
      "aria-pressed": picks.includes(card.label),
      onclick: () => pick(card.label),
    };
    return h(
      "div.place",
      page.me && pick
        ? h("button.set-card", { ...named, ...pressable }, face(card))
        : h("div.set-card", { ...named, role: "img" }, face(card, page.compact)),
    );
  };
  return h("div.grid", cards.map(place));
}

function scores({ scene, names }, page) {
  const row = ({ player, score, place }) => {
    const name = names[player] ?? word("someone");
    return h(
      "li",
      { key: player, class: { own: player === page.me, first: place === 1 && score > 0 } },
      scene.over && h("span.rank", place),
      avatar(player, name),
      h("bdi", name),
      h("b", { key: score }, number(score)),
    );
  };
  const shown = scene.scores.filter((each, n) => n < SCORES_SHOWN || each.player === page.me);
  return h("ol.scores", shown.map(row));
}

function results(table, page) {
  const [best] = table.scene.scores;
  return h(
    "div.centre.results",
    h("p.how", table.title),
    h("h2", word("web.set.over")),
    best ? scores(table, page) : h("p", word("set.noScores")),
    best?.score > 0 && !table.scene.deck && confetti(table.id),
  );
}

function puzzle({ scene, title }, page) {
  const pick = (label) => page.send({ command: "puzzle_pick", args: `${scene.day} ${label}` });
  const cardCalled = (label) => scene.cards.find((card) => card.label === label);
  const small = (card) =>
    h("div.set-card", { role: "img", "aria-label": describe(card) }, face(card));
  const slot = (_, n) => h("li", scene.found[n]?.map(cardCalled).map(small));
  return [
    h(
      "div.side",
      h("h2", scene.solved ? word("web.set.solved") : word("web.set.puzzle")),
      h("p.how", { title }, scene.day),
      page.me && h("ol.found", Array.from({ length: PUZZLE_SETS }, slot)),
    ),
    h(
      "div.cards",
      { vars: { rows: 4 } },
      grid(scene.cards, scene.picks, !scene.solved && pick, page),
    ),
    scene.solved && confetti(scene.day),
  ];
}
