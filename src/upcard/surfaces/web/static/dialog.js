// The room's one modal dialog, for its menu and for questions.

import { h, render } from "./dom.js";
import { find, findAll } from "./lookup.js";
import { guardMovedButtons } from "./presses.js";
import { word } from "./words.js";

const dialog = find("#dialog", HTMLDialogElement);
/** @type {{ title: string, content: () => Child, back?: () => void, key: number } | null} */
let shown = null;
let count = 0;

/**
 * Opens the dialog. `content` is called at every redraw. With `back`, an arrow leads there.
 * @param {string} title
 * @param {() => Child} content
 * @param {() => void} [back]
 */
export function openDialog(title, content, back) {
  shown = { title, content, back, key: ++count };
  if (!dialog.open) dialog.showModal();
  redrawDialog();
  (findAll("[autofocus]", HTMLElement, dialog)[0] ?? find("h2", HTMLElement, dialog)).focus();
}

export function closeDialog() {
  dialog.close();
}

export function redrawDialog() {
  if (!dialog.open || !shown) return;
  const { title, content, back, key } = shown;
  const corner = (
    /** @type {string} */ label,
    /** @type {() => void} */ onclick,
    /** @type {string} */ sign,
  ) => h("button.corner", { "aria-label": label, onclick }, sign);
  render(
    dialog,
    h(
      "header",
      { key },
      back && corner(word("web.back"), back, "←"),
      h("h2", { id: "dialog-title", tabindex: -1 }, title),
      corner(word("web.close"), closeDialog, "×"),
    ),
    h("div.content", { key }, content()),
  );
  guardMovedButtons(dialog);
}

/**
 * Asks before `action`. Without `back`, either answer closes the dialog.
 * @param {Question} question
 * @param {() => void} action
 */
export function confirm({ text, yes, back }, action) {
  const agree = () => {
    if (!back) closeDialog();
    action();
  };
  openDialog(word("web.sure"), () => [
    h("p", text),
    h(
      "div.answers",
      h("button", { onclick: back ?? closeDialog }, word("web.no")),
      h("button.danger", { onclick: agree }, yes),
    ),
  ]);
}

dialog.addEventListener("click", ({ target }) => target === dialog && closeDialog());
dialog.addEventListener("close", () => dialog.open || render(dialog));
