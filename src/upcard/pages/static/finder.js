// Suggests pages, settings and replies under the search box, and closes the list of communities.

import { find, findAll, required } from "/static/lookup.js";
import { ask, each } from "./forms.js";

const PAUSE_MS = 120;
const form = find(".finder", HTMLFormElement);
const field = find("[name=find]", HTMLInputElement, form);
const list = find(".dropdown", HTMLElement, form);
let timer = 0;

async function suggest() {
  const asked = field.value;
  if (!asked.trim()) return list.replaceChildren();
  const answer = await ask(
    `${required(form.dataset.suggestions)}&find=${encodeURIComponent(asked)}`,
  );
  if (field.value !== asked) return;
  if (answer.ok) list.innerHTML = answer.text;
  else list.replaceChildren(answer.text);
}

field.oninput = () => {
  clearTimeout(timer);
  timer = window.setTimeout(suggest, PAUSE_MS);
};

/** @param {KeyboardEvent} event */
form.onkeydown = (event) => {
  if (event.key === "Escape") {
    field.focus();
    list.replaceChildren();
  }
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  /** @type {Element[]} */
  const stops = [field, ...findAll("a", HTMLElement, list)];
  const at = stops.indexOf(required(document.activeElement));
  const next = stops.at((at + (event.key === "ArrowDown" ? 1 : -1)) % stops.length);
  if (next instanceof HTMLElement) next.focus();
};

// A link to a setting of the open page loads nothing, so the list would stay in its way.
addEventListener("hashchange", () => list.replaceChildren());

document.addEventListener("click", (event) =>
  each(".switcher[open]", HTMLDetailsElement, (switcher) => {
    if (!event.composedPath().includes(switcher)) switcher.open = false;
  }),
);
