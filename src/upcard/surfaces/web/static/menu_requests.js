// How the menu's panels talk to the server.

import { openDialog, redrawDialog } from "./dialog.js";
import { h } from "./dom.js";
import { data, word } from "./words.js";

/**
 * Resolves to what the server says, which has a `problem` if it was refused or never answered.
 * @param {string} name
 * @param {RequestInit} [options]
 */
async function request(name, options) {
  try {
    return await (await fetch(`${data.base}/menu/${name}`, options)).json();
  } catch {
    return { problem: word("web.menu.failed") };
  }
}

/** @param {string} name */
export const get = (name) => request(name);

/**
 * @param {string} name
 * @param {Record<string, string>} fields
 */
export const post = (name, fields = {}) =>
  request(name, { method: "POST", body: new URLSearchParams(fields) });

/** @param {string | undefined} text */
export const problemLine = (text) => text && h("p.problem", { role: "alert" }, text);

/**
 * Opens a panel at once, and fills it with `content(answer)` when `asked` resolves.
 * @param {string} title
 * @param {Untyped | Promise<Untyped>} asked
 * @param {(answer: Untyped) => Child} content
 * @param {() => void} [back]
 */
export async function openLoaded(title, asked, content, back) {
  /** @type {Untyped | null} */
  let answer = null;
  const loaded = (/** @type {Untyped} */ answer) =>
    answer.problem ? problemLine(answer.problem) : content(answer);
  openDialog(title, () => (answer ? loaded(answer) : h("p.small", word("web.menu.loading"))), back);
  answer = await asked;
  redrawDialog();
}

/**
 * A form's `onsubmit`, which does nothing while its last `send` is under way.
 * @param {(fields: Untyped) => Promise<unknown>} send
 */
export function submitting(send) {
  let isBusy = false;
  return async (/** @type {EventOn<HTMLFormElement>} */ event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await send(event.target.elements);
    isBusy = false;
    redrawDialog();
  };
}
