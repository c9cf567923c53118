// A long answer, laid over the table until the player closes it or does something else.

import { h, render } from "./dom.js";
import { layOut, paragraphs } from "./layout.js";
import { element, find, focusedElement } from "./lookup.js";
import { guardMovedButtons } from "./presses.js";
import { buttons } from "./stage.js";
import { word } from "./words.js";

const sheet = element("sheet");
/** @type {HTMLElement | undefined} */
let opener;
let openings = 0;

/** @param {Reply} reply */
export function isLong({ screen, file, text }) {
  return Boolean(screen || file) || text.includes("\n") || text.length > 200;
}

/**
 * @param {Reply[]} replies
 * @param {Page} page
 */
export function openSheet(replies, page) {
  // A part with state of its own redraws the sheet, not the room.
  const inSheet = Object.create(page, { redraw: { value: draw }, send: { value: send } });
  const opening = ++openings;
  /**
   * An answer that is no new page, such as a game that starts, must not stay hidden behind this one.
   * @type {Page["send"]}
   */
  async function send(order, options) {
    const answer = await page.send(order, options);
    if (answer && openings === opening && !sheet.hidden) {
      closeSheet();
      element("stage").scrollIntoView({ block: "nearest" });
    }
    return answer;
  }
  function draw() {
    const tabbed = replies[0].screen?.page?.parts[0].kind === "tabs";
    render(
      sheet,
      h(
        "div.paper",
        { class: { tabbed } },
        h("button.close", { "aria-label": word("web.close"), onclick: closeSheet }, "×"),
        h(
          "div.content",
          { tabindex: 0 },
          replies.map((reply) => content(reply, inSheet)),
        ),
      ),
    );
  }

  if (!sheet.contains(focusedElement()) && sheet.hidden) opener = focusedElement();
  draw();
  sheet.hidden = false;
  guardMovedButtons(sheet);
  const scroller = find(".content", HTMLElement, sheet);
  scroller.scrollTop = 0;
  // Someone who is typing commands carries on typing, and a pressed tab keeps the focus.
  const focused = focusedElement();
  if (!focused.matches("input") && !sheet.contains(focused)) scroller.focus();
}

export function closeSheet() {
  if (sheet.contains(focusedElement())) opener?.focus();
  sheet.hidden = true;
  render(sheet);
}

/**
 * @param {Reply} reply
 * @param {Page} page
 */
function content({ screen, file, text }, page) {
  const saving = file && download(file);
  if (screen?.page) return [layOut(screen.page, page), h("div.row", saving)];
  return [
    screen ? screen.blocks.map(drawBlock) : paragraphs(text),
    h("div.row", screen && buttons(screen, page), saving),
  ];
}

/** @param {Block} block */
function drawBlock(block) {
  if (block.kind === "picture") return h("img", { src: block.source, alt: block.alt });
  if (block.kind !== "text") return null;
  return block.style === "title" ? h("h2", block.text) : paragraphs(block.text);
}

/** @param {Frames.File} file */
function download({ name, content }) {
  const href = `data:application/octet-stream,${encodeURIComponent(content)}`;
  return h("a.button", { href, download: name }, word("web.download", { name }));
}

// The second half of the double click that opened it must not close it.
sheet.addEventListener("click", ({ target, detail }) => {
  if (target === sheet && detail < 2) closeSheet();
});
addEventListener("keydown", ({ key }) => key === "Escape" && closeSheet());
