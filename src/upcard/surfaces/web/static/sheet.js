// A long answer, laid over the table until the player closes it or does something else.

import { h, render } from "./dom.js";
import { buttons } from "./stage.js";
import { word } from "./words.js";

const sheet = document.getElementById("sheet");
let opener;

export function isLong(reply) {
  return (
    Boolean(reply.screen || reply.file) || reply.text.includes("\n") || reply.text.length > 200
  );
}

export function openSheet(replies, page) {
  const close = h("button.close", { "aria-label": word("web.close"), onclick: closeSheet }, "×");
  const content = replies.map((reply) => [
    reply.screen ? reply.screen.blocks.map(block) : paragraphs(reply.text),
    h("div.row", reply.screen && buttons(reply.screen, page), reply.file && download(reply.file)),
  ]);
  render(sheet, close, h("div.content", { tabindex: 0 }, content));
  sheet.hidden = false;
  // Someone who is typing commands carries on typing.
  if (document.activeElement.id === "command") return;
  opener = document.activeElement;
  sheet.lastChild.focus();
}

export function closeSheet() {
  if (sheet.contains(document.activeElement)) opener?.focus();
  sheet.hidden = true;
  render(sheet);
}

function block({ kind, style, text, source, alt }) {
  if (kind === "picture") return h("img", { src: source, alt });
  if (kind === "text") return style === "title" ? h("h2", text) : paragraphs(text);
}

function paragraphs(text) {
  return text.split("\n").map((line) => line && h("p", line));
}

function download({ name, content }) {
  const href = `data:application/octet-stream,${encodeURIComponent(content)}`;
  return h("a.button.primary", { href, download: name }, word("web.download", { name }));
}

addEventListener("keydown", ({ key }) => key === "Escape" && closeSheet());
