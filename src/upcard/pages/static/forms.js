// Sends the dashboard's forms, and shows each answer in its form's <output>.
//
// data-confirm       a question to ask first, on the form or on a button
// data-keep-edits    ask before leaving the page with an unsaved edit
// data-only-changes  send only the fields that were changed
// data-plain         leave it to the browser, as for a download
//
// A form that went through gets a `saved` event, whose detail is the answer.

import { element, find, findAll, required } from "/static/lookup.js";

const main = find("main", HTMLElement);
const LAST_ANSWER = "upcard.lastAnswer";

/**
 * Does the work for every element of this class that matches.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {(element: T) => void} work
 */
export const each = (selector, kind, work) => findAll(selector, kind).forEach(work);

/**
 * Sends a request. Its answer is not `settled` where the server may or may not have acted.
 * @param {string | URL} address
 * @param {RequestInit} [options]
 * @returns {Promise<FormAnswer>}
 */
export async function ask(address, options) {
  try {
    const response = await fetch(address, options);
    const text = main.getAttribute(`data-status-${response.status}`);
    return text ? { text } : { ok: response.ok, settled: true, ...(await response.json()) };
  } catch {
    return { text: main.dataset.failed ?? "" };
  }
}

/**
 * Shows an answer in an element.
 * @param {HTMLElement} element
 * @param {FormAnswer} formAnswer
 */
export function tell(element, { ok, text }) {
  element.textContent = text;
  element.classList.toggle("problem", !ok);
}

/**
 * Puts the cursor in a field, first opening whatever it is folded away in.
 * @param {HTMLElement} field
 */
export function reveal(field) {
  for (let around = field.parentElement; around; around = around.parentElement) {
    around.hidden = false;
    if (around instanceof HTMLDetailsElement) around.open = true;
  }
  field.focus();
}

const savedValues = new WeakMap();
/** @param {Field} field */
const fieldValue = (field) =>
  field instanceof HTMLInputElement && field.type === "checkbox"
    ? field.checked
      ? "on"
      : "off"
    : field.value;
/** @param {HTMLFormElement} form */
const fieldsOf = (form) =>
  /** @type {Field[]} */ ([...form.querySelectorAll("input[name], select, textarea")]);
/** @param {HTMLFormElement} form */
const changesIn = (form) => fieldsOf(form).filter((f) => fieldValue(f) !== savedValues.get(f));

/**
 * @param {Field} field
 * @param {string} value
 */
export function markSaved(field, value = fieldValue(field)) {
  savedValues.set(field, value);
}

/** @param {HTMLFormElement} form */
function showEdits(form) {
  if ("keepEdits" in form.dataset) form.classList.toggle("unsaved", changesIn(form).length > 0);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function entriesOf(form, button) {
  if (!("onlyChanges" in form.dataset)) return [...new FormData(form, button)];
  return changesIn(form).map((field) => [field.name, fieldValue(field)]);
}

// An attempt keeps its name until it is answered, so that the server acts on it once.
const unanswered = new Map();

/** @param {string} request */
function attemptAt(request) {
  if (!unanswered.has(request)) {
    unanswered.set(request, crypto.getRandomValues(new Uint32Array(4)).join("-"));
  }
  return unanswered.get(request);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @param {FormDataEntryValue[][]} entries
 */
async function send(form, button, entries) {
  const address = new URL(
    button?.getAttribute("formaction") ?? required(form.getAttribute("action")),
    location.href,
  );
  const request = JSON.stringify([address, entries], (_, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
  address.searchParams.set("attempt", attemptAt(request));
  address.searchParams.set("via", main.dataset.channel ?? "");
  const hasFile = entries.some(([, value]) => value instanceof File);
  const body = hasFile
    ? new FormData(form, button)
    : new URLSearchParams(entries.map((entry) => entry.map(String)));
  const answer = await ask(address, { method: "POST", body });
  if (answer.settled) unanswered.delete(request);
  return answer;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function submit(form, button) {
  const question = button?.dataset.confirm ?? form.dataset.confirm;
  if (form.ariaBusy || (question && !confirm(question))) return;
  const output = find("output", HTMLElement, form);
  const sent = fieldsOf(form).map((field) => ({ field, value: fieldValue(field) }));
  form.ariaBusy = "true";
  tell(output, { ok: true, text: form.dataset.working ?? "" });
  const answer = await send(form, button, entriesOf(form, button));
  tell(output, answer);

  for (const { field, value } of sent) {
    field.ariaInvalid = answer.fields?.includes(field.name) ? "true" : null;
    if (answer.ok) markSaved(field, value);
  }
  const [wrong] = findAll("[aria-invalid]", HTMLElement, form);
  if (wrong) reveal(wrong);
  if (answer.ok) form.dispatchEvent(new CustomEvent("saved", { detail: answer, bubbles: true }));
  showEdits(form);

  if (answer.reload || answer.go) {
    sessionStorage.setItem(LAST_ANSWER, answer.text);
    if (answer.go) location.assign(answer.go);
    else location.reload();
  } else {
    form.ariaBusy = null;
  }
}

each("form[method=post]", HTMLFormElement, (form) => {
  for (const field of fieldsOf(form)) markSaved(field);
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.matches("[method=post]:not([data-plain])")) return;
  event.preventDefault();
  submit(form, event.submitter);
});

document.addEventListener("input", (event) => {
  const target = /** @type {Field} */ (event.target);
  target.ariaInvalid = null;
  if (target.form) showEdits(target.form);
});

addEventListener("beforeunload", (event) => {
  if (document.querySelector("form.unsaved")) event.preventDefault();
});

// The Back button can bring a page back as it was left, in the middle of a form.
addEventListener("pageshow", () =>
  each("form[aria-busy]", HTMLFormElement, (form) => (form.ariaBusy = null)),
);

element("last-answer").textContent = sessionStorage.getItem(LAST_ANSWER);
sessionStorage.removeItem(LAST_ANSWER);
