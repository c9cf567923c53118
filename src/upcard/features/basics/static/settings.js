// Hides the settings that do not apply, opens the one that a link names, keeps the house edge
// current, shows each saved value as upcard understood it, and lets channels be picked for a list.

import { ask, each, markSaved, reveal, tell } from "/pages/forms.js";
import { find, required } from "/static/lookup.js";

const summary = find(".outlook", HTMLElement);
const advanced = find("#advanced", HTMLDetailsElement);
let asked = 0;

async function showSummary() {
  if (!advanced.open) return;
  const mine = ++asked;
  summary.textContent = summary.dataset.working ?? "";
  const answer = await ask(required(summary.dataset.source));
  if (mine === asked) tell(summary, answer);
}

// A list may hold a channel's id or its name. A press adds the id, which outlasts a rename.
each("[data-for] button", HTMLButtonElement, (button) => {
  const field = /** @type {HTMLInputElement} */ (
    document.getElementById(required(button.parentElement?.dataset.for))
  );
  const name = button.textContent.slice(1).split(" (")[0].toLowerCase();
  const listed = () => field.value.split(/[\s,;]+/).filter(Boolean);
  const isThis = (/** @type {string} */ word) =>
    [button.value, name].includes(word.toLowerCase().replace(/^#/, ""));
  const show = () => (button.ariaPressed = String(listed().some(isThis)));
  button.onclick = () => {
    const others = listed().filter((word) => !isThis(word));
    field.value = (listed().some(isThis) ? others : [...others, button.value]).join(", ");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  field.addEventListener("input", show);
  show();
});

document.addEventListener("saved", ({ target: form, detail }) => {
  for (const [name, value] of Object.entries(detail.values)) {
    const field = form.elements.namedItem(name);
    if (!(field instanceof HTMLInputElement) || field.type !== "text") continue;
    field.value = [value].flat().join(", ");
    markSaved(field);
  }
  showSummary();
});

/** @param {string} name */
function isOff(name) {
  const field = document.getElementById(name);
  return field instanceof HTMLInputElement && !field.checked;
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  each(`[data-needs~="${target.id}"]`, HTMLElement, (setting) => {
    setting.hidden = required(setting.dataset.needs).split(" ").some(isOff);
    setting.querySelector(".unmet")?.remove();
  });
});

function showLinkedSetting() {
  const field = document.getElementById(location.hash.slice(1));
  if (!field?.closest(".setting")) return;
  reveal(field);
  field.scrollIntoView({ block: "center" });
}

advanced.addEventListener("toggle", showSummary);
addEventListener("hashchange", showLinkedSetting);
showLinkedSetting();
