// A dialog of ways to play, each one a large button with a line that says what it is.

import { h } from "./dom.js";
import { actionButton } from "./parts.js";

/**
 * Draws the button that opens such a dialog. `content` gets a page whose commands close it.
 * @param {Page} page
 * @param {string} title
 * @param {(closing: Page) => Child} content
 */
export function choicesButton(page, title, content) {
  const send = (/** @type {Order} */ order) => {
    page.closeDialog();
    return page.send(order);
  };
  const closing = Object.create(page, { send: { value: send } });
  const onclick = () => page.openDialog(title, () => h("div.choices", content(closing)));
  return h("button.opener", { key: title, "aria-haspopup": "dialog", onclick }, title);
}

/**
 * Draws one way to play, unless its command is switched off here.
 * @param {Page} page
 * @param {ButtonProps} button
 * @param {string} line
 * @param {typeof actionButton} draw
 */
export function choice(page, button, line, draw = actionButton) {
  if (page.settings.disabledCommands.includes(button.command)) return null;
  const { props, children } = draw(page, button);
  const id = `about-${button.command}-${button.args ?? ""}`;
  return h("button.choice", { ...props, "aria-describedby": id }, ...children, [
    h("small", { id, "aria-hidden": true }, line),
  ]);
}
