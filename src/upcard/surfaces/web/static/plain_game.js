// The view of a game that has no web folder: its screen's text and pictures.

import { h } from "./dom.js";
import { commandButton } from "./parts.js";
import { data, word } from "./words.js";

/**
 * @param {string} game
 * @returns {GameView}
 */
export function plainView(game) {
  const starter = (/** @type {Page} */ page) => (/** @type {string} */ command) =>
    commandButton(page, word(`command.${command}`), command, "", "primary");
  return {
    shortcuts: [],
    draw: (screen, page) => board(page, screen.blocks.map(drawBlock)),
    drawEmpty: (page) => board(page, h("h2", word(`${game}.title`)), h("p", word(`${game}.rules`))),
    controls: (table, page) => table?.closed !== false && data.plainGames[game].map(starter(page)),
  };
}

/**
 * @param {AnyPage} anyPage
 * @param {...Child} content
 */
function board({ compact }, ...content) {
  return h("div.plain-game", { class: { compact }, tabindex: compact ? null : 0 }, content);
}

/** @param {Block} block */
function drawBlock(block) {
  if (block.kind === "picture") return h("img", { src: block.source, alt: block.alt });
  if (block.kind !== "text") return null;
  const { style, text } = block;
  if (style === "title") return h("h2", text);
  return style === "body" && h("p", text);
}
