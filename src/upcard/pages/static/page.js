// What every dashboard page does: forms, Copy buttons, local dates, and parts that load later.

import { required } from "/static/lookup.js";
import "./finder.js";
import { ask, each } from "./forms.js";

const language = document.documentElement.lang;

each("[data-copy]", HTMLElement, (button) => {
  const label = button.textContent;
  const field = /** @type {HTMLInputElement} */ (button.previousElementSibling);
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = button.dataset.copy ?? label;
      setTimeout(() => (button.textContent = label), 2000);
    } catch {
      // Without HTTPS there is no clipboard, so the link is shown, ready to copy.
      field.type = "text";
      field.hidden = false;
      field.select();
    }
  };
});

each("time", HTMLTimeElement, (time) => {
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { dateStyle: "medium", timeStyle: "short" };
  time.textContent = new Date(time.dateTime).toLocaleString(language, style);
});

each("[data-day]", Element, (label) => {
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { day: "numeric", month: "short", timeZone: "UTC" };
  label.textContent = new Date(required(label.getAttribute("data-day"))).toLocaleDateString(
    language,
    style,
  );
});

// A part of the page that is slow to make, or that changes: the server sends it as HTML.
each("[data-part]", HTMLElement, (part) => {
  /** @type {string | undefined} */
  let shown;
  async function load() {
    const answer = await ask(required(part.dataset.part));
    if (answer.text === shown) return;
    shown = answer.text;
    if (answer.ok) part.innerHTML = answer.text;
    else part.textContent = answer.text;
    part.classList.toggle("problem", !answer.ok);
    if (part.querySelector("[data-reload]")) location.reload();
  }
  async function follow() {
    if (!document.hidden) await load();
    setTimeout(follow, 1000 * Number(part.dataset.every));
  }
  if (part.dataset.every) follow();
  else load();
  if ("onReturn" in part.dataset) addEventListener("focus", load);
});
